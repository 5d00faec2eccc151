"""The engine's answers. Their fields are those of the API's JSON, where `openapi.yaml` describes each."""

from collections.abc import Iterator
from dataclasses import asdict, dataclass
from functools import cache
from typing import Any, TypeVar, cast, get_args, get_type_hints

R = TypeVar("R", bound="Result")


@dataclass(frozen=True)
class Result:
    """An answer that can be compared and pickled."""

    def to_dict(self) -> dict[str, Any]:
        """This, as the API's JSON has it."""
        return asdict(self)


def build(kind: type[R], fields: dict[str, Any]) -> R:
    """The result that the engine gave as JSON."""
    for name, inner in _nested(cast(type, kind)):
        if isinstance(value := fields[name], list):
            fields[name] = [build(inner, item) for item in value]
        elif value is not None:
            fields[name] = build(inner, value)
    return kind(**fields)


@cache
def _nested(kind: type) -> list[tuple[str, type[Result]]]:
    """The fields that hold results, alone, in a list or in place of None."""
    hints = [(name, (*get_args(hint), hint)[0]) for name, hint in get_type_hints(kind).items()]
    return [(name, hint) for name, hint in hints if Result in getattr(hint, "__mro__", ())]


@dataclass(frozen=True)
class Score(Result):
    """What a guess is told. Under marks, bulls and cows count the greens and the yellows."""

    bulls: int
    cows: int
    text: str
    """`1A2B` under counts, `GYYBB` under marks, and `2A` under bulls."""

    def __str__(self) -> str:
        return self.text


@dataclass(frozen=True)
class Turn(Result):
    """A guess and its score."""

    guess: str
    score: Score


@dataclass(frozen=True)
class Objection(Result):
    """The first turn that rules a code out as the secret."""

    turn: int
    """Counted from 1."""
    score: Score
    """What that turn would have scored, had the code been the secret."""


@dataclass(frozen=True)
class Advice(Result):
    """A guess, and what is known about it. A figure that was not worked out is None."""

    guess: str
    is_candidate: bool
    complete: bool
    """False if the effort ran out first."""
    proven: bool
    """Whether an exhaustive search showed that no guess does better. Every figure is then exact."""
    total_guesses: int | None
    """The guesses still needed, this one included, summed over the candidates."""
    expected_guesses: float | None
    always_in_time: bool | None
    wins: int | None
    """The candidates that are found within `max_guesses`."""
    win_chance: float | None
    worst: int | None
    """The most guesses that any one candidate still needs."""


@dataclass(frozen=True)
class Part(Result):
    """A score that a guess can get, and how many candidates would give it."""

    score: Score
    remaining: int


@dataclass(frozen=True)
class Rating(Result):
    """A guess, with best play after it. Unless it is `proven`, its figures are the best found, or estimates."""

    guess: str
    alike: int | None
    """In a ranking, how many guesses symmetry makes equal to this one."""
    is_candidate: bool
    ruled_out_by: Objection | None
    proven: bool
    total_guesses: int | None
    expected_guesses: float | None
    guesses_lost: float | None
    """`expected_guesses` less the best guess's. It is None in a proven rating if the best is not proven."""
    wins: int | None
    win_chance: float | None
    bits: float
    """The information that the guess can expect."""
    parts: list[Part]


@dataclass(frozen=True)
class Ranking(Result):
    """A page of guesses, best first. It can be indexed and iterated."""

    remaining: int
    proven: bool
    next_offset: int | None
    """None on the last page, and on one that is not proven."""
    guesses: list[Rating]

    def __iter__(self) -> Iterator[Rating]:
        return iter(self.guesses)

    def __len__(self) -> int:
        return len(self.guesses)

    def __getitem__(self, index: int) -> Rating:
        return self.guesses[index]


@dataclass(frozen=True)
class Verdict(Result):
    """One turn, reviewed. Unless it is `proven`, its figures are the best found, or estimates."""

    guess: str
    score: Score
    remaining_before: int
    remaining: int
    ruled_out_by: Objection | None
    """None if the guess fitted every earlier turn."""
    expected_guesses: float | None
    """For the guess played, itself included, with best play after it."""
    best: Advice
    guesses_lost: float | None
    """`expected_guesses` less the best guess's: the regret."""
    luck: float | None
    """The guesses that the score saved against `expected_guesses`."""
    guesses_left: int | None
    win_chance: float | None
    chance_lost: float | None
    """Under `max_guesses`, how far `win_chance` is below the best guess's."""
    bits: float
    """The information that the score gave."""
    expected_bits: float
    proven: bool


@dataclass(frozen=True)
class Review(Result):
    """A verdict on each turn. It can be indexed and iterated."""

    turns: list[Verdict]

    def __iter__(self) -> Iterator[Verdict]:
        return iter(self.turns)

    def __len__(self) -> int:
        return len(self.turns)

    def __getitem__(self, index: int) -> Verdict:
        return self.turns[index]


@dataclass(frozen=True)
class Evaluation(Result):
    """How a strategy does against every candidate. Each is played to its end, past `max_guesses` if need be."""

    secrets: int
    total_guesses: int
    average: float
    worst: int
    histogram: list[int]
    """`histogram[0]` counts the secrets found with one guess."""
    wins: int | None
    proven: bool
    tree: dict[str, Any] | None
    """If asked for: play `tree["guess"]`, and unless that wins, go on with `tree["next"][score.text]`."""
