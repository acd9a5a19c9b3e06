"""Small things that come and go in any scene: dust, stars and bangs."""

import cmath
import math

from burrow.core.furniture import ornament
from burrow.core.scene import CREAM, WHOLE, Item, Part, Point, Rect, around, picture
from burrow.core.timeline import Timeline

DISC = Part(shape="ellipse", fill=CREAM, shadow=True)


def badge(name: str, box: Rect, drawing: str) -> Item:
    return Item(id=name, box=box, parts=[DISC, picture(drawing, WHOLE.scaled(0.76))])


def flash(timeline: Timeline, drawing: str, box: Rect, at: float, ms: float = 300) -> None:
    """Swells, and fades."""
    name = timeline.prop(ornament(f"flash-{drawing}-{at:.0f}", box, drawing), at, at + ms)
    timeline.key(name, "wide", (at, 0.4), (at + ms, 1.15, "out"))
    timeline.key(name, "tall", (at, 0.4), (at + ms, 1.15, "out"))
    timeline.key(name, "opacity", (at + 0.55 * ms, 1), (at + ms, 0))


def fountain(
    timeline: Timeline, drawing: str, box: Rect, at: float, count: int = 5, ms: float = 520
) -> None:
    """Things the size of the box fly up, and fall as they fade."""
    end = at + ms
    for index in range(count):
        angle = math.pi * (index + 0.5) / count
        across, height = 2.6 * math.cos(angle), 0.8 + 1.8 * math.sin(angle)
        name = timeline.prop(ornament(f"burst-{at:.0f}-{index}", box, drawing), at, end)
        timeline.key(name, "right", (at, 0), (end, across, "out"))
        timeline.key(name, "up", (at, 0), (at + 0.6 * ms, height, "out"), (end, height - 0.6, "in"))
        timeline.key(name, "opacity", (at + 0.7 * ms, 1), (end, 0))


def burst(
    timeline: Timeline,
    drawing: str,
    box: Rect,
    at: float,
    count: int,
    reach: float,
    behind: str | None = None,
) -> None:
    """They fly outwards by `reach` times their size, and shrink away."""
    end = at + 560
    for index in range(count):
        way = cmath.rect(reach * (1, 0.8)[index % 2], 2 * cmath.pi * (index + 0.3) / count)
        bit = timeline.prop(ornament(f"{drawing}-{index}", box, drawing), at, end, behind)
        timeline.key(bit, "right", (at, 0), (end, way.real, "out"))
        timeline.key(bit, "up", (at, 0), (end, way.imag, "out"))
        _swell_and_shrink(timeline, bit, at, end)


def rise(timeline: Timeline, drawing: str, box: Rect, at: float, length: float = 700) -> None:
    """It drifts up like smoke."""
    end = at + length
    wisp = timeline.prop(ornament(f"{drawing}-{at:.0f}", box, drawing), at, end)
    timeline.key(wisp, "up", (at, 0), (end, 1.3, "linear"))
    timeline.key(wisp, "angle", (at, -10), (at + length / 2, 12), (end, -6))
    _swell_and_shrink(timeline, wisp, at, end)


def gust(
    timeline: Timeline, drawing: str, start: Rect, goal: Point, at: float, length: float
) -> None:
    for index, size in enumerate((1.7, 1.2, 0.8)):
        leaves = at + 45 * index
        end = leaves + length + 120
        puff = timeline.prop(ornament(f"puff-{index}", start, drawing), leaves, end)
        timeline.key(puff, "box", (leaves, start), (end, around(goal, start.w), "out"))
        _swell_and_shrink(timeline, puff, leaves, end, size)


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


def _swell_and_shrink(
    timeline: Timeline, name: str, at: float, end: float, size: float = 1
) -> None:
    keys = (at, 0.3), (at + 0.25 * (end - at), size), (at + 0.7 * (end - at), size), (end, 0)
    timeline.key(name, "wide", *keys)
    timeline.key(name, "tall", *keys)
