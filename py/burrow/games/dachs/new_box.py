"""Makes a box with a new forest, for a quick game or a stop of the journey."""

from collections.abc import Sequence
from typing import NamedTuple

from burrow.core.box import BoxData
from burrow.core.chance import Shuffle, mix
from burrow.games.dachs.components import FOODS, RUBBISH
from burrow.games.dachs.forest_generator import plant

# By the highest number. A forest takes as many from the front as it has clearings.
TOKENS = {
    1: "1:1 1:2 1:1 1:2 1:2 1:1 1:2 1:1",
    2: "1:1 1:2 2:3 1:2 2:3 1:1 2:3 1:2 2:4 1:2 2:3 1:1",
    3: "1:1 1:2 2:3 1:2 2:2 3:4 1:1 2:3 1:2 3:4 2:3 1:2 1:1 2:3 3:4 1:2 2:3 1:2 3:4 2:3",
    4: "1:1 1:2 2:3 1:2 4:6 3:4 1:1 2:3 1:2 3:5 2:3 4:7 1:2 2:4 3:4 1:2 2:3 4:6 3:5 2:3",
    5: "1:1 1:2 2:3 1:2 4:6 3:4 5:8 2:3 1:2 3:5 2:3 4:7 1:2 2:4 5:9 1:1 2:3 3:4 1:2 2:4",
}


class Tiles(NamedTuple):
    foods: int
    of_each: int
    rubbish: int


def new_box(
    tiles: Tiles, clearings: int, highest: int, seed: int, menu: Sequence[str] = FOODS
) -> BoxData:
    """The seed picks the forest, and the foods from the menu."""
    _, *foods = Shuffle("foods", tuple(menu)).draw(mix(seed, 0)).split()
    spots, paths = plant(clearings, mix(seed, 1))
    counts = {food: tiles.of_each for food in FOODS if food in foods[: tiles.foods]}
    return {
        "tiles": counts | ({RUBBISH: tiles.rubbish} if tiles.rubbish else {}),
        "tokens": sorted(TOKENS[highest].split()[:clearings]),
        "clearings": [list(spot) for spot in spots],
        "paths": [list(path) for path in paths],
    }
