"""Writes a target's first inputs, made from the tests' fixtures: seed.py TARGET DIRECTORY"""

import json
import sqlite3
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
RULES = ROOT / "engine/src/rules"
TYPED = json.loads((RULES / "tests/typed.json").read_bytes())
CODES = TYPED["codes"] + TYPED["refused_codes"]
SPELLED_OUT = {
    "preset": "mastermind",
    "length": 3,
    "symbols": ["0", "a", "aa", "é"],
    "repeats": True,
    "leading_zero": False,
    "free_guesses": True,
    "max_guesses": 9,
}
LISTED = [
    {"preset": "five-letters", "hard_mode": "hints"},
    {"words": "four-letters", "words_digest": "0" * 64, "feedback": "bulls", "hard_mode": "strict"},
    {"word_list": {"secrets": ["año", "OSO"], "guesses": ["ano"]}, "feedback": "marks"},
]
MARKS = ["GYYB", "gy.-", "2110", "🟩🟨🟨⬛", "🟧🟦⬜", ["green", "yellow", "grey"], {"bulls": 1, "text": "GYB"}, "2A", 2]


def as_json(value):
    return json.dumps(value, ensure_ascii=False).encode()


def code():
    cases = [*CODES, {"rules": SPELLED_OUT, "typed": "aaaé"}]
    cases += [{"rules": rules, "typed": word} for rules in LISTED for word in ["Crane", "AN\u0303O"]]
    return [as_json(case["rules"]) + b"\n" + as_json(case["typed"]) for case in cases]


def word_list():
    files = ["\ufeffAño\r\n\r\n oso \r\n\fan\u0303a", "SINIR\nSİNİR", "λόγος\nΣΟΦΌΣ", "maße\nＭＡＳＳ", "1+2=3\n3*1=3"]
    return [file.encode() for file in files]


def rules():
    return [b"numeron", *map(as_json, [SPELLED_OUT, *LISTED]), *(as_json(case["rules"]) for case in CODES)]


def score():
    lines = (RULES / "tests/wordings.txt").read_bytes().splitlines()
    typed = [as_json(case["typed"]) for case in TYPED["scores"] + TYPED["refused_scores"]]
    return typed + [as_json(marks) for marks in MARKS] + [line.split(b" => ")[0] for line in lines]


def stored():
    fixture = (ROOT / "tests/fixtures/format-1.db").as_uri()
    database = sqlite3.connect(f"{fixture}?immutable=1", uri=True)
    return [value for (value,) in database.execute("SELECT value FROM entries WHERE length(key) = 16")]


target, directory = sys.argv[1:]
seeds = {"code": code, "list": word_list, "rules": rules, "score": score, "stored": stored}[target]()
for number, seed in enumerate(seeds):
    Path(directory, f"seed-{number}").write_bytes(seed)
