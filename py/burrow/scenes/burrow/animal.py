"""What her animal does in the burrow, beyond what every pawn can. Each gives the time it ends."""

from math import ceil, dist

from burrow.core import effects, motions, pawns
from burrow.core.furniture import ornament
from burrow.core.scene import Rect, around, picture
from burrow.core.timeline import Timeline
from burrow.scenes.burrow.still import ANIMAL

_HOP_MS = 190
_MOST_HOPS = 4  # so that a child never waits long for it


def walk(timeline: Timeline, goal: Rect | None = None) -> float:
    """Hops from where it was to the goal, or else to where it is now."""
    was, now = timeline.before[ANIMAL], timeline.after[ANIMAL]
    start, goal = was["box"], goal or now["box"]
    hops = min(_MOST_HOPS, ceil(dist(start.centre, goal.centre) / (0.7 * goal.h) - 0.05))
    end = hops * _HOP_MS
    timeline.key(ANIMAL, "box", (0, start), (end, goal, "linear"))
    if not hops:
        return 0
    timeline.key(ANIMAL, "up", (0, 0))
    for landing in range(_HOP_MS, end + 1, _HOP_MS):
        timeline.key(ANIMAL, "up", (landing - _HOP_MS / 2, 0.22, "out"), (landing, 0, "in"))
        timeline.sound("step", landing)
    lean = 8 if goal.x > start.x else -8
    angles = (
        (0, was.get("angle", 0)),
        (90, lean),
        (end - 60, lean),
        (end + 160, now.get("angle", 0)),
    )
    timeline.key(ANIMAL, "angle", *angles)
    timeline.dress(f"{ANIMAL}-eyes", [picture("pawns/eyes")], 0, end + 160)
    if "cover" in timeline.after:
        timeline.hide("cover", 0, end)
    return end


def eat(timeline: Timeline, food: str, source: Rect, at: float, name: str = ANIMAL) -> float:
    box = timeline.item(name)["box"]
    morsel = ornament(f"{name}-morsel", source, food)
    bite = motions.fly(timeline, morsel, around(box.at(0.5, 0.56), 0.3 * box.w), at, 620)
    timeline.dress(f"{name}-mouth", [picture("pawns/laugh")], at, bite)
    timeline.sound("munch", bite)
    chews = [(bite + 110 * beat, 0.88 if beat % 2 else 1) for beat in range(7)]
    timeline.key(f"{name}-head", "tall", *chews)
    timeline.dress(f"{name}-eyes", [picture("pawns/eyes-happy")], bite, bite + 1100)
    effects.rise(timeline, "rooms/heart", around(box.at(0.9, 0.15), 0.3 * box.w), bite + 450)
    return bite + 1150


def dance(timeline: Timeline, at: float) -> float:
    return pawns.cheer(timeline, ANIMAL, pawns.sway(timeline, ANIMAL, at) + 90)


def snore(timeline: Timeline, at: float) -> float:
    box = timeline.item(ANIMAL)["box"]
    timeline.sound("snore", at + 700)
    timeline.key(f"{ANIMAL}-body", "tall", (at, 1), (at + 900, 1.05), (at + 1900, 1))
    for leaves in (at, at + 800):
        effects.rise(timeline, "rooms/zzz", around(box.at(0.3, 0.15), 0.45 * box.w), leaves, 1200)
    return at + 2000


def change_hat(timeline: Timeline, source: Rect | None, at: float = 0, name: str = ANIMAL) -> float:
    """The hat that it now wears flies on from `source`. Without one, it has taken its hat off."""
    # Its limbs differ between the two stills, and a span from 0 keeps them from being cross-faded.
    timeline.dress(name, timeline.item(name)["parts"], 0, 1)
    box = timeline.item(name)["box"]
    head = around(box.at(0.5, 0.08), 0.66 * box.w)
    if not source:
        effects.flash(timeline, "rooms/puff", head, at, 400)
        return pawns.wave(timeline, name, at)
    flying = ornament(f"{name}-flying", source, timeline.item(f"{name}-hat")["parts"][0]["picture"])
    landing = motions.fly(timeline, flying, head, at)
    timeline.hide(f"{name}-hat", 0, landing)
    timeline.sound("good", landing)
    effects.burst(timeline, "rooms/sparkle", head.scaled(0.35), landing, 6, 2.4)
    return pawns.cheer(timeline, name, landing)
