"""Small things that fly about for a moment."""

import cmath

from burrow.core.furniture import ornament
from burrow.core.scene import Item, Part, Point, Rect, around
from burrow.core.timeline import Timeline

_CRUMB = [Part(shape="ellipse", fill="#f0b040")]


def crumbs(timeline: Timeline, mouth: Rect, at: float) -> None:
    for index, side in enumerate((-4.5, 3.5, -2.5, 5.5)):
        start = at + 70 * index
        end = start + 400
        crumb = timeline.prop(Item(id=f"crumb-{index}", box=mouth, parts=_CRUMB), start, end)
        timeline.key(crumb, "right", (start, 0), (end, side, "out"))
        timeline.key(crumb, "up", (start, 0), (start + 120, 1.2, "out"), (end, -4, "in"))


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
        bit = timeline.prop(
            ornament(f"{drawing}-{index}", box, f"dachs/{drawing}"), at, end, behind
        )
        timeline.key(bit, "right", (at, 0), (end, way.real, "out"))
        timeline.key(bit, "up", (at, 0), (end, way.imag, "out"))
        _swell_and_shrink(timeline, bit, at, end)


def rise(timeline: Timeline, drawing: str, box: Rect, at: float, length: float = 700) -> None:
    """It drifts up like smoke."""
    end = at + length
    wisp = timeline.prop(ornament(f"{drawing}-{at:.0f}", box, f"dachs/{drawing}"), at, end)
    timeline.key(wisp, "up", (at, 0), (end, 1.3, "linear"))
    timeline.key(wisp, "angle", (at, -10), (at + length / 2, 12), (end, -6))
    _swell_and_shrink(timeline, wisp, at, end)


def gust(timeline: Timeline, start: Rect, goal: Point, at: float, length: float) -> None:
    for index, size in enumerate((1.7, 1.2, 0.8)):
        leaves = at + 45 * index
        end = leaves + length + 120
        puff = timeline.prop(ornament(f"puff-{index}", start, "dachs/puff"), leaves, end)
        timeline.key(puff, "box", (leaves, start), (end, around(goal, start.w), "out"))
        _swell_and_shrink(timeline, puff, leaves, end, size)


def whirl_off(timeline: Timeline, name: str, at: float, end: float) -> None:
    timeline.key(name, "right", (at, 0), (end, 0.8, "out"))
    timeline.key(name, "up", (at, 0), (end, 1.2, "out"))
    timeline.key(name, "angle", (at, 0), (end, 240, "linear"))
    timeline.key(name, "opacity", (end - 120, 1), (end, 0))


def _swell_and_shrink(
    timeline: Timeline, name: str, at: float, end: float, size: float = 1
) -> None:
    keys = (at, 0.3), (at + 0.25 * (end - at), size), (at + 0.7 * (end - at), size), (end, 0)
    timeline.key(name, "wide", *keys)
    timeline.key(name, "tall", *keys)
