"""The players' pawns, and what they can act."""

from burrow.core import motions
from burrow.core.scene import Box, Item, Point, Stage, picture
from burrow.core.timeline import Timeline

ASPECT = 100 / 128
_FOOT = (0.5, 0.88)


def portrait(stage: Stage, seat: int) -> str:
    """A seat's pawn as one picture."""
    return f"shell/pawn-{stage.colours[seat]}"


def standing(foot: Point, height: float) -> Box:
    width = height * ASPECT
    return Box(foot[0] - _FOOT[0] * width, foot[1] - _FOOT[1] * height, width, height)


def pawn(stage: Stage, seat: int, box: Box, name: str = "") -> Item:
    """Its id is `pawn-<seat>`, unless a scene needs a second one."""
    parts = [picture(portrait(stage, seat))]
    return Item(id=name or f"pawn-{seat}", box=box, parts=parts, pivot=_FOOT)


def cheer(timeline: Timeline, name: str, at: float) -> float:
    timeline.key(name, "up", (at, 0), (at + 200, 0.35, "out"), (at + 400, 0, "in"))
    return motions.squash(timeline, name, at + 400)


def droop(timeline: Timeline, name: str, at: float) -> float:
    return motions.squash(timeline, name, at, 700)


def fidget(timeline: Timeline, name: str, at: float, variety: int) -> float:
    return motions.wiggle(timeline, name, at, 600, 4 if variety % 2 else -4)


def giggle(timeline: Timeline, name: str, at: float) -> float:
    timeline.sound("giggle", at)
    return motions.wiggle(timeline, name, at)
