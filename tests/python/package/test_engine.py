"""The package, as a Python programmer meets it."""

import doctest
import math
import pickle
import re
from dataclasses import FrozenInstanceError
from pathlib import Path

import numpy
import oxherd
import pytest
from oxherd import Position, Refusal, Rules

ROOT = Path(__file__).parents[3]
TURNS = [("0123", "3A0B"), ("0124", "3A0B")]


def refusal(call):
    with pytest.raises(Refusal) as caught:
        call()
    return caught.value


def test_the_manuals_page_runs_as_written():
    page = (ROOT / "docs/python.md").read_text()
    examples = "\n".join(re.findall(r"```pycon\n(.*?)```", page, re.DOTALL))
    test = doctest.DocTestParser().get_doctest(examples, {}, "python.md", None, 0)
    outcome = doctest.DocTestRunner(optionflags=doctest.NORMALIZE_WHITESPACE | doctest.ELLIPSIS).run(test)
    assert (outcome.failed, outcome.attempted > 20) == (0, True)


@pytest.mark.parametrize("module", [oxherd, oxherd._hats, oxherd._rules])
def test_docstrings_are_true(module):
    outcome = doctest.testmod(module)
    assert (outcome.failed, outcome.attempted > 0) == (0, True)


def test_values_compare_pickle_and_say_what_they_are():
    position = Position(Rules("bulls-and-cows", max_guesses=7), TURNS)
    assert repr(position) == "Position(Rules('bulls-and-cows', max_guesses=7), [('0123', '3A0B'), ('0124', '3A0B')])"
    assert eval(repr(position)) == position != Position(turns=TURNS)
    assert {position, Position(**position.to_dict()), Position(position.rules, position.turns)} == {position}
    assert Rules(length=3, symbols=range(10)) == Rules("numeron") == Rules(Rules("numeron").to_dict()) != Rules()
    own = Rules(word_list=["abbey", "kebab"], feedback="marks")
    results = position.advise(), position.rank(), position.review(), position.evaluate(tree=True), own.puzzle(1)
    for value in position, own, oxherd.explain_hats(2, 8, 6), *results:
        assert pickle.loads(pickle.dumps(value)) == value
    with pytest.raises(FrozenInstanceError):
        position.rules.length = 5


def test_a_turn_may_be_written_in_any_way():
    score = Rules().score("5234", "5346")
    guesses = ["5 3 4 6", 5346, [5, 3, 4, 6], tuple("5346"), numpy.array([5, 3, 4, 6]), numpy.int64(5346)]
    scores = ["1 bull, 2 cows", (1, 2), {"bulls": 1, "cows": 2}, score, numpy.array([1, 2]), 12]
    played = Position().play("5346", "1A2B")
    for guess, told in zip(guesses, scores, strict=True):
        assert Position().play(guess, told) == Position(turns=[(guess, told)]) == played
    assert Position(turns=["5346"], secret=5234) == Position(turns=[{"guess": "5346"}], secret="5234") == played


def test_a_list_is_its_words_or_a_path_and_may_be_long(tmp_path):
    built_in = Rules("five-letters")
    secrets, guesses = Position(built_in).candidates(), tmp_path / "guesses.txt"
    guesses.write_bytes(("\ufeff" + "\r\n".join(built_in.guesses()).upper()).encode())
    own = Rules("five-letters", word_list={"secrets": iter(secrets), "guesses": guesses})
    assert (own.words, own.words_digest, own.secret(3)) == (None, built_in.words_digest, built_in.secret(3))
    assert Rules(own.to_dict()) == own == Rules(Rules(own, hard_mode="hints").to_dict() | {"hard_mode": None})
    assert Rules(own, words="five-letters") == built_in
    assert Position(Rules(word_list=str(guesses))).remaining == len(built_in.guesses())
    error = refusal(lambda: Rules(word_list=["abbey", "", "cow"]))
    assert (error.reason, error.field, "line 3" in str(error)) == ("uneven_words", "word_list.secrets", True)


@pytest.mark.parametrize(
    ("call", "reason", "field"),
    [
        (lambda: Rules("chess"), "unknown_preset", "preset"),
        (lambda: Rules(length=11), "out_of_range", "length"),
        (lambda: Rules({"lenght": 3}), "unknown_field", "lenght"),
        (lambda: Rules(words="own"), "unknown_words", "words"),
        (lambda: Rules(word_list=[1, 2]), "wrong_type", "word_list.secrets"),
        (lambda: Rules().score("1123", "0123"), "repeated_symbol", "secret"),
        (lambda: Rules().secret(None), "wrong_type", "seed"),
        (lambda: Position(turns="0123"), "wrong_type", "turns"),
        (lambda: Position(turns=[("0123", "4A0B"), ("0124", "3A0B")]), "turn_after_win", "turns[1]"),
        (lambda: Position(turns=TURNS, secret="5234"), "score_contradicts_secret", "turns[0].score"),
        (lambda: Position(turns=["0123"]), "missing_field", "turns[0].score"),
        (lambda: Position().play("0123", "4A0B").advise(), "already_solved", "turns"),
        (lambda: Position().advise("luck"), "unknown_choice", "strategy"),
        (lambda: Position().advise(effort=-1), "out_of_range", "effort"),
        (lambda: Position(Rules(length=7)).evaluate(), "too_many_secrets", None),
        (lambda: Position(Rules(hard_mode="strict"), TURNS).check_guess("4567"), "breaks_hard_mode", "guess"),
        (lambda: Position(Rules(hard_mode="strict"), TURNS).evaluate(first="4567"), "breaks_hard_mode", "guess"),
        (lambda: Rules(symbols=object()), "wrong_type", "symbols"),
        (lambda: oxherd.explain_hats(1, 1, 1), "no_sum", None),
    ],
)
def test_bad_input_has_the_apis_reason(call, reason, field):
    error = pickle.loads(pickle.dumps(refusal(call)))
    assert (error.reason, error.field, isinstance(error, ValueError)) == (reason, field, True)


def test_any_odd_value_is_refused_and_none_panics():
    loop = []
    loop.append(loop)
    calls = [
        lambda it: Rules(it),
        lambda it: Rules(symbols=it, length=it),
        lambda it: Rules().score(it, it),
        lambda it: Position().play("0123", it),
        lambda it: Position(turns=[it]),
        lambda it: Position().rate(it),
        lambda it: Position().rank(offset=it),
        lambda it: Position().advise(it),
        lambda it: oxherd.hat(it, it),
        lambda it: oxherd.explain_hats(2, 8, 6, lang=it),
    ]
    for value in object(), loop, math.nan, -1, 10**30, "\ud800", "\0", b"0123", {(): 1}, True, [[[]]] * 4:
        for call in calls:
            assert refusal(lambda call=call, value=value: call(value)).reason


def test_a_slip_names_its_suspects():
    error = refusal(lambda: Position(turns=TURNS).play("0125", "0A0B"))
    assert (error.reason, error.params) == ("one_wrong_score", {"turns": [3]})
    assert [mend["text"] for mend in error.suspects[0]["scores"]] == ["3A0B", "4A0B"]


def test_a_batch_reports_a_bad_game_in_its_place():
    games = [
        {"turns": [("0123", math.nan), "4567", "5234"], "secret": "5234", "rules": math.nan, "model": "first"},
        [("0123", "0A2B"), ("1123", "0A0B")],
        None,
        {"rules": "mastermind", "turns": [{"guess": "1123", "score": "4A0B"}]},
        {"turns": TURNS, "max_guesses": 3},
        {"turns": [], "rules": {"word_list": "missing.txt"}},
        Position(turns=TURNS),
    ]
    rows = oxherd.review_games(iter(games))
    assert [(row["game"], row["turn"], row["ruled_out_by"], row["error"]) for row in rows] == [
        *[(0, 1, None, None), (0, 2, 1, None), (0, 3, None, None)],
        (1, 2, None, "repeated_symbol"),
        (2, None, None, "wrong_type"),
        (3, 1, None, None),
        (4, None, None, "unknown_field"),
        (5, None, None, "FileNotFoundError"),
        *[(6, 1, None, None), (6, 2, None, None)],
    ]
    assert len({tuple(row) for row in rows}) == 1
    assert not any(isinstance(value, dict | list) for row in rows for value in row.values())
    verdict = Position(turns=TURNS).review()[1]
    assert (rows[-1]["guesses_lost"], rows[-1]["best_guess"]) == (verdict.guesses_lost, verdict.best.guess)
