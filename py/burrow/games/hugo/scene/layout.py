"""Where things lie on a screen of a given size."""

from functools import lru_cache
from typing import NamedTuple

from burrow.core.scene import DOCK_LENGTH, TARGET, Box, around
from burrow.games.hugo.components import HAND_SIZE, TRACKS
from burrow.games.hugo.scene.trails import PICTURE_SIZE

CAVE = "cave"
REGIONS = (*TRACKS, CAVE)
LANDSCAPE_ASPECT = PICTURE_SIZE[0] / PICTURE_SIZE[1]
CARD_ASPECT = 100 / 140


class Layout(NamedTuple):
    roomy: bool  # there is room for every landscape at full size
    land: Box
    cards: tuple[Box, ...]  # the players'
    board: Box  # the wooden one under the spinner and the hand
    spinner: Box
    die: Box
    deck: Box
    discards: Box
    hand: tuple[Box, ...]
    dock: Box


@lru_cache(maxsize=4)
def layout(width: int, height: int, players: int) -> Layout:
    screen = Box(0, 0, width, height)
    upright = width < 1.1 * height
    roomy = (width >= 700 and height >= 900) if upright else (width >= 1000 and height >= 600)
    if upright:
        strip, rest = screen.cut_top(min(0.1 * height, 92))
        land, board = rest.cut_top(min(width * (0.86 if roomy else 0.755), 0.67 * rest.h))
        cards = strip.grid(players)
    elif roomy:
        land, side = screen.cut_left(width - max(0.27 * width, 310))
        strip, board = side.cut_top(0.25 * height if players > 2 else 0.14 * height)
        cards = strip.grid(2, -(-players // 2))[:players]
    else:
        side, board = screen.cut_left(min(0.56 * width, 1.1 * height))
        strip, land = side.cut_top(min(0.175 * height, 80))
        cards = strip.grid(players)
    board = board.inset(4)
    margin = 0.05 * min(cards[0].h, cards[0].w)
    return Layout(
        roomy, land, tuple(card.inset(margin) for card in cards), board, *_controls(board.inset(6))
    )


def _controls(area: Box) -> tuple[Box, Box, Box, Box, tuple[Box, ...], Box]:
    button = max(TARGET, min(0.13 * min(area.w, area.h), 56))
    if area.w > 1.9 * area.h:  # everything in one row
        tools, rest = area.cut_left(0.19 * area.w)
        spinner, rest = rest.cut_left(min(area.h, 0.34 * area.w))
        die, piles = tools.cut_top(0.52 * tools.h)
    elif area.h > 1.3 * area.w:  # everything in one column
        spinner, rest = area.cut_top(min(area.w, 0.5 * area.h))
        tools, rest = rest.cut_top(0.42 * rest.h)
        die, piles = tools.cut_left(0.45 * tools.w)
    else:
        upper, rest = area.cut_top(0.6 * area.h)
        tools, spinner = upper.cut_left(0.38 * upper.w)
        die, piles = tools.cut_top(0.56 * tools.h)
    hand, dock = rest.cut_left(rest.w - button - 2)
    deck, discards = (half.fit(CARD_ASPECT) for half in piles.fit(1.7).scaled(0.92).grid(2))
    slots = hand.fit(HAND_SIZE * CARD_ASPECT * 1.1).grid(HAND_SIZE)
    return (
        spinner.fit(1),
        die.fit(1).scaled(0.84),
        deck,
        discards,
        tuple(slot.scaled(0.92).fit(CARD_ASPECT) for slot in slots),
        around(dock.centre, button, DOCK_LENGTH + 2 * (button - TARGET)),
    )


@lru_cache(maxsize=16)
def regions(land: Box, focus: str | None) -> dict[str, Box]:
    """The five landscapes: all round the cave, or `focus` large under the others."""
    if focus is None:
        return _round_the_cave(land)
    small, large = land.fit(1 / 0.755).cut_top(0.2 * land.fit(1 / 0.755).h)
    others = [region for region in REGIONS if region != focus]
    cells = zip(others, small.grid(len(others)), strict=True)
    boxes = {region: cell.inset(2.5).fit(LANDSCAPE_ASPECT) for region, cell in cells}
    return boxes | {focus: large.inset(3).fit(LANDSCAPE_ASPECT)}


def _round_the_cave(land: Box) -> dict[str, Box]:
    area = land.inset(0.012 * land.w)
    width = min(0.48 * area.w, area.h / 1.66)
    height = width / LANDSCAPE_ASPECT
    left, right = area.x + area.w / 4, area.x + area.w * 3 / 4
    top, bottom = area.y + height / 2, area.y + area.h - height / 2
    corners = ((left, top), (right, top), (right, bottom), (left, bottom))
    boxes = {track: around(at, width, height) for track, at in zip(TRACKS, corners, strict=True)}
    middle = around(area.centre, width, area.h - 2.1 * height)
    return boxes | {CAVE: middle.fit(LANDSCAPE_ASPECT)}
