"""Writes the built-in word lists beside this file: make.py [SCOWL_DIRECTORY]"""

import re
import sys
import tomllib
import unicodedata
from pathlib import Path

HERE = Path(__file__).parent
SCOWL = Path(sys.argv[1] if len(sys.argv) > 1 else "/usr/share/dict/scowl")
LABELS = {name: set(words.split()) for name, words in tomllib.loads((HERE / "labels.toml").read_text()).items()}


def scowl(kinds: str, size: int) -> set[str]:
    """The words of the files whose names match `kinds`, up to one of SCOWL's sizes."""
    files = [file for file in SCOWL.iterdir() if re.fullmatch(kinds, file.stem) and int(file.suffix[1:]) <= size]
    return {word for file in files for word in file.read_text(encoding="utf-8").split()}


def plain(word: str) -> str:
    return "".join(c for c in unicodedata.normalize("NFD", word.lower()) if not unicodedata.combining(c))


def is_inflected(word: str, stems: set[str]) -> bool:
    """Whether it is another word with -s or -ed."""
    endings = [(r"(?<!s)s$", ""), (r"e[sd]$", ""), (r"ed$", "e"), (r"ie[sd]$", "y")]
    return any(re.sub(ending, stem, word) in stems for ending, stem in endings if re.search(ending, word))


common = scowl("(english|american)-words", 35)
secrets = {word for word in common if not is_inflected(word, common)}
secrets -= LABELS["slurs"] | LABELS["offensive"] | LABELS["names"] | LABELS["odd"]
guesses = {plain(word) for word in scowl(".*-words", 80) | scowl(".*-upper", 40)}
guesses = (guesses | LABELS["missing"]) - LABELS["slurs"]

for name, pattern in [("five-letters", r"[a-z]{5}"), ("four-letters", r"(?!.*(.).*\1)[a-z]{4}")]:
    for part, words in [("secrets", secrets), ("guesses", guesses - secrets)]:
        lines = sorted(f"{word}\n" for word in words if re.fullmatch(pattern, word))
        (HERE / f"{name}.{part}.txt").write_text("".join(lines), newline="\n")
