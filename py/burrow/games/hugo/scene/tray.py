"""Where the spinner, the die, the piles and the hand lie on a wooden tray of any shape."""

from typing import NamedTuple

from burrow.core.scene import Rect, around
from burrow.games.hugo.components import HAND_SIZE
from burrow.games.hugo.scene.spots import tidy

CARD_ASPECT = 100 / 140
# The smallest screens show the scene at seven eighths of its size, and a button must stay 44 px.
BUTTON = 52
DOCK = 2 * BUTTON + 4
_HAND_ASPECT = HAND_SIZE * CARD_ASPECT * 1.1


class Controls(NamedTuple):
    spinner: Rect
    die: Rect
    deck: Rect
    discards: Rect
    laid: Rect  # where a card lies while Hugo acts it out
    hand: tuple[Rect, ...]
    dock: Rect


class _Places(NamedTuple):
    spinner: Rect
    tools: Rect  # the die and the piles
    hand: Rect
    dock: Rect


def controls(area: Rect, with_die: bool, dock: Rect | None) -> Controls:
    """The page's two buttons get a place too, unless `dock` is one elsewhere."""
    button = 0 if dock else BUTTON + 2
    if area.w > 1.5 * area.h:
        places = _in_a_row(area, button, with_die)
    else:
        places = (_in_a_column if area.h > 1.25 * area.w else _in_a_square)(area, button)
    die = piles = places.tools
    if with_die and die.w > 1.2 * die.h:
        die, piles = die.cut_left(0.44 * die.w)
    elif with_die:
        die, piles = die.cut_top(0.54 * die.h)
    deck, discards = (half.fit(CARD_ASPECT) for half in piles.fit(1.6).scaled(0.9).grid(2))
    slots = places.hand.fit(_HAND_ASPECT).grid(HAND_SIZE)
    hand = tuple(tidy(slot.scaled(0.92).fit(CARD_ASPECT)) for slot in slots)
    laid = around(discards.at(0.4, 0.3), hand[0].w, hand[0].h).kept_in(area)
    boxes = places.spinner.fit(1).scaled(0.97), die.fit(1).scaled(0.88), deck, discards, laid
    spinner, die, deck, discards, laid = map(tidy, boxes)
    return Controls(spinner, die, deck, discards, laid, hand, dock or tidy(places.dock))


def _in_a_row(area: Rect, button: float, with_die: bool) -> _Places:
    spinner, rest = area.cut_left(min(0.45 * area.w, area.h))
    tools, hand = rest.cut_top(max(0.4 * rest.h, button))
    if not button or tools.w >= DOCK + (200 if with_die else 70):
        tools, beside = tools.cut_left(tools.w - 2 * button)
        return _Places(spinner, tools, hand, around(beside.centre, DOCK, BUTTON))
    spinner, under = spinner.cut_top(spinner.h - button)
    return _Places(spinner, tools, hand, around(under.centre, DOCK, BUTTON))


def _in_a_column(area: Rect, button: float) -> _Places:
    upper, hand = area.cut_top(area.h - area.w / _HAND_ASPECT - 8)
    spinner, tools = upper.cut_top(min(area.w, upper.h - DOCK - 4))
    tools, beside = tools.cut_left(tools.w - button)
    return _Places(spinner, tools, hand, around(beside.centre, BUTTON, DOCK))


def _in_a_square(area: Rect, button: float) -> _Places:
    upper, lower = area.cut_top(min(0.58 * area.h, area.h - 2 * button))
    tools, spinner = upper.cut_left(max(0.38 * upper.w, upper.w - 1.2 * upper.h))
    hand, beside = lower.cut_left(lower.w - button)
    return _Places(spinner, tools, hand, around(beside.centre, BUTTON, DOCK))
