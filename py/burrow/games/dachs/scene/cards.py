"""How the game stands: each player's card or, for players on one side, their basket and day."""

from functools import lru_cache
from typing import NamedTuple

from burrow.core import furniture
from burrow.core.scene import (
    COLOURS,
    CREAM,
    WHOLE,
    Item,
    Part,
    Rect,
    Stage,
    around,
    numeral,
    picture,
    say,
)
from burrow.games.dachs import race
from burrow.games.dachs.scene.layout import Layout, between
from burrow.games.dachs.state import State

BASKET = "basket"
CHANGE = "change"
DAY = "day"
# Where the points lie in the basket, in the order in which it fills.
_HEAP = (
    (0.5, 0.46), (0.32, 0.46), (0.68, 0.46), (0.17, 0.47), (0.83, 0.47), (0.41, 0.33),
    (0.59, 0.33), (0.24, 0.34), (0.76, 0.34), (0.5, 0.19), (0.33, 0.2), (0.67, 0.2),
)  # fmt: skip


class Progress(NamedTuple):
    points: int  # with the head start
    head_start: int  # as far as it has been given
    finish: int | None  # None for players on one side, who have the basket


def cards(state: State, stage: Stage, plan: Layout) -> list[Item]:
    """A head start is given when its player's pawn is placed."""
    settings = state.settings
    players = [
        card(state, stage, plan, seat, start if seat < len(state.pawns) else 0)
        for seat, start in enumerate(race.head_starts(state))
    ]
    if settings.daylight is None:
        return players
    return [*players, _day(plan.cards[-1], state.daylight or 0, settings.daylight)]


def card(state: State, stage: Stage, plan: Layout, seat: int, given: int) -> Item:
    """A player's card, with so many points of their head start."""
    active = state.winner if state.phase == "over" else state.seat
    finish = None if state.settings.together else race.finish(state)
    progress = Progress(state.scores[seat] + given, given, finish)
    return _card(stage, seat, plan.cards[seat], progress, state.settings.cubs[seat], seat == active)


@lru_cache(maxsize=16)
def _card(stage: Stage, seat: int, box: Rect, progress: Progress, cub: bool, in_turn: bool) -> Item:
    parts, room = furniture.player_card(stage, seat, box, in_turn)
    points, head_start, finish = progress
    if finish is None:
        parts.append(numeral(points, room.scaled(0.85).within(box)))
        label = [say("dachs-label-share", who=seat, points=points)]
    else:
        parts.append(numeral(f"{points} / {finish}", room.part(0, 0, 1, 0.62).within(box)))
        bar, colour = room.part(0, 0.64, 1, 0.3), COLOURS[stage.colours[seat]]
        parts += _bar(bar, box, points / finish, head_start / finish, colour)
        label = [say("dachs-label-score", who=seat, points=points, target=finish)]
    if head_start:
        label.append(say("dachs-label-head-start", points=head_start))
    if cub:
        corner = Rect(box.x, box.y + 0.55 * box.h, 0.45 * box.h, 0.45 * box.h)
        parts.append(picture("dachs/cub", corner.within(box)))
        label.append(say("dachs-label-cub"))
    if in_turn:
        label.append(say("label-in-turn"))
    return _at_its_edge(Item(id=f"player-{seat}", box=box, parts=parts, label=label), stage, seat)


def facing(item: Item, stage: Stage, seat: int) -> Item:
    """Turned so that it can be read in this seat's turn."""
    return {**item, "angle": edge} if (edge := stage.facing(seat)) else item


def _at_its_edge(item: Item, stage: Stage, seat: int) -> Item:
    return {**item, "angle": stage.edges[seat]} if stage.edges else item


def _bar(bar: Rect, item: Rect, share: float, given: float, colour: str) -> list[Part]:
    """The way to the star at its end. A head start is the paler part of it, under a present."""
    star = around((bar.x + bar.w - 0.6 * bar.h, bar.centre[1]), 1.7 * bar.h)
    way = bar._replace(w=bar.w - 0.6 * bar.h)
    done = way._replace(w=max(way.h, way.w * min(1, share)))
    gift = way._replace(w=max(way.h, way.w * given)).within(item)
    return [
        Part(shape="rect", radius=1, box=way.within(item), fill="#cdb583"),
        *([Part(shape="rect", radius=1, box=done.within(item), fill=colour)] if share else []),
        *([Part(shape="rect", radius=1, box=gift, fill="#fff", opacity=0.35)] if given else []),
        *([picture("shell/gift", star._replace(x=bar.x).within(item))] if given else []),
        picture("shell/star", star.within(item)),
    ]


@lru_cache(maxsize=4)
def basket(box: Rect, points: int, target: int) -> Item:
    filled = -(-len(_HEAP) * min(points, target) // target)
    heap = [picture("dachs/point", around(spot, 0.22)) for spot in reversed(_HEAP[:filled])]
    tag = Rect(0.2, 0.73, 0.6, 0.27)
    parts = [
        picture("dachs/basket-handle"),
        *heap,
        picture("dachs/basket", Rect(0, 0.48, 1, 0.5)),
        Part(shape="rect", radius=0.08, box=tag, fill=CREAM, stroke="#7a4a26", width=0.02),
        numeral(f"{points} / {target}", tag.scaled(0.88)),
    ]
    label = [say("dachs-label-basket", points=points, target=target)]
    return Item(id=BASKET, box=box, parts=parts, label=label, pivot=(0.5, 0.95))


@lru_cache(maxsize=4)
def _day(box: Rect, left: int, steps: int) -> Item:
    """The sun on its way down, with the number of steps that it still has."""
    size = min(0.8 * box.h, 0.42 * box.w)
    figures = Rect(box.x + box.w - 1.1 * size, box.y + 0.12 * box.h, size, 0.5 * box.h)
    noon = Rect(box.x + 0.06 * box.h, box.y + 0.02 * box.h, size, size)
    dusk = Rect(box.x + box.w - 1.9 * size, box.y + box.h - size, size, size)
    sky = "#3b4a8c" if not left else "#ffd9a8" if is_evening(left, steps) else "#c4e8fa"
    sun = between(dusk, noon, left / steps) if left else noon
    parts = [
        Part(shape="rect", radius=0.24, fill=sky, shadow=True),
        picture(sun_picture(left, steps), sun.within(box)),
        Part(shape="rect", radius=0.24, box=Rect(0, 0.7, 1, 0.3), fill="#6aa245"),
        *([numeral(left, figures.within(box))] if left else []),
    ]
    return Item(id=DAY, box=box, parts=parts, label=[say("dachs-label-daylight", left=left)])


def is_evening(left: int, steps: int) -> bool:
    return left < steps and left <= max(1, steps / 3)


def sun_picture(left: int, steps: int) -> str:
    if not left:
        return "dachs/moon"
    return "dachs/sun-sleepy" if is_evening(left, steps) else "dachs/sun"


def change(stage: Stage, plan: Layout, seat: int, points: int) -> Item:
    """What has just been gained or lost, pinned to a card on the side that faces the table."""
    card = plan.cards[seat]
    size = min(max(0.7 * card.h, 32), 60)
    offset = complex(0.8 * size - card.w / 2, card.h / 2 + 0.2 * size)
    if stage.edges:
        offset = offset.conjugate() * 1j ** (stage.edges[seat] // 90)
    spot = around((card.centre[0] + offset.real, card.centre[1] + offset.imag), size)
    return _at_its_edge(Item(id=CHANGE, box=spot, parts=badge(points, WHOLE)), stage, seat)


def badge(points: int, box: Rect) -> list[Part]:
    fill, sign = ("#d9412f", "+") if points > 0 else ("#5d5766", "\N{EN DASH}")
    return [
        Part(shape="ellipse", box=box, fill=fill, stroke=CREAM, width=0.07 * box.w),
        numeral(f"{sign}{abs(points)}", box.scaled(0.66), "#fff"),
    ]
