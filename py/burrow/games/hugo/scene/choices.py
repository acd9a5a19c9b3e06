"""The three things ahead, of which the player taps one.

Gold lies on a round yellow plate and danger on a jagged red one. Green says that the hand has
the card; without it the plate shows what would be lost. A flag says that it ends the run.
"""

from functools import lru_cache
from itertools import pairwise

from burrow.core import effects
from burrow.core.furniture import fractions_of
from burrow.core.scene import CREAM, INK, WHOLE, Item, Part, Point, Rect, around, picture, say
from burrow.games.hugo import rules
from burrow.games.hugo.components import Sector
from burrow.games.hugo.scene.captions import ahead_labels, stake_picture, thing_name, thing_picture
from burrow.games.hugo.scene.lookout import foot_of
from burrow.games.hugo.scene.moment import Moment
from burrow.games.hugo.scene.spots import box_in, point_in, tidy

PREFIX, STRETCH = "ahead-", "stretch-"
_THING = Rect(0.15, 0.1, 0.68, 0.68)
_SYMBOL = Rect(0.54, 0.54, 0.5, 0.5)
_VERDICT = Rect(0.64, -0.04, 0.4, 0.4)
_FLAG = Rect(-0.04, -0.02, 0.38, 0.38)
_HALO = Part(shape="ellipse", box=WHOLE.scaled(1.1), fill="#2f9e4f")
_PIP = 0.11


def name(index: int) -> str:
    return f"{PREFIX}{index}"


def items(moment: Moment) -> list[Item]:
    if not moment.looks_ahead:
        return []
    state, found = moment.state, []
    track, labels = state.players[state.seat].track, ahead_labels(state)
    to_go = state.box.steps[track] - state.players[state.seat].step
    for index, sector in enumerate(rules.sectors_ahead(state)):
        held = moment.holds(sector.symbol)
        label = [labels[index], *[say("hugo-label-has-card")] * bool(held)]
        if held is False:
            stake = say("hugo-label-stake", thing=thing_name(track, sector))
            label += [say("hugo-label-lacks-card"), stake]
        label += [say("hugo-label-goal")] * (index + 1 >= to_go)
        item = Item(
            id=name(index),
            box=box_in(moment.landscapes[track], moment.lookout().things[index]),
            parts=_plate(track, sector, index + 1, held, index + 1 >= to_go),
            label=label,
            round=True,
            inviting=bool(held),
        )
        if not moment.event:
            item["action"], item["key"] = rules.GO[index], str(index + 1)
        found.append(item)
    return found


def stretches(moment: Moment) -> list[Item]:
    """The way from Hugo past the three things, which narrows with distance."""
    if not moment.looks_ahead:
        return []
    landscape, ahead = moment.landscapes[moment.state.players[moment.seat].track], moment.lookout()
    feet = [point_in(landscape, at) for at in (ahead.hugo.foot, *map(foot_of, ahead.things))]
    sizes = (box_in(landscape, thing).w for thing in ahead.things)
    found = [
        _stretch(f"{STRETCH}{index}", start, end, size, moment.colour)
        for index, ((start, end), size) in enumerate(zip(pairwise(feet), sizes, strict=True))
    ]
    return found[::-1]


def _stretch(name: str, start: Point, end: Point, size: float, colour: str) -> Item:
    """It ends in a spot for a thing of this size to stand on."""
    middle = (start[0] + end[0]) / 2, (start[1] + end[1]) / 2
    box = tidy(around(middle, abs(start[0] - end[0]) + size, abs(start[1] - end[1]) + size / 2))
    line, pen = fractions_of(box, [start, end]), size / box.h
    spot = around(end, 0.7 * size, 0.24 * size).within(box)
    parts = [
        Part(shape="line", points=line, stroke=CREAM, width=round(0.17 * pen, 3)),
        Part(shape="ellipse", box=spot, fill=colour, stroke=CREAM, width=round(0.03 * pen, 3)),
        Part(shape="line", points=line, stroke=colour, width=round(0.11 * pen, 3)),
    ]
    return Item(id=name, box=box, parts=parts)


def met_with(moment: Moment, symbol: str) -> list[str]:
    """The things ahead that this card is for."""
    sectors = enumerate(rules.sectors_ahead(moment.state))
    return [name(index) for index, sector in sectors if sector.symbol == symbol]


@lru_cache(maxsize=64)
def _plate(track: str, sector: Sector, distance: int, held: bool | None, last: bool) -> list[Part]:
    pips = Rect(0.48 - _PIP * (distance + 0.6), 0.8, _PIP * (distance + 0.6), 1.6 * _PIP)
    dots = (around((pips.x + _PIP * (n + 0.8), pips.centre[1]), 0.08) for n in range(distance))
    out_of_reach = Part(opacity=0.65) if held is False and sector.gold else Part()
    parts = [
        picture("hugo/plate-gold" if sector.gold else "hugo/plate-danger"),
        picture(thing_picture(track, sector), _THING) | out_of_reach,
        Part(shape="rect", box=pips, radius=0.09, fill=CREAM, stroke=INK, width=0.012),
        *(Part(shape="ellipse", box=dot, fill=INK) for dot in dots),
        picture(f"hugo/symbol-{sector.symbol}", _SYMBOL),
    ]
    parts += [picture("hugo/flag", _FLAG)] * last
    if held is None:
        return parts
    if held:
        return [_HALO, *parts, picture("hugo/fits", _VERDICT)]
    stake = picture(stake_picture(sector), _VERDICT.scaled(0.8))
    return [*parts, effects.DISC | Part(box=_VERDICT), stake]
