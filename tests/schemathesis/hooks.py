"""Points generated requests at real games, duels and rooms, which no generated id would ever reach."""

import itertools
import os
import random
import uuid

import requests
import schemathesis

URL = os.environ["OXHERD_URL"]
session = requests.Session()
session.headers["X-API-Key"] = os.environ["API_KEY"]
dice = random.Random(1)

GUESS = ("guesses", {"guess": "0123"})
SCORE = ("feedback", {"score": "0A1B"})
RESIGN = ("resign", {})
GAMES = itertools.cycle([
    ({"secret": "5234"}, []),
    ({"guesser": "server"}, [SCORE, SCORE]),
    ({"adversary": True, "rules": {"max_guesses": 7}}, [GUESS]),
    ({"guesser": "server", "strategy": "minimax"}, [SCORE]),
    ({"help": False, "metadata": {"room": 7}}, [GUESS]),
    ({"daily": "2024-02-29"}, [GUESS, RESIGN]),
])


def post(path, body, headers=None):
    response = session.post(URL + path, json=body, headers=headers)
    response.raise_for_status()
    return response.json()


def new_game():
    settings, moves = next(GAMES)
    game = post("/games", settings)["id"]
    for route, body in moves:
        post(f"/games/{game}/{route}", body)
    return game, {}


def new_duel(case, joining):
    opponent = "human" if joining else dice.choice(["human", "server"])
    seat = post("/duels", {"secret": "1234", "opponent": opponent, "turn_seconds": 60})
    duel = seat["duel"]["id"]
    if opponent == "human" and dice.random() < 0.3:
        post(f"/duels/{duel}/join", {"invite": seat["invite"], "secret": "5678"})
    case.headers["Authorization"] = f"Bearer {seat['token']}"
    if not joining and dice.random() < 0.4:
        post(f"/duels/{duel}/resign", {}, {"Authorization": case.headers["Authorization"]})
    return duel, {"invite": seat["invite"]}


def new_room(case: schemathesis.Case) -> tuple[str, dict[str, str]]:
    """A room with a member, or for a route of games that member's game. Rooms are brief, so that their streams end."""
    opened = post("/rooms", {"secret": "5234", "seconds": 3, "start": dice.choice(["now", "host"])})
    room, valid = opened["room"]["id"], {"invite": opened["invite"]}
    game = post(f"/rooms/{room}/join", valid | {"player": "Ann"})
    if game["room"]["status"] == "playing":
        session.post(f"{URL}/games/{game['id']}/guesses", json={"guess": dice.choice(["0123", "5234"])})
    for route in dice.choice([[], [], ["finish"], ["finish"], ["finish", "rematch"]]):
        session.post(f"{URL}/rooms/{room}/{route}")
    if case.operation.path.startswith("/games"):
        return game["id"], {}
    case.headers["Authorization"] = f"Bearer {opened['token']}"
    return room, valid


def is_uuid(value):
    try:
        return bool(uuid.UUID(str(value)))
    except ValueError:
        return False


@schemathesis.hook
def before_call(context, case, kwargs):
    path, body = case.operation.path, case.body if isinstance(case.body, dict) else {}
    # Searches that run to the limit would take up the whole run.
    if type(body.get("think_ms")) is int and 100 < body["think_ms"] <= 10_000:
        body["think_ms"] = 100
    if path in ("/games", "/rooms") and case.method == "GET" and dice.random() < 0.5:
        post(path, {"name": "general"})
        case.query = {"name": "general"}
    if not is_uuid(case.path_parameters.get("id")):
        return

    is_game = path.startswith("/games")
    if "room" in path or "standing" in path or (is_game and dice.random() < 0.2):
        case.path_parameters["id"], valid = new_room(case)
    else:
        case.path_parameters["id"], valid = new_game() if is_game else new_duel(case, "join" in path)
    # Generated values are nearly always refused, so most requests get some that can pass.
    if dice.random() < 0.7:
        case.headers.pop("If-Match", None)
        case.headers["Idempotency-Key"] = str(uuid.UUID(int=dice.getrandbits(128)))
        valid |= {"secret": "5678", "guess": "5234", "score": dice.choice(["0A2B", "4A0B"])}
        body.update({field: value for field, value in valid.items() if field in body})
        if "n" in case.path_parameters:
            case.path_parameters["n"] = 1


@schemathesis.hook
def after_call(context, case, response):
    if response.status_code < 300:
        with open("succeeded", "a") as file:
            print(case.operation.definition.raw["operationId"], file=file)
