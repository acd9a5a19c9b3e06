"""What is printed, counted and measured against the box."""

import json
from collections import Counter
from itertools import combinations
from math import dist

import pytest

import burrow
from burrow.core.markup import Markup
from burrow.core.scene import Item, Part, Rect, numeral, picture, say
from burrow.core.setup import find_game
from burrow.documents.household import holding
from burrow.games.dachs.components import FOODS
from burrow.games.dachs.forest_generator import plant_any
from burrow.games.hugo.components import SYMBOLS
from burrow.household.choices import choices
from burrow.workshop import drawing, paper, printout
from burrow.workshop.kit import kit_of
from support.editing import Editor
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


def within(node):
    """An element as it crosses to the page, and all those in it."""
    yield (element := Markup(*node))
    for child in element.children:
        yield from () if isinstance(child, str) else within(child)


def printed(game, box):
    """The sheets as they are before they are drawn, their items, and the whole box."""
    found = find_game(game)
    sheets = kit_of(found).sheets(found.packing.read(box))
    tab, file = Tab(), {"kind": "burrow-box", "version": 1, "game": game, "box": box}
    pages = tab.transact("print_box", game="", id=tab.receive(json.dumps(file).encode())["box"])
    items = [item for sheet in sheets for item in sheet["items"]]
    drawn = [it for page in pages for it in within(page) if "data-part" in it.attributes]
    assert [(it["id"], len(it["parts"])) for it in items] == [
        (it.attributes["data-part"], len(it.children)) for it in drawn
    ]
    return sheets, items, burrow.new_match(game, box=box).box


def rules_of(editor):
    """By message, with the source that stands before it, if any."""
    rules = (it for it in within(editor.printout()[0]) if "printed-rule" in it.attributes.values())
    said = ([it.words[0] for it in within(rule) if it.words] for rule in rules)
    return {rule: source for *source, rule in said}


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
    sheets, items, _ = printed(game, given)
    width, height = paper.SHEET[2:]
    assert len(named(items, "pawn")) == 4
    for sheet in sheets:
        lines = [*sheet["cuts"], *sheet["folds"]]
        assert all(0 <= x <= width and 0 <= y <= height for line in lines for x, y in line)
        fronts, backs = (
            [Rect(*it["box"]) for it in named(sheet["items"], s)] for s in ("front", "back")
        )
        assert all(box.y + box.h <= height for box in fronts)
        if sheet["window"] == paper.SHEET:  # only the board is meant to be cut off
            assert all(it["box"].y + it["box"].h <= height for it in sheet["items"])
        assert apart(fronts + backs)
        for front, back in zip(fronts, backs, strict=True):
            (((fold, _), _),) = sheet["folds"]
            assert front._replace(x=2 * fold - front.x - front.w) == back


@pytest.mark.parametrize(("game", "given"), ALL)
def test_the_printed_rules_name_no_player(game, given):
    rules = printout.rules(find_game(game), given, choices(holding({}), game))
    assert len(rules) > 5
    assert "'who'" not in str(rules)


@pytest.mark.parametrize("given", DACHS)
def test_the_sheets_of_the_board_join_into_the_forest(given):
    sheets, _, box = printed("dachs", given)
    spots = {}
    for index, sheet in enumerate(sheets[:4]):
        window = Rect(*sheet["window"])
        for item in named(sheet["items"], "clearing"):
            x, y = Rect(*item["box"]).centre
            spot = x - window.x + index % 2 * window.w, y - window.y + index // 2 * window.h
            assert spots.setdefault(int(item["id"].split()[1]), spot) == pytest.approx(spot)
    assert min(dist(*pair) for pair in combinations(spots.values(), 2)) >= 40
    for axis in (0, 1):
        on_paper = sorted(sorted(spots), key=lambda at: round(spots[at][axis], 3))
        assert on_paper == sorted(sorted(spots), key=lambda at: box["clearings"][at][axis])


@pytest.mark.parametrize(
    ("game", "chosen", "added", "dropped"),
    [
        ("dachs", {"options": {"pass": "repair"}}, "dachs-rules-pass-repair", "dachs-rules-pass"),
        ("dachs", {"options": {"target": "short"}}, "dachs-rules-goal", "dachs-print-goal"),
        ("dachs", {"favoured": {"cubs": ["mia"]}}, "dachs-option-cubs-help", None),
        ("hugo", {"options": {"lay": "any"}}, "hugo-rules-lay-any", "hugo-rules-lay-match"),
    ],
)
def test_the_printed_rules_are_the_familys_and_say_which_are_its_own(game, chosen, added, dropped):
    usual, ours = rules_of(Editor(game)), rules_of(Editor(game).with_house_rules(**chosen))
    assert {name: ours[name] for name in ours.keys() - usual.keys()} == {added: ["source-house"]}
    assert usual.keys() - ours.keys() == {dropped} - {None}


def test_each_kind_of_part_is_drawn_in_its_place():
    parts = [
        picture("shell/star", Rect(0.5, 0, 0.5, 1)) | {"angle": 90},
        numeral(7, Rect(0, 0, 1, 0.5)),
        Part(shape="ellipse", fill="#fff"),
        Part(shape="line", points=[(0, 0), (1, 1)], stroke="#000", width=0.1),
    ]
    item = Item(id="it", box=Rect(10, 20, 60, 30), parts=parts)
    _, window, cuts, _ = drawing.elements(
        paper.sheet(say("a"), say("b"), [item], [[(0, 1), (2, 3)]])
    )
    image, text, ellipse, curve = window.children[0].children
    place = {"x": 40, "y": 20, "width": 30, "height": 30, "transform": "rotate(90 55 35)"}
    assert (image.picture, image.attributes) == ("shell/star", place)
    assert (text.children, text.attributes["x"], text.attributes["font-size"]) == (["7"], 40, 15)
    assert [ellipse.attributes[key] for key in ("cx", "cy", "rx", "ry")] == [40, 35, 30, 15]
    assert (curve.attributes["d"], curve.attributes["stroke-width"]) == (
        "M10 20C20 25 60 45 70 50",
        3,
    )
    assert cuts.attributes["d"] == "M0 1L2 3"
