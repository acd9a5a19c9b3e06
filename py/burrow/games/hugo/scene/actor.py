"""Hugo's acting: the gestures from which his scenes are written.

A gesture begins `at` a time, and gives the time at which it ends. Give them in order.
"""

from collections.abc import Sequence
from functools import cache
from itertools import pairwise

from burrow.core.scene import Item, Part, Rect
from burrow.core.timeline import Channel, Easing, Timeline, walk
from burrow.games.hugo.scene import troll
from burrow.games.hugo.scene.spots import Spot
from burrow.games.hugo.scene.troll import NAME, Pose

_BOUNCE = "troll-bounce"
_FACE = ("troll-eyes", "troll-mouth")
_STRIDE_MS = 105

Joints = dict[tuple[str, Channel], float | Rect]
Face = dict[str, Sequence[Part]]


class Actor:
    """Takes Hugo from the old still, through any gestures, to the new one with `finish`."""

    def __init__(self, timeline: Timeline) -> None:
        self._timeline = timeline
        was = timeline.before.get(NAME, timeline.after[NAME])
        self._box, self._facing = was["box"], was["wide"]
        self._joints, face = _read(was)
        self._faces = [(0.0, face)]
        self._posed = 0.0

    def pose(self, pose: Pose, at: float, ms: float = 120) -> float:
        return self._strike(*_reading_of(pose), at, ms)

    def alternate(self, poses: Sequence[Pose], at: float, until: float, each: float) -> float:
        for beat in range(max(1, round((until - at) / each))):
            self.pose(poses[beat % len(poses)], at + beat * each, each)
        return until

    def go(self, spot: Spot, at: float, ms: float, easing: Easing = "smooth") -> float:
        return self._move(troll.standing(spot), spot.facing, at, ms, easing)

    def run(self, way: Sequence[Spot], at: float, ms: float) -> float:
        for index, spot in enumerate(way):
            self.go(spot, at + ms * index / len(way), ms / len(way), "linear")
        strides = max(1, round(ms / _STRIDE_MS))
        bobs = ((at + ms * n / strides, 0.06 * (n % 2)) for n in range(strides))
        self._timeline.key(_BOUNCE, "up", *bobs, (at + ms, 0))
        return self.alternate(troll.STRIDES, at, at + ms, ms / strides)

    def leap(self, spot: Spot | None, at: float, ms: float, height: float) -> float:
        """Stretches as he leaves the ground, and squashes as he lands. None is on the spot."""
        end = at + ms
        if spot:
            self.go(spot, at, ms, "linear")
        self.rise((at, 0, "linear"), (at + ms / 2, height, "out"), (end, 0, "in"))
        self.stretch((at, 1), (at + 0.2 * ms, 1.14), (at + 0.55 * ms, 1), (end - 10, 1.05))
        self.land(end)
        return end

    def land(self, at: float) -> None:
        """His hair comes down a moment after the rest of him."""
        self.stretch((at + 45, 0.8), (at + 150, 1))
        self._timeline.key(
            "troll-hair", "tall", (at - 40, 1), (at + 80, 0.6), (at + 150, 1, "back")
        )

    def wind_up(self, at: float, until: float) -> float:
        self.pose(troll.WOUND_UP, at, 0.6 * (until - at))
        self.stretch((at, 1), (until - 40, 0.76))
        return until

    def rise(self, *keys: tuple[float, float, Easing]) -> None:
        self._timeline.key(_BOUNCE, "up", *keys)

    def stretch(self, *keys: tuple[float, float]) -> None:
        """He gets thinner as he gets taller."""
        self._timeline.key(_BOUNCE, "tall", *keys)
        self._timeline.key(_BOUNCE, "wide", *((at, min(tall**-0.5, 1.5)) for at, tall in keys))

    def somersault(self, at: float, ms: float, turns: int = 1) -> None:
        self._timeline.key("troll-tumble", "angle", (at, 0), (at + ms, 360 * turns, "out"))

    def bound_to_his_place(self, ms: float) -> None:
        still, landing = self._timeline.after[NAME], 0.8 * ms
        self.pose(troll.JUMP, 0)
        self._move(still["box"], still["wide"], 0, landing, "smooth")
        self.rise((0, 0, "linear"), (landing / 2, 0.35, "out"), (landing, 0, "in"))
        self.stretch((0, 1), (80, 1.12), (landing - 10, 1), (0.88 * ms, 0.84), (ms, 1))
        self.finish(ms - 140, 140)

    def finish(self, at: float, ms: float = 160) -> float:
        """Takes the place and the pose of the still."""
        still = self._timeline.after[NAME]
        self._move(still["box"], still["wide"], at, ms, "smooth")
        end = self._strike(*_read(still), at, ms)
        for (start, face), (until, _) in pairwise(self._faces):
            for feature, parts in face.items():
                self._timeline.dress(feature, parts, start, until)
        return end

    def _move(self, box: Rect, facing: float, at: float, ms: float, easing: Easing) -> float:
        if facing != self._facing:
            self._timeline.key(NAME, "wide", (at, self._facing), (at + 1, facing, "step"))
        if box != self._box:
            self._timeline.key(NAME, "box", (at, self._box), (at + ms, box, easing))
        self._box, self._facing = box, facing
        return at + ms

    def _strike(self, joints: Joints, face: Face, at: float, ms: float) -> float:
        at = max(at, self._posed)
        for joint, value in joints.items():
            if value != self._joints[joint]:
                self._timeline.key(*joint, (at, self._joints[joint]), (at + ms, value, "out"))
        if face != self._faces[-1][1]:
            self._faces.append((at, face))
        self._joints, self._posed = joints, at + ms
        return self._posed


@cache
def _reading_of(pose: Pose) -> tuple[Joints, Face]:
    return _read(troll.body(pose))


def _read(figure: Item) -> tuple[Joints, Face]:
    """All in which two poses can differ."""
    limbs = {limb["id"]: limb for limb in walk([figure])}
    posed = walk([limbs["troll-body"]])
    joints: Joints = {(limb["id"], "angle"): limb["angle"] for limb in posed if "angle" in limb}
    for name in ("troll-body", "troll-head"):
        joints[name, "box"] = limbs[name]["box"]
    return joints, {feature: limbs[feature]["parts"] for feature in _FACE}
