"""Looking back at one player's game: how much of the gold was choice, and how much was luck."""

from collections.abc import Iterator, Sequence
from types import UnionType
from typing import NamedTuple

from burrow.core.game import Remark, Review
from burrow.core.rules import Step
from burrow.core.scene import say
from burrow.games.hugo.bots.expert import DIGITS, action_worths, usual_sacks
from burrow.games.hugo.events import Cleared, Event, GoldMissed, GoldWon, Hit, Laid, Opened, Went
from burrow.games.hugo.state import State
from burrow.games.hugo.view import view

MOST_DETAILS = 3
CLOSE_ENOUGH = 0.02  # in sacks: a choice this near to the best is as good as the expert's
USUAL_LUCK = 1  # in sacks, either way

Steps = Sequence[Step[State, Event]]


class Choice(NamedTuple):
    """A step taken or a card laid when there was another, in sacks to expect."""

    position: int
    cost: float  # against the best
    gain: float  # against the worst


def review(steps: Steps, seat: int, hinted: frozenset[int]) -> Review:
    kind, *others = _for_the_child(steps, seat)
    return Review(kind, (*_for_the_grown_ups(steps, seat, hinted), *others)[:MOST_DETAILS])


def _for_the_child(steps: Steps, seat: int) -> Iterator[Remark]:
    """First what the ending does not say already. The last can be said of anybody."""
    if cleared := _moments(steps, seat, Cleared):
        yield Remark(say("hugo-review-cleared", count=len(cleared)), "hugo/life", cleared[-1])
    if steps and seat in steps[-1].after.freed:
        yield Remark(say("hugo-review-freed"), "hugo/family", _moments(steps, seat, Opened)[-1])
    lays = _moments(steps, seat, Laid)
    yield Remark(say("hugo-review-turns", turns=len(lays)), "hugo/troll", max(lays, default=0))


def _for_the_grown_ups(steps: Steps, seat: int, hinted: frozenset[int]) -> Iterator[Remark]:
    choices = list(_choices(steps, seat))
    if _moments(steps, seat, Opened):
        yield _luck_and_skill(steps, seat, choices)
    unaided = [choice for choice in choices if choice.position not in hinted]
    good = [choice for choice in unaided if choice.cost <= CLOSE_ENOUGH]
    if good and 2 * len(good) >= len(unaided):  # less would be true, but not kind
        message = say("hugo-review-choices", good=len(good), choices=len(unaided))
        yield Remark(message, "shell/level-expert", max(good, key=lambda it: it.gain).position)


def _luck_and_skill(steps: Steps, seat: int, choices: list[Choice]) -> Remark:
    """The expert's usual gold, less what the choices cost, is skill; the rest is luck."""
    lays, doors = _moments(steps, seat, Laid), _moments(steps, seat, Opened)
    first = steps[lays[0]].before
    best = usual_sacks(first.box, first.settings, first.players[seat].track)
    worth = round(round(max(0.0, best - sum(choice.cost for choice in choices)), DIGITS))
    head_start = steps[0].before.players[seat].sacks
    sacks = steps[doors[0]].before.players[seat].sacks - head_start
    figures = {"sacks": sacks, "worth": worth, "best": round(best)}
    if seat not in steps[-1].after.freed:  # however the tracks went, that was not good luck
        return Remark(say("hugo-review-witch", **figures), "hugo/witch", doors[-1])
    if sacks < worth - USUAL_LUCK:
        setbacks = _moments(steps, seat, GoldMissed | Hit) or lays
        return Remark(say("hugo-review-unlucky", **figures), "hugo/sack", setbacks[-1])
    golden = (_moments(steps, seat, GoldWon) or lays)[-1]
    if sacks > worth + USUAL_LUCK:
        return Remark(say("hugo-review-lucky", **figures), "hugo/sack", golden)
    return Remark(say("hugo-review-fair", **figures), "hugo/sack", golden)


def _choices(steps: Steps, seat: int) -> Iterator[Choice]:
    for position in _moments(steps, seat, Went | Laid):
        seen = view(steps[position].before, seat)
        if len(seen.actions) == 1:
            continue
        worths = action_worths(seen)
        best, worst = max(worths.values()), min(worths.values())
        if best > worst:
            chosen = worths[steps[position].move]
            yield Choice(position, best - chosen, chosen - worst)


def _moments(steps: Steps, seat: int, kind: type | UnionType) -> list[int]:
    """The positions of the player's actions that had an event of this kind."""
    return [
        position
        for position, step in enumerate(steps)
        if step.seat == seat and any(isinstance(event, kind) for event in step.events)
    ]
