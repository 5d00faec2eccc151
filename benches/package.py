"""Times the Python package against plain Python, and against the server. It runs on Linux.

    python3 benches/package.py [SERVER]

The package has to be installed. SERVER is the binary, by default the release build.
"""

import http.client
import json
import multiprocessing
import os
import random
import re
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path
from statistics import median

from oxherd import Position, Rules, review_games

Game = list[tuple[str, str]]

SERVER = sys.argv[1] if sys.argv[1:] else Path(__file__).parents[1] / "target/release/oxherd"
ROUNDS = 3


def games(preset: str, count: int, opener: str | None = None) -> list[Game]:
    """Seeded games of random candidates."""
    rules, played = Rules(preset), []
    for seed in range(count):
        position, secret, rng = Position(rules), rules.secret(seed), random.Random(seed)
        while not position.is_solved:
            guess = opener if opener and not position.turns else rng.choice(position.candidates())
            position = position.play(guess, rules.score(secret, guess))
        played.append([(turn.guess, turn.score.text) for turn in position.turns])
    return played


def count_plainly(secrets: list[str], game: Game) -> list[int]:
    """Bulls and Cows has no repeats, which allows this quick way of scoring."""
    counts = []
    for guess, score in game:
        bulls, matches, digits = (
            int(score[0]),
            int(score[0]) + int(score[2]),
            set(guess),
        )
        secrets = [
            it for it in secrets if len(digits & set(it)) == matches and sum(map(str.__eq__, it, guess)) == bulls
        ]
        counts.append(len(secrets))
    return counts


def count_with_oxherd(position: Position, game: Game) -> list[int]:
    return [(position := position.play(*turn)).remaining for turn in game]


def turns() -> None:
    played, start = games("bulls-and-cows", 1000), Position()
    secrets, count = start.candidates(), sum(map(len, played))

    def timed(work: Callable[[Game], list[int]]) -> tuple[float, list[list[int]]]:
        began, counts = time.process_time(), [work(game) for game in played]
        return (time.process_time() - began) / count * 1e6, counts

    runs = [
        (
            timed(lambda game: count_plainly(secrets, game)),
            timed(lambda game: count_with_oxherd(start, game)),
        )
        for _ in range(ROUNDS)
    ]
    assert all(plain[1] == ours[1] for plain, ours in runs)
    plain, ours = (median(run[side][0] for run in runs) for side in (0, 1))
    print(f"a turn: {ours:.1f} µs, and {plain:.0f} µs in plain Python: {plain / ours:.0f} times as fast")


def batch(preset: str, played: list[Game], threads: int) -> tuple[float, float, float]:
    """Seconds, seconds of processor time, and the share of turns that are proven."""
    began, used = time.monotonic(), time.process_time()
    rows = review_games(played, preset, threads=threads)
    return (
        time.monotonic() - began,
        time.process_time() - used,
        sum(row["proven"] for row in rows) / len(rows),
    )


def served(preset: str, played: list[Game]) -> tuple[float, float]:
    """The processor time of a new server alone, without its client's, and the share of turns that are proven."""
    flags = ["--listen", "127.0.0.1:0", "--store", "memory", "--rate-limit", "0"]
    server = subprocess.Popen([SERVER, *flags, "--log-format", "json"], stderr=subprocess.PIPE, text=True)
    try:
        port = next(found[1] for line in server.stderr if (found := re.search(r"127\.0\.0\.1:(\d+)", line)))
        client, proven = http.client.HTTPConnection("127.0.0.1", int(port)), []
        for game in played:
            body = {
                "rules": preset,
                "turns": [{"guess": guess, "score": score} for guess, score in game],
            }
            client.request("POST", "/review", json.dumps(body).encode())
            proven += [turn["proven"] for turn in json.load(client.getresponse())["turns"]]
    finally:
        server.kill()
    usage = os.wait4(server.pid, 0)[2]
    return usage.ru_utime + usage.ru_stime, sum(proven) / len(proven)


def reviews(preset: str, count: int, opener: str | None = None) -> None:
    """Each batch has a new process, and so empty caches."""
    played, runs = games(preset, count, opener), []
    with multiprocessing.get_context("spawn").Pool(1, maxtasksperchild=1) as pool:
        for _ in range(ROUNDS):
            one, two = (pool.apply(batch, (preset, played, threads)) for threads in (1, 2))
            runs.append((one[0], *two, *served(preset, played)))
    one, two, used, proven, server_used, server_proven = map(median, zip(*runs, strict=True))
    print(
        f"{count} games of {preset}, opening with {opener or 'any'}: {two:.2f} s on two cores, {one / two:.2f} times "
        f"as fast as on one; {used:.2f} s of processor time, and the server {server_used:.2f} s; "
        f"{proven:.1%} of turns proven, and by the server {server_proven:.1%}"
    )


if __name__ == "__main__":
    turns()
    reviews("bulls-and-cows", 3000)
    reviews("five-letters", 1000, "crane")
    reviews("five-letters", 20)
