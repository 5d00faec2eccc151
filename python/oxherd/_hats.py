"""The three logicians' hat puzzle."""

from dataclasses import dataclass

from . import _engine
from ._protocol import whole
from ._results import Result, build

MAX_LIMIT = 10_000


@dataclass(frozen=True)
class Hats(Result):
    """What A, B and C wear."""

    a: int
    b: int
    c: int


@dataclass(frozen=True)
class HatSolutions(Result):
    """A page of the worlds in which `speaker` is the first to know, on turn `n`, and wears `k`."""

    n: int
    k: int
    speaker: str
    round: int
    count: int
    solutions: list[Hats]
    next_offset: int | None


@dataclass(frozen=True)
class HatRatios(Result):
    """A page of the worlds, in lowest terms, that end on turn `n`."""

    n: int
    speaker: str
    count: int
    ratios: list[Hats]
    next_offset: int | None


@dataclass(frozen=True)
class HatAlternative(Result):
    """The other number that a speaker could wear, and who would then have known, and when."""

    hat: int
    turn: int
    speaker: str


@dataclass(frozen=True)
class HatStep(Result):
    """In the world `hats`, `speaker` knows on `turn`."""

    turn: int
    speaker: str
    hats: Hats
    sees: list[int]
    alternative: HatAlternative | None
    text: str


@dataclass(frozen=True)
class HatExplanation(Result):
    """Who knows first, with a page of the steps from a world with two equal hats up to the real one."""

    n: int
    k: int
    speaker: str
    step_count: int
    steps: list[HatStep]
    next_offset: int | None


def hat(n: int, k: int, *, offset: int = 0, limit: int = MAX_LIMIT) -> HatSolutions:
    """Solves the puzzle.

    A, B and C each wear a positive integer, see the other two, and know that one is the sum of the others.
    Asked in turn, nobody knows their own until turn `n`, when the answer is `k`. What do they wear?

    >>> hat(n=5, k=8).solutions[0]
    Hats(a=2, b=8, c=6)
    """
    return build(HatSolutions, _engine.hat(whole("n", n, 1), whole("k", k, 1), *_page(offset, limit)))


def hat_ratios(n: int, *, offset: int = 0, limit: int = MAX_LIMIT) -> HatRatios:
    """The worlds, in lowest terms, in which someone first knows on turn `n`."""
    return build(HatRatios, _engine.hat_ratios(whole("n", n, 1), *_page(offset, limit)))


def explain_hats(a: int, b: int, c: int, *, lang: str = "en", offset: int = 0, limit: int = 100) -> HatExplanation:
    """Who knows first if these are the hats, and why, in English or (`zh`) Chinese."""
    hats = [whole("a", a, 1), whole("b", b, 1), whole("c", c, 1)]
    return build(HatExplanation, _engine.explain_hats(hats, lang, *_page(offset, limit)))


def _page(offset: int, limit: int) -> tuple[int, int]:
    return whole("offset", offset), whole("limit", limit, 0, MAX_LIMIT)
