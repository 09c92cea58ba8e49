"""Heads for the nearest food. Run it with: gamebox bot -- python3 bot.py"""

import json
import sys

STEPS = {"U": (0, -1), "D": (0, 1), "L": (-1, 0), "R": (1, 0)}

for line in sys.stdin:
    game = json.loads(line)
    x, y = game["snake"][0]
    # The tail's cell is free by the time that the head gets there.
    taken = game["snake"][:-1] + game["walls"] + game.get("rival", []) + [game.get("poison")]
    choices: list[tuple[int, str]] = []
    for move, (right, down) in STEPS.items():
        column, row = x + right, y + down
        is_on_board = 0 <= column < game["width"] and 0 <= row < game["height"]
        if is_on_board and [column, row] not in taken:
            steps = (abs(column - food[0]) + abs(row - food[1]) for food in game["foods"])
            choices.append((min(steps, default=0), move))
    # Without the flush, Python would keep the answer to itself.
    print(min(choices, default=(0, "U"))[1], flush=True)
