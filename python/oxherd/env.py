"""A Gymnasium environment with text in and out, for a language model. It needs `oxherd[gymnasium]`."""

import math
import string
from typing import Any

from gymnasium import Env
from gymnasium.error import ResetNeeded
from gymnasium.spaces import Text

from ._position import Position
from ._protocol import Refusal
from ._reply import readings
from ._rules import Rules, RulesLike, as_rules

_FEEDBACK = {
    "counts": "A score such as 1A2B means that 1 symbol is right and in place, and 2 more are right but misplaced.",
    "marks": "A score has a letter for each place: G if your symbol is in the right place, Y if the secret has it "
    "elsewhere, and B if the secret has no copy of it, or no more.",
    "bulls": "A score such as 2A means that 2 symbols are right and in place. You are told nothing else.",
}
_HARD_MODE = {
    None: "",
    "hints": "Each guess must keep every G in its place, and use every Y.",
    "strict": "Each guess must fit every score so far.",
}
_REGRET = ("guesses_lost", "chance_lost", "proven")
_LONGEST = 4096


class _Info(dict[str, Any]):
    """An entry with no value reads as None, but is not stored, as vector environments cannot merge it."""

    def __missing__(self, key: str) -> None:
        if key not in ("guess", "score", "bits", "ruled_out_by", "reason", "secret", "guesses_left", *_REGRET):
            raise KeyError(key)


class Codebreaker(Env[str, str]):
    """`oxherd/Codebreaker-v0`: guess the secret.

    The first observation states the rules, and each later one answers the last reply. An action is any text with a
    guess in it, such as `Guess: 9918`, `<guess>crane</guess>` or `\\boxed{2 1 4 5}`. The reward is 1 for finding
    the secret, and otherwise 0. A reply with no legal guess costs no turn, and `info["reason"]` says what was wrong.

    With `regret`, `info` also has `guesses_lost`, `chance_lost` and `proven`, from a review with this `effort`.
    """

    def __init__(
        self, rules: RulesLike = None, *, regret: bool = False, effort: int | None = None, render_mode: None = None
    ) -> None:
        self.position = Position(as_rules(rules))
        """The game so far."""
        self._regret, self._effort = regret, effort
        self._secret: str | None = None
        self._characters = frozenset(string.printable + "…" + "".join(self.position.rules.symbols))
        self.observation_space, self.action_space = (
            Text(_LONGEST, min_length=0, charset="".join(sorted(self._characters))) for _ in range(2)
        )

    def reset(self, *, seed: int | None = None, options: dict[str, Any] | None = None) -> tuple[str, dict[str, Any]]:
        """Starts a game. Its secret is `options["secret"]`, or that of the server's game with this `seed`."""
        super().reset(seed=seed)
        rules, secret = self.position.rules, (options or {}).get("secret")
        if secret is None:
            secret = rules.secret(int(self.np_random.integers(2**63)) if seed is None else seed)
        self._secret = Position(rules, [{"guess": secret}], secret=secret).turns[0].guess
        self.position = Position(rules)
        return self._observation(_instructions(rules)), self._info()

    def step(self, action: str) -> tuple[str, float, bool, bool, dict[str, Any]]:
        """Plays the guess in a reply."""
        before, secret = self.position, self._secret
        if secret is None:
            raise ResetNeeded("no game is in play: call reset()")
        try:
            guess = _guess_in(str(action), before)
        except Refusal as refusal:
            said = f"That was not played: {refusal}. Reply with `Guess: ` and your guess."
            return self._observation(said), 0.0, False, False, self._info(reason=refusal.reason)

        score, objection = before.rules.score(secret, guess), before.ruled_out_by(guess)
        after = self.position = before.play(guess, score)
        said, is_over = f"{guess} scores {score}.", after.is_solved or after.guesses_left == 0
        if is_over:
            said += " You found the secret." if after.is_solved else f" No guesses are left. The secret was {secret}."
            self._secret = None
        elif after.guesses_left:
            said += f" Guesses left: {after.guesses_left}."
        verdict = after.review_last(effort=self._effort) if self._regret else None
        info = self._info(
            guess=guess,
            score=score.text,
            bits=math.log2(before.remaining / after.remaining),
            ruled_out_by=objection and objection.to_dict(),
            secret=secret if is_over else None,
            **{name: getattr(verdict, name, None) for name in _REGRET},
        )
        return self._observation(said), float(after.is_solved), is_over, False, info

    def _info(self, **outcome: object) -> dict[str, Any]:
        outcome |= {"remaining": self.position.remaining, "guesses_left": self.position.guesses_left}
        return _Info((key, value) for key, value in outcome.items() if value is not None)

    def _observation(self, text: str) -> str:
        """A refusal quotes the reply, whose characters need not be in the space."""
        return "".join(character if character in self._characters else "?" for character in text[:_LONGEST])


def _guess_in(reply: str, position: Position) -> str:
    whole, shortened = readings(reply)
    try:
        return position.check_guess(whole)
    except Refusal:
        return position.check_guess(shortened)


def _instructions(rules: Rules) -> str:
    if rules.words_digest:
        sentences = [f"I am thinking of a secret word of {rules.length} letters. Each guess must be such a word."]
    else:
        sentences = [f"I am thinking of a secret code of {rules.length} of these symbols: {' '.join(rules.symbols)}."]
    sentences += [
        "A symbol may occur more than once." if rules.repeats else "No symbol occurs in it twice.",
        "It does not start with 0." * (not rules.leading_zero and "0" in rules.symbols),
        "A guess may be any sequence of the symbols." * rules.free_guesses,
        "A guess must obey the same rules." * (not rules.free_guesses and not rules.words_digest),
        _FEEDBACK[rules.feedback],
        _HARD_MODE[rules.hard_mode],
        f"Find it within {rules.max_guesses} guesses."
        if rules.max_guesses
        else "Find it in as few guesses as you can.",
        "End each reply with `Guess: ` and your guess.",
    ]
    return " ".join(filter(None, sentences))
