"""Perfect play at Bulls and Cows, Mastermind and Wordle, and how much any other guess loses.

>>> rules = Rules("bulls-and-cows")
>>> position = Position(rules).play("0123", rules.score(secret="4278", guess="0123"))
>>> position.remaining, position.advise().guess
(1440, '1456')

No result depends on the clock. Each is `proven`, or else comes from a fixed amount of work.
"""

from importlib.util import find_spec as _find_spec

from ._batch import Row, review_games
from ._hats import HatAlternative, HatExplanation, HatRatios, Hats, HatSolutions, HatStep, explain_hats, hat, hat_ratios
from ._position import Position
from ._protocol import Refusal
from ._results import Advice, Evaluation, Objection, Part, Ranking, Rating, Review, Score, Turn, Verdict
from ._rules import Puzzle, Rules

__all__ = [
    "Advice",
    "Evaluation",
    "HatAlternative",
    "HatExplanation",
    "HatRatios",
    "HatSolutions",
    "HatStep",
    "Hats",
    "Objection",
    "Part",
    "Position",
    "Puzzle",
    "Ranking",
    "Rating",
    "Refusal",
    "Review",
    "Row",
    "Rules",
    "Score",
    "Turn",
    "Verdict",
    "explain_hats",
    "hat",
    "hat_ratios",
    "review_games",
]

if _find_spec("gymnasium"):
    from gymnasium import register as _register

    _register("oxherd/Codebreaker-v0", "oxherd.env:Codebreaker", max_episode_steps=100)
