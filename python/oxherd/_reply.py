"""Finding the guess in what a language model wrote."""

import re

_FLAGS = re.IGNORECASE | re.DOTALL

# The more deliberate forms come first.
_FORMS = [
    re.compile(r"<(?:guess|answer)>([^<]*)</|\\boxed\s*\{((?:[^{}]|\{[^{}]*\})*)\}", _FLAGS),
    re.compile(r"(?:guess|answer|猜测|答案)(?: ?#?\d{1,2})?[*\"]*(?: is\b:?| ?[:：]|是)[\s*]*([^\n]*)", _FLAGS),
    re.compile(r"\[([^\[\]\n]+)\]"),
]
# A thought may have been opened by the prompt, or cut off before its end.
_THOUGHT = re.compile(r"\A.*</think(?:ing)?>|<think(?:ing)?>.*", _FLAGS)
_LATEX = re.compile(r"\\[a-z]+|\\.|[{}$]", _FLAGS)
_ASIDE = re.compile(r"[.!]\s|[。！]|\s[(（]|\s[—–-]\s*(?=[^\W\d])|[,，]?\s(?:because|since|as|to|which)\b", _FLAGS)


def readings(reply: str) -> list[str]:
    """The text that may be the guess: as it stands, and then without any remark that follows it."""
    reply = _THOUGHT.sub("", reply)
    found = next((found for form in _FORMS if (found := list(form.finditer(reply)))), None)
    text = reply if found is None else "".join(found[-1].groups(""))
    return [text, _ASIDE.split(_LATEX.sub(" ", text).strip(), maxsplit=1)[0]]
