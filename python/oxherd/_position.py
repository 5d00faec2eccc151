"""A game so far, and the questions about it."""

import sys
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, TypeAlias

from . import _engine
from ._protocol import given, refuse, whole
from ._results import Advice, Evaluation, Objection, Ranking, Rating, Review, Score, Turn, Verdict, build
from ._rules import Code, Rules, RulesLike, as_rules

ScoreLike: TypeAlias = Score | str | int | Sequence[int] | Sequence[str] | Mapping[str, Any]
"""A score in any form that the API reads, such as `"1A2B"`, `"1 bull, 2 cows"`, `(1, 2)` or `"GYYBB"`."""

TurnLike: TypeAlias = Turn | tuple[Code, ScoreLike] | Mapping[str, Any] | str | int
"""A pair, or a dict with a `guess` and a `score`. Where the secret is given, the guess alone will do."""

MAX_EFFORT = 10_000_000


class Position:
    """A game so far: its rules, its turns, and the secrets that fit them. It never changes.

    A `secret` supplies any missing score and checks the others, and is not kept. Turns that no secret fits are
    refused with their `suspects`. Turns may break hard mode, and go on past `max_guesses`.

    A search takes an `effort`, where 1 is about a millisecond, and then gives the server's answer for that effort.
    With none, it proves each position that takes under about a quarter of a second, and keeps that proof.
    """

    __slots__ = ("_native", "_rules")

    def __init__(self, rules: RulesLike = None, turns: Iterable[TurnLike] = (), *, secret: Code | None = None) -> None:
        if isinstance(turns, str | Mapping) or not isinstance(turns, Iterable):
            raise refuse("wrong_type", "turns", "a list of turns", types=["array"])
        self._rules = as_rules(rules)
        self._native = _engine.Position(self._rules._native, [_pair(*turn) for turn in enumerate(turns)], given(secret))

    def play(self, guess: Code, score: ScoreLike) -> "Position":
        """The position after one more turn."""
        after = object.__new__(type(self))
        after._rules = self._rules
        after._native = self._native.play(guess, score.text if isinstance(score, Score) else score)
        return after

    @property
    def rules(self) -> Rules:
        """The game's rules."""
        return self._rules

    @property
    def turns(self) -> tuple[Turn, ...]:
        """The turns so far."""
        return tuple(Turn(guess, Score(*score)) for guess, score in self._native.turns())

    @property
    def remaining(self) -> int:
        """How many secrets fit every score. It is at least 1."""
        return self._native.remaining()

    @property
    def guesses_left(self) -> int | None:
        """How many more guesses `max_guesses` allows, if there is such a limit."""
        return self._native.guesses_left()

    @property
    def is_solved(self) -> bool:
        """Whether the last turn found the secret."""
        return self._native.is_solved()

    def candidates(self, *, offset: int = 0, limit: int | None = None) -> list[str]:
        """The secrets that fit every score, in order."""
        most = self.remaining if limit is None else whole("limit", limit, 0, sys.maxsize)
        return self._native.candidates(whole("offset", offset), most)

    def possible(self) -> list[dict[str, int]]:
        """For each place of the code, the symbols that can still stand there, and in how many candidates they do."""
        return self._native.possible()

    def ruled_out_by(self, guess: Code) -> Objection | None:
        """The first turn that rules this guess out as the secret, or None if it fits every turn."""
        objection = self._native.ruled_out_by(guess)
        return None if objection is None else build(Objection, objection)

    def check_guess(self, guess: Code) -> str:
        """The guess as the rules write it. It is refused if it is not legal, or breaks hard mode here."""
        return self._native.check_guess(guess)

    def advise(self, strategy: str = "optimal", *, candidates_only: bool = False, effort: int | None = None) -> Advice:
        """The best guess, or that of another strategy, such as `minimax` or `entropy`."""
        return build(Advice, self._native.advise(strategy, bool(candidates_only), _effort(effort)))

    def rank(
        self, *, offset: int = 0, limit: int = 10, candidates_only: bool = False, effort: int | None = None
    ) -> Ranking:
        """The best guesses, one of each kind: most wins first, and then fewest guesses."""
        page = whole("offset", offset), whole("limit", limit, 0, sys.maxsize)
        return build(Ranking, self._native.rank(*page, bool(candidates_only), _effort(effort)))

    def rate(self, guess: Code, *, candidates_only: bool = False, effort: int | None = None) -> Rating:
        """What this guess would lead to, and lose against the best."""
        return build(Ranking, self._native.rate(guess, bool(candidates_only), _effort(effort)))[0]

    def review(self, *, effort: int | None = None) -> Review:
        """What each turn lost against the best guess, and how lucky its score was."""
        return build(Review, self._native.review(_effort(effort)))

    def review_last(self, *, effort: int | None = None) -> Verdict | None:
        """The same for only the last turn, if there is one."""
        return next(iter(build(Review, self._native.review_last(_effort(effort)))), None)

    def evaluate(
        self,
        strategy: str = "optimal",
        *,
        candidates_only: bool = False,
        first: Code | None = None,
        exhaustive: bool = False,
        memory: int = 512,
        tree: bool = False,
    ) -> Evaluation:
        """Plays a strategy against every candidate, on all cores, within `memory` megabytes.

        `first` fixes the first guess. `exhaustive` proves the optimal strategy, however long that takes.
        """
        first = None if first is None else self.check_guess(first)
        how = strategy, bool(candidates_only), first, bool(exhaustive), whole("memory", memory, 16, 2**20)
        return build(Evaluation, self._native.evaluate(*how, bool(tree)))

    def to_dict(self) -> dict[str, Any]:
        """The `rules` and `turns`, as a request to the API has them."""
        return {"rules": self.rules.to_dict(), "turns": [turn.to_dict() for turn in self.turns]}

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Position) and (self.rules, self.turns) == (other.rules, other.turns)

    def __hash__(self) -> int:
        return hash((self.rules, self.turns))

    def __repr__(self) -> str:
        return f"Position({self.rules!r}, {[(turn.guess, turn.score.text) for turn in self.turns]})"

    def __reduce__(self) -> tuple[type["Position"], tuple[Rules, tuple[Turn, ...]]]:
        return type(self), (self.rules, self.turns)


def _pair(index: int, turn: object) -> tuple[object, object]:
    match turn:
        case Turn(guess, Score(text=text)):
            return guess, text
        case Turn(guess, score) | [guess, score]:
            return guess, given(score)
        case Mapping():
            return turn.get("guess"), given(turn.get("score"))
        case [*_]:
            raise refuse("wrong_type", f"turns[{index}]", "a guess and its score", types=["object"])
    return turn, None


def _effort(effort: int | None) -> int | None:
    return None if effort is None else whole("effort", effort, 0, MAX_EFFORT)
