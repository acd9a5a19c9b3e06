"""Hugo's acting: the gestures from which his scenes are written.

A gesture begins `at` a time, and gives the time at which it ends. Give them in order.
"""

from collections.abc import Sequence

from burrow.core.puppet import Performance
from burrow.core.scene import Rect
from burrow.core.timeline import Easing, Timeline
from burrow.games.hugo.scene import troll
from burrow.games.hugo.scene.spots import Spot
from burrow.games.hugo.scene.troll import NAME, Pose

_BOUNCE = "troll-bounce"
_STRIDE_MS = 105


class Actor(Performance[Pose]):
    """Takes Hugo from the old still, through any gestures, to the new one with `finish`."""

    def __init__(self, timeline: Timeline) -> None:
        super().__init__(timeline, troll.PUPPET, NAME, "out")
        was = timeline.before.get(NAME, timeline.after[NAME])
        self._box, self._facing = was["box"], was["wide"]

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
        return super().finish(at, ms)

    def _move(self, box: Rect, facing: float, at: float, ms: float, easing: Easing) -> float:
        if facing != self._facing:
            self._timeline.key(NAME, "wide", (at, self._facing), (at + 1, facing, "step"))
        if box != self._box:
            self._timeline.key(NAME, "box", (at, self._box), (at + ms, box, easing))
        self._box, self._facing = box, facing
        return at + ms
