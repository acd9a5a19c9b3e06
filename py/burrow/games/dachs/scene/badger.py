"""The badger as a puppet: his limbs, his moods, and how he gets from one mood to the next."""

from collections.abc import Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from burrow.core.scene import INK, WHOLE, Item, Part, Point, Rect
from burrow.core.timeline import Channel, Timeline, walk

BADGER = "badger"
FIGURE = "badger-figure"  # all of him but his shadow
HEAD = "badger-head"
MUZZLE = "badger-muzzle"
MOUTH = "badger-mouth"
NOSE = "badger-nose"
EYES = "badger-eyes"
NIGHTCAP = "badger-nightcap"
TRUNK = "badger-trunk"
RIGHT_ARM = "badger-right-arm"
TAIL = "badger-tail"
EARS = ("badger-left-ear", "badger-right-ear")
FEET = ("badger-left-foot", "badger-right-foot")

# Boxes here are the view boxes of the pictures. The head's have an origin of their own.
_FRAME = Rect(0, 0, 200, 200)
_FACE = Rect(-56, -52, 112, 102)
_HEAD = Rect(38.4, 4, 123.2, 112.2)
_SHADOW = Part(shape="ellipse", box=Rect(0.2, 0.925, 0.6, 0.085), fill=INK, opacity=0.2)
# As fractions of his box.
MOUTH_AT = (0.5, 0.55)
NOSE_AT = (0.5, 0.4)
CHANGE_MS = 150


class Mood(NamedTuple):
    eyes: str = "open"
    mouth: str = "smile"
    arms: tuple[float, float] = (14, 14)  # degrees outwards from hanging down
    tilt: float = 0  # of the head, clockwise
    lean: float = 0
    ears: float = 0  # degrees of drooping
    gaze: Point = (0, 0)  # from -1 to 1, across and down
    nightcap: bool = False


CONTENT = Mood(arms=(14, -24), tilt=-4)
WAVING = Mood("open", "grin", (14, 135), -7)
HUNGRY = Mood("wide", "grin", (-38, -38), 6, gaze=(1, 0.6))
WISHING = Mood("open", "lick", (-40, 30), 4, gaze=(0.9, -0.9))
WATCHING = Mood("wide", "oh", (-112, -112), ears=-8)
GAPING = Mood("shut", "gape", (85, 85), -4, ears=-10)
CHEWING = Mood("happy", "full", (-42, -42))
FED = Mood("happy", "lick", (-42, 20), -7)
PUZZLED = Mood("sorry", "oh", (20, 20), 9, ears=6)
REFUSING = Mood("shut", "pout", (-78, -66), ears=10)
RUMBLING = Mood("wide", "oh", (-34, -34), gaze=(0, 1))
SHRUGGING = Mood("sorry", "wry", (68, 68), -9, ears=14)
DISGUSTED = Mood("tight", "yuck", (70, -150), -10, -5, ears=18)
TICKLISH = Mood("heavy", "oh", (45, 45), -6, ears=-6, gaze=(0, -0.8))
ABOUT_TO_SNEEZE = Mood("tight", "gape", (100, 100), -14, -6, ears=-14, gaze=(0, -1))
SNEEZING = Mood("tight", "blow", (-20, -20), 12, 7, ears=30, gaze=(0, 1))
DAZED = Mood("heavy", "oh", (30, -145), 7, ears=14)
STARTLED = Mood("wide", "oh", (105, 105), ears=-14)
LEAPING = Mood("open", "grin", (120, 120), ears=12)
CHEERING = Mood("happy", "grin", (140, 140), ears=-8)
LAUGHING = Mood("happy", "grin", (-45, -45), -8)
YAWNING = Mood("shut", "gape", (150, 150), -6, ears=10)
ASLEEP = Mood("shut", "smile", (-30, -30), 9, ears=16, nightcap=True)

Beat = tuple[float, Mood]


@lru_cache(maxsize=16)
def badger(box: Rect, mood: Mood) -> Item:
    return Item(id=BADGER, box=box, parts=[_SHADOW], children=[_figure(mood)], pivot=(0.5, 0.97))


def perform(timeline: Timeline, *beats: Beat, then: float) -> float:
    """He takes each mood from its time on, and `then` the one of the new picture."""
    first, last = (
        _pose(scene[BADGER]["children"][0]) for scene in (timeline.before, timeline.after)
    )
    poses = [first, *(_pose_of(mood) for _, mood in beats), last]
    times = [*(at for at, _ in beats), then, then + CHANGE_MS]
    for old, new, at, following in zip(poses, poses[1:], times, times[1:], strict=False):
        reached = min(at + CHANGE_MS, following)
        for joint, value in new.joints.items():
            if value != old.joints[joint]:
                timeline.key(*joint, (at, old.joints[joint]), (reached, value))
    for pose, start, end in zip(poses, (0, *times), times[:-1], strict=False):
        for limb, parts in pose.looks.items():
            if parts != last.looks[limb] or (not start and first.looks[limb] != last.looks[limb]):
                timeline.dress(limb, parts, start, end)
    return then + CHANGE_MS


class _Pose(NamedTuple):
    joints: dict[tuple[str, Channel], float | Rect]
    looks: dict[str, Sequence[Part]]


def _pose(figure: Item) -> _Pose:
    limbs = {limb["id"]: limb for limb in walk([figure])}
    joints: dict[tuple[str, Channel], float | Rect] = {
        (name, "angle"): limb["angle"] for name, limb in limbs.items() if "angle" in limb
    }
    for name in ("badger-pupils", MUZZLE):
        joints[name, "box"] = limbs[name]["box"]
    return _Pose(joints, {name: limbs[name]["parts"] for name in (EYES, MOUTH, NIGHTCAP)})


@lru_cache(maxsize=64)
def _pose_of(mood: Mood) -> _Pose:
    return _pose(_figure(mood))


@lru_cache(maxsize=64)
def _figure(mood: Mood) -> Item:
    limbs = [
        _limb("tail", "tail", Rect(26, 150, 42, 38).within(_FRAME), pivot=(0.9, 0.6)),
        _limb("trunk", "trunk", Rect(48, 92, 104, 100).within(_FRAME)),
        *_pair("foot", Rect(104, 174, 40, 24).within(_FRAME), (0.5, 0.8), (0, 0)),
        _head(mood),
        *_pair("arm", Rect(120, 114, 28, 54).within(_FRAME), (0.5, 0.19), mood.arms),
    ]
    return Item(id=FIGURE, box=WHOLE, parts=[], children=limbs, pivot=(0.5, 0.97), angle=mood.lean)


def _head(mood: Mood) -> Item:
    across, down = mood.gaze
    snout = [
        _limb("mouth", f"mouth-{mood.mouth}", Rect(-56, 6, 112, 68).within(_FACE)),
        _limb("nose", "nose", Rect(-14, 8, 28, 20).within(_FACE)),
    ]
    # His snout follows his eyes, which makes the head seem to turn.
    muzzle = Rect(round(0.022 * across, 3), round(0.018 * down, 3), 1, 1)
    cap = _limb("nightcap", "nightcap", Rect(-50, -78, 124, 64).within(_FACE))
    features = [
        *_pair("ear", Rect(19, -48, 32, 32).within(_FACE), (0.1, 0.95), (-mood.ears, -mood.ears)),
        _limb("face", "face", WHOLE),
        _limb("pupils", "pupils", Rect(-32 + 3 * across, -14 + 3 * down, 64, 20).within(_FACE)),
        _limb("eyes", f"eyes-{mood.eyes}", Rect(-40, -32, 80, 44).within(_FACE)),
        Item(id=MUZZLE, box=muzzle, parts=[], children=snout),
        cap if mood.nightcap else Item(id=cap["id"], box=cap["box"], parts=[]),
    ]
    box = _HEAD.within(_FRAME)
    return Item(id=HEAD, box=box, parts=[], children=features, pivot=(0.5, 0.85), angle=mood.tilt)


def _pair(name: str, right: Rect, pivot: Point, outwards: tuple[float, float]) -> list[Item]:
    """One picture, and its mirror image on his other side."""
    left = right._replace(x=round(1 - right.x - 2 * pivot[0] * right.w, 3))
    return [
        {**_limb(f"left-{name}", name, left, pivot), "angle": outwards[0], "wide": -1},
        {**_limb(f"right-{name}", name, right, pivot), "angle": -outwards[1]},
    ]


@cache
def drawing(name: str) -> list[Part]:
    return [Part(picture=f"dachs/badger-{name}")]


def _limb(name: str, look: str, box: Rect, pivot: Point | None = None) -> Item:
    limb = Item(id=f"badger-{name}", box=box, parts=drawing(look))
    return {**limb, "pivot": pivot} if pivot else limb
