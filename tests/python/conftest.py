"""Starts the binary that OXHERD_BIN names, and gives the tests a client of it."""

import os
import re
import subprocess
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import pytest
from oxherd_client import Client


@contextmanager
def serving(folder: Path, *more_flags: str) -> Iterator[str]:
    """Runs a server in the folder, and yields its address."""
    log = folder / "log"
    flags = ["--listen", "127.0.0.1:0", "--store", "oxherd.db", "--log-format", "json", "--rate-limit", "0"]
    command = [os.environ["OXHERD_BIN"], *flags, *more_flags]
    with log.open("w") as file, subprocess.Popen(command, cwd=folder, stderr=file) as server:
        try:
            give_up = time.monotonic() + 60
            while not (address := re.search(r"(http://127\.0\.0\.1:\d+)\D", log.read_text())):
                if server.poll() is not None or time.monotonic() > give_up:
                    pytest.fail(f"the server did not start: {log.read_text()}")
                time.sleep(0.05)
            yield address[1]
        finally:
            server.terminate()


@pytest.fixture(scope="session")
def url(tmp_path_factory: pytest.TempPathFactory) -> Iterator[str]:
    with serving(tmp_path_factory.mktemp("oxherd")) as address:
        yield address


@pytest.fixture
def private_url(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> Iterator[str]:
    """A server that asks for the key in the environment variable API_KEY."""
    key = "0f5d1c8e2b7a4936"
    monkeypatch.setenv("API_KEY", key)
    with serving(tmp_path, "--api-keys", f"bot:{key}") as address:
        yield address


@pytest.fixture
def client(url: str) -> Iterator[Client]:
    with Client(url, raise_on_unexpected_status=True) as client:
        yield client
