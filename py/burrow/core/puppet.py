"""A figure of jointed limbs, such as the badger or Hugo, and how it gets from pose to pose.

A game gives the limbs as a tree and its poses as plain tuples, and says what a pose does to
each limb. A limb's item has the id `<figure>-<limb>`, so a timeline can also move it directly.
"""

from collections.abc import Callable, Hashable, Mapping, Sequence
from functools import cache, lru_cache
from itertools import pairwise
from typing import Generic, NamedTuple, TypeVar

from burrow.core.scene import WHOLE, Item, Part, Point, Rect
from burrow.core.timeline import Channel, Easing, Timeline, walk

Pose = TypeVar("Pose", bound=Hashable)
HAT = "hat"  # the limb that shows a figure's hat


class Limb(NamedTuple):
    name: str
    box: Rect = WHOLE  # as fractions of the limb that it hangs from
    drawing: str = ""  # none if it only holds other limbs, or if the pose chooses one
    pivot: Point | None = None
    limbs: Sequence["Limb"] = ()  # from back to front
    mirrored: bool = False


class Stance(NamedTuple):
    """What a pose does to limbs, by their names. Every pose of a puppet names the same ones."""

    angles: Mapping[str, float]  # degrees clockwise
    shifts: Mapping[str, Point]  # as fractions of the limb that it hangs from
    drawings: Mapping[str, str]  # an empty one hides the limb


def pair(names: tuple[str, str], right: Rect, drawing: str, pivot: Point) -> tuple[Limb, Limb]:
    """One drawing, and before it its mirror image on the figure's other side."""
    left = right._replace(x=round(1 - right.x - 2 * pivot[0] * right.w, 3))
    return Limb(names[0], left, drawing, pivot, (), True), Limb(names[1], right, drawing, pivot)


def outwards(names: tuple[str, str], degrees: tuple[float, float]) -> dict[str, float]:
    """The angles that swing the limbs of a pair away from each other."""
    return {names[0]: degrees[0], names[1]: -degrees[1]}


class _Reading(NamedTuple):
    """All in which two poses of a figure can differ, by the ids of its items."""

    joints: dict[tuple[str, Channel], float | Rect]
    looks: dict[str, Sequence[Part]]


class Puppet(Generic[Pose]):
    def __init__(
        self, pictures: str, body: Limb, stance: Callable[[Pose], Stance], at_rest: Pose
    ) -> None:
        """`pictures` is what the names of all its drawings begin with."""
        self._pictures, self._body, self._stance = pictures, body, stance
        self._posable = stance(at_rest)

    def drawing(self, name: str) -> Sequence[Part]:
        return _drawn(self._pictures + name) if name else []

    def body(
        self, name: str, pose: Pose, hat: str = "", worn: Mapping[str, Sequence[Part]] = {}
    ) -> Item:
        """The limbs of the figure called `name`. `worn` gives some of them parts of their own."""
        angles, shifts, drawings = self._stance(pose)

        def item_of(limb: Limb) -> Item:
            drawing = drawings.get(limb.name, limb.drawing)
            parts = _drawn(hat) if limb.name == HAT else self.drawing(drawing)
            item = Item(id=f"{name}-{limb.name}", box=limb.box, parts=worn.get(limb.name, parts))
            if limb.name in shifts:
                (x, y, w, h), (across, down) = limb.box, shifts[limb.name]
                item["box"] = Rect(round(x + across, 3), round(y + down, 3), w, h)
            if limb.name in angles:
                item["angle"] = angles[limb.name]
            if limb.pivot:
                item["pivot"] = limb.pivot
            if limb.mirrored:
                item["wide"] = -1
            if limb.limbs:
                item["children"] = [item_of(each) for each in limb.limbs if hat or each.name != HAT]
            return item

        return item_of(self._body)

    def read(self, name: str, figure: Item) -> _Reading:
        limbs = {limb["id"]: limb for limb in walk([figure])}
        turned, shifted, drawn = ([f"{name}-{limb}" for limb in of] for of in self._posable)
        joints: dict[tuple[str, Channel], float | Rect] = {}
        joints |= {(limb, "angle"): limbs[limb]["angle"] for limb in turned}
        joints |= {(limb, "box"): limbs[limb]["box"] for limb in shifted}
        return _Reading(joints, {limb: limbs[limb]["parts"] for limb in drawn})


class Performance(Generic[Pose]):
    """Takes a figure from the old picture through any poses, and with `finish` to the new one.

    A pose begins `at` a time or when the one before is reached, and gives the time of its end.
    """

    def __init__(
        self, timeline: Timeline, puppet: Puppet[Pose], name: str, easing: Easing = "smooth"
    ) -> None:
        self._timeline, self._puppet, self._name, self._easing = timeline, puppet, name, easing
        self._joints, looks = puppet.read(name, timeline.before.get(name) or timeline.item(name))
        self._looks = [(0.0, looks)]
        self._posed = 0.0

    def pose(self, pose: Pose, at: float, ms: float = 120) -> float:
        return self._strike(_reading_of(self._puppet, self._name, pose), at, ms)

    def alternate(self, poses: Sequence[Pose], at: float, until: float, each: float) -> float:
        for beat in range(max(1, round((until - at) / each))):
            self.pose(poses[beat % len(poses)], at + beat * each, each)
        return until

    def finish(self, at: float, ms: float = 160) -> float:
        still = self._puppet.read(self._name, self._timeline.item(self._name))
        end = self._strike(still, at, ms)
        for (start, looks), (until, _) in pairwise(self._looks):
            for limb, parts in looks.items():
                if parts != still.looks[limb]:
                    self._timeline.dress(limb, parts, start, until)
        return end

    def _strike(self, reading: _Reading, at: float, ms: float) -> float:
        at = max(at, self._posed)
        for joint, value in reading.joints.items():
            if value != self._joints[joint]:
                self._timeline.key(
                    *joint, (at, self._joints[joint]), (at + ms, value, self._easing)
                )
        if reading.looks != self._looks[-1][1]:
            self._looks.append((at, reading.looks))
        self._joints, self._posed = reading.joints, at + ms
        return self._posed


@lru_cache(maxsize=128)
def _reading_of(puppet: Puppet[Pose], name: str, pose: Pose) -> _Reading:
    return puppet.read(name, puppet.body(name, pose))


@cache
def _drawn(picture: str) -> list[Part]:
    return [Part(picture=picture)]
