"""The sizes of a quick game, and how far each age gets at each, in the model family."""

from collections.abc import Mapping
from typing import NamedTuple

from burrow.games.dachs.new_box import Tiles


class Form(NamedTuple):
    """How one age plays with some tiles."""

    targets: tuple[int, int, int]  # for an even chance among 2, 3 and 4 players
    basket: float  # the target for a side of such players ...
    daylight: float  # ... and the steps in which they reach it three times in four
    flips: float  # in a turn
    strength: int = 0  # of a computer that it just beats; 0 where it is never the youngest


class Size(NamedTuple):
    tiles: Tiles
    forms: Mapping[str, Form]


# fmt: off
SIZES = (
    Size(Tiles(4, 2, 1), {
        "little": Form((11, 10, 9), 20.2, 11.5, 1.3, 54),
        "big": Form((18, 15, 14), 28.0, 5.5, 1.3),
        "grown": Form((18, 16, 14), 29.9, 5.5, 1.3),
    }),
    Size(Tiles(5, 2, 1), {
        "little": Form((8, 8, 7), 15, 13.3, 1.3, 52),
        "big": Form((14, 13, 11), 23, 8.1, 1.4),
        "grown": Form((15, 15, 12), 25, 7.2, 1.4),
    }),
    Size(Tiles(5, 2, 2), {
        "little": Form((8, 7, 7), 13, 13.9, 1.3, 51),
        "big": Form((13, 12, 11), 21.3, 8.5, 1.2, 110),
        "grown": Form((14, 13, 12), 25.3, 7.9, 1.3),
    }),
    Size(Tiles(6, 2, 2), {
        "little": Form((7, 6, 6), 12, 15.7, 1.3, 49),
        "big": Form((13, 11, 10), 18, 10.4, 1.4, 109),
        "grown": Form((15, 13, 12), 21, 8.8, 1.4),
    }),
    Size(Tiles(5, 3, 1), {
        "little": Form((9, 8, 7), 15, 12.8, 1.3, 49),
        "big": Form((14, 13, 11), 22, 9.0, 1.4, 110),
        "grown": Form((16, 15, 13), 24, 8.0, 1.4),
    }),
    Size(Tiles(6, 3, 2), {
        "big": Form((10, 9, 9), 18, 11.0, 1.3, 105),
        "grown": Form((12, 11, 11), 22.7, 9.5, 1.2, 152),
    }),
    Size(Tiles(6, 3, 5), {
        "big": Form((10, 10, 9), 15, 12.0, 1.3, 100),
        "grown": Form((12, 12, 11), 18, 10.6, 1.4, 175),
    }),
)
# fmt: on
# Where each age begins, and how far it can grow.
SIZES_FOR_AGE = {"little": range(5), "big": range(2, 7), "grown": range(5, 7)}
