"""A Battleship player for any rules. It hunts around its hits, and learns where ships were."""
import json
import random
import sys
from collections import Counter

STEPS = {"n": (0, 1), "s": (0, -1), "e": (1, 0), "w": (-1, 0)}
seen = Counter()  # how often the opponent has had a ship on each cell


def name(x, y):
    return f"{chr(65 + x)}{y + 1}"


def cells(at, length=1, direction="e"):
    x, y, (dx, dy) = ord(at[0]) - 65, int(at[1:]) - 1, STEPS[direction]
    return [(x + i * dx, y + i * dy) for i in range(length)]


def sea(rules):
    return {(x, y) for x in range(rules["width"]) for y in range(rules["height"])}


def place(rules):
    free, fleet, gap = sea(rules), [], [0] if rules["touching"] else [-1, 0, 1]
    for ship in rules["fleet"]:
        ships = [dict(at=name(*cell), length=ship["length"], direction=direction)
                 for cell in sorted(free) for direction in "ne"]
        fitting = [each for each in ships if free.issuperset(cells(**each))]
        if not fitting:
            return place(rules)
        fleet.append(random.choice(fitting))
        free -= {(x + dx, y + dy) for x, y in cells(**fleet[-1]) for dx in gap for dy in gap}
    return fleet


def fire(view):
    tried = {cells(shot["at"])[0]: shot["result"] for shot in view["shots"]}

    def promise(cell):
        hits = sum(tried.get((cell[0] + dx, cell[1] + dy)) == "hit" for dx, dy in STEPS.values())
        return hits, sum(cell) % 2, seen[cell], random.random()

    best = sorted(sorted(sea(view["rules"]) - set(tried)), key=promise, reverse=True)
    return [name(*cell) for cell in best[: view["shotsDue"]]]


for line in sys.stdin:
    call, arguments = json.loads(line)
    if call == "start":
        random.seed(arguments[1])
    if call == "reveal":
        seen.update(cell for ship in arguments[0] for cell in cells(**ship))
    answer = {"place": place, "fire": fire}.get(call)
    print(json.dumps(answer(arguments[0]) if answer else "void"), flush=True)
