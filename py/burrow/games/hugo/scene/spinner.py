"""Draws a track's spinner from its sectors. The needle turns, so that the arrows never do."""

import math
from functools import cache

from burrow.core.scene import WHOLE, Box, Part, around, picture
from burrow.games.hugo.components import STANDARD

SECTOR_DEGREES = 360 / len(STANDARD.spinners["forest"])


@cache
def wheel(track: str, lit: int | None = None) -> list[Part]:
    parts = [Part(shape="ellipse", fill="#6b3f1f", shadow=True), picture("hugo/wheel")]
    for index, sector in enumerate(STANDARD.spinners[track]):
        wedge = "hugo/wedge-gold" if sector.gold else "hugo/wedge-obstacle"
        parts.append(Part(picture=wedge, angle=index * SECTOR_DEGREES))
    if lit is not None:
        parts.append(Part(picture="hugo/wedge-lit", angle=lit * SECTOR_DEGREES))
    for index, sector in enumerate(STANDARD.spinners[track]):
        thing = "hugo/sack" if sector.gold else f"hugo/{track}-{sector.symbol}"
        parts.append(picture(thing, _spot(index, 0.205, 0.135)))
        parts.append(picture(f"hugo/symbol-{sector.symbol}", _spot(index, 0.355, 0.19)))
    return parts


def _spot(sector: int, radius: float, size: float) -> Box:
    angle = math.radians(sector * SECTOR_DEGREES)
    centre = 0.5 + radius * math.sin(angle), 0.5 - radius * math.cos(angle)
    return around(centre, size).within(WHOLE)
