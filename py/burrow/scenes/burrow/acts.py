"""What each thing does when it is poked. It stirs at once, and goes on when her animal has come."""

import math
from collections.abc import Callable

from burrow.core import effects, motions, pawns
from burrow.core.furniture import ornament
from burrow.core.scene import Rect, around
from burrow.core.timeline import Timeline
from burrow.household.things import Act, Thing
from burrow.scenes.burrow import animal, rides
from burrow.scenes.burrow.play import Play
from burrow.scenes.burrow.still import ANIMAL


def perform(timeline: Timeline, thing: Thing, room: Rect) -> None:
    _ACTS[thing.act](Play(timeline, thing, timeline.item(thing.name)["box"], room))


def _eat(play: Play) -> None:
    source = around(play.box.at(0.5, 0.15), 1.5 * play.small)
    animal.eat(play.timeline, play.thing.extra, source, play.come())


def _music(play: Play) -> None:
    at = play.come()
    for beat in range(4):
        motions.wiggle(play.timeline, play.name, at + 460 * beat, degrees=6)
    play.timeline.sound(play.thing.sound, at + 1000)
    play.emit(at, 7)
    animal.dance(play.timeline, at)


def _kick(play: Play) -> None:
    timeline, name, at = play.timeline, play.name, play.come()
    timeline.key(name, "right", (at, 0), (at + 800, play.way, "out"), (at + 1800, 0))
    timeline.key(name, "angle", (at, 0), (at + 800, math.copysign(540, play.way)), (at + 1800, 0))
    timeline.key(name, "up", (at, 0))
    for start, height in ((0, 1.5), (600, 0.8), (1200, 0.3)):
        timeline.key(name, "up", (at + start + 300, height, "out"), (at + start + 600, 0, "in"))
        timeline.sound(play.thing.sound, at + start + 600)
    pawns.cheer(timeline, ANIMAL, at - 130)


def _drive(play: Play) -> None:
    """From a shelf it first hops down to the floor. All their pictures face left."""
    timeline, name, at = play.timeline, play.name, play.come()
    fall = min(0, (play.box.at(0, 1)[1] - play.room.at(0, 0.8)[1]) / play.box.h)
    start = at + (400 if fall else 20)
    out, turn, end = -math.copysign(1, play.way), start + 1200, start + 2500
    timeline.key(name, "right", (start, 0), (turn, play.way), (turn + 100, play.way), (end, 0))
    facing = (at, 1), (at + 120, out), (turn - 60, out), (turn + 160, -out), (end, -out)
    timeline.key(name, "wide", *facing, (end + 160, 1))
    bumps = ((start + 125 * beat, fall + 0.05 * (beat % 2)) for beat in range(21))
    timeline.key(name, "up", (at, 0), *bumps, (end + 400, 0, "back"))
    timeline.sound(play.thing.sound, turn)
    play.emit(at, 2)
    pawns.cheer(timeline, ANIMAL, pawns.wave(timeline, ANIMAL, at + 100) + 700)


def _fly(play: Play) -> None:
    """Once round the room."""
    timeline, name, at = play.timeline, play.name, play.come()
    (x, y), middle = play.box.centre, play.room.at(0.5, 0.4)
    for step in range(17):
        turn = 2 * math.pi * step / 16
        away, loop = 0.7 * (1 - math.cos(turn)), math.sin(turn) * math.sin(turn / 2)
        across = x + away * (middle[0] - x) + 0.12 * play.room.w * math.sin(2 * turn) * away
        down = y + away * (middle[1] - y) + 0.25 * play.room.h * loop
        spot = around((across, down), *play.box[2:]).kept_in(play.room)
        timeline.key(name, "box", (at + 130 * step, spot, "linear"))
        timeline.key(name, "angle", (at + 130 * step, 18 * math.sin(2 * turn), "linear"))
        if step % 3 == 1:
            trail = around(spot.centre, play.small)
            effects.flash(timeline, play.thing.extra, trail, at + 130 * step + 100, 600)
    pawns.cheer(timeline, ANIMAL, pawns.wave(timeline, ANIMAL, at + 100) + 300)


def _spin(play: Play) -> None:
    timeline, at = play.timeline, play.come()
    turns = ((at + 70 * beat + 8 * beat**2, (-1) ** beat) for beat in range(11))
    timeline.key(play.name, "wide", *turns)
    timeline.key(play.name, "right", (at, 0), (at + 500, 0.5), (at + 1100, -0.4), (at + 1500, 0))
    motions.wiggle(timeline, play.name, at + 1300, 600, 14)
    play.emit(at, 4)
    animal.dance(timeline, at)


def _hug(play: Play) -> None:
    timeline, at = play.timeline, play.come()
    holder = timeline.item(ANIMAL)["box"]
    arms = around(holder.at(0.5, 0.78), 0.62 * holder.w)
    held = timeline.prop(ornament("held", play.box, play.thing.picture), at, at + 2000)
    timeline.hide(play.name, at, at + 2000)
    timeline.key(
        held, "box", (at, play.box), (at + 350, arms), (at + 1650, arms), (at + 2000, play.box)
    )
    motions.wiggle(timeline, held, at + 400, 1100)
    play._replace(box=holder).emit(at + 400)
    pawns.sway(timeline, ANIMAL, at + 400)


def _surprise(play: Play) -> None:
    timeline, at = play.timeline, play.come()
    inside = around(play.box.at(0.5, 0.35), min(play.box.w, 2.4 * play.small))
    out = timeline.prop(ornament("surprise", inside, play.thing.extra), at, at + 1700)
    for channel in ("wide", "tall"):
        timeline.key(out, channel, (at, 0), (at + 300, 1.1, "back"), (at + 1400, 1), (at + 1700, 0))
    timeline.key(out, "up", (at, 0), (at + 300, 0.65, "back"), (at + 1400, 0.6), (at + 1700, 0))
    motions.wiggle(timeline, out, at + 300, 1100, 16)
    pawns.giggle(timeline, ANIMAL, pawns.cheer(timeline, ANIMAL, at) + 10)


def _shine(play: Play) -> None:
    timeline, at = play.timeline, play.come()
    effects.flash(timeline, "rooms/glow", play.box.scaled(2.4), at, 900)
    effects.burst(timeline, play.thing.extra, around(play.box.centre, play.small), at, 9, 3)
    motions.wiggle(timeline, play.name, at, 700)
    play.emit(at + 400, 3)
    pawns.cheer(timeline, ANIMAL, at + 100)


def _light(play: Play) -> None:
    pawns.sway(play.timeline, ANIMAL, play.come())


def _water(play: Play) -> None:
    timeline, at, size = play.timeline, play.come(), play.small
    x, y = play.box.at(0.5, 0)
    can = ornament("can", around((x + 1.1 * size, y - 0.6 * size), 2 * size), "rooms/can")
    timeline.prop(can, at, at + 1100)
    timeline.key("can", "angle", (at, 0), (at + 250, -40), (at + 900, -45), (at + 1100, 0))
    timeline.sound("splash", at + 250)
    for index in range(4):
        drop = ornament(f"drop-{index}", around((x + index % 2 * 5, y), size / 2), "rooms/drop")
        falls = at + 250 + 150 * index
        timeline.key(
            timeline.prop(drop, falls, falls + 300), "up", (falls, 0), (falls + 300, -3, "in")
        )
    for channel in ("wide", "tall"):
        timeline.key(play.name, channel, (at + 900, 1), (at + 1300, 1.35, "back"))
        timeline.key(play.name, channel, (at + 2000, 1.35), (at + 2400, 1))
    timeline.sound("good", at + 1000)
    play.emit(at + 1200, 2, 400)
    pawns.cheer(timeline, ANIMAL, at + 1100)


def _greet(play: Play) -> None:
    timeline, at = play.timeline, play.come()
    if "children" in timeline.item(play.name):
        pawns.cheer(timeline, play.name, pawns.wave(timeline, play.name, at) + 10)
    else:
        timeline.key(play.name, "up", (at, 0))
        for top in (at + 200, at + 600, at + 1200):
            timeline.key(play.name, "up", (top - 200, 0), (top, 0.3, "out"), (top + 199, 0, "in"))
    play.emit(at + 200)
    pawns.cheer(timeline, ANIMAL, pawns.wave(timeline, ANIMAL, at) + 10)


def _wear(play: Play) -> None:
    play.timeline.sound(play.thing.sound)
    animal.change_hat(play.timeline, play.box, animal.walk(play.timeline))


_ACTS: dict[Act, Callable[[Play], None]] = {
    "sleep": rides.sleep,
    "sit": rides.sit,
    "bathe": rides.bathe,
    "rock": rides.rock,
    "swing": rides.rock,
    "jump": rides.jump,
    "slide": rides.slide,
    "eat": _eat,
    "music": _music,
    "kick": _kick,
    "drive": _drive,
    "fly": _fly,
    "spin": _spin,
    "hug": _hug,
    "surprise": _surprise,
    "shine": _shine,
    "light": _light,
    "water": _water,
    "greet": _greet,
    "wear": _wear,
}
