"""Where things lie on a screen of a given size, as the player to move sees it."""

from functools import lru_cache
from typing import NamedTuple

from burrow.core.scene import Rect, Stage, around
from burrow.games.hugo.components import TRACKS
from burrow.games.hugo.scene import tray
from burrow.games.hugo.scene.spots import tidy
from burrow.games.hugo.scene.trails import PICTURE, TROLL_HEIGHT
from burrow.games.hugo.scene.turning import Turn

CAVE = "cave"
REGIONS = (*TRACKS, CAVE)
LANDSCAPE_ASPECT = PICTURE.w / PICTURE.h
# A landscape can show more sky, to fill a tall screen. These are in the picture's own units.
HEIGHTS = (360, 420, 480, 540, 600)
LEAST_SHARE = 0.4  # of the board, for the landscape in play
_SMALL_ONES = 0.15  # the height of the row of the other four, over its width
_MARGIN = 3
_EDGE = 56  # the depth of a strip that holds a player's card
_NARROWEST_CARD = 118
_LEAST_TRAY = (262, 186)


class Seat(NamedTuple):
    card: Rect
    angle: int = 0  # it faces its own player
    held: Rect | None = None  # at an edge, their hand while it is face down


class Layout(NamedTuple):
    turn: Turn
    field: Rect  # of all five landscapes
    in_play: Rect
    seats: tuple[Seat, ...]
    tray: Rect
    controls: tray.Controls

    @property
    def screen(self) -> Rect:
        return self.turn.upright

    @property
    def troll_height(self) -> float:
        return self.in_play.w * TROLL_HEIGHT / PICTURE.w


class _Split(NamedTuple):
    field: Rect
    in_play: Rect
    cards: list[Rect]
    tray: Rect


@lru_cache(maxsize=8)
def layout(stage: Stage, with_die: bool, facing: int = 0) -> Layout:
    turn = Turn(stage.box, facing)
    area, count, dock = turn.upright, len(stage.colours), None
    if stage.edges:
        area, count = (
            _inside_the_edges(area, {(edge - facing) % 360 for edge in (0, *stage.edges)}),
            0,
        )
        dock = Rect(stage.width - tray.DOCK - 4, stage.height - _EDGE + 2, tray.DOCK, tray.BUTTON)
    if area.w > 1.1 * area.h or (area.w > 0.9 * area.h and area.w > 600):
        split = _side_by_side(area, count)
    else:
        split = _one_above_another(area, count, LEAST_SHARE * stage.width * stage.height)
    seats = [Seat(tidy(cell.inset(0.05 * min(cell.w, cell.h)))) for cell in split.cards]
    seats += [_at_an_edge(turn, stage.edges, seat) for seat in range(len(stage.edges))]
    controls = tray.controls(split.tray.inset(9), with_die, dock)
    return Layout(turn, split.field, split.in_play, tuple(seats), split.tray.inset(4), controls)


def _side_by_side(area: Rect, players: int) -> _Split:
    widest = area.w - max(_LEAST_TRAY[0], 0.28 * area.w)
    widths = {tall: min(widest, area.h / (tall / PICTURE.w + _SMALL_ONES)) for tall in HEIGHTS}
    tall = max(HEIGHTS, key=lambda tall: tall * widths[tall] ** 2)
    field, side = area.cut_left(widths[tall])
    columns, height = (
        (1, min(0.09 * area.h, 80)) if area.h >= 600 else (2, 42 if players > 2 else 52)
    )
    cards, rest = _cards(side, players, columns, height)
    return _Split(field, _in_play(field, tall), cards, rest)


def _one_above_another(area: Rect, players: int, least: float) -> _Split:
    """The landscape grows taller until it has its share, and the tray no room to spare."""
    one_row = area.w >= players * _NARROWEST_CARD
    height = max(52, min(0.1 * area.w, 88)) if one_row else max(42, 0.06 * area.h)
    cards, rest = _cards(area, players, players if one_row else 2, height)
    room = rest.h - _LEAST_TRAY[1]
    width = min(rest.w, room / (1 / LANDSCAPE_ASPECT + _SMALL_ONES))
    for tall in HEIGHTS:
        depth = width * (tall / PICTURE.w + _SMALL_ONES)
        if depth > room + 1:
            break
        field, under = rest.cut_top(depth)
        split = _Split(field, _in_play(field, tall), cards, under)
        if split.in_play.w * split.in_play.h >= least and under.h <= max(0.45 * under.w, 300):
            break
    return split


def _cards(area: Rect, players: int, columns: int, height: float) -> tuple[list[Rect], Rect]:
    """The players' cards along the top, and the rest of the area."""
    if not players:
        return [], area
    rows = -(-players // columns)
    strip, rest = area.cut_top(rows * height)
    cells = strip.grid(columns, rows)[:players]
    if players % columns:
        cells[-1] = cells[-1]._replace(w=strip.w)
    return cells, rest


def _in_play(field: Rect, tall: int) -> Rect:
    both = field.fit(1 / (tall / PICTURE.w + _SMALL_ONES))
    _, large = both.cut_top(_SMALL_ONES * both.w)
    return tidy(large.inset(_MARGIN).fit(PICTURE.w / tall))


def _inside_the_edges(screen: Rect, taken: set[int]) -> Rect:
    bottom, left, top, right = (_EDGE * (edge in taken) for edge in (0, 90, 180, 270))
    return Rect(left, top, screen.w - left - right, screen.h - top - bottom)


def _at_an_edge(turn: Turn, edges: tuple[int, ...], seat: int) -> Seat:
    """Laid out along the bottom as its own player sees the screen, and turned from there."""
    theirs = Turn(turn.upright, edges[seat] - turn.degrees)
    screen, sharing = theirs.upright, [n for n, edge in enumerate(edges) if edge == edges[seat]]
    strip = Rect(_EDGE, screen.h - _EDGE, screen.w - _EDGE - tray.DOCK - 8, _EDGE).inset(3)
    cell = strip.grid(len(sharing))[sharing.index(seat)]
    held, card = around(cell.centre, min(cell.w, 400), cell.h).cut_left(min(2 * cell.h, cell.w / 3))
    return Seat(tidy(theirs.box(card)), theirs.degrees, tidy(theirs.box(held.fit(2))))


@lru_cache(maxsize=32)
def regions(field: Rect, in_play: Rect, focus: str | None) -> dict[str, Rect]:
    """The five landscapes: all round the cave, or `focus` large under the others."""
    if focus is None:
        return _round_the_cave(field)
    width = in_play.w + 2 * _MARGIN
    height = _SMALL_ONES * width
    row = Rect(in_play.x - _MARGIN, in_play.y - _MARGIN - height, width, height)
    others = [region for region in REGIONS if region != focus]
    cells = zip(others, row.grid(len(others)), strict=True)
    boxes = {region: tidy(cell.inset(2.5).fit(LANDSCAPE_ASPECT)) for region, cell in cells}
    return boxes | {focus: in_play}


def _round_the_cave(field: Rect) -> dict[str, Rect]:
    area = field.inset(0.016 * field.w)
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


def picture_in(window: Rect) -> Rect:
    """The part of a landscape in which its track lies. Above that is only sky."""
    height = window.w / LANDSCAPE_ASPECT
    return tidy(Rect(window.x, window.y + window.h - height, window.w, height))
