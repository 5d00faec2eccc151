"""The package and the server give equal answers."""

import random

import httpx
import oxherd
import pytest
from oxherd import Position, Refusal, Rules

RULES = [
    {"max_guesses": 6},
    {"preset": "super-mastermind"},
    {"preset": "five-letters"},
    {"preset": "five-letters", "hard_mode": "hints"},
    {"symbols": ["red", "green", "blue", "pink"], "repeats": True, "feedback": "marks"},
    {"length": 3, "symbols": "abcde", "feedback": "bulls"},
    {"word_list": {"secrets": ["año", "ano", "oso", "osa", "asa", "ese"], "guesses": ["nos"]}, "feedback": "bulls"},
]


@pytest.fixture
def post(url):
    with httpx.Client(base_url=url, timeout=60) as client:
        yield lambda path, **body: client.post(path, json=body).json()


@pytest.mark.parametrize("fields", RULES)
@pytest.mark.parametrize("seed", range(3))
def test_a_seeded_position(post, fields, seed):
    rules, rng = Rules(fields), random.Random(seed)
    game = post("/games", rules=fields, seed=seed)
    secret = post(f"/games/{game['id']}/resign")["secret"]
    assert (rules.to_dict(), rules.secret(seed)) == (game["rules"], secret)
    assert rules.puzzle(seed).to_dict() == post("/puzzles", rules=fields, seed=seed, think_ms=10_000)

    *played, guess = rng.sample([guess for guess in rules.guesses() if guess != secret], 2 + seed)
    assert rules.score(secret, guess).to_dict() == post("/score", rules=fields, secret=secret, guess=guess)
    position = Position(rules, played, secret=secret)
    asked = position.to_dict() | {"effort": 20}
    solved = post("/solve", **asked, offset=1, limit=5)
    assert solved["candidates"] == position.candidates(offset=1, limit=5)
    assert (solved["remaining"], solved["possible"]) == (position.remaining, position.possible())
    assert position.advise(effort=20).to_dict() == solved["advice"]
    assert position.rank(limit=3, effort=20).to_dict() == post("/analyze", **asked, limit=3)
    assert [position.rate(guess, effort=20).to_dict()] == post("/analyze", **asked, guesses=[guess])["guesses"]
    assert position.review(effort=20).to_dict() == post("/review", **asked)
    evaluation = post("/evaluate", **position.to_dict(), strategy="entropy", tree=True, think_ms=10_000)
    assert position.evaluate("entropy", tree=True).to_dict() == evaluation


@pytest.mark.parametrize("fields", [{}, *RULES[:1], *RULES[4:]])
def test_what_is_proven_by_default_is_what_the_server_proves(post, fields):
    rules = Rules(fields)
    for seed in range(8):
        secret = rules.secret(seed)
        played = random.Random(seed).sample([guess for guess in rules.guesses() if guess != secret], 4)
        position = Position(rules, played, secret=secret)
        review = position.review()
        assert all(verdict.proven for verdict in review)
        assert review.to_dict() == post("/review", **position.to_dict(), think_ms=10_000)
        assert position.review_last() == review[-1]


def test_hats_and_refusals(url, post):
    assert oxherd.hat(5, 8, limit=2).to_dict() == httpx.get(f"{url}/hat?n=5&k=8&limit=2").json()
    assert oxherd.hat_ratios(4).to_dict() == httpx.get(f"{url}/hat/ratios?n=4").json()
    explanation = httpx.get(f"{url}/hat/explain?a=2&b=8&c=6&lang=zh").json()
    assert oxherd.explain_hats(2, 8, 6, lang="zh").to_dict() == explanation

    for score in "3A1B", "lots", "0A0B", "4A0B", None:
        turns = [{"guess": "0123", "score": score}, {"guess": "0124", "score": "3A0B"}]
        with pytest.raises(Refusal) as caught:
            Position(turns=turns)
        problem, error = post("/solve", turns=turns), caught.value
        names = "detail", "reason", "params", "field", "suspects"
        assert [str(error), error.reason, error.params, error.field, error.suspects] == [problem[it] for it in names]
