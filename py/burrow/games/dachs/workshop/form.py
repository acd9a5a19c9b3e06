"""The tiles, the tokens and the forest, as fields of the box editor."""

from collections.abc import Callable
from functools import partial
from zlib import crc32

from burrow.core.box import BoxData
from burrow.core.scene import say
from burrow.games.dachs import box_format
from burrow.games.dachs.components import FOODS
from burrow.games.dachs.forest_generator import plant_any
from burrow.games.dachs.view import View
from burrow.workshop.kit import fault_in
from burrow.workshop.shapes import Chapter, Graph, Listing, Quantity, Shortcut

PLAIN_TILES = {6: (3, 2), 12: (6, 2), 18: (6, 3)}  # how many foods, and how many of each
EASY_NUMBER, EASY_POINTS = 3, 5
NEW_TOKEN = "1:2"


def chapters(draft: BoxData) -> list[Chapter]:
    return [_tiles(draft), _tokens(draft), _forest(draft)]


def _tiles(draft: BoxData) -> Chapter:
    counts = [
        Quantity(
            kind="count",
            key=f"tiles.{face}",
            label=say("dachs-food", food=face),
            picture=f"dachs/{face}",
            count=draft["tiles"].get(face, 0),
            least=allowed[0],
            most=allowed[-1],
        )
        for face, allowed in box_format.TILES_OF_A_FACE.items()
    ]
    shortcuts = [
        Shortcut(
            kind="shortcut",
            key=f"{tiles}-tiles",
            label=say("dachs-likeness", tiles=tiles),
            picture="dachs/tile-back",
        )
        for tiles in PLAIN_TILES
    ]
    return Chapter(
        key="tiles",
        title=say("dachs-box-tiles"),
        picture="dachs/tile-back",
        help=say("dachs-box-tiles-help", tiles=sum(draft["tiles"].values())),
        fields=[*shortcuts, *counts],
        fault=fault_in(lambda: box_format.read_tiles(draft["tiles"])),
    )


def _tokens(draft: BoxData) -> Chapter:
    tokens, highest = draft["tokens"], max(box_format.TOKENS.values())
    number, points = (
        [(str(n), say("box-numeral", number=n)) for n in range(1, most + 1)] for most in highest
    )
    listing = Listing(
        kind="list",
        key="tokens",
        label=say("dachs-box-tokens"),
        picture="dachs/token-one",
        count=len(tokens),
        least=box_format.CLEARINGS[0],
        most=box_format.CLEARINGS[-1],
        resizable=False,
        separator=":",
        columns=[(say("dachs-box-number"), number), (say("dachs-box-points"), points)],
        entries=[
            (say("dachs-box-token", number=at), ["dachs/token-back"], token.split(":"))
            for at, token in enumerate(tokens, 1)
        ],
    )
    easy = say("dachs-box-easy", number=EASY_NUMBER)
    food_tiles = sum(draft["tiles"].get(food, 0) for food in FOODS)
    return Chapter(
        key="tokens",
        title=listing["label"],
        picture=listing["picture"],
        help=say("dachs-box-tokens-help"),
        fields=[Shortcut(kind="shortcut", key="easy", label=easy, picture="dachs/cub"), listing],
        fault=fault_in(lambda: box_format.read_tokens(tokens, len(draft["clearings"]), food_tiles)),
    )


def _forest(draft: BoxData) -> Chapter:
    points, paths = draft["clearings"], draft["paths"]
    fault = fault_in(lambda: box_format.read_paths(paths, len(box_format.read_clearings(points))))
    blamed = fault.args if fault else {}
    graph = Graph(
        kind="graph",
        key="clearings",
        label=say("dachs-box-clearings"),
        picture="dachs/stones",
        count=len(points),
        least=box_format.CLEARINGS[0],
        most=box_format.CLEARINGS[-1],
        pathsKey="paths",
        points=points,
        paths=paths,
        names=[say("dachs-box-clearing", number=at) for at in range(len(points))],
        marked=[int(blamed[name]) for name in ("one", "other", "clearing") if name in blamed],
    )
    grow = say("dachs-box-grow")
    return Chapter(
        key="forest",
        title=say("dachs-box-forest"),
        picture="dachs/tree-oak",
        help=say("dachs-box-forest-help"),
        fields=[
            Shortcut(kind="shortcut", key="grow", label=grow, picture="dachs/tree-pine"),
            graph,
        ],
        fault=fault,
    )


def _plain_tiles(foods: int, of_each: int, draft: BoxData) -> BoxData:
    return {"tiles": dict.fromkeys(FOODS[:foods], of_each)}


def _easy_tokens(draft: BoxData) -> BoxData:
    tokens = (box_format.TOKENS[token] for token in draft["tokens"])
    return {
        "tokens": [
            f"{EASY_NUMBER}:{min(it.points, EASY_POINTS)}" if it.number > EASY_NUMBER else str(it)
            for it in tokens
        ]
    }


def _new_forest(draft: BoxData) -> BoxData:
    """The old forest is the seed, so that each tap gives another."""
    points, paths = plant_any(len(draft["clearings"]), crc32(repr(draft["clearings"]).encode()))
    return {"clearings": list(map(list, points)), "paths": list(map(list, paths))}


SHORTCUTS: dict[str, Callable[[BoxData], BoxData]] = {
    **{f"{tiles}-tiles": partial(_plain_tiles, *kinds) for tiles, kinds in PLAIN_TILES.items()},
    "easy": _easy_tokens,
    "grow": _new_forest,
}


def a_token_for_each_clearing(draft: BoxData) -> BoxData:
    clearings = len(draft["clearings"])
    return {"tokens": (draft["tokens"] + [NEW_TOKEN] * clearings)[:clearings]}


def leads_to(view: View, chapter: str) -> str | None:
    """The tiles are large only during a hunt."""
    if chapter != "tiles" or view.phase == "flip":
        return None
    return next(action for action in view.actions if action != "pass")
