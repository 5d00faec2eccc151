"""The Gymnasium environment."""

import math

import gymnasium
import pytest
from gymnasium.utils.env_checker import check_env
from oxherd import Position, Rules

COLOURS = Rules(symbols=["red", "green", "blue", "粉"], length=3, repeats=True)


def start(rules, secret, **more):
    env = gymnasium.make("oxherd/Codebreaker-v0", rules=rules, **more)
    env.reset(options={"secret": secret})
    return env


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("rules", [None, "five-letters", COLOURS, {"feedback": "bulls", "hard_mode": "strict"}])
def test_it_passes_gymnasiums_checks(rules):
    env = gymnasium.make("oxherd/Codebreaker-v0", rules=rules, regret=True)
    check_env(env.unwrapped)
    env.reset()
    assert env.step("Guess: ☃ \0")[0] in env.observation_space


def test_a_seed_repeats_its_episodes_and_has_the_servers_secret():
    def secrets(seed):
        env = gymnasium.make("oxherd/Codebreaker-v0", rules=Rules(max_guesses=1))
        return [env.reset(seed=it) and env.step("0123")[4]["secret"] for it in (seed, None, None)]

    assert secrets(7) == secrets(7) != secrets(8)
    assert (secrets(7)[0], len(set(secrets(7)))) == (Rules().secret(7), 3)


@pytest.mark.parametrize(
    ("rules", "reply", "outcome"),
    [
        ("with-repeats", "Guess: 9918", "9918"),
        ("with-repeats", " 9918\n", "9918"),
        ("with-repeats", "Guess 1: 0123 scored 0A1B.\n\n**Guess 2:** 9918", "9918"),
        ("with-repeats", "My next guess is **9918**. It tests the nines.", "9918"),
        ("with-repeats", "Final answer:\n`9918`", "9918"),
        ("with-repeats", '{"thought": "two nines", "guess": "9918"}', "9918"),
        ("with-repeats", "我的猜测是：９９１８。因为还没试过 9。", "9918"),
        ("with-repeats", "<think>Guess: 1111? <guess>2222</guess></think>I will try [9 9 1 8].", "9918"),
        ("with-repeats", "So $\\boxed{2 1 4 5}$, as my first guess: let us see.", "2145"),
        ("with-repeats", "\\boxed{\\text{2\\,1\\,4\\,5}}", "2145"),
        ("five-letters", "I avoid 'adieu'. <guess> CRANE </guess>", "crane"),
        ("five-letters", "Guess: crane, because it has common letters", "crane"),
        ("five-letters", "Guess: crane\nI hope this guess is right. My guess is great.", "crane"),
        ("five-letters", "I hope this guess is right.", "wrong_length"),
        ("with-repeats", "My last guess is 0123. Guess: 0124. Wait, no. Guess: 9918<|im_end|>", "9918"),
        ("with-repeats", "Guess: 9918\nIf it scores 0A0B, my next guess is 8901.", "9918"),
        ("with-repeats", "Previous guess: 0123\nNow I will try 9918", "unknown_symbol"),
        ("with-repeats", '{"guess": "9918", "confidence": 0.4}', "9918"),
        ("with-repeats", "<answer>Guess:\n```text\n9918\n```</answer>", "9918"),
        (COLOURS, "Guess: red, 粉, green (two new colours)", "red 粉 green"),
        ("with-repeats", "Guess: 9 9 1 8 2", "wrong_length"),
        ("with-repeats", "Guess: 9918 or 9981", "unknown_symbol"),
        ("with-repeats", "Guess: 9918 - 9981", "wrong_length"),
        ("with-repeats", "<think>Guess: 1111, or perhaps", "empty_code"),
        ("with-repeats", "", "empty_code"),
        ("with-repeats", "Let me think. " * 10_000, "unknown_symbol"),
        ("bulls-and-cows", "Guess: 9918", "repeated_symbol"),
        ("five-letters", "<guess>qqqqq</guess>", "unknown_word"),
    ],
    ids=lambda it: str(it)[:30],
)
def test_a_reply_gives_its_guess_or_a_reason(rules, reply, outcome):
    env = start(rules, Rules(rules).secret(1))
    _, _, terminated, _, info = env.step(reply)
    assert (info["guess"] or info["reason"], terminated) == (outcome, False)
    assert len(env.unwrapped.position.turns) == (info["reason"] is None)


def test_a_game_to_its_end():
    env = start(Rules(max_guesses=5), "0129", regret=True)
    assert env.step("0123")[:4] == ("0123 scores 3A0B. Guesses left: 4.", 0.0, False, False)
    *_, info = env.step("4567")
    verdict = Position(Rules(max_guesses=5), ["0123", "4567"], secret="0129").review()[1]
    assert info == {
        **{"guess": "4567", "score": "0A0B", "remaining": 8, "guesses_left": 3, "bits": math.log2(3)},
        "ruled_out_by": {"turn": 1, "score": {"bulls": 0, "cows": 0, "text": "0A0B"}},
        **{"guesses_lost": verdict.guesses_lost, "chance_lost": verdict.chance_lost, "proven": True},
    }
    assert (info["guesses_lost"] > 0, info["reason"], info["secret"]) == (True, None, None)
    assert env.step("0129")[:4] == ("0129 scores 4A0B. You found the secret.", 1.0, True, False)
    with pytest.raises(gymnasium.error.ResetNeeded):
        env.step("0129")


def test_hard_mode_the_limit_and_endless_nonsense():
    env = start(Rules("five-letters", hard_mode="hints", max_guesses=2), "night")
    env.step("light")
    assert env.step("crane")[4]["reason"] == "breaks_hard_mode"
    assert env.step("might")[:3] == ("might scores BGGGG. No guesses are left. The secret was night.", 0.0, True)
    env.reset()
    assert [env.step("no")[3] for _ in range(100)] == [False] * 99 + [True]


def test_a_vector_of_games_merges_their_info():
    envs = gymnasium.make_vec("oxherd/Codebreaker-v0", 3, regret=True)
    envs.reset(options={"secret": "0987"})
    envs.step(("0123", "0123", "0123"))
    for replies, turns in [(("0456", "0123", "no"), [0, 1, 0]), (("0123", "no", "0789"), [1, 0, 0])]:
        assert list(envs.step(replies)[4]["ruled_out_by"]["turn"]) == turns
