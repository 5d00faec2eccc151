"""Compares the SQLite store's way of filing keys with a plain index. It runs on Linux.

    python3 benches/key_index.py [FOLDER]

Both ways use the store's schema and settings, start from a million entries, and add two
generations of keys. The bytes that they write don't depend on the machine.
"""

import random
import sqlite3
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

Keys = list[tuple[bytes, int]]

SCHEMA = Path(__file__).parents[1] / "src/store/sqlite/schema-1.sql"
SETTINGS = """
    PRAGMA journal_mode = WAL;
    PRAGMA synchronous = FULL;
    PRAGMA cache_size = -8192;
    PRAGMA wal_autocheckpoint = 4096;
"""
STORED = 1_000_000
GENERATION = 65_536
ADDED = 2 * GENERATION
PER_COMMIT = 32


def at_once(keys: Keys) -> list[Keys]:
    """What a plain index does: each commit files its own keys."""
    return [keys[first : first + PER_COMMIT] for first in range(0, ADDED, PER_COMMIT)]


def in_sorted_runs(keys: Keys) -> list[Keys]:
    """What `index.rs` does: each generation is filed in order, at twice the rate of new keys."""
    shares = []
    for first in range(0, ADDED, GENERATION):
        run = sorted(keys[first : first + GENERATION])
        shares += [run[2 * at : 2 * (at + PER_COMMIT)] for at in range(0, GENERATION, PER_COMMIT)]
    return shares


def commit(db: sqlite3.Connection, new: Keys, to_file: Keys) -> None:
    with db:
        db.executemany("INSERT INTO entries (key, row, expires_at, value) VALUES (?, ?, 0, zeroblob(100))", new)
        db.executemany("INSERT INTO keys VALUES (?, ?)", to_file)


def spent() -> tuple[int, float, float]:
    """Bytes written, seconds of CPU, and seconds."""
    counts = dict(line.split(": ") for line in Path("/proc/self/io").read_text().splitlines())
    return int(counts["wchar"]), time.process_time(), time.monotonic()


def measure(filing: Callable[[Keys], list[Keys]], folder: str) -> None:
    draw = random.Random(1).randbytes
    keys = [(draw(16), row) for row in range(STORED + ADDED)]
    stored, added = keys[:STORED], keys[STORED:]
    db = sqlite3.connect(Path(folder) / f"{filing.__name__}.db")
    db.executescript(SCHEMA.read_text() + SETTINGS)
    commit(db, stored, sorted(stored))
    db.execute("PRAGMA wal_checkpoint(TRUNCATE)")
    commits = list(zip(at_once(added), filing(added), strict=True))

    before = spent()
    for new, to_file in commits:
        commit(db, new, to_file)
    db.execute("PRAGMA wal_checkpoint(TRUNCATE)")
    written, cpu, elapsed = ((now - then) / ADDED for now, then in zip(spent(), before, strict=True))

    assert db.execute("SELECT count(*) FROM keys").fetchone() == (len(keys),)
    db.close()
    print(f"{filing.__name__}: {written:.0f} bytes, {cpu * 1e6:.0f} µs of CPU and {elapsed * 1e6:.0f} µs an entry")


with tempfile.TemporaryDirectory(dir=sys.argv[1] if sys.argv[1:] else None) as folder:
    for filing in at_once, in_sorted_runs:
        measure(filing, folder)
