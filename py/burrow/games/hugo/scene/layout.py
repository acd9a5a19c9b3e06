"""Where things lie on a screen of a given size."""

from functools import lru_cache
from typing import NamedTuple

from burrow.core.scene import DOCK_LENGTH, TARGET, Rect, Stage, around
from burrow.games.hugo.components import HAND_SIZE, TRACKS
from burrow.games.hugo.scene.spots import tidy
from burrow.games.hugo.scene.trails import PICTURE, TROLL_HEIGHT

CAVE = "cave"
REGIONS = (*TRACKS, CAVE)
LANDSCAPE_ASPECT = PICTURE.w / PICTURE.h
CARD_ASPECT = 100 / 140
_FOCUS_ASPECT = 1 / 0.755  # of one large landscape under four small ones
_NARROWEST_PLAYER = 150


class Controls(NamedTuple):
    spinner: Rect
    die: Rect
    deck: Rect
    discards: Rect
    laid: Rect  # where a card lies while Hugo acts it out
    hand: tuple[Rect, ...]
    dock: Rect


class Layout(NamedTuple):
    roomy: bool  # there is room for every landscape at full size
    land: Rect
    players: tuple[Rect, ...]
    board: Rect  # the wooden one under the controls
    controls: Controls
    troll_height: float  # the same all game, so that his limbs are painted once


@lru_cache(maxsize=4)
def layout(stage: Stage) -> Layout:
    screen, count = stage.box, len(stage.colours)
    upright = screen.w < 1.1 * screen.h
    roomy = not upright and screen.w >= 1000 and screen.h >= 600
    if upright:
        columns = count if screen.w >= count * _NARROWEST_PLAYER else 2
        rows = -(-count // columns)
        strip, rest = screen.cut_top(
            min(screen.h * (0.095 if rows == 1 else 0.165), 60 + 32 * rows)
        )
        land, board = rest.cut_top(min(screen.w / _FOCUS_ASPECT, 0.64 * rest.h))
    else:
        columns, rows = 2, -(-count // 2)
        side_width = max(0.27 * screen.w, 310) if roomy else screen.w - _FOCUS_ASPECT * screen.h
        land, side = screen.cut_left(screen.w - max(side_width, min(0.45 * screen.w, 300)))
        strip, board = side.cut_top(rows * max(0.125 * screen.h, 52 - 4 * rows))
    cells = strip.grid(columns, rows)[:count]
    if count % columns:
        cells[-1] = cells[-1]._replace(x=strip.centre[0] - cells[-1].w / 2)
    players = tuple(tidy(cell.inset(0.05 * min(cell.w, cell.h))) for cell in cells)
    in_play = regions(land, None if roomy else TRACKS[0])[TRACKS[0]]
    height = in_play.h * TROLL_HEIGHT / PICTURE.h
    return Layout(roomy, land, players, board.inset(4), _controls(board.inset(10)), height)


def _controls(area: Rect) -> Controls:
    button = max(TARGET, min(0.13 * min(area.w, area.h), 56))
    dock_length = DOCK_LENGTH + 2 * (button - TARGET)
    if area.w > 1.5 * area.h:  # the spinner beside the rest
        left, right = area.cut_left(min(0.46 * area.w, area.h - button + 20))
        spinner, under = left.cut_top(left.h - button - 2)
        dock = around(under.centre, dock_length, button)
        tools, hand = right.cut_top(0.48 * right.h)
        die, piles = tools.cut_left(0.46 * tools.w)
    else:
        if area.h > 1.3 * area.w:  # everything in one column
            spinner, rest = area.cut_top(min(area.w, 0.5 * area.h))
            tools, rest = rest.cut_top(0.42 * rest.h)
            die, piles = tools.cut_left(0.45 * tools.w)
        else:
            upper, rest = area.cut_top(min(0.6 * area.h, area.h - dock_length))
            tools, spinner = upper.cut_left(0.4 * upper.w)
            die, piles = tools.cut_top(0.56 * tools.h)
        hand, beside = rest.cut_left(rest.w - button - 2)
        dock = around(beside.centre, button, dock_length)
    deck, discards = (half.fit(CARD_ASPECT) for half in piles.fit(1.7).scaled(0.92).grid(2))
    slots = hand.fit(HAND_SIZE * CARD_ASPECT * 1.1).grid(HAND_SIZE)
    cards = tuple(tidy(slot.scaled(0.92).fit(CARD_ASPECT)) for slot in slots)
    laid = around(discards.at(0.4, 0.3), cards[0].w, cards[0].h).kept_in(area)
    spinner, die = spinner.fit(1), die.fit(1).scaled(0.88)
    return Controls(tidy(spinner), tidy(die), tidy(deck), tidy(discards), tidy(laid), cards, dock)


@lru_cache(maxsize=16)
def regions(land: Rect, focus: str | None) -> dict[str, Rect]:
    """The five landscapes: all round the cave, or `focus` large under the others."""
    if focus is None:
        return _round_the_cave(land)
    area = land.fit(_FOCUS_ASPECT)
    small, large = area.cut_top(0.2 * area.h)
    others = [region for region in REGIONS if region != focus]
    cells = zip(others, small.grid(len(others)), strict=True)
    boxes = {region: tidy(cell.inset(2.5).fit(LANDSCAPE_ASPECT)) for region, cell in cells}
    return boxes | {focus: tidy(large.inset(3).fit(LANDSCAPE_ASPECT))}


def _round_the_cave(land: Rect) -> dict[str, Rect]:
    _, area = land.inset(0.012 * land.w).cut_top(0.04 * land.h)  # room for Hugo to jump
    width = min(0.48 * area.w, area.h / 1.66)
    height = width / LANDSCAPE_ASPECT
    left, right = area.x + area.w / 4, area.x + area.w * 3 / 4
    top, bottom = area.y + height / 2, area.y + area.h - height / 2
    corners = ((left, top), (right, top), (right, bottom), (left, bottom))
    boxes = {
        track: tidy(around(at, width, height)) for track, at in zip(TRACKS, corners, strict=True)
    }
    middle = around(area.centre, width, area.h - 2.1 * height)
    return boxes | {CAVE: tidy(middle.fit(LANDSCAPE_ASPECT))}
