"""The players' pawns, and what they can act.

An act moves only a pawn's limbs, so it can run while the pawn itself hops or glides.
"""

from functools import lru_cache
from typing import NamedTuple

from burrow.core.animals import HATS, USUAL_ANIMAL
from burrow.core.scene import WHOLE, Item, Point, Rect, Stage, picture
from burrow.core.timeline import Easing, Timeline

_FRAME = Rect(0, 0, 100, 128)  # boxes below are in these units, as in the portraits
_HEAD = Rect(0, 0, 100, 90)
_FOOT = (0.5, 0.88)
_NECK = (0.5, 0.88)
_SHOULDER = (0.5, 0.25)
# Each with the way that is outwards for it.
_ARMS = {"left": (Rect(24, 80, 20, 40), 1), "right": (Rect(56, 80, 20, 40), -1)}
_ARM_AT_REST = 55  # degrees from hanging straight down
_SHADOW = picture("pawns/shadow")
HEADROOM = 0.17  # how far the tallest hat rises above a pawn's box, in its heights
_OUTLINE = Rect(-0.1, -HEADROOM, 1.2, 1 + HEADROOM)
ASPECT = _FRAME.w / _FRAME.h


class _Face(NamedTuple):
    name: str
    eyes: Rect
    mouth: str
    mouth_box: Rect
    hat: Rect | None = None  # computers wear none


def _hat(width: float, brim: float) -> Rect:
    return Rect(50 - width / 2, brim - 0.7 * width, width, 0.8 * width)


# People by their animal, and computers by their level.
_FACES = {
    "fox": _Face("fox", Rect(20, 35, 60, 30), "smile", Rect(36.5, 62, 27, 27), _hat(70, 32)),
    "rabbit": _Face(
        "rabbit", Rect(23, 41.5, 54, 27), "teeth", Rect(36.5, 60, 27, 27), _hat(65, 42)
    ),
    "bear": _Face("bear", Rect(20, 31, 60, 30), "smile", Rect(35, 56, 30, 30), _hat(70, 28)),
    "frog": _Face("frog", Rect(11, 10.5, 78, 39), "grin", Rect(26, 42, 48, 48), _hat(55, 23)),
    "hedgehog": _Face(
        "hedgehog", Rect(23, 40, 54, 27), "smile", Rect(38, 64, 24, 24), _hat(70, 28)
    ),
    "mouse": _Face("mouse", Rect(24, 40, 52, 26), "teeth", Rect(38, 63, 24, 24), _hat(60, 37)),
    "cat": _Face("cat", Rect(19, 34, 62, 31), "smile", Rect(36.5, 58, 27, 27), _hat(70, 31)),
    "deer": _Face("deer", Rect(23, 38, 54, 27), "smile", Rect(38, 64, 24, 24), _hat(60, 35)),
    "easy": _Face("chick", Rect(20, 34, 60, 30), "beak", Rect(33.5, 48, 33, 33)),
    "medium": _Face("chipmunk", Rect(20, 32, 60, 30), "teeth", Rect(33.5, 56, 33, 33)),
    "hard": _Face("raccoon", Rect(20, 35, 60, 30), "smile", Rect(36.5, 60, 27, 27)),
    "expert": _Face("owl", Rect(17, 32.5, 66, 33), "beak", Rect(36.5, 53, 27, 27)),
}


def portrait_of(colour: str, level: str | None = None, animal: str = "", hat: str = "") -> str:
    """A pawn as one picture, made of layers. A person's fur has their colour."""
    face = _face(colour, level, animal)
    figure = f"faces/on-{colour}+faces/{face.name}"
    return f"faces/headroom+{figure}+hats/{hat}" if face.hat and hat in HATS else figure


def portrait(stage: Stage, seat: int) -> str:
    """A seat's pawn as one picture."""
    return portrait_of(*_looks(stage, seat))


def standing(foot: Point, height: float) -> Rect:
    width = height * ASPECT
    return Rect(foot[0] - _FOOT[0] * width, foot[1] - _FOOT[1] * height, width, height)


def kept_whole(box: Rect, room: Rect) -> Rect:
    """Gives a pawn's box, moved so that its hat and its waving arms stay in the room too."""
    outline = box.part(*_OUTLINE)
    kept = outline.kept_in(room)
    return box._replace(x=box.x + kept.x - outline.x, y=box.y + kept.y - outline.y)


def pawn(stage: Stage, seat: int, box: Rect, name: str = "") -> Item:
    """Its id is `pawn-<seat>`, unless a scene needs a second one."""
    name = name or f"pawn-{seat}"
    body = _body(name, *_looks(stage, seat))
    return Item(id=name, box=box, parts=[_SHADOW], children=[body], pivot=_FOOT)


def cheer(timeline: Timeline, name: str, at: float) -> float:
    """Crouches, and jumps for joy."""
    body, head = f"{name}-body", f"{name}-head"
    leap, top, landing, end = at + 130, at + 340, at + 540, at + 780
    timeline.key(body, "up", (at, 0), (leap, 0), (top, 0.42, "out"), (landing, 0, "in"))
    _stretch(
        timeline,
        name,
        (at, 1, "smooth"),
        (leap, 0.8, "out"),
        (leap + 70, 1.16, "out"),
        (top, 1, "smooth"),
        (landing - 20, 1.08, "in"),
        (landing + 60, 0.8, "out"),
        (end, 1, "back"),
    )
    timeline.key(head, "angle", (leap, 0), (top, -9), (landing + 60, 6), (end, 0))
    waving = (leap + 110, 138, 1.8), (top + 70, 120, 1.8), (landing + 60, 132, 1.6)
    _swing_arms(timeline, name, at, (leap, 15, 1), *waving, end=end)
    _look(timeline, name, "shut", at, leap)
    _look(timeline, name, "happy", leap, end)
    _mouth(timeline, name, "laugh", leap, end)
    return end


def droop(timeline: Timeline, name: str, at: float) -> float:
    """Takes a breath, sags like a pudding, and springs back."""
    head = f"{name}-head"
    breath, low, rally, end = at + 110, at + 360, at + 600, at + 800
    _stretch(
        timeline,
        name,
        (at, 1, "smooth"),
        (breath, 1.08, "out"),
        (low, 0.8, "smooth"),
        (rally, 0.76, "linear"),
        (end, 1, "back"),
    )
    timeline.key(head, "angle", (breath, 0), (low + 60, 13), (rally, 16), (end, 0, "back"))
    timeline.key(head, "up", (breath, 0), (low + 60, -0.06), (rally, -0.07), (end, 0, "back"))
    _swing_arms(timeline, name, at, (breath, 80, 1), (low, 14, 1.25), (rally, 20, 1.3), end=end)
    _look(timeline, name, "sad", breath, rally)
    _look(timeline, name, "shut", rally, rally + 90)
    _mouth(timeline, name, "pout", breath, rally + 90)
    return end


def fidget(timeline: Timeline, name: str, at: float, variety: int) -> float:
    acts = (_blink, _look_about, sway, _blink, wave)
    return acts[variety % len(acts)](timeline, name, at)


def giggle(timeline: Timeline, name: str, at: float) -> float:
    """Holds its tummy, and shakes."""
    end = at + 630
    timeline.sound("giggle", at)
    shakes = enumerate((1, 0.88, 1.05, 0.9, 1.05, 0.92, 1.03, 1))
    _stretch(timeline, name, *((at + 90 * beat, tall, "smooth") for beat, tall in shakes))
    timeline.key(f"{name}-head", "angle", (at, 0), (at + 150, -11), (at + 420, 9), (end, 0))
    _swing_arms(timeline, name, at, (at + 130, -30, 0.9), (end - 150, -35, 0.9), end=end)
    _look(timeline, name, "happy", at, end)
    _mouth(timeline, name, "laugh", at, end)
    return end


def _blink(timeline: Timeline, name: str, at: float) -> float:
    _look(timeline, name, "shut", at, at + 110)
    _look(timeline, name, "shut", at + 260, at + 370)
    return at + 370


def _look_about(timeline: Timeline, name: str, at: float) -> float:
    glances = (0, 0), (140, -1), (420, -1), (600, 1), (880, 1), (1040, 0)
    # The head follows the eyes a little late.
    timeline.key(f"{name}-eyes", "right", *((at + ms, 0.055 * side) for ms, side in glances))
    timeline.key(f"{name}-head", "angle", *((at + ms + 60, 6 * side) for ms, side in glances))
    return at + 1100


def sway(timeline: Timeline, name: str, at: float) -> float:
    leans = (0, 0), (220, 1), (520, -1), (780, 0.6), (960, 0)
    timeline.key(f"{name}-body", "angle", *((at + ms, 5 * side) for ms, side in leans))
    timeline.key(f"{name}-head", "angle", *((at + ms + 80, 5 * side) for ms, side in leans))
    _look(timeline, name, "happy", at + 150, at + 850)
    return at + 1040


def wave(timeline: Timeline, name: str, at: float) -> float:
    arm, end = f"{name}-right", at + 900
    swings = enumerate((_ARM_AT_REST, 125, 95, 125, 95, 120, _ARM_AT_REST))
    timeline.key(arm, "angle", *((at + 150 * beat, -angle) for beat, angle in swings))
    timeline.key(arm, "tall", (at, 1), (at + 150, 1.6), (end - 150, 1.6), (end, 1))
    timeline.key(f"{name}-head", "angle", (at, 0), (at + 200, -8), (end - 200, -8), (end, 0))
    _mouth(timeline, name, "laugh", at + 100, end - 100)
    return end


def _stretch(timeline: Timeline, name: str, *keys: tuple[float, float, Easing]) -> None:
    """The body gets thinner as it gets taller."""
    timeline.key(f"{name}-body", "tall", *keys)
    timeline.key(f"{name}-body", "wide", *((ms, tall**-0.7, ease) for ms, tall, ease in keys))


def _swing_arms(
    timeline: Timeline, name: str, at: float, *poses: tuple[float, float, float], end: float
) -> None:
    """From rest to rest. A pose is a time, the degrees outwards, and the arms' length."""
    keys = (at, _ARM_AT_REST, 1), *poses, (end, _ARM_AT_REST, 1)
    for side, (_, outwards) in _ARMS.items():
        timeline.key(f"{name}-{side}", "angle", *((ms, outwards * angle) for ms, angle, _ in keys))
        timeline.key(f"{name}-{side}", "tall", *((ms, length) for ms, _, length in keys))


def _look(timeline: Timeline, name: str, mood: str, start: float, end: float) -> None:
    timeline.dress(f"{name}-eyes", [picture(f"pawns/eyes-{mood}")], start, end)


def _mouth(timeline: Timeline, name: str, mood: str, start: float, end: float) -> None:
    mouth = f"{name}-mouth"
    has_beak = timeline.item(mouth)["parts"][0]["picture"] == "pawns/beak"
    drawing = f"pawns/beak-{mood}" if has_beak else f"pawns/{mood}"
    timeline.dress(mouth, [picture(drawing)], start, end)


def _looks(stage: Stage, seat: int) -> tuple[str, str | None, str, str]:
    """A seat's colour, level, animal and hat."""
    return (
        stage.colours[seat],
        stage.computers[seat] if stage.computers else None,
        stage.animals[seat] if stage.animals else "",
        stage.hats[seat] if stage.hats else "",
    )


def _face(colour: str, level: str | None, animal: str) -> _Face:
    return _FACES.get(level or "") or _FACES.get(animal) or _FACES[USUAL_ANIMAL[colour]]


@lru_cache(maxsize=64)
def _body(name: str, colour: str, level: str | None, animal: str, hat: str) -> Item:
    def limb(role: str, drawing: str, box: Rect) -> Item:
        return Item(id=f"{name}-{role}", box=box, parts=[picture(f"pawns/{drawing}")])

    face = _face(colour, level, animal)
    features = [
        limb("eyes", "eyes", face.eyes.within(_HEAD)),
        limb("mouth", face.mouth, face.mouth_box.within(_HEAD)),
    ]
    if face.hat and hat in HATS:
        worn = [picture(f"hats/{hat}")]
        features.append(Item(id=f"{name}-hat", box=face.hat.within(_HEAD), parts=worn))
    head = limb("head", f"fur-{colour}+pawns/{face.name}-head", _HEAD.within(_FRAME))
    limbs: list[Item] = [{**head, "children": features, "pivot": _NECK}]
    for side, (box, outwards) in _ARMS.items():
        arm = limb(side, f"arm-{colour}", box.within(_FRAME))
        limbs.append({**arm, "pivot": _SHOULDER, "angle": outwards * _ARM_AT_REST})
    return {**limb("body", f"body-{colour}", WHOLE), "children": limbs, "pivot": _FOOT}
