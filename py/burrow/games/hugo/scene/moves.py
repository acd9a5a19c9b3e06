"""How a player gets along a track: by die and spinner, or by looking ahead and choosing."""

import math

from burrow.core import effects, motions
from burrow.core.scene import CREAM, WHOLE, Item, Part, Rect, numeral
from burrow.core.timeline import Timeline
from burrow.games.hugo.events import Rolled, Went
from burrow.games.hugo.scene import cards, choices, encounter, pieces, spinner, trails, troll
from burrow.games.hugo.scene.actor import Actor
from burrow.games.hugo.scene.moment import Moment

CHANGE_MS = 360  # from one player's turn to the next
DIE_MS = 490
NEEDLE_MS = 640
LOOKS_MS = (280, 420, 560)  # when the needle points at each of the three things ahead
SINK_IN_MS = 200  # where no tap is waited for, the next move would follow at once


def roll(timeline: Timeline, moment: Moment, event: Rolled) -> None:
    """Hugo runs ahead, and the pawn hops after him, counting."""
    hugo = Actor(timeline)
    timeline.sound("roll")
    motions.tumble(timeline, "die", 0, DIE_MS)
    cards.tidy(timeline, moment, CHANGE_MS)
    start = hugo.wind_up(120, 0.62 * DIE_MS)
    timeline.tell(start)
    way, end = _hop(timeline, moment, event.origin, start)
    hugo.stretch((start + 60, 1))
    hugo.finish(hugo.run([moment.beside(progress) for progress in way], start, end - start))


def spin(timeline: Timeline, moment: Moment) -> None:
    """He trots on while the needle turns, and jumps at what appears."""
    hugo, met, stop = Actor(timeline), encounter.meeting(moment), NEEDLE_MS
    was, angle = timeline.before[spinner.NEEDLE]["angle"], timeline.after[spinner.NEEDLE]["angle"]
    timeline.sound("spin")
    timeline.key(spinner.NEEDLE, "angle", (0, was), (stop, angle + 720, "out"))
    hugo.run([moment.clearing()], 0, stop - 200)
    hugo.pose(troll.CURIOUS, stop - 200)
    timeline.settle(stop - 300, 300, encounter.SPOTLIGHT)
    timeline.tell(stop)
    timeline.sound("pop", stop)
    _pop_up(timeline, stop, encounter.PREFIX, spinner.CHOSEN, cards.MISSING)
    hugo.pose(troll.JUMP if met.sector.gold else troll.STARTLED, stop, 80)
    _let_sink_in(timeline, moment, hugo.finish(hugo.leap(met.start, stop, 250, 0.22), 140))


def look_ahead(timeline: Timeline, moment: Moment) -> None:
    """The needle stops three times, and each time a thing pops up on the way."""
    state, hugo = moment.state, Actor(timeline)
    span = 360 / len(state.box.spinners[state.players[state.seat].track])
    angle = timeline.before[spinner.NEEDLE]["angle"]
    timeline.sound("spin")
    timeline.key(spinner.NEEDLE, "angle", (0, angle), (LOOKS_MS[0] / 2, angle + 360, "linear"))
    angle += 360
    cards.tidy(timeline, moment, CHANGE_MS)
    timeline.tell(LOOKS_MS[0])
    for index, (sector, at) in enumerate(zip(state.ahead, LOOKS_MS, strict=True)):
        angle += (sector * span - angle) % 360 or 360
        timeline.key(spinner.NEEDLE, "angle", (at, angle, "out"))
        timeline.sound("pop", at)
        _pop_up(timeline, at, choices.name(index), f"{choices.STRETCH}{index}")
        if sector not in state.ahead[:index]:
            effects.spring_up(timeline, f"{spinner.CHOSEN}-{sector}", at)
    _pop_up(timeline, LOOKS_MS[-1], cards.TICK)
    hugo.pose(troll.GREEDY, 0, 200)
    hugo.pose(troll.STARTLED._replace(mouth="laugh"), LOOKS_MS[0], 80)
    hugo.leap(None, LOOKS_MS[0], 260, 0.18)
    hugo.finish(LOOKS_MS[-1])
    _let_sink_in(timeline, moment, timeline.length)


def go(timeline: Timeline, moment: Moment, event: Went) -> None:
    """What was not chosen goes. The pawn hops to its step, and Hugo runs up to the thing."""
    hugo, met, chosen = Actor(timeline), encounter.meeting(moment), choices.name(event.distance - 1)
    hops = moment.state.players[event.seat].step - event.origin
    _, there = _hop(timeline, moment, event.origin, 0, 200 + 110 * hops)
    for name in timeline.before:
        if name.startswith((choices.PREFIX, choices.STRETCH, cards.TICK)) and name != chosen:
            effects.shrink_away(timeline, name, 0)
    met_at = there - 80
    if chosen in timeline.before:
        was, plate = timeline.before[chosen]["box"], timeline.depart(chosen, met_at + 100)
        goal = met.middle.box(*met.marks.thing[:2], 0.6)
        timeline.key(plate, "box", (0, was), (met_at, goal))
        timeline.key(plate, "opacity", (met_at - 40, 1), (met_at + 100, 0))
    timeline.settle(0, met_at, (encounter.SPOTLIGHT, spinner.NEEDLE, spinner.CHOSEN))
    timeline.tell(met_at)
    timeline.sound("pop", met_at)
    _pop_up(timeline, met_at, encounter.PREFIX, cards.MISSING)
    _let_sink_in(timeline, moment, hugo.finish(hugo.run([met.start], 0, there), 140))


def _pop_up(timeline: Timeline, at: float, *beginnings: str) -> None:
    for name in timeline.after:
        if name.startswith(beginnings):
            effects.spring_up(timeline, name, at + 120 * (name == encounter.SIGN))


def _let_sink_in(timeline: Timeline, moment: Moment, ready: float) -> None:
    if moment.seat not in moment.stage.viewers:
        timeline.hold(ready + SINK_IN_MS)


def _hop(
    timeline: Timeline, moment: Moment, origin: int, at: float, ms: float | None = None
) -> tuple[list[float], float]:
    """The pawn, from step to step. Gives the progress at each bend, and the time of its arrival."""
    player, pawn = moment.state.players[moment.seat], f"pawn-{moment.seat}"
    track, steps = player.track, moment.state.box.steps[player.track]
    bends = math.ceil(1 / steps / trails.STRIDE - 1e-9)  # that a long step has to follow
    each, way = ms / (player.step - origin) if ms else 170 + 45 * bends, []
    timeline.key(pawn, "box", (at, pieces.on_trail(moment, track, origin / steps)))
    for count, step in enumerate(range(origin, player.step), 1):
        for bend in range(1, bends + 1):
            way.append((step + bend / bends) / steps)
            place = pieces.on_trail(moment, track, way[-1])
            timeline.key(pawn, "box", (at + each * bend / bends, place, "linear"))
        timeline.key(pawn, "up", (at, 0), (at + each / 2, 0.45, "out"), (at + each, 0, "in"))
        at += each
        timeline.sound("step", at)
        _count(timeline, moment, place.part(0.1, -0.65, 0.8, 0.625), count, at)
    motions.squash(timeline, pawn, at, 180)
    return way, at


def _count(timeline: Timeline, moment: Moment, box: Rect, count: int, at: float) -> None:
    parts = [Part(shape="ellipse", fill=moment.colour, stroke=CREAM, width=0.08)]
    item = Item(
        id=f"count-{count}", box=box, parts=[*parts, numeral(count, WHOLE.scaled(0.7), CREAM)]
    )
    timeline.prop(item, at - 90, at + 180)
    timeline.key(item["id"], "up", (at - 90, -0.4), (at + 180, 0.1, "out"))
