"""What is printed, counted and measured against the box."""

from collections import Counter
from itertools import combinations
from math import dist

import pytest

import burrow
from burrow.core.scene import Rect
from burrow.games.dachs.components import FOODS
from burrow.games.dachs.forest_generator import plant_any
from burrow.games.hugo.components import SYMBOLS
from support.page import Tab

CLEARINGS, PATHS = plant_any(36, 1)
DACHS = [
    {},
    {
        "tiles": dict.fromkeys(FOODS, 4) | {"rubbish": 8},
        "tokens": ["1:1"] * 4 + ["5:9"] * 32,
        "clearings": CLEARINGS,
        "paths": PATHS,
    },
    {
        "tiles": {"worm": 2, "snail": 2},
        "tokens": ["1:1"] * 6,
        "clearings": [[0, 0], [0.16, 0], [0.32, 0], [1, 0], [1, 1], [0, 1]],
        "paths": [[0, 1], [1, 2], [0, 3], [3, 4], [4, 5]],
    },
]
HUGO = [
    {},
    {
        "steps": {"forest": 3, "mine": 30, "mountain": 29, "railway": 10},
        "spinners": {"forest": ["gold up"] * 4, "mine": ["obstacle grab", "gold left"] * 6},
        "cards": dict.fromkeys(SYMBOLS, 20),
        "doors": {"free": 30},
    },
]
ALL = [*(("dachs", box) for box in DACHS), *(("hugo", box) for box in HUGO)]


def printed(game, box):
    printout = Tab().ask("print_box", game=game, box=box)
    items = [item for sheet in printout["sheets"] for item in sheet["items"]]
    return printout, items, burrow.new_match(game, box=box).box


def named(items, prefix):
    return [item for item in items if item["id"].startswith(f"{prefix} ")]


def shown(item, prefix=""):
    names = (part.get("picture", "/").partition("/")[2] for part in item["parts"])
    return [name.removeprefix(prefix) for name in names if name and name.startswith(prefix)]


def apart(boxes):
    return all(
        abs(a.centre[0] - b.centre[0]) * 2 >= a.w + b.w
        or abs(a.centre[1] - b.centre[1]) * 2 >= a.h + b.h
        for a, b in combinations(boxes, 2)
    )


@pytest.mark.parametrize("given", DACHS)
def test_every_tile_token_and_clearing_is_printed(given):
    _, items, box = printed("dachs", given)
    tiles, backs = named(items, "front tile"), named(items, "back tile")
    assert Counter(shown(tile)[-1] for tile in tiles) == box["tiles"]
    assert min(side for tile in tiles for side in tile["box"][2:]) >= 35
    assert len({str(back["parts"]) for back in backs}) == 1
    sides = zip(named(items, "back token"), named(items, "front token"), strict=True)
    tokens = [f"{back['parts'][-1]['text']}:{shown(front).count('point')}" for back, front in sides]
    assert tokens == sorted(box["tokens"])
    assert len({item["id"] for item in named(items, "clearing")}) == len(box["clearings"])
    assert [shown(face)[0] for face in named(items, "die")] == list(FOODS)


@pytest.mark.parametrize("given", HUGO)
def test_every_card_door_step_and_sector_is_printed(given):
    _, items, box = printed("hugo", given)
    for kind in ("card", "door"):
        fronts = Counter(shown(item, f"{kind}-")[0] for item in named(items, f"front {kind}"))
        assert fronts == box[f"{kind}s"]
        assert len({str(item["parts"]) for item in named(items, f"back {kind}")}) == 1
    for spinner, (track, sectors) in zip(
        named(items, "spinner"), box["spinners"].items(), strict=True
    ):
        assert shown(spinner, "symbol-") == [sector.split()[1] for sector in sectors]
        assert shown(spinner).count("sack") == str(sectors).count("gold")
        steps = [Rect(*step["box"]) for step in named(items, f"step {track}")]
        assert (len(steps), apart(steps)) == (box["steps"][track] + 1, True)
    assert [item["id"] for item in items].count("front life") == 12
    assert sorted(shown(face, "die-")[0] for face in named(items, "die")) == list("112233")


@pytest.mark.parametrize(("game", "given"), ALL)
def test_all_fits_the_paper_and_each_back_folds_on_to_its_front(game, given):
    printout, items, _ = printed(game, given)
    width, height = printout["size"]
    assert len(named(items, "pawn")) == 4
    for sheet in printout["sheets"]:
        lines = [*sheet["cuts"], *sheet["folds"]]
        assert all(0 <= x <= width and 0 <= y <= height for line in lines for x, y in line)
        fronts, backs = (
            [Rect(*it["box"]) for it in named(sheet["items"], s)] for s in ("front", "back")
        )
        assert all(box.y + box.h <= height for box in fronts)
        assert apart(fronts + backs)
        for front, back in zip(fronts, backs, strict=True):
            (((fold, _), _),) = sheet["folds"]
            assert front._replace(x=2 * fold - front.x - front.w) == back


@pytest.mark.parametrize(("game", "given"), ALL)
def test_the_printed_rules_name_no_player(game, given):
    printout, _, _ = printed(game, given)
    assert len(printout["rules"]) > 5
    assert "'who'" not in str(printout["rules"])


@pytest.mark.parametrize("given", DACHS)
def test_the_sheets_of_the_board_join_into_the_forest(given):
    printout, _, box = printed("dachs", given)
    spots = {}
    for index, sheet in enumerate(printout["sheets"][:4]):
        window = Rect(*sheet["window"])
        for item in named(sheet["items"], "clearing"):
            x, y = Rect(*item["box"]).centre
            spot = x - window.x + index % 2 * window.w, y - window.y + index // 2 * window.h
            assert spots.setdefault(int(item["id"].split()[1]), spot) == pytest.approx(spot)
    assert min(dist(*pair) for pair in combinations(spots.values(), 2)) >= 40
    for axis in (0, 1):
        on_paper = sorted(sorted(spots), key=lambda at: round(spots[at][axis], 3))
        assert on_paper == sorted(sorted(spots), key=lambda at: box["clearings"][at][axis])
