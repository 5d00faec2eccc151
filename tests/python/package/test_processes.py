"""Threads, signals and forks."""

import multiprocessing
import os
import random
import signal
import threading

import pytest
from oxherd import Position, Rules, review_games

LARGE = Position(Rules(symbols="0123456789abcd"), [("0123", "0A1B")])


def review(game):
    return game.review()


def games(rules, count):
    """Games of random candidates."""
    for seed in range(count):
        position, secret, rng = Position(rules), rules.secret(seed), random.Random(seed)
        while not position.is_solved:
            guess = rng.choice(position.candidates())
            position = position.play(guess, rules.score(secret, guess))
        yield position


@pytest.mark.parametrize(
    "search",
    [
        lambda: LARGE.advise(effort=10**7),
        lambda: LARGE.evaluate(exhaustive=True, memory=4000),
        lambda: review_games([LARGE] * 9, effort=10**7),
    ],
)
def test_another_thread_runs_during_a_search_and_its_ctrl_c_stops_it(search):
    """Each search would take hours, and the timer's thread needs the GIL."""
    # A job that a shell starts in the background ignores Ctrl-C.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    before = set(threading.enumerate())
    threading.Timer(0.3, os.kill, [os.getpid(), signal.SIGINT]).start()
    with pytest.raises(KeyboardInterrupt):
        search()
    for thread in set(threading.enumerate()) - before:
        thread.join()
    assert Position().advise().total_guesses == 26274


@pytest.mark.filterwarnings("ignore:.*fork")
@pytest.mark.parametrize("method", ["fork", "spawn"])
def test_a_new_process_has_the_answers_of_a_used_one_that_is_still_at_work(method):
    played = [*games(Rules(max_guesses=6), 6), *games(Rules("five-letters"), 2), *games(Rules("super-mastermind"), 1)]
    expected = [review(game) for game in reversed(played)][::-1]
    assert {verdict.proven for game in expected for verdict in game} == {True, False}
    busy = threading.Thread(target=review_games, args=[list(games(Rules(), 300))])
    busy.start()
    with multiprocessing.get_context(method).Pool(2) as pool:
        assert pool.map(review, played) == expected
    busy.join()
