"""Small things that fly about for a moment, drawn with this game's pictures."""

from burrow.core import effects
from burrow.core.scene import Item, Part, Point, Rect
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
    effects.burst(timeline, f"dachs/{drawing}", box, at, count, reach, behind)


def rise(timeline: Timeline, drawing: str, box: Rect, at: float, length: float = 700) -> None:
    effects.rise(timeline, f"dachs/{drawing}", box, at, length)


def gust(timeline: Timeline, start: Rect, goal: Point, at: float, length: float) -> None:
    effects.gust(timeline, "dachs/puff", start, goal, at, length)


def whirl_off(timeline: Timeline, name: str, at: float, end: float) -> None:
    timeline.key(name, "right", (at, 0), (end, 0.8, "out"))
    timeline.key(name, "up", (at, 0), (end, 1.2, "out"))
    timeline.key(name, "angle", (at, 0), (end, 240, "linear"))
    timeline.key(name, "opacity", (end - 120, 1), (end, 0))
