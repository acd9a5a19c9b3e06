"""Small things that come and go: dust, stars and bangs."""

import math

from burrow.core import furniture
from burrow.core.scene import CREAM, WHOLE, Item, Part, Rect, picture
from burrow.core.timeline import Timeline

DISC = Part(shape="ellipse", fill=CREAM, shadow=True)


def badge(name: str, box: Rect, drawing: str) -> Item:
    return Item(id=name, box=box, parts=[DISC, picture(drawing, WHOLE.scaled(0.76))])


def flash(timeline: Timeline, drawing: str, box: Rect, at: float, ms: float = 300) -> None:
    """Swells, and fades."""
    name = timeline.prop(furniture.ornament(f"flash-{drawing}-{at:.0f}", box, drawing), at, at + ms)
    timeline.key(name, "wide", (at, 0.4), (at + ms, 1.15, "out"))
    timeline.key(name, "tall", (at, 0.4), (at + ms, 1.15, "out"))
    timeline.key(name, "opacity", (at + 0.55 * ms, 1), (at + ms, 0))


def burst(
    timeline: Timeline, drawing: str, box: Rect, at: float, count: int = 5, ms: float = 520
) -> None:
    """A fountain of things the size of the box."""
    end = at + ms
    for index in range(count):
        angle = math.pi * (index + 0.5) / count
        across, height = 2.6 * math.cos(angle), 0.8 + 1.8 * math.sin(angle)
        name = timeline.prop(furniture.ornament(f"burst-{at:.0f}-{index}", box, drawing), at, end)
        timeline.key(name, "right", (at, 0), (end, across, "out"))
        timeline.key(name, "up", (at, 0), (at + 0.6 * ms, height, "out"), (end, height - 0.6, "in"))
        timeline.key(name, "opacity", (at + 0.7 * ms, 1), (end, 0))


def shrink_away(timeline: Timeline, item: str, at: float, ms: float = 160) -> None:
    """An item of the old still leaves the table."""
    name = timeline.depart(item, at + ms)
    facing = timeline.before[item].get("wide", 1)
    timeline.key(name, "wide", (at, facing), (at + ms, 0, "in"))
    timeline.key(name, "tall", (at, 1), (at + ms, 0, "in"))


def spring_up(timeline: Timeline, item: str, at: float, ms: float = 260) -> None:
    """An item of the new still grows from nothing, whichever way it faces."""
    timeline.hide(item, 0, at)
    timeline.key(item, "wide", (at, 0), (at + ms, timeline.item(item).get("wide", 1), "back"))
    timeline.key(item, "tall", (at, 0), (at + ms, 1, "back"))
