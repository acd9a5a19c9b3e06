"""What the forest looks like in each land of the journey. Only colours and pictures differ."""

from collections.abc import Mapping
from typing import NamedTuple

from burrow.core.furniture import SAND, SAND_EDGE


class Season(NamedTuple):
    ground: tuple[str, str, str]  # its colour, and that of its sunny and its shady patches
    path: tuple[str, str, str]  # its colour, its rim and its pebbles
    sky: tuple[str, str]  # in the close-up, high and low
    lawn: str  # in the close-up, at the foot of the hills
    frame: str  # round the close-up
    drift: str | None  # what floats through the air
    swaps: Mapping[str, str]  # the pictures that take the place of the usual ones

    def picture(self, usual: str) -> str:
        return self.swaps.get(usual, f"dachs/{usual}")


USUAL = Season(
    ("#7fb24f", "#95c45e", "#6aa245"),
    (SAND, SAND_EDGE, "#d7b77b"),
    ("#c4e8fa", "#d9f1f7"),
    "#8cc05a",
    "#296235",
    None,
    {"foreground": "dachs/grass"},
)
SPRING = Season(
    ("#a2d468", "#bde485", "#8cc65a"),
    ("#f5e4b8", "#d8bb85", "#e3cb98"),
    ("#cfe6fb", "#eaf1fb"),
    "#a8d870",
    "#c2688c",
    "seasons/petal",
    {
        "tree-oak": "seasons/tree-cherry",
        "tree-autumn": "seasons/tree-cherry",
        "tree-pine": "seasons/tree-blossom",
        "bush": "seasons/nest",
        "mushrooms": "seasons/tulips",
        "fern": "seasons/tulips",
        "leaves": "seasons/petals",
        "hills": "seasons/hills-spring",
        "canopy": "seasons/canopy-spring",
        "foreground": "seasons/tulips",
        "leaf": "seasons/petal",
    },
)
SUMMER = Season(
    ("#4f9f45", "#6db84a", "#3f8c3f"),
    ("#f6d98a", "#d3a650", "#e2bd68"),
    ("#7fcdf7", "#aee2fa"),
    "#62b04a",
    "#1f5a30",
    "dachs/butterfly",
    {
        "tree-autumn": "seasons/tree-apple",
        "tree-birch": "seasons/tree-apple",
        "tree-pine": "seasons/sunflowers",
        "mushrooms": "seasons/sunflowers",
        "stump": "seasons/sunflowers",
        "flowers": "seasons/poppies",
        "leaves": "seasons/poppies",
        "hills": "seasons/hills-summer",
        "canopy": "seasons/canopy-summer",
        "foreground": "seasons/sunflowers",
    },
)
AUTUMN = Season(
    ("#c19a45", "#d6b052", "#ad7f38"),
    ("#f3dfb4", "#96682f", "#dcc08a"),
    ("#cfe0e6", "#fbe9c8"),
    "#cfa84c",
    "#7d3a1a",
    "dachs/leaf",
    {
        "tree-oak": "seasons/tree-maple",
        "tree-birch": "seasons/tree-gold",
        "bush": "seasons/pumpkins",
        "flowers": "seasons/pumpkins",
        "grass": "dachs/leaves",
        "fern": "dachs/mushrooms",
        "hills": "seasons/hills-autumn",
        "canopy": "seasons/canopy-autumn",
        "foreground": "seasons/pumpkins",
    },
)
WINTER = Season(
    ("#e9f2fb", "#ffffff", "#d3e3f4"),
    ("#b7cde6", "#8fabcf", "#d9e6f5"),
    ("#9db9e0", "#c9daf0"),
    "#f4f9ff",
    "#4a6c9b",
    "seasons/snowflake",
    {
        "tree-oak": "seasons/pine-snow",
        "tree-pine": "seasons/pine-snow",
        "tree-birch": "seasons/tree-snow",
        "tree-autumn": "seasons/tree-snow",
        "pond": "seasons/pond-ice",
        "bush": "seasons/snowman",
        "stump": "seasons/tree-snow",
        "log": "seasons/holly",
        "mushrooms": "seasons/holly",
        "stones": "seasons/snowdrift",
        "flowers": "seasons/snowflake",
        "grass": "seasons/snowdrift",
        "fern": "seasons/tracks",
        "leaves": "seasons/tracks",
        "hills": "seasons/hills-winter",
        "canopy": "seasons/canopy-winter",
        "foreground": "seasons/snowman",
        "leaf": "seasons/snowflake",
        "butterfly": "dachs/bird",
    },
)
SEASONS = SPRING, SUMMER, AUTUMN, WINTER


def season_of(land: int | None) -> Season:
    return USUAL if land is None else SEASONS[land]
