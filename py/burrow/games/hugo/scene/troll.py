"""Hugo as a figure of limbs, and the poses that he can hold."""

from functools import lru_cache
from typing import NamedTuple

from burrow.core.puppet import HAT, Limb, Puppet, Stance, outwards, pair
from burrow.core.scene import CREAM, INK, WHOLE, Item, Part, Point, Rect, picture
from burrow.games.hugo.scene.spots import Spot

NAME = "troll"
RIDER = "troll-rider"
_FRAME = Rect(0, 0, 128, 128)  # joints are in these units, and a drawing's box is about its joint
_FOOT = (0.5, 0.97)
_BELLY = (64, 89.5)
_FACE = (64, 48.5)
_SHADOW = Part(shape="ellipse", fill=INK, opacity=0.22)
_SCARF = (
    [(0.36, 0.3), (0.1, 0.42), (0.0, 0.62), (0.13, 0.66), (0.14, 0.92), (0.4, 0.56)],
    [(0.24, 0.1), (0.6, 0.2), (0.96, 0.1), (0.97, 0.44), (0.6, 0.7), (0.23, 0.44)],
)


class Outfit(NamedTuple):
    """What tells whom Hugo runs for."""

    colour: str  # of his scarf
    rider: str = ""  # the portrait of the animal on his shoulder


class Pose(NamedTuple):
    """Angles are in degrees. A pair is back and front, outwards from hanging straight down."""

    eyes: str = "open"
    mouth: str = "grin"
    arms: tuple[int, int] = (30, 30)
    legs: tuple[int, int] = (4, 4)
    head: int = 0
    lean: int = 0  # forwards
    ears: int = 0  # down
    sink: int = 0  # of the head between the shoulders
    sit: int = 0  # of the whole body


STAND = Pose()
READY = Pose("ahead", arms=(35, 48), legs=(14, 10), lean=4, head=-4)
STRIDES = (
    Pose("ahead", "laugh", arms=(100, 35), legs=(55, 50), lean=13, ears=-12, head=-6),
    Pose("ahead", "laugh", arms=(30, 110), legs=(-18, -14), lean=13, ears=-12, head=-6),
)
CURIOUS = Pose("up", "oh", arms=(30, 150), head=-8)
STARTLED = Pose("wide", "oh", arms=(125, 125), legs=(35, 35), lean=-12, ears=-24)
WORRIED = Pose("wide", "gritted", arms=(148, 148), legs=(10, -4), lean=-7, ears=14)
GREEDY = Pose("ahead", "tongue", arms=(35, 55), lean=6, head=4, ears=-10)
WOUND_UP = Pose("squeezed", "gritted", arms=(12, 12), legs=(22, 22), sink=4, sit=2)
JUMP = Pose("happy", "laugh", arms=(128, 128), legs=(75, 75), ears=-22)
DUCK = Pose("squeezed", "gritted", arms=(165, 165), legs=(80, 80), ears=35, sink=22, sit=13)
DASH = Pose("wide", "laugh", arms=(75, 120), legs=(60, 20), lean=22, ears=-15)
REACH = Pose("ahead", "tongue", arms=(60, 100), legs=(35, 0), lean=16)
HANG = Pose("happy", "laugh", arms=(80, 160), legs=(40, -10), lean=-12)
PROUD = Pose("happy", arms=(105, 105), legs=(4, 28), head=-10, lean=-4)
SNIFF = Pose("shut", "oh", arms=(30, 140), head=12, lean=5)
CHEER = Pose("happy", "laugh", arms=(122, 122), legs=(14, 14), head=-5, ears=-14)
DANCE = (CHEER._replace(legs=(55, 0), lean=12, head=8), CHEER._replace(legs=(0, 55), lean=-12))
FLUNG = Pose("squeezed", "oh", arms=(115, 115), legs=(60, 60), ears=-30)
DAZED = Pose("dizzy", "tongue", arms=(52, 52), legs=(82, 82), head=12, ears=26, sit=13)
TOTTER = (
    DAZED._replace(sit=0, legs=(30, 0), lean=16),
    DAZED._replace(sit=0, legs=(0, 30), lean=-16),
)
ASLEEP = DAZED._replace(eyes="shut", mouth="oh", head=20, lean=-14, arms=(30, 62))
SHRUG = Pose("up", "oh", arms=(98, 98), head=-11, ears=22, sink=5)
SCRAMBLE = tuple(stride._replace(eyes="wide", mouth="oh") for stride in STRIDES)
TICKLED = Pose("happy", "laugh", arms=(-62, -62), legs=(30, 4), head=-10, lean=-8)


def _limb(name: str, joint: Point, box: Rect) -> Limb:
    place = Rect(joint[0] + box.x, joint[1] + box.y, box.w, box.h).within(_FRAME)
    return Limb(name, place, name, (round(-box.x / box.w, 3), round(-box.y / box.h, 3)))


def _pair(names: tuple[str, str], front: Limb) -> tuple[Limb, Limb]:
    return pair(names, front.box, front.drawing, front.pivot or WHOLE.centre)


def _group(name: str, joint: Point, *limbs: Limb) -> Limb:
    pivot = (round(joint[0] / _FRAME.w, 3), round(joint[1] / _FRAME.h, 3))
    return Limb(name, pivot=pivot, limbs=limbs)


_EARS, _LEGS, _ARMS = ((f"back-{limb}", f"front-{limb}") for limb in ("ear", "leg", "arm"))
_HEAD = _group(
    "head",
    (64, 72),
    *_pair(_EARS, _limb("ear", (91, _FACE[1]), Rect(-5, -16, 26, 28))),
    _limb("head", _FACE, Rect(-35, -28, 70, 58))._replace(name="skull"),
    _limb("hair", (64, 27.5), Rect(-25, -27, 50, 31)),
    _limb("eyes", _FACE, Rect(-24, -24, 48, 28)),
    _limb("mouth", _FACE, Rect(-20, 8, 40, 28)),
    _limb("nose", (64, 53.5), Rect(-15, -12, 30, 24)),
    _limb(HAT, (64, 30), Rect(-28, -52, 56, 56)),
)
_BODY = _group(
    "body",
    _BELLY,
    _limb("tail", (46, 102), Rect(-40, -28, 44, 40)),
    *_pair(_LEGS, _limb("leg", (75, 101), Rect(-10, -9, 32, 36))),
    _limb("belly", _BELLY, Rect(-30, -26, 60, 52)),
    Limb("scarf", Rect(22, 66, 70, 32).within(_FRAME)),
    _HEAD,
    Limb("rider", Rect(-10, 4, 62, 79).within(_FRAME)),
    *_pair(_ARMS, _limb("arm", (85, 82), Rect(-14, -8, 28, 58))),
)


def _stance(pose: Pose) -> Stance:
    return Stance(
        {"body": pose.lean, "head": pose.head}
        | outwards(_ARMS, pose.arms)
        | outwards(_LEGS, pose.legs)
        | outwards(_EARS, (-pose.ears, -pose.ears)),
        {"body": (0, pose.sit / _FRAME.h), "head": (0, pose.sink / _FRAME.h)},
        {"eyes": f"eyes-{pose.eyes}", "mouth": f"mouth-{pose.mouth}"},
    )


# Whatever his pose, all of him can bounce on his feet and tumble about his middle.
PUPPET = Puppet(
    "hugo/troll-", _group("bounce", (64, 124), _group("tumble", (64, 72), _BODY)), _stance, STAND
)


def standing(spot: Spot) -> Rect:
    return spot.box(0, _FOOT[1] - 0.5, 1)


@lru_cache(maxsize=16)
def figure(spot: Spot, pose: Pose, outfit: Outfit, hat: str = "") -> Item:
    shadow = Item(id="troll-shadow", box=Rect(0.22, 0.92, 0.56, 0.09), parts=[_SHADOW])
    children = [shadow, _body(pose, outfit, hat)]
    return Item(
        id=NAME, box=standing(spot), parts=[], children=children, pivot=_FOOT, wide=spot.facing
    )


@lru_cache(maxsize=64)
def _body(pose: Pose, outfit: Outfit, hat: str) -> Item:
    colour, rider = outfit
    scarf = [Part(shape="blob", points=n, fill=colour, stroke=CREAM, width=0.05) for n in _SCARF]
    return PUPPET.body(
        NAME, pose, hat, {"scarf": scarf, "rider": [picture(rider)] if rider else []}
    )
