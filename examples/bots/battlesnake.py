"""Lets a Battlesnake server steer: gamebox bot -- python3 battlesnake.py http://127.0.0.1:8000"""

import json
import sys
import uuid
from contextlib import suppress
from http.client import HTTPException
from typing import Any
from urllib.error import HTTPError
from urllib.request import ProxyHandler, Request, build_opener

Json = dict[str, Any]
Cells = list[list[int]]

MOVES = {"up": "U", "down": "D", "left": "L", "right": "R"}
GAME_ID = str(uuid.uuid4())
FULL_HEALTH = 100
SQUAD_RULES = ("allowBodyCollisions", "sharedElimination", "sharedHealth", "sharedLength")
# The API always has every setting, whichever rules are in force.
SETTINGS = {
    "foodSpawnChance": 0,
    "minimumFood": 1,
    # It has no walls, but a hazard that takes all health is as deadly.
    "hazardDamagePerTurn": FULL_HEALTH,
    "royale": {"shrinkEveryNTurns": 30},
    "squad": dict.fromkeys(SQUAD_RULES, False),
}


class Health:
    """Falls by one a turn from each meal. Nobody starves in GameBox, so it stops at 1."""

    def __init__(self) -> None:
        self.progress: int | None = None
        self.fed_at = 0

    def at(self, tick: int, progress: int) -> int:
        """`progress` is any number that changes with each meal."""
        if progress != self.progress:
            self.progress, self.fed_at = progress, tick
        return max(1, FULL_HEALTH - (tick - self.fed_at))


def hazards(game: Json) -> Cells:
    cells: Cells = game["walls"] + ([game["poison"]] if "poison" in game else [])
    if "closing" in game:
        width, height, ring = game["width"], game["height"], game["closing"]["ring"]
        board = ([x, y] for y in range(height) for x in range(width))
        cells += [[x, y] for x, y in board if min(x, y, width - 1 - x, height - 1 - y) == ring]
    return cells


def rivals_body(game: Json) -> Cells:
    """Here a tail stays put in the very move that eats. To a Battlesnake, a doubled tail says so."""
    body: Cells = game["rival"]
    x, y = body[0]
    may_eat = any(abs(x - column) + abs(y - row) == 1 for column, row in game["foods"])
    return body + body[-1:] if may_eat else body


def state(game: Json, own_health: Health, rivals_health: Health) -> Json:
    """A tick, as version 1 of Battlesnake's API describes a turn."""

    def points(cells: Cells) -> list[Json]:
        # Its rows count from the bottom, so "up" means the same on both boards.
        return [{"x": column, "y": game["height"] - 1 - row} for column, row in cells]

    def snake(name: str, cells: Cells, health: int) -> Json:
        body = points(cells)
        looks = {"color": "#888888", "head": "default", "tail": "default"}
        known = {"id": name, "name": name, "body": body, "head": body[0], "length": len(body)}
        return known | {"health": health, "latency": "0", "shout": "", "squad": "", "customizations": looks}

    snakes = [snake("snake", game["snake"], own_health.at(game["tick"], game["score"]))]
    if "rival" in game:
        snakes.append(snake("rival", rivals_body(game), rivals_health.at(game["tick"], len(game["rival"]))))
    rules = "wrapped" if game["edges"] == "wrap" else "standard" if "rival" in game else "solo"
    ruleset = {"name": rules, "version": "gamebox", "settings": SETTINGS}
    board = {"width": game["width"], "height": game["height"], "food": points(game["foods"])}
    return {
        "game": {"id": GAME_ID, "ruleset": ruleset, "map": "standard", "source": "custom", "timeout": 500},
        "turn": game["tick"],
        "board": board | {"hazards": points(hazards(game)), "snakes": snakes},
        "you": snakes[0],
    }


def post(url: str, body: Json) -> bytes:
    request = Request(url, json.dumps(body).encode(), {"Content-Type": "application/json"})
    # The server is usually on this computer, where a proxy would not find it.
    with build_opener(ProxyHandler({})).open(request) as response:
        return bytes(response.read())


def notify(url: str, body: Json) -> None:
    """The API ignores the answers to /start and /end. A server that is not there fails at /move."""
    with suppress(OSError, HTTPException):
        post(url, body)


def quote(answer: bytes) -> str:
    return repr(answer.decode(errors="replace").strip()[:500])


def ask_move(url: str, turn: Json) -> str:
    try:
        answer = post(url, turn)
    except HTTPError as refusal:
        sys.exit(f"{url} refused the turn with status {refusal.code}: {quote(refusal.read())}")
    try:
        return MOVES[json.loads(answer)["move"]]
    except (KeyError, TypeError, ValueError):
        sys.exit(f"{url} answered {quote(answer)}, which names no move")


def main(server: str) -> None:
    turn, healths = None, (Health(), Health())
    for line in sys.stdin:
        turn = state(json.loads(line), *healths)
        if turn["turn"] == 0:
            notify(f"{server}/start", turn)
        print(ask_move(f"{server}/move", turn), flush=True)
    if turn:
        notify(f"{server}/end", turn)


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    try:
        main(sys.argv[1].rstrip("/"))
    except (OSError, HTTPException, ValueError) as error:
        sys.exit(f"{sys.argv[1]}: {error}")
