"""A small Wilco commander: it takes the nearest flag that its team lacks,
steps out of warnings and throws grenades. See docs/commanders.md.

    wilco play --commander "python3 examples/commander/commander.py"
"""
import json
import math
import sys

SECOND = 30  # frames
busy = {}  # by unit: the frame until which its last order stands


def distance(a, b):
    return math.hypot(a["x"] - b["x"], a["y"] - b["y"])


def order(units, kind, place):
    return {"units": [u["id"] for u in units], "kind": kind, "x": place["x"], "y": place["y"]}


def react(unit, hello, view):
    """Returns an order that cannot wait, or None."""
    for warning in view["warnings"]:
        if distance(unit, warning) < warning["radius"]:
            away = math.atan2(unit["y"] - warning["y"], unit["x"] - warning["x"])
            far = warning["radius"] + 1.5
            safety = {"x": warning["x"] + far * math.cos(away), "y": warning["y"] + far * math.sin(away)}
            return order([unit], "move", safety)
    if unit["role"] == "rifleman" and unit["special_in"] == 0 and not unit["pinned"]:
        for other in view["units"]:
            prey = other["team"] != hello["team"] and other["pinned"]
            if prey and distance(unit, other) < hello["roles"]["rifleman"]["special_reach"]:
                return order([unit], "special", other)
    return None


def think(hello, view):
    orders, free = [], []
    for unit in view["units"]:
        # The fallen need no orders: they rejoin the squad by themselves.
        if unit["seat"] != hello["seat"] or unit["health"] == 0 or view["frame"] < busy.get(unit["id"], 0):
            continue
        if urgent := react(unit, hello, view):
            orders.append(urgent)
            busy[unit["id"]] = view["frame"] + 3 * SECOND
        else:
            free.append(unit)
    wanted = [flag for flag in view["flags"] if flag["stage"] == "open" and (flag["owner"] != hello["team"] or flag["goal"] != "contest")]
    if free and wanted and view["frame"] % (5 * SECOND) < 10:
        orders.append(order(free, "attack", min(wanted, key=lambda flag: distance(free[0], flag))))
    return orders


hello = None
for line in sys.stdin:
    message = json.loads(line)
    if "hello" in message:
        hello = message["hello"]
    elif "view" in message:
        print(json.dumps(think(hello, message["view"])), flush=True)
