"""The recipes in the client guide do what the guide shows."""

import doctest
import re
from pathlib import Path

GUIDE = Path(__file__).parents[2] / "docs" / "clients.md"


def blocks(language):
    return "".join(re.findall(f"```{language}(.*?)```", GUIDE.read_text(encoding="utf-8"), re.DOTALL))


def test_the_recipes_work(private_url):
    recipes = {}
    exec(blocks("python").replace("http://localhost:8080", private_url), recipes)
    session = doctest.DocTestParser().get_doctest(blocks("pycon"), recipes, "recipes", None, 0)
    failed, tried = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(session)
    assert tried > 0
    assert failed == 0
