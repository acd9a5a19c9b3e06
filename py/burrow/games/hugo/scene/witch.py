"""The witch as a figure of limbs, and what she can act."""

from burrow.core import motions
from burrow.core.scene import WHOLE, Item, Part, Point, Rect
from burrow.core.timeline import Timeline

NAME = "witch"
FRAME = Rect(-90, -85, 180, 250)  # in the cave's units, about the middle of her face
_BODY, _ARM, _HEAD, _FACE, _HAT = (f"witch-{n}" for n in ("body", "arm", "head", "face", "hat"))


def figure(box: Rect, mood: str) -> Item:
    """She is `sly`, or in a `cackle` or a `sulk`."""
    hat = _limb(_HAT, "hat", Rect(-59, -79, 119, 73), (0, -29))
    hat["angle"] = 14 if mood == "sulk" else -6
    features = [
        _limb("witch-hair", "head", Rect(-46, -29, 92, 70)),
        _limb(_FACE, f"face-{mood}", Rect(-29, -20, 62, 59)),
        hat,
    ]
    arm = _limb(_ARM, "arm", Rect(-86, -22, 68, 90), (-30, 50))
    head = Item(id=_HEAD, box=WHOLE, parts=[], children=features, pivot=(0.5, 0.46))
    limbs = [arm, _limb("witch-robe", "robe", Rect(-60, 18, 130, 146)), head]
    body = Item(id=_BODY, box=WHOLE, parts=[], children=limbs, pivot=(0.5, 0.98))
    return Item(id=NAME, box=box, parts=[], children=[body])


def cackle(timeline: Timeline, at: float, ms: float = 640) -> None:
    """Throws back her head and shakes, so that her hat jumps."""
    beats = [at + ms * beat / 6 for beat in range(7)]
    timeline.dress(_FACE, _drawn("face-cackle"), at, at + ms)
    timeline.key(_BODY, "tall", *((time, 1 - 0.06 * (n % 2)) for n, time in enumerate(beats)))
    timeline.key(_HAT, "up", *((time, 0.22 * (n % 2)) for n, time in enumerate(beats)))
    timeline.key(_HEAD, "angle", (at, 0), (beats[1], -14), (beats[5], -9), (at + ms, 0))


def sulk(timeline: Timeline, at: float, ms: float = 600) -> None:
    """Stamps, so that her hat slips over her eyes."""
    timeline.dress(_FACE, _drawn("face-sulk"), at, at + ms)
    motions.squash(timeline, _BODY, at, 300, 0.1)
    timeline.key(_HAT, "up", (at, 0), (at + 140, -0.3, "in"), (at + ms - 150, -0.3), (at + ms, 0))


def cast(timeline: Timeline, at: float) -> float:
    """Draws back her wand, and flicks it. Gives the moment of the flick."""
    timeline.key(_ARM, "angle", (at, 0), (at + 180, 35), (at + 260, -70, "in"), (at + 560, 0))
    return at + 260


def fidget(timeline: Timeline, at: float, variety: int) -> None:
    timeline.dress(_FACE, _drawn("face-blink"), at, at + 130)
    motions.wiggle(timeline, (_ARM, _HEAD, _HAT)[variety % 3], at + 150, 900, 9)


def _limb(name: str, drawing: str, box: Rect, joint: Point = (0, 0)) -> Item:
    pivot = (round((joint[0] - box.x) / box.w, 3), round((joint[1] - box.y) / box.h, 3))
    return Item(id=name, box=box.within(FRAME), parts=_drawn(drawing), pivot=pivot)


def _drawn(drawing: str) -> list[Part]:
    return [Part(picture=f"hugo/witch-{drawing}")]
