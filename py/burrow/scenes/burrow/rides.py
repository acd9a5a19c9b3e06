"""The acts of the things that her animal gets into or onto."""

import cmath
import math

from burrow.core import effects, motions, pawns
from burrow.core.scene import Rect, around
from burrow.core.timeline import Timeline
from burrow.scenes.burrow import animal
from burrow.scenes.burrow.play import Play
from burrow.scenes.burrow.still import ANIMAL, SWING_PIVOT


def sleep(play: Play) -> None:
    at, timeline = play.come(), play.timeline
    for name in timeline.after:
        if name.startswith("night-") and name not in timeline.before:
            timeline.key(name, "opacity", (at, 0), (at + 900, 1))
    timeline.sound("lullaby", at + 200)
    animal.snore(timeline, at + 900)


def sit(play: Play) -> None:
    at = play.come()
    motions.squash(play.timeline, play.name, at + 540)
    play.emit(at + 500, 3)
    pawns.sway(play.timeline, ANIMAL, pawns.cheer(play.timeline, ANIMAL, at) + 10)


def bathe(play: Play) -> None:
    at = play.come()
    effects.fountain(play.timeline, "rooms/drop", around(play.box.centre, play.small), at, 7)
    play.emit(at + 200, 8, 200)
    pawns.sway(play.timeline, ANIMAL, pawns.giggle(play.timeline, ANIMAL, at + 300) + 10)


def rock(play: Play) -> None:
    """The animal turns about the same point as what it sits on."""
    timeline, at = play.timeline, play.come() + 170
    swings = play.thing.act == "swing"
    limb, pivot = (f"{play.name}-limb", SWING_PIVOT) if swings else (play.name, (0.5, 1))
    rider = timeline.item(ANIMAL)["box"]
    arm = complex(*rider.at(0.5, 0.88)) - complex(*play.box.at(*pivot))
    for step in range(25):
        time = at + 120 * step
        angle = (
            (24 if swings else 17) * math.sin(math.pi * step / 4) * math.sin(math.pi * step / 24)
        )
        shift = arm * (cmath.rect(1, math.radians(angle)) - 1)
        timeline.key(limb, "angle", (time, angle, "linear"))
        timeline.key(ANIMAL, "angle", (time, angle, "linear"))
        timeline.key(ANIMAL, "right", (time, shift.real / rider.w, "linear"))
        timeline.key(ANIMAL, "up", (time, -shift.imag / rider.h, "linear"))
    timeline.sound(play.thing.sound, at + 1900)
    pawns.giggle(timeline, ANIMAL, at + 1100)


def jump(play: Play) -> None:
    timeline, mat = play.timeline, play.rider(0.5, 0.4)
    at = play.come(mat)
    timeline.key(ANIMAL, "up", (at, 0))
    for height, ms in ((0.5, 440), (0.9, 560), (1.3, 720)):
        motions.squash(timeline, play.name, at, 260, 0.3)
        timeline.key(ANIMAL, "up", (at + ms / 2, height, "out"), (at + ms, 0, "in"))
        at += ms
        timeline.sound("boing", at)
    timeline.key(ANIMAL, "wide", (at - 640, 1), (at - 360, -1), (at - 80, 1))
    _hop_off(timeline, mat, at)


def slide(play: Play) -> None:
    timeline = play.timeline
    at = play.come(play.rider(0.12, 0.96))
    top, end = play.rider(0.2, 0.27), play.rider(0.98, 0.86)
    timeline.key(ANIMAL, "box", (at + 500, top), (at + 700, top))
    for ms, across, down in ((950, 0.4, 0.36), (1100, 0.58, 0.64), (1200, 0.76, 0.82)):
        timeline.key(ANIMAL, "box", (at + ms, play.rider(across, down), "linear"))
    timeline.key(ANIMAL, "angle", (at + 700, 0), (at + 1080, 32), (at + 1320, 0))
    timeline.sound("whoosh", at + 850)
    _hop_off(timeline, end, at + 1320)


def _hop_off(timeline: Timeline, start: Rect, at: float) -> None:
    timeline.key(ANIMAL, "box", (at, start, "linear"), (at + 360, timeline.item(ANIMAL)["box"]))
    timeline.key(ANIMAL, "up", (at, 0, "in"), (at + 180, 0.35, "out"), (at + 360, 0, "in"))
    pawns.giggle(timeline, ANIMAL, at + 360)
