"""Reviewing many logged games at once."""

import re
from collections.abc import Callable, Iterable, Mapping
from concurrent.futures import CancelledError, ThreadPoolExecutor
from threading import Event
from typing import Any, TypeAlias

from . import _engine
from ._position import Position, TurnLike, _effort
from ._protocol import Refusal, given, refuse, whole
from ._rules import Rules, RulesLike, as_rules

Row: TypeAlias = dict[str, Any]

_COPIED = (
    *("guess", "remaining_before", "remaining", "expected_guesses", "guesses_lost", "luck", "guesses_left"),
    *("win_chance", "chance_lost", "bits", "expected_bits", "proven"),
)
_OF_THE_BEST = ("guess", "expected_guesses", "win_chance")
# A log may have any other key, but to pass over one of these would be to grade another game.
_RULES = {"preset", "symbols", "repeats", "leading_zero", "free_guesses", "max_guesses", "hard_mode", "word_list"}
_BLANK: Row = dict.fromkeys(
    ("game", "turn", "guess", "score", *_COPIED, "ruled_out_by", *(f"best_{name}" for name in _OF_THE_BEST))
) | {"error": None, "detail": None}


def review_games(
    games: Iterable[Iterable[TurnLike] | Mapping[str, Any] | Position],
    rules: RulesLike = None,
    *,
    effort: int | None = None,
    threads: int | None = None,
) -> list[Row]:
    """Reviews the games on all cores, and gives one flat row for each turn, as `pandas.DataFrame` takes them.

    A game is a `Position`, a list of turns, or a dict with `turns`, and optionally a `secret` and its own `rules`.

    A row has `game` (its index), `turn` (counted from 1) and the fields of a `Verdict`. `score` is its text,
    `ruled_out_by` the number of a turn, and `best` becomes `best_guess`, `best_expected_guesses` and
    `best_win_chance`. A game that is refused has one row, with the reason in `error` and the message in `detail`.
    """
    usual, effort, cores = as_rules(rules), _effort(effort), _engine.cores()
    pool = ThreadPoolExecutor(cores if threads is None else min(cores, whole("threads", threads, 1)))
    stopped = Event()

    def check() -> None:
        if stopped.is_set():
            raise CancelledError

    try:
        reviews = pool.map(lambda game: _rows(game, usual, effort, check), games)
        return [_BLANK | row | {"game": index} for index, rows in enumerate(reviews) for row in rows]
    finally:
        stopped.set()
        pool.shutdown(cancel_futures=True)


def _rows(game: Any, rules: Rules, effort: int | None, check: Callable[[], None]) -> list[Row]:
    try:
        if isinstance(game, Mapping):
            for name in sorted(_RULES.intersection(game)):
                raise refuse("unknown_field", name, "within the game's `rules`")
            game = Position(given(game.get("rules")) or rules, game.get("turns", ""), secret=game.get("secret"))
        elif not isinstance(game, Position):
            game = Position(rules, game)
        turns = game._native.review_in_batch(effort, check)["turns"]
    except OSError as error:
        return [{"error": type(error).__name__, "detail": str(error)}]
    except Refusal as refusal:
        index = re.match(r"turns\[(\d+)", refusal.field or "")
        return [{"turn": index and int(index[1]) + 1, "error": refusal.reason, "detail": str(refusal)}]
    return [
        {"turn": number, "score": turn["score"]["text"], "ruled_out_by": (turn["ruled_out_by"] or {}).get("turn")}
        | {name: turn[name] for name in _COPIED}
        | {f"best_{name}": turn["best"][name] for name in _OF_THE_BEST}
        for number, turn in enumerate(turns, 1)
    ]
