"""A track's spinner, drawn from its sectors. The needle turns, so that the arrows never do."""

import math
from functools import lru_cache

from burrow.core.furniture import ornament
from burrow.core.scene import WHOLE, Item, Part, Point, Rect, around, picture, say
from burrow.games.hugo.components import Sector
from burrow.games.hugo.scene.captions import thing_name, thing_picture
from burrow.games.hugo.scene.spots import tidy

WHEEL, NEEDLE, CHOSEN = "spinner", "needle", "spinner-chosen"
_WEDGE_DEGREES = 30
_NEEDLE = Rect(104 / 256, 72 / 256, 48 / 256, 84 / 256)
_RIM, _SYMBOLS, _THINGS = 0.46, 0.355, 0.2  # from the middle
_LIT = 0.28


@lru_cache(maxsize=8)
def items(
    box: Rect, track: str, sectors: tuple[Sector, ...], chosen: tuple[int, ...]
) -> list[Item]:
    """The sectors that were spun are lit, and the needle is on the last."""
    needle = ornament(NEEDLE, tidy(box.part(*_NEEDLE)), "hugo/needle")
    needle["pivot"] = (0.5, 2 / 3)
    needle["angle"] = 360 * (chosen[-1] if chosen else -0.5) / len(sectors)
    # Three large ones would overlap, and be taken for the things to choose from.
    size = _LIT if len(chosen) == 1 else 1.16 * _symbol_size(sectors)
    lit = (_lit(box, sectors, index, size) for index in dict.fromkeys(chosen))
    return [_spinner(box, track, sectors), needle, *lit]


def _lit(box: Rect, sectors: tuple[Sector, ...], index: int, size: float) -> Item:
    """An item of its own, so that the wheel need not be painted again."""
    symbol = picture(f"hugo/symbol-{sectors[index].symbol}", WHOLE.scaled(0.86))
    glow = Part(shape="ellipse", fill="#fff", stroke="#ff5a1e", width=0.09, shadow=True)
    place = tidy(box.part(*around(_point(360 * index / len(sectors), _SYMBOLS), size)))
    return Item(id=f"{CHOSEN}-{index}", box=place, parts=[glow, symbol])


@lru_cache(maxsize=8)
def _spinner(box: Rect, track: str, sectors: tuple[Sector, ...]) -> Item:
    return Item(
        id=WHEEL,
        box=box,
        parts=wheel(track, sectors),
        label=[say("hugo-label-spinner", track=track)],
        details=[
            say("hugo-label-sector", thing=thing_name(track, sector), symbol=sector.symbol)
            for sector in sectors
        ],
        round=True,
    )


@lru_cache(maxsize=8)
def wheel(track: str, sectors: tuple[Sector, ...]) -> list[Part]:
    span = 360 / len(sectors)
    scale = min(span / 45, 1.3)
    ground = [Part(shape="ellipse", fill="#6b3f1f", shadow=True), picture("hugo/wheel")]
    marks: list[Part] = []
    for index, sector in enumerate(sectors):
        middle = index * span
        ground += [] if sector.gold else _wedge(middle, span)
        spoke = [(0.5, 0.5), _point(middle + span / 2, _RIM)]
        thing = around(_point(middle, _THINGS), 0.135 * scale).within(WHOLE)
        symbol = around(_point(middle, _SYMBOLS), _symbol_size(sectors)).within(WHOLE)
        marks += [
            Part(shape="line", points=spoke, stroke="#b98a4a", width=0.007),
            picture(thing_picture(track, sector), thing),
            picture(f"hugo/symbol-{sector.symbol}", symbol),
        ]
    return ground + marks


def _symbol_size(sectors: tuple[Sector, ...]) -> float:
    return min(0.19, 2 / len(sectors))


def _wedge(middle: float, span: float) -> list[Part]:
    """As many narrow ones as fill it, overlapping so that no seam shows."""
    spare = span - _WEDGE_DEGREES
    more = math.ceil(spare / (_WEDGE_DEGREES - 2))
    angles = (middle - spare / 2 + spare * n / max(more, 1) for n in range(more + 1))
    return [Part(picture="hugo/wedge", angle=round(angle, 1)) for angle in angles]


def _point(degrees: float, radius: float) -> Point:
    angle = math.radians(degrees)
    return round(0.5 + radius * math.sin(angle), 3), round(0.5 - radius * math.cos(angle), 3)
