"""Ready-made moves for a director. Each begins `at` a time, and gives the time at which it ends."""

from collections.abc import Sequence

from burrow.core.scene import Item, Rect
from burrow.core.timeline import LooseKey, Timeline


def flip(timeline: Timeline, item: str, at: float = 0, length: float = 380) -> float:
    """Turns from its old face to its new one."""
    middle, end = at + length / 2, at + length
    if item in timeline.before:
        timeline.dress(item, timeline.before[item]["parts"], 0, middle)
    else:
        timeline.hide(item, 0, middle)
    timeline.key(item, "wide", (at, 1), (middle, 0, "in"), (end, 1, "out"))
    timeline.key(item, "tall", (at, 1), (middle, 1.14, "out"), (end, 1, "in"))
    return end


def tumble(timeline: Timeline, item: str, at: float = 0, length: float = 620) -> float:
    """Bounces like a die, and shows its new face only as it comes to rest."""
    if item in timeline.before:
        timeline.dress(item, timeline.before[item]["parts"], 0, at + 0.62 * length)
    timeline.key(item, "angle", (at, -720), (at + length, 0, "out"))
    bounces: list[LooseKey] = [(at, 0)]
    for top, landing, height in ((0.22, 0.46, 0.55), (0.62, 0.78, 0.2), (0.89, 1, 0.06)):
        bounces += [(at + top * length, height, "out"), (at + landing * length, 0, "in")]
    timeline.key(item, "up", *bounces)
    return at + length


def hop(
    timeline: Timeline,
    item: str,
    at: float = 0,
    via: Sequence[Rect] = (),
    each: float = 260,
    height: float = 0.4,
) -> float:
    """From where it was to where it is, landing on each box between. It crouches first."""
    goal = timeline.item(item)["box"]
    start = timeline.before[item]["box"] if item in timeline.before else goal
    time = at + 70
    timeline.key(item, "box", (time, start))
    timeline.key(item, "up", (time, 0))
    timeline.key(item, "tall", (at, 1), (time, 0.86, "out"))
    for stop in (*via, goal):
        timeline.key(item, "box", (time + each, stop, "linear"))
        timeline.key(item, "up", (time + each / 2, height, "out"), (time + each, 0, "in"))
        timeline.key(item, "tall", (time + each / 3, 1.08, "out"), (time + each, 0.88, "in"))
        time += each
        timeline.sound("step", time)
    timeline.key(item, "tall", (time + 140, 1, "back"))
    return time


def fly(timeline: Timeline, thing: Item, goal: Rect, at: float = 0, length: float = 560) -> float:
    """A prop that arcs from its box to the goal, and is gone."""
    end = at + length
    name = timeline.prop(thing, at, end)
    timeline.key(name, "box", (at, thing["box"]), (end, goal))
    timeline.key(name, "up", (at, 0), (at + length / 2, 0.7, "out"), (end, 0, "in"))
    return end


def pop(timeline: Timeline, item: str, at: float = 0, length: float = 280) -> float:
    """Appears, growing from nothing."""
    timeline.hide(item, 0, at)
    timeline.key(item, "wide", (at, 0), (at + length, 1, "back"))
    timeline.key(item, "tall", (at, 0), (at + length, 1, "back"))
    return at + length


def squash(
    timeline: Timeline, item: str, at: float = 0, length: float = 300, depth: float = 0.14
) -> float:
    """Gives way, and springs back. A negative depth stretches."""
    low, end = at + 0.35 * length, at + length
    facing = timeline.item(item).get("wide", 1)
    timeline.key(item, "tall", (at, 1), (low, 1 - depth, "out"), (end, 1, "back"))
    timeline.key(
        item, "wide", (at, facing), (low, facing * (1 + depth), "out"), (end, facing, "back")
    )
    return end


def wiggle(
    timeline: Timeline, item: str, at: float = 0, length: float = 450, degrees: float = 10
) -> float:
    rest = timeline.item(item).get("angle", 0)
    swings = enumerate((0, 1, -0.8, 0.55, -0.3, 0))
    timeline.key(item, "angle", *((at + length * n / 5, rest + degrees * by) for n, by in swings))
    return at + length
