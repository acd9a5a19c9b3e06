"""The stops of the journey, from four tiles to the rulebook's game, through four seasons.

The strengths and the daylight are fitted to the model family: docs/dachs.md has the figures.
"""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from burrow.core.game import LEVELS
from burrow.core.journey import MOST_EASE, Journey, Rival, Setup, Stop
from burrow.core.scene import say
from burrow.games.dachs.components import FULL_TARGETS, SHORT_TARGET
from burrow.games.dachs.new_box import Tiles, new_box

FOODS_AS_MET = ("strawberry", "worm", "snail", "blueberries", "ladybird", "blackberry")
MEMORY_LEFT = (1, 0.7, 0.45, 0.25, 0.05)  # of a rival's, by the ease
MORE_DAYLIGHT = 0.4  # for each step of ease


class Row(NamedTuple):
    name: str
    picture: str
    tiles: tuple[int, int, int]  # foods, tiles of each, and rubbish
    forest: tuple[int, int] | None  # clearings and the highest number; None is the standard box
    target: int
    rivals: int
    fitted: int  # the rivals' strength or, if there are none, the steps of daylight
    minutes: int


# fmt: off
LANDS = (
    (
        Row("first-hunt",   "dachs/tile-back",            (2, 2, 0), (6, 1),   5, 0,   9,  1),
        Row("snail",        "dachs/snail",                (3, 2, 0), (8, 1),   7, 0,  12,  2),
        Row("two-foods",    "journey/dachs-token-two",    (3, 2, 0), (8, 2),  10, 0,  12,  2),
        Row("race",         "shell/star",                 (3, 2, 0), (10, 2),  8, 1,  15,  2),
        Row("rubbish",      "dachs/rubbish",              (3, 2, 1), (10, 2),  8, 1,  17,  2),
        Row("blueberries",  "dachs/blueberries",          (4, 2, 1), (12, 2),  8, 1,  19,  3),
    ),
    (
        Row("first-look",   "shell/eye",                  (4, 2, 1), (12, 2), 10, 1,  47,  3),
        Row("three-foods",  "journey/dachs-token-three",  (4, 2, 1), (12, 3), 12, 1,  56,  3),
        Row("night",        "journey/night",               (4, 2, 1), (12, 3), 16, 0,   6,  3),
        Row("ladybird",     "dachs/ladybird",             (5, 2, 1), (12, 3), 11, 1,  65,  3),
        Row("deep-forest",  "journey/wood",               (5, 2, 1), (18, 3), 13, 1,  71,  4),
        Row("more-rubbish", "dachs/bin",                  (5, 2, 2), (18, 3), 13, 1,  78,  4),
    ),
    (
        Row("blackberry",   "dachs/blackberry",           (6, 2, 2), (18, 3), 11, 1,  78,  4),
        Row("two-rivals",   "journey/dachs-two-rivals",   (6, 2, 2), (18, 3), 10, 2,  65,  4),
        Row("triplets",     "journey/dachs-triplets",     (5, 3, 1), (18, 3), 12, 1,  82,  4),
        Row("cub",          "dachs/cub",                  (5, 3, 1), (18, 3), 12, 1,  20,  4),
        Row("four-foods",   "journey/dachs-token-four",   (5, 3, 2), (20, 4), 13, 1,  88,  4),
        Row("twenty-tiles", "journey/dachs-many-tiles",   (6, 3, 2), (20, 4), 12, 1,  92,  4),
    ),
    (
        Row("nap",          "dachs/pass",                 (6, 3, 2), (20, 4), 12, 1, 103,  4),
        Row("short-day",    "dachs/sun-sleepy",           (6, 3, 2), (20, 4), 13, 0,   8,  4),
        Row("five-foods",   "journey/dachs-token-five",   (6, 3, 3), (20, 5), 12, 1,  92,  4),
        Row("three-rivals", "journey/dachs-three-rivals", (6, 3, 3), (20, 5),  9, 3,  57,  4),
        Row("rubbish-heap", "dachs/rubbish",              (6, 3, 5), (20, 5), 10, 1,  92,  4),
        Row("old-forest",   "journey/dachs-map",          (6, 3, 5), None,   10, 1, 108,  4),
        Row("rulebook",     "shell/crown",                (6, 3, 5), None,    25, 1, 120, 10),
    ),
)
# fmt: on
HOUSE_RULES = {"first-look": {"preview": "on"}, "cub": {"cubs": "1"}}


def _stops() -> Iterator[Stop]:
    """A land's last rival is its guardian. Before that she meets those whom she has beaten."""
    met = 0
    for land, rows in enumerate(LANDS):
        for row in rows:
            met, guardian = max(met, row.tiles[0]), row is rows[-1]
            first = land if guardian else max(0, land - 1)
            setup = partial(_setup, row, LEVELS[first::-1][: row.rivals], FOODS_AS_MET[:met])
            yield Stop(row.name, land, row.picture, say(f"dachs-stop-{row.name}"), setup, guardian)


def _setup(
    row: Row, levels: tuple[str, ...], foods: tuple[str, ...], seed: int, ease: int
) -> Setup:
    options = {"target": str(row.target), **HOUSE_RULES.get(row.name, {})}
    if not row.rivals:
        options["together"] = str(round(row.fitted * (1 + MORE_DAYLIGHT * ease)))
    elif row not in LANDS[-1]:  # a pass gives a point only from the stop "nap" on
        options["pass"] = "repair"
    if row.target == FULL_TARGETS[2]:
        # Against a rival who forgets everything, the whole race would last an hour.
        shorter = row.target - (row.target - SHORT_TARGET) * ease // MOST_EASE
        options = {"target": str(shorter)} if ease else {}
    strength = max(1, round(row.fitted * MEMORY_LEFT[ease]))
    box = new_box(Tiles(*row.tiles), *row.forest, seed, foods) if row.forest else {}
    return Setup(options, box, tuple(Rival(level, strength) for level in levels), row.minutes)


JOURNEY = Journey(tuple(_stops()), {"big": "first-look", "grown": "blackberry"}, look="seasons")
