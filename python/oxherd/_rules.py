"""Rules, and what needs no position: scores, seeded secrets and locks."""

import os
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from numbers import Integral
from pathlib import Path
from secrets import token_hex
from typing import Any, Literal, TypeAlias

from . import _engine
from ._protocol import refuse
from ._results import Result, Score, Turn, build

Code: TypeAlias = str | int | Sequence[str | int]
"""A code as people type it (`"0123"`, `"red, green, red"`), or its symbols, or a number."""

Words: TypeAlias = str | os.PathLike[str] | Iterable[str]
"""The path of a file with a word on each line, or the words."""

RulesLike: TypeAlias = "Rules | str | Mapping[str, Any] | None"

_Files: TypeAlias = tuple[bytes, bytes]


@dataclass(frozen=True, init=False, repr=False)
class Rules:
    """The rules of a game: a preset's name, the API's `rules` as a dict, or other rules, with keywords on top.

    The default is Bulls and Cows. `words` names a built-in list. `word_list` is your own: up to 200,000 words, or
    the path of a file, or a dict with those as `secrets` and as further `guesses`.

    >>> Rules("mastermind", max_guesses=7).score(secret="1122", guess="1213").text
    '1A2B'
    >>> Rules(word_list=["abbey", "babes"], feedback="marks").score(secret="abbey", guess="babes").text
    'YYGGB'
    """

    length: int
    symbols: tuple[str, ...]
    repeats: bool
    leading_zero: bool
    free_guesses: bool
    max_guesses: int | None
    feedback: Literal["counts", "marks", "bulls"]
    hard_mode: Literal["hints", "strict"] | None
    words: str | None
    words_digest: str | None

    def __init__(
        self,
        preset: RulesLike = None,
        *,
        length: int | None = None,
        symbols: str | Sequence[str | int] | None = None,
        repeats: bool | None = None,
        leading_zero: bool | None = None,
        free_guesses: bool | None = None,
        max_guesses: int | None = None,
        feedback: Literal["counts", "marks", "bulls"] | None = None,
        hard_mode: Literal["hints", "strict"] | None = None,
        words: str | None = None,
        words_digest: str | None = None,
        word_list: Words | Mapping[str, Words] | None = None,
    ) -> None:
        keywords = {name: value for name, value in locals().items() if name not in ("self", "preset")}
        if isinstance(preset, Rules):
            base, files = preset.__getstate__()
        else:
            base, files = dict(preset) if isinstance(preset, Mapping) else {"preset": preset}, None
        fields = {name: value for given in (base, keywords) for name, value in given.items() if value is not None}
        if "words" in fields:
            files = None
        elif "word_list" in fields:
            files = _files(fields.pop("word_list"))
        self.__setstate__((fields, files))

    def score(self, secret: Code, guess: Code) -> Score:
        """What `guess` is told if this is the `secret`."""
        return Score(*self._native.score(secret, guess))

    def secret(self, seed: str | int) -> str:
        """The secret of the server's game with this `seed`. It is the same in every release."""
        return self._native.secret(_seed(seed))

    def guesses(self) -> list[str]:
        """Every legal guess, in order. `Position(rules).candidates()` is every secret."""
        return self._native.guesses()

    def puzzle(self, seed: str | int | None = None) -> "Puzzle":
        """A lock: clues that exactly one code fits. With a `seed`, it is the server's lock for that seed."""
        lock = self._native.puzzle(token_hex() if seed is None else _seed(seed))
        return Puzzle(self, [build(Turn, clue) for clue in lock["clues"]], lock["solution"])

    def to_dict(self) -> dict[str, Any]:
        """The rules spelled out, as the API's JSON has them. `Rules(that)` gives them back."""
        view = self._native.view() | {"words": self.words}
        if self._files:
            secrets = _engine.Position(self._native, [], None)
            view["word_list"] = {"secrets": secrets.candidates(0, secrets.remaining()), "guesses": self.guesses()}
        return view

    def __repr__(self) -> str:
        given = [repr(value) if name == "preset" else f"{name}={value!r}" for name, value in self._fields.items()]
        given.sort(key=lambda argument: "=" in argument)
        own = [f"word_list=<{str(self.words_digest)[:12]}>"] if self._files else []
        return f"Rules({', '.join(given + own)})"

    def __getstate__(self) -> tuple[dict[str, Any], _Files | None]:
        return self._fields, self._files

    def __setstate__(self, state: tuple[dict[str, Any], _Files | None]) -> None:
        fields, files = state
        self._fields: dict[str, Any]
        self._files: _Files | None
        self._native: _engine.Rules
        native = _engine.Rules(fields | {"words": "own"} if files else fields, files)
        view = native.view()
        view |= {"symbols": tuple(view["symbols"]), "words": None if files else view["words"]}
        del view["word_list"]
        vars(self).update(view, _fields=fields, _files=files, _native=native)


@dataclass(frozen=True)
class Puzzle(Result):
    """A lock. No clue is the solution, and none can be dropped. `Position(rules, clues)` opens it."""

    rules: Rules
    clues: list[Turn]
    solution: str

    def to_dict(self) -> dict[str, Any]:
        return super().to_dict() | {"rules": self.rules.to_dict()}


def as_rules(rules: RulesLike) -> Rules:
    return rules if isinstance(rules, Rules) else Rules(rules)


def _files(word_list: object) -> _Files:
    parts = dict(word_list) if isinstance(word_list, Mapping) else {"secrets": word_list}
    files = _file("secrets", parts.pop("secrets", None)), _file("guesses", parts.pop("guesses", None))
    for other in parts:
        raise refuse("unknown_field", f"word_list.{other}", "left out: a list has only `secrets` and `guesses`")
    return files


def _file(part: str, words: Any) -> bytes:
    if isinstance(words, str | os.PathLike):
        return Path(words).read_bytes()
    try:
        return "\n".join(() if words is None else words).encode(errors="surrogatepass")
    except TypeError:
        raise refuse("wrong_type", f"word_list.{part}", "a path, or a list of words", types=["array"]) from None


def _seed(seed: object) -> str:
    if isinstance(seed, bool) or not isinstance(seed, str | Integral):
        raise refuse("wrong_type", "seed", "a string or an integer", types=["string", "integer"])
    return str(seed)
