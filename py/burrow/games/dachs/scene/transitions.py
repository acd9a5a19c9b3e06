"""The scene shifts between the acts: tiles are turned back, and the close-up comes and goes."""

from burrow.core import motions
from burrow.core.scene import Item, Rect
from burrow.core.timeline import Timeline
from burrow.games.dachs.scene import acts, cards, still, tiles
from burrow.games.dachs.scene.close_up import INSIDE, LANDSCAPE

ZOOM_MS = 300


def turn_back(timeline: Timeline) -> float:
    """Turns face down whatever has been looked at."""
    end = 0.0
    for tile in timeline.changed("tile-"):
        if tiles.is_face_up(timeline.before[tile]) != tiles.is_face_up(timeline.after[tile]):
            end = motions.flip(timeline, tile, 0, 240)
    if end:
        timeline.sound("flip")
    return end


def zoom_in(timeline: Timeline, clearing: Rect, at: float) -> float:
    """The clearing grows until it fills the forest, and the badger jumps into it."""
    opened = at + ZOOM_MS
    timeline.key(
        LANDSCAPE, "box", (at, clearing), (opened, timeline.after[LANDSCAPE]["box"], "out")
    )
    timeline.key(LANDSCAPE, "opacity", (at, 0), (at + 80, 1))
    timeline.sound("whoosh", at)
    acts.leap(timeline, max(0, at - 90), ZOOM_MS + 50)
    timeline.settle(0, 120, only=still.PASS)
    timeline.settle(at, ZOOM_MS, only=cards.BASKET)
    inside = [name for name in timeline.after if name.startswith(INSIDE)]
    for index, name in enumerate(inside):
        motions.pop(timeline, name, opened - 130 + 70 * index / len(inside), 190)
    return opened


def zoom_out(timeline: Timeline, clearing: Rect, at: float) -> None:
    closed = at + ZOOM_MS
    timeline.settle(0, at + 60, only=(INSIDE, cards.CHANGE))
    timeline.key(LANDSCAPE, "box", (at, timeline.after[LANDSCAPE]["box"]), (closed, clearing))
    timeline.key(LANDSCAPE, "opacity", (closed - 90, 1), (closed, 0))
    acts.leap(timeline, max(0, at - 70), ZOOM_MS + 20)
    timeline.settle(at, ZOOM_MS, only=cards.BASKET)
    timeline.settle(closed - 120, 160, only=still.PASS)


def is_open(scene: dict[str, Item]) -> bool:
    return LANDSCAPE in scene and scene[LANDSCAPE]["opacity"] == 1
