"""The generated types allow what the server does, and what its later releases may do."""

import pytest
from oxherd_client import Client
from oxherd_client.api.games import create_game
from oxherd_client.api.hats import solve_hats
from oxherd_client.api.operations import get_metrics
from oxherd_client.api.solver import create_puzzle, evaluate, list_presets, review, solve
from oxherd_client.models import (
    Logician,
    NewGame,
    PresetName,
    ProblemCode,
    PuzzleRequest,
    ScoreCounts,
    SolveRequest,
    Strategy,
    TurnInput,
)


@pytest.mark.parametrize("operation", [create_game, solve, review, evaluate, create_puzzle])
def test_an_optional_body_can_be_left_out(client, operation):
    answer = operation.sync_detailed(client=client)
    # With the default time to think, a busy machine may not finish.
    assert answer.status_code < 300 or answer.parsed.reason == "needs_more_time"


def test_a_games_settings_start_another(client):
    first = create_game.sync(client=client, body=NewGame(rules=PresetName.NUMERON, strategy=Strategy.ENTROPY))
    second = create_game.sync(client=client, body=NewGame(rules=first.rules, strategy=first.strategy))
    assert (second.rules, second.strategy) == (first.rules, Strategy.ENTROPY)


def test_a_puzzles_clues_are_turns(client):
    puzzle = create_puzzle.sync(client=client, body=PuzzleRequest(think_ms=10_000))
    solution = solve.sync(client=client, body=SolveRequest(rules=puzzle.rules, turns=puzzle.clues))
    assert solution.candidates == [puzzle.solution]


def test_a_score_can_count_matches(client):
    turn = TurnInput(guess="5346", score=ScoreCounts(matches=3, bulls=1))
    assert solve.sync(client=client, body=SolveRequest(turns=[turn])).remaining == 216


def test_a_value_from_a_later_release_is_kept_as_a_string(client):
    for answer, field, known in [
        (create_game.sync(client=client, body=NewGame(secret="1")), "code", ProblemCode.INVALID_CODE),
        (create_game.sync(client=client), "strategy", Strategy.OPTIMAL),
        (list_presets.sync(client=client).presets[0], "name", PresetName.BULLS_AND_COWS),
    ]:
        assert getattr(answer, field) is known
        later = answer.from_dict(answer.to_dict() | {field: "something-new"})
        assert getattr(later, field) == "something-new"


def test_a_problem_has_its_reason_params_and_language(url):
    with Client(url, headers={"Accept-Language": "zh"}) as client:
        problem = create_game.sync(client=client, body=NewGame(secret="1123"))
    assert (problem.reason, problem.params["symbol"]) == ("repeated_symbol", "1")
    assert "重复" in problem.detail


def test_a_hats_turn_can_be_a_speaker_and_a_round(client):
    assert solve_hats.sync(client=client, speaker=Logician.A, round_=2, k=50).n == 4


def test_metrics_are_text(client):
    assert "oxherd_live_games" in get_metrics.sync(client=client)
