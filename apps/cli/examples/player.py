"""A Fish player that always goes for the most fish. It speaks the player protocol."""
import json
import os
import sys

STEPS = [(0, -2), (1, -1), (1, 1), (0, 2), (-1, 1), (-1, -1)]  # (x, row), from north


def free_tiles(state):
    taken = {tuple(at) for player in state["players"] for at in player["places"]}
    return {
        (row, column): fish
        for row, cells in enumerate(state["board"])
        for column, fish in enumerate(cells)
        if fish and (row, column) not in taken
    }


def place(state):
    free = free_tiles(state)
    boxed = os.environ.get("FISH_RULES") == "boxed"
    return max((at for at in free if free[at] == 1 or not boxed), key=free.get)


def move(state):
    free, moves = free_tiles(state), []
    for start in state["players"][0]["places"]:
        for dx, drow in STEPS:
            row, x = start[0] + drow, 2 * start[1] + start[0] % 2 + dx
            while (row, x // 2) in free:
                moves.append([start, (row, x // 2)])
                row, x = row + drow, x + dx
    return max(moves, key=lambda slide: free[slide[1]])


for line in sys.stdin:
    name, arguments = json.loads(line)
    answer = {"setup": place, "take-turn": move}.get(name)
    print(json.dumps(answer(arguments[0]) if answer else "void"), flush=True)
