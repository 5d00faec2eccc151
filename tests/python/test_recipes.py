"""The recipes for back ends do what the manual shows."""

import doctest
import re
from pathlib import Path

import pytest

GUIDE = Path(__file__).parents[2] / "docs" / "backends.md"


def blocks(language):
    return "".join(re.findall(f"```{language}(.*?)```", GUIDE.read_text(encoding="utf-8"), re.DOTALL))


@pytest.fixture
def recipes(private_url):
    recipes = {}
    exec(blocks("python").replace("http://localhost:8080", private_url), recipes)
    return recipes


@pytest.fixture
def chat(recipes):
    """Says something in a channel whose secret is 5234, and reads that channel's game."""
    call, on_message = recipes["call"], recipes["on_message"]
    call("/games", {"name": "chat/general", "secret": "5234"})
    return lambda number, text: on_message("general", number, "Ann", text), lambda: call("/games?name=chat/general")


def test_the_recipes_work(recipes):
    session = doctest.DocTestParser().get_doctest(blocks("pycon"), recipes, "recipes", None, 0)
    failed, tried = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(session)
    assert tried > 0
    assert failed == 0


SMALL_TALK = (
    "gg|?||good morning|12:30|12.30|1,250|1.250|1 250|12.50|$1250|1250€|12/30|12-30|1/2/30|2026-01-31|555-0123"
    "|555 0123|+1234|(01) 23|5550123|100|1.2.3.4|#1234|room 1234|①682|1. 682|19-23"
)


@pytest.mark.parametrize(("guess", "status"), [("0123", "playing"), ("5234", "solved")])
def test_the_bot_leaves_a_game_alone_unless_it_gets_a_legal_guess(chat, guess, status):
    say, game = chat
    say("first", guess)
    before = game()
    assert before["status"] == status
    for number, text in enumerate(SMALL_TALK.split("|")):
        assert say(number, text) is None, text
    assert "2 is repeated" in say("year", "2026")
    assert game() == before


def test_the_bot_takes_guesses_as_people_type_them(chat):
    say, _ = chat
    typed = [" 0123\n", "0 1  2 3", "0, 1, 2, 3", "0123?", "0、1、2、3。"]
    wide = [text.translate({c: c + 0xFEE0 for c in range(33, 127)} | {32: 0x3000}) for text in typed]
    for number, text in enumerate([*typed, *wide, "0-1-2-3"], 1):
        assert say(number, text) == f"Guess {number}: 0123 is 0A2B.", text


def test_the_bot_counts_a_message_once_even_after_its_game(chat):
    say, game = chat
    first, win = "Guess 1: 0123 is 0A2B.", "Guess 2: 5234 is 4A0B, and Ann wins!"
    assert [say(1, "0123"), say(1, "0123"), say(2, "5234"), say(2, "5234")] == [first, first, win, win]
    assert game()["status"] == "solved"

    opening = say(3, "6789")
    assert opening.startswith("Guess 1: 6789")
    assert [say(1, "0123"), say(2, "5234"), say(3, "6789")] == [first, win, opening]
    assert [turn["guess"] for turn in game()["turns"]] == ["6789"]
