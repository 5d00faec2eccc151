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


def as_json(value):
    return json.dumps(value, ensure_ascii=False).encode()


def code():
    cases = [*CODES, {"rules": SPELLED_OUT, "typed": "aaaé"}]
    return [as_json(case["rules"]) + b"\n" + as_json(case["typed"]) for case in cases]


def rules():
    return [b"numeron", as_json(SPELLED_OUT), *(as_json(case["rules"]) for case in CODES)]


def score():
    lines = (RULES / "tests/wordings.txt").read_bytes().splitlines()
    typed = [as_json(case["typed"]) for case in TYPED["scores"] + TYPED["refused_scores"]]
    return typed + [line.split(b" => ")[0] for line in lines]


def stored():
    fixture = (ROOT / "tests/fixtures/format-1.db").as_uri()
    database = sqlite3.connect(f"{fixture}?immutable=1", uri=True)
    return [value for (value,) in database.execute("SELECT value FROM entries WHERE length(key) = 16")]


target, directory = sys.argv[1:]
seeds = {"code": code, "rules": rules, "score": score, "stored": stored}[target]()
for number, seed in enumerate(seeds):
    Path(directory, f"seed-{number}").write_bytes(seed)
