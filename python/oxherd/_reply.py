"""Finding the guess in what a language model wrote."""

import re

_FLAGS = re.IGNORECASE | re.DOTALL | re.MULTILINE

# A thought may have been opened by the prompt, or cut off before its end.
_THOUGHT = re.compile(r"\A.*</think(?:ing)?>|<think(?:ing)?>.*", _FLAGS)
_TAG = re.compile(r"<(?:guess|answer)>([^<]*)</|\\boxed\s*\{((?:[^{}]|\{[^{}]*\})*)\}", _FLAGS)

# What follows a label. It is not consumed, as a later label may be on the same line.
_REST = r"[\s*]*(?:```\w*\n)?(?=([^\n]{0,500}))"

# The more deliberate forms come first. "This guess is great" and "previous guess: crane" are none of them.
_FORMS = [
    re.compile(
        r"(?<!previous )(?<!last )(?:guess|answer|猜测是?|答案是?)(?: ?#?\d{1,2})?[*\"]* ?[:：]" + _REST, _FLAGS
    ),
    re.compile(
        r"(?:(?:^|[.!:] |so,? )\**(?:my|the) (?:\w+ )?(?<!previous )(?<!last )(?:guess|answer) is\b:?|猜测是|答案是)"
        + _REST,
        _FLAGS,
    ),
    re.compile(r"\[([^\[\]\n]+)\]"),
]
_LATEX = re.compile(r"\\[a-z]+|\\.|[{}$]", _FLAGS)
_ASIDE = re.compile(
    r"[.!]\s|[。！]|\",|<\||\s[(（]|\s[—–-]\s*(?=[^\W\d])|[,，]?\s(?:because|since|as|to|which)\b", _FLAGS
)


def readings(reply: str) -> list[str]:
    """The text that may be the guess: as it stands, and then without any remark that follows it."""
    text = _last(_THOUGHT.sub("", reply), [_TAG])
    text = _last(text, _FORMS)
    return [text, _ASIDE.split(_LATEX.sub(" ", text).strip(), maxsplit=1)[0]]


def _last(text: str, forms: list[re.Pattern[str]]) -> str:
    """What the last match of the first form that matches holds, or else all of the text."""
    found = next((found for form in forms if (found := list(form.finditer(text)))), None)
    return text if found is None else "".join(found[-1].groups(""))
