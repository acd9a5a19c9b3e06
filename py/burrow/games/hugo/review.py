"""Looking back at one player's game: how much of the gold was choice, and how much was luck."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from burrow.core.game import Remark, Review
from burrow.core.rules import Step
from burrow.core.scene import say
from burrow.games.hugo.bots.expert import DIGITS, card_worths
from burrow.games.hugo.bots.solver import usual_sacks
from burrow.games.hugo.components import TRACKS
from burrow.games.hugo.events import Cleared, Event, GoldMissed, GoldWon, KnockedOut
from burrow.games.hugo.state import Player, State
from burrow.games.hugo.view import view

MAX_REMARKS = 3
CLOSE_ENOUGH = 0.02  # in sacks: a card this near to the best is as good as the expert's
USUAL_LUCK = 1  # in sacks, either way

Moments = dict[type[Event], list[int]]  # by kind of event: the positions of the player's actions


class Choice(NamedTuple):
    """A card laid when there was another to lay, in sacks to expect."""

    position: int
    cost: float  # against the best card
    gain: float  # against the worst


def review(steps: Sequence[Step[State, Event]], seat: int, hinted: frozenset[int]) -> Review:
    return Review(tuple(_remarks(steps, seat, hinted))[:MAX_REMARKS])


def _remarks(
    steps: Sequence[Step[State, Event]], seat: int, hinted: frozenset[int]
) -> Iterator[Remark]:
    """All that there is to say, the most telling first."""
    own = [position for position, step in enumerate(steps) if step.seat == seat]
    lays = [position for position in own if steps[position].before.phase == "lay"]
    moments = _moments(steps, own)
    choices = list(_choices(steps, seat, lays))
    player = steps[-1].after.players[seat] if steps else Player()
    if player.runs == len(TRACKS):
        yield _luck_and_skill(steps, seat, lays, choices, moments)
    else:
        yield Remark(say("hugo-review-so-far", sacks=player.sacks), "hugo/sack", _last(own))

    unaided = [choice for choice in choices if choice.position not in hinted]
    good = [choice for choice in unaided if choice.cost <= CLOSE_ENOUGH]
    if good and 2 * len(good) >= len(unaided):  # less would be true, but not kind
        message = say("hugo-review-choices", good=len(good), choices=len(unaided))
        yield Remark(message, "shell/level-expert", max(good, key=lambda it: it.gain).position)
    if player.status == "freed":
        yield Remark(say("hugo-review-freed"), "hugo/family", own[-1])
    if cleared := moments.get(Cleared):
        yield Remark(say("hugo-review-cleared", count=len(cleared)), "hugo/life", cleared[-1])
    yield Remark(say("hugo-review-turns", turns=len(lays)), "hugo/die-3", _last(lays))


def _luck_and_skill(
    steps: Sequence[Step[State, Event]],
    seat: int,
    lays: list[int],
    choices: list[Choice],
    moments: Moments,
) -> Remark:
    """The expert's usual gold, less what the choices cost, is skill; the rest is luck."""
    first = steps[lays[0]].before
    best = usual_sacks(first.box, first.players[seat].track, first.settings.lay_any)
    worth = round(round(max(0.0, best - sum(choice.cost for choice in choices)), DIGITS))
    # The last card may be followed by a shuffle, and only then by the end of the run.
    last = next(step.after for step in steps[lays[-1] :] if step.after.phase != "reshuffle")
    sacks = last.players[seat].sacks
    figures = {"sacks": sacks, "worth": worth, "best": round(best)}
    golden = _last(moments.get(GoldWon, lays))
    if sacks > worth + USUAL_LUCK:
        return Remark(say("hugo-review-lucky", **figures), "hugo/sack", golden)
    if sacks < worth - USUAL_LUCK:
        setback = _last(moments.get(KnockedOut) or moments.get(GoldMissed) or lays)
        return Remark(say("hugo-review-unlucky", **figures), "hugo/sack", setback)
    return Remark(say("hugo-review-fair", **figures), "hugo/sack", golden)


def _choices(steps: Sequence[Step[State, Event]], seat: int, lays: list[int]) -> Iterator[Choice]:
    for position in lays:
        seen = view(steps[position].before, seat)
        if len(seen.actions) == 1:
            continue
        worths = card_worths(seen)
        best, worst = max(worths.values()), min(worths.values())
        if best > worst:
            laid = worths[steps[position].move.partition(" ")[2]]
            yield Choice(position, best - laid, laid - worst)


def _moments(steps: Sequence[Step[State, Event]], own: list[int]) -> Moments:
    moments: Moments = {}
    for position in own:
        for event in steps[position].events:
            moments.setdefault(type(event), []).append(position)
    return moments


def _last(positions: list[int]) -> int:
    return positions[-1] if positions else 0
