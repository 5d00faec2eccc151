"""Starts the binary that OXHERD_BIN names, and gives the tests a client of it."""

import os
import re
import subprocess
import time
from collections.abc import Iterator

import pytest
from oxherd_client import Client


@pytest.fixture(scope="session")
def url(tmp_path_factory: pytest.TempPathFactory) -> Iterator[str]:
    folder = tmp_path_factory.mktemp("oxherd")
    log = folder / "log"
    flags = ["--listen", "127.0.0.1:0", "--store", "oxherd.db", "--log-format", "json", "--rate-limit", "0"]
    with log.open("w") as file, subprocess.Popen([os.environ["OXHERD_BIN"], *flags], cwd=folder, stderr=file) as server:
        try:
            give_up = time.monotonic() + 60
            while not (address := re.search(r"(http://127\.0\.0\.1:\d+)\D", log.read_text())):
                if server.poll() is not None or time.monotonic() > give_up:
                    pytest.fail(f"the server did not start: {log.read_text()}")
                time.sleep(0.05)
            yield address[1]
        finally:
            server.terminate()


@pytest.fixture
def client(url: str) -> Iterator[Client]:
    with Client(url, raise_on_unexpected_status=True) as client:
        yield client
