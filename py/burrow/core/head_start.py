"""Shows a head start being given, so that everybody knows where those points came from."""

from collections.abc import Callable

from burrow.core import effects, motions
from burrow.core.furniture import ornament
from burrow.core.scene import Item, Rect, around
from burrow.core.timeline import Timeline

PRESENT = "head-start"
MOST_FLIGHTS = 10  # a larger head start is counted several at a time
COUNTING_MS = 1500  # at most
FLIGHT_MS = 480


def give(
    timeline: Timeline, box: Rect, token: str, count: int, card: Callable[[int], Item], at: float
) -> float:
    """A present opens in the box, and tokens fly to a card, which counts them. Gives the end.

    `card` gives the player's card with so many of them.
    """
    flights, whole = min(count, MOST_FLIGHTS), card(count)
    gap, opened = min(320, COUNTING_MS / flights), at + 650
    end = opened + gap * (flights - 1) + FLIGHT_MS
    timeline.prop(effects.badge(PRESENT, box, "shell/gift"), at, end + 200)
    timeline.key(PRESENT, "opacity", (end, 1), (end + 200, 0))
    motions.wiggle(timeline, PRESENT, motions.pop(timeline, PRESENT, at), 370)
    timeline.sound("prize", at)
    start, purse = box.scaled(0.35), around(whole["box"].centre, 0.5 * whole["box"].h)
    landed = 0.0
    for index in range(flights):
        since, flying = landed, ornament(f"{PRESENT}-{index}", start, token)
        landed = motions.fly(timeline, flying, purse, opened + gap * index, FLIGHT_MS)
        timeline.dress(whole["id"], card(count * index // flights)["parts"], since, landed)
        timeline.sound("point", landed)
    motions.squash(timeline, whole["id"], end, 260, -0.1)
    timeline.hold(end + 600)
    return end
