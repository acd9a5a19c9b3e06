"""Dachs's table on the smallest phone, on a tablet lying flat, and in each season."""

from functools import cache
from itertools import combinations, islice

import pytest

import burrow
from burrow.core.animals import HATS
from burrow.core.scene import COLOURS, DOCK, LANDS, TARGET, Stage, around
from burrow.core.timeline import Timeline, walk
from burrow.games.dachs import scene
from burrow.games.dachs.forest_generator import plant_any
from burrow.games.dachs.scene.layout import layout
from burrow.games.dachs.scene.seasons import SEASONS
from burrow.play.history import History
from sitebuild.site import headless_table, pictures
from support.boxes import extreme_boxes
from support.records import play_on

PHONES = [(360, 588), (390, 792), (640, 312), (844, 342)]
TABLETS = [(500, 500), (560, 480), (820, 1000), (1180, 700)]
EDGES = [(0, 180), (270, 90), (90, 90), (0, 90, 180), (180, 0, 90, 270)]
MOST_TILES = {"worm": 4, "snail": 4, "ladybird": 4, "strawberry": 4, "blackberry": 4, "rubbish": 8}


def stage(players, size, **more):
    return Stage(*size, tuple(COLOURS)[:players], tuple(range(players)), **more)


def start(players, box=None, options=None):
    return History(burrow.new_match("dachs", players, 1, options, box)).state


@cache
def crowded_boxes():
    forests = [plant_any(clearings, seed) for clearings in (36, 31, 20) for seed in range(3)]
    boxes = [
        {"tokens": ["1:1"] * len(spots), "clearings": spots, "paths": paths}
        for spots, paths in forests
    ]
    return [*boxes, boxes[0] | {"tiles": MOST_TILES}, *extreme_boxes("dachs").values()]


def touch(one, other):
    across = min(one.x + one.w, other.x + other.w) - max(one.x, other.x)
    return min(across, min(one.y + one.h, other.y + other.h) - max(one.y, other.y)) > 0


def inside(box, outer):
    return outer.contains(box.at(0, 0)) and outer.contains(box.at(1, 1))


@pytest.mark.parametrize("size", PHONES, ids="{0[0]}x{0[1]}".format)
@pytest.mark.parametrize("players", [2, 4])
def test_up_to_36_clearings_are_a_fingers_width_apart_on_a_phone(size, players):
    for box in crowded_boxes():
        plan = layout(start(players, box), stage(players, size))
        buttons = [around(token.centre, TARGET) for token in plan.forest.tokens]
        assert all(inside(button, plan.forest.box) for button in buttons)
        assert not any(touch(*pair) for pair in combinations(buttons, 2))
        mat = around(plan.perch.mat.centre, TARGET)
        assert not any(touch(mat, other) for other in (plan.forest.box, *plan.tiles))


@pytest.mark.parametrize("players", [2, 3, 4])
def test_clearings_and_the_dock_keep_their_size_where_the_smallest_phone_zooms_out(players):
    zoom = 0.877  # at 320 x 568
    for box in (None, *crowded_boxes()):
        plan = layout(start(players, box), stage(players, (365, 588)))
        buttons = [around(token.centre, TARGET / zoom) for token in plan.forest.tokens]
        # Beside more than four rows of tiles, 36 clearings have only the room of a larger phone.
        if len(buttons) < 36 or len(plan.tiles) <= 24:
            assert not any(touch(*pair) for pair in combinations(buttons, 2))
        assert box or plan.tiles[0].w >= TARGET / zoom
        assert plan.dock.h >= DOCK[0]
        assert plan.dock.w >= DOCK[1]


@pytest.mark.parametrize("size", TABLETS, ids="{0[0]}x{0[1]}".format)
@pytest.mark.parametrize("edges", EDGES, ids=str)
@pytest.mark.parametrize("options", [{}, {"together": "5"}], ids=["race", "together"])
def test_each_card_lies_at_its_players_edge_and_faces_them(size, edges, options):
    state, flat = start(len(edges), options=options), stage(len(edges), size, edges=edges)
    plan, items = layout(state, flat), {it["id"]: it for it in scene.items(state, None, flat)}
    taken = [plan.dock, plan.forest.box, plan.board, *plan.cards[len(edges) :]]
    for seat, edge in enumerate(edges):
        card = items[f"player-{seat}"]
        (x, y), (width, height) = card["box"].centre, card["box"][2:]
        gaps = {0: size[1] - y, 90: x, 180: y, 270: size[0] - x}
        assert card["angle"] == edge == min(gaps, key=gaps.get)
        taken.append(around((x, y), *((height, width) if edge % 180 else (width, height))))
    assert all(inside(box, flat.box) for box in taken)
    assert not any(touch(*pair) for pair in combinations(taken, 2))


@pytest.mark.parametrize("size", [*PHONES, *TABLETS], ids="{0[0]}x{0[1]}".format)
@pytest.mark.parametrize("players", [2, 4])
def test_no_tile_ever_moves_or_changes_size(size, players):
    small = burrow.suggest("dachs", ["little"] * players, 1).box
    for box in (None, small, crowded_boxes()[0]):
        match = burrow.new_match("dachs", players, 1, {"preview": "on"}, box)
        headless_table.seated(match, ["human", "easy"] * (players // 2))
        places = set()
        for frame, _ in islice(headless_table.play_through(match, size), 70):
            tiles = [it for it in frame["items"] if it["id"].startswith(("tile-", "gap-"))]
            places |= {(it["id"].split("-")[1], it["box"], it.get("angle")) for it in tiles}
            tracks = frame["timeline"]["tracks"]
            assert not [it for it in tracks if it.item.startswith("tile-") and it.channel == "box"]
        assert len(places) == len(tiles)


@pytest.mark.parametrize("size", [*PHONES, *TABLETS], ids="{0[0]}x{0[1]}".format)
def test_pawns_stand_whole_in_the_forest_with_their_hats(size):
    for box in (None, *crowded_boxes()[::3]):
        state, where = start(4, box), stage(4, size, hats=(min(HATS),) * 4)
        forest = layout(state, where).forest.box
        for clearing in range(len(state.box.clearings)):
            crowd = state._replace(phase="move", pawns=(clearing,) * (1 + clearing % 4))
            for pawn in (it for it in scene.items(crowd, None, where) if it["id"][:5] == "pawn-"):
                boxes = outlines(pawn, pawn["box"])
                assert all(inside(limb, forest) for limb in boxes), (clearing, pawn["id"])


def outlines(item, box):
    yield box
    for child in item.get("children", ()):
        yield from outlines(child, box.part(*child["box"]))


@pytest.mark.parametrize("edges", [(180, 0, 90, 270), (90, 90, 270, 0)], ids=str)
def test_what_a_player_must_read_faces_her_and_the_tiles_stay_as_they_lie(edges):
    history = History(play_on(burrow.new_match("dachs", 4, 1), 1, 60))
    flat, seen = stage(4, TABLETS[-1], edges=edges), set()
    for state in map(history.state_at, history.stops()):
        items = {item["id"]: item for item in walk(scene.items(state, None, flat))}
        read = {"move": ("clearing-0", "pass"), "flip": ("close-token",)}.get(state.phase, ())
        angles = [items[name].get("angle", 0) for name in read]
        if state.phase == "flip":
            angles += [items[name]["parts"][-1]["angle"] for name in ("close-wish", "close-die")]
            seen.add(state.seat)
        assert set(angles) <= {edges[state.seat]}
        assert not any("angle" in items[name] for name in items if name.startswith("tile-"))
    assert seen == {0, 1, 2, 3}


def test_each_season_has_a_look_of_its_own_and_changes_nothing_else():
    history = History(play_on(burrow.new_match("dachs", 2, 1), 1, 4))
    looks, buttons = set(), set()
    for land in (None, *range(LANDS)):
        where = stage(2, PHONES[1], land=land)
        items = scene.items(history.state, None, where)
        timeline = Timeline(items, items)
        scene.fidget(timeline, history.state, where, 0)
        props = [prop.item for prop in timeline.script()["props"]]
        shown = walk([*scene.backdrop(history.state, where).items, *items, *props])
        drawn = frozenset(part.get("picture") for item in shown for part in item["parts"]) - {None}
        assert all(pictures.svg(name) for name in pictures.layers(drawn))
        looks.add((shown[0]["parts"][0]["fill"], drawn))
        buttons.add(tuple((item["box"], item["action"]) for item in items if "action" in item))
    assert [len(set(aspect)) for aspect in zip(*looks, strict=True)] == [LANDS + 1] * 2
    assert len(buttons) == 1
    assert all(pictures.svg(name) for season in SEASONS for name in season.swaps.values())
