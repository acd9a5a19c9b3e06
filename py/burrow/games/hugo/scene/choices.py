"""The three things ahead, of which the player taps one.

Gold lies on a round yellow plate and danger on a jagged red one. Green says that the hand has
the card; without it the plate shows what would be lost. A flag says that it ends the run.
"""

from functools import lru_cache

from burrow.core import effects
from burrow.core.furniture import fractions_of
from burrow.core.scene import CREAM, INK, WHOLE, Item, Part, Rect, around, picture, say
from burrow.games.hugo import rules
from burrow.games.hugo.components import Sector
from burrow.games.hugo.scene.captions import ahead_labels, stake_picture, thing_name, thing_picture
from burrow.games.hugo.scene.moment import Moment
from burrow.games.hugo.scene.spots import box_in, point_in, tidy

PREFIX, TETHER = "ahead-", "tether-"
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
        )
        if not moment.event:
            item["action"], item["key"] = rules.GO[index], str(index + 1)
        found.append(item)
    return found


def tethers(moment: Moment) -> list[Item]:
    """Each ties a thing to the step that it stands for."""
    if not moment.looks_ahead:
        return []
    landscape, found = moment.landscapes[moment.state.players[moment.seat].track], []
    ahead, pen = moment.lookout(), 0.012 * landscape.w
    for index, (step, thing) in enumerate(zip(ahead.steps, ahead.things, strict=True)):
        (x, y), (to_x, to_y) = ends = [point_in(landscape, end) for end in (step, thing.centre)]
        side = max(abs(x - to_x), abs(y - to_y)) + 8 * pen
        box = tidy(around(((x + to_x) / 2, (y + to_y) / 2), side))
        line, foot = fractions_of(box, ends), around((x, y), 4.4 * pen, 3 * pen).within(box)
        edge, core = round(1.7 * pen / side, 3), round(0.8 * pen / side, 3)
        parts = [
            Part(shape="line", points=line, stroke=CREAM, width=edge),
            Part(shape="ellipse", box=foot, fill=moment.colour, stroke=CREAM, width=core / 2),
            Part(shape="line", points=line, stroke=moment.colour, width=core),
        ]
        found.append(Item(id=f"{TETHER}{index}", box=box, parts=parts))
    return found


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
