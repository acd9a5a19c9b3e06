"""Dachs's table on the smallest phone, on a tablet lying flat, and in each season."""

from functools import cache
from itertools import combinations

import pytest

import burrow
from burrow.core.scene import COLOURS, DOCK, LANDS, TARGET, Stage, around
from burrow.core.timeline import Timeline, walk
from burrow.games.dachs import scene
from burrow.games.dachs.forest_generator import plant_any
from burrow.games.dachs.scene.layout import layout
from burrow.games.dachs.scene.seasons import SEASONS
from burrow.play.history import History
from sitebuild.site import pictures
from support.boxes import extreme_boxes
from support.records import play_on

PHONES = [(360, 588), (390, 792), (640, 312), (844, 342)]
TABLETS = [(500, 500), (560, 480), (820, 1000), (1180, 700)]
EDGES = [(0, 180), (0, 90, 180), (180, 0, 90, 270)]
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
        assert not touch(around(plan.waiting.mat.centre, TARGET), plan.forest.box)


@pytest.mark.parametrize("players", [2, 3, 4])
def test_clearings_and_the_dock_keep_their_size_where_the_smallest_phone_zooms_out(players):
    zoom = 0.877  # at 320 x 568
    for box in (None, *crowded_boxes()):
        plan = layout(start(players, box), stage(players, (365, 588)))
        buttons = [around(token.centre, TARGET / zoom) for token in plan.forest.tokens]
        assert not any(touch(*pair) for pair in combinations(buttons, 2))
        assert plan.dock.h >= DOCK[0]
        assert plan.dock.w >= DOCK[1]


@pytest.mark.parametrize("size", TABLETS, ids="{0[0]}x{0[1]}".format)
@pytest.mark.parametrize("edges", EDGES, ids=len)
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


def test_tiles_neither_move_nor_turn_for_whoever_is_in_turn():
    history = History(play_on(burrow.new_match("dachs", 4, 1), 1, 60))
    hunts = [state for state in map(history.state_at, history.stops()) if state.phase == "flip"]
    assert {state.seat for state in hunts} == {0, 1, 2, 3}
    flat = stage(4, TABLETS[-1], edges=EDGES[-1])
    items = (item for state in hunts for item in scene.items(state, None, flat))
    tiles = {(it["id"], it["box"], it.get("angle")) for it in items if it["id"].startswith("tile-")}
    assert len(tiles) == hunts[0].box.places
    assert {angle for *_, angle in tiles} == {None}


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
