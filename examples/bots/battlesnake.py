"""Lets a Battlesnake server steer: gamebox bot -- python3 battlesnake.py http://127.0.0.1:8000"""

import json
import sys
import uuid
from typing import Any
from urllib.request import ProxyHandler, Request, build_opener

Json = dict[str, Any]

MOVES = {"up": "U", "down": "D", "left": "L", "right": "R"}
GAME_ID = str(uuid.uuid4())


def state(game: Json) -> Json:
    """A tick, as version 1 of Battlesnake's API describes a turn."""

    def points(cells: list[list[int]]) -> list[Json]:
        # Its rows count from the bottom, so "up" means the same on both boards.
        return [{"x": column, "y": game["height"] - 1 - row} for column, row in cells]

    def snake(name: str, cells: list[list[int]]) -> Json:
        body = points(cells)
        looks = {"color": "#888888", "head": "default", "tail": "default"}
        known = {"id": name, "name": name, "body": body, "head": body[0], "length": len(body)}
        return known | {"health": 100, "latency": "0", "shout": "", "squad": "", "customizations": looks}

    snakes = [snake(name, game[name]) for name in ("snake", "rival") if name in game]
    # It has no walls, but a hazard that takes all health is as deadly.
    hazards = points(game["walls"] + ([game["poison"]] if "poison" in game else []))
    rules = "wrapped" if game["edges"] == "wrap" else "standard" if "rival" in game else "solo"
    settings = {"foodSpawnChance": 0, "minimumFood": 1, "hazardDamagePerTurn": 100}
    ruleset = {"name": rules, "version": "gamebox", "settings": settings}
    board = {"width": game["width"], "height": game["height"], "food": points(game["foods"])}
    return {
        "game": {"id": GAME_ID, "ruleset": ruleset, "map": "standard", "source": "custom", "timeout": 500},
        "turn": game["tick"],
        "board": board | {"hazards": hazards, "snakes": snakes},
        "you": snakes[0],
    }


def post(url: str, body: Json) -> bytes:
    request = Request(url, json.dumps(body).encode(), {"Content-Type": "application/json"})
    # The server is usually on this computer, where a proxy would not find it.
    with build_opener(ProxyHandler({})).open(request) as response:
        return bytes(response.read())


def main(server: str) -> None:
    turn = None
    for line in sys.stdin:
        turn = state(json.loads(line))
        if turn["turn"] == 0:
            post(f"{server}/start", turn)
        answer = post(f"{server}/move", turn)
        try:
            print(MOVES[json.loads(answer)["move"]], flush=True)
        except (KeyError, TypeError, ValueError):
            sys.exit(f"{server}/move answered {answer[:80]!r}, which names no move")
    if turn:
        post(f"{server}/end", turn)


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    try:
        main(sys.argv[1].rstrip("/"))
    except (OSError, ValueError) as error:
        sys.exit(f"{sys.argv[1]}: {error}")
