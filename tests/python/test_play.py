"""The generated client plays a game each way, a duel and a race."""

from uuid import uuid4

from oxherd_client import AuthenticatedClient, Client
from oxherd_client.api.duels import create_duel, get_duel, guess_in_duel, join_duel
from oxherd_client.api.games import create_game, guess, review_game, send_feedback
from oxherd_client.api.rooms import create_room, finish_room, get_standing, join_room, list_standings, start_room
from oxherd_client.api.solver import score, solve
from oxherd_client.models import (
    DuelGuess,
    DuelStatus,
    EndReason,
    Feedback,
    GameStatus,
    Guesser,
    Joining,
    NewDuel,
    NewGame,
    NewGuess,
    NewMember,
    NewRoom,
    PresetName,
    RoomStart,
    ScoreRequest,
    SolveRequest,
)


def best_guess(client, rules, turns):
    """A response's rules and turns go back as they came."""
    return solve.sync(client=client, body=SolveRequest(rules=rules, turns=turns, limit=0)).advice.guess


def test_the_player_finds_the_servers_secret(client):
    game = create_game.sync(client=client)
    while game.status == GameStatus.PLAYING:
        move = NewGuess(guess=best_guess(client, game.rules, game.turns))
        game = guess.sync(game.id, client=client, body=move, idempotency_key=str(uuid4()))

    assert game.status == GameStatus.SOLVED
    assert game.secret == game.turns[-1].guess
    assert len(review_game.sync(game.id, client=client).turns) == len(game.turns)


def test_the_server_finds_the_players_secret(client):
    secret = "3632"
    game = create_game.sync(client=client, body=NewGame(guesser=Guesser.SERVER, rules=PresetName.MASTERMIND))
    while game.status == GameStatus.PLAYING:
        answer = score.sync(client=client, body=ScoreRequest(rules=game.rules, secret=secret, guess=game.next_guess))
        game = send_feedback.sync(game.id, client=client, body=Feedback(score=answer), if_match=str(game.version))

    assert game.status == GameStatus.SOLVED
    assert game.turns[-1].guess == secret


def test_two_sides_play_a_duel(url, client):
    host = create_duel.sync(client=client, body=NewDuel(rules=PresetName.NUMERON, secret="941", turn_seconds=600))
    guest = join_duel.sync(host.duel.id, client=client, body=Joining(invite=host.invite, secret=[5, 0, 7]))
    duel = guest.duel
    with AuthenticatedClient(url, host.token) as first, AuthenticatedClient(url, guest.token) as second:
        while duel.status == DuelStatus.PLAYING:
            # The host plays well, and the guest never learns.
            mover, code = (
                (second, "123") if duel.to_move else (first, best_guess(client, duel.rules, duel.sides[0].turns))
            )
            duel = guess_in_duel.sync(duel.id, client=mover, body=DuelGuess(guess=code))

    watched = get_duel.sync(duel.id, client=client)
    assert (watched.winner, watched.end_reason, watched.you) == (0, EndReason.SOLVED, None)
    assert [side.secret for side in watched.sides] == ["941", "507"]


def test_two_players_race_in_a_room(url: str, client: Client) -> None:
    opened = create_room.sync(client=client, body=NewRoom(rules=PresetName.NUMERON, start=RoomStart.HOST))
    room, members = opened.room.id, [NewMember(invite=opened.invite, player=player) for player in ["Bo", "Ann"]]
    idle, game = (join_room.sync(room, client=client, body=member) for member in members)
    with AuthenticatedClient(url, opened.token) as host:
        start_room.sync(room, client=host)
        while game.status == GameStatus.PLAYING:
            game = guess.sync(game.id, client=client, body=NewGuess(guess=best_guess(client, game.rules, game.turns)))
        assert game.secret is None
        secret = finish_room.sync(room, client=host).secret

    first, last = list_standings.sync(room, client=client).standings
    assert (first.rank, first.player, first.turns[-1].guess) == (1, "Ann", secret)
    assert (last.rank, last.status) == (None, GameStatus.LOST)
    assert get_standing.sync(idle.id, client=client) == last
