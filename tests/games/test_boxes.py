"""Boxes: what is accepted, how they are saved, and the rules that only other boxes reach."""

import json
import pickle
from collections import Counter

import pytest

import burrow
from support.boxes import extreme_boxes, some_boxes
from support.hugo import SYMBOLS, TRACKS
from support.records import SAMPLES, load, play_on, record, refusal

SMALL = {
    "tiles": {"strawberry": 2, "worm": 2, "snail": 2, "rubbish": 1},
    "tokens": ["1:1", "1:1", "1:2", "1:2", "2:3", "3:5"],
    "clearings": [[0.2, 0.2], [0.8, 0.2], [0.2, 0.5], [0.8, 0.5], [0.2, 0.8], [0.8, 0.8]],
    "paths": [[0, 1], [0, 2], [1, 3], [2, 4], [3, 5], [4, 5]],
}
CARDS = dict.fromkeys(SYMBOLS, 3)


def last_replaced(key, entry):
    return SMALL | {key: [*SMALL[key][:-1], entry]}


BAD_DACHS = [  # the box, the code, and what the message must name
    ([], "box-form", ["[]", "object"]),
    ({"steps": 3}, "box-key", ["steps", "3", "tiles", "paths"]),
    ({"tiles": None}, "box-form", ["tiles", "None"]),
    ({"tiles": {"cake": 2}}, "box-key", ["tiles", "cake", "worm"]),
    ({"tiles": {"worm": 5, "snail": 1}}, "box-number", ["tiles.worm", "5", "0 to 4"]),
    ({"tiles": {"worm": True, "snail": 4}}, "box-number", ["tiles.worm", "True"]),
    ({"tiles": {"worm": 2.0, "snail": 4}}, "box-number", ["tiles.worm", "2.0"]),
    ({"tiles": {"worm": 3, "snail": 3, "rubbish": 9}}, "box-number", ["rubbish", "0 to 8"]),
    ({"tiles": {"worm": 4, "snail": 0, "rubbish": 4}}, "box-foods", ["tiles", "2 different"]),
    ({"tiles": {"worm": 2, "snail": 1}}, "box-count", ["tiles", "4 to", "not 3"]),
    ({"tiles": {"worm": 2, "snail": 2}}, "box-token-number", ["tokens", "5:8", "up to 4"]),
    ({"tokens": SMALL["tokens"]}, "box-tokens", ["tokens", "25", "not 6"]),
    ({"tokens": "1:1"}, "box-form", ["tokens", "list"]),
    *((last_replaced("tokens", it), "box-form", ["1 to 5"]) for it in ("6:1", "1:0", "1:10", [1])),
    (SMALL | {"tokens": ["1:1"] * 3 + ["2:2"] * 3}, "box-starts", ["tokens", "at least 4"]),
    ({"clearings": SMALL["clearings"]}, "box-missing", ["paths"]),
    ({"paths": SMALL["paths"]}, "box-missing", ["clearings"]),
    (SMALL | {"clearings": SMALL["clearings"][:5]}, "box-count", ["clearings", "6 to 36"]),
    (SMALL | {"clearings": [[0, 0]] * 37}, "box-count", ["clearings", "not 37"]),
    *(
        (last_replaced("clearings", it), "box-form", ["clearings", "0 to 1"])
        for it in ([1.01, 0], [float("nan"), 0], [1], "ab", [True, 1], ["1", 1])
    ),
    (last_replaced("clearings", [0.2, 0.959]), "box-too-close", ["4 and 5", "0.16", "0.959"]),
    *(
        (last_replaced("paths", it), "box-form", ["paths", "0 to 5"])
        for it in ([4, 4], [4, 6], [-1, 0], [4, 5.0], [1, 2, 3], None)
    ),
    (last_replaced("paths", [1, 0]), "box-path-twice", ["paths", "[1, 0]"]),
    (SMALL | {"paths": SMALL["paths"][:4]}, "box-cut-off", ["paths", "clearing 5"]),
]
BAD_HUGO = [
    ({"steps": {"moon": 6}}, "box-key", ["steps", "moon", "forest"]),
    ({"steps": {"mine": 2}}, "box-number", ["steps.mine", "2", "3 to 30"]),
    ({"steps": {"mine": 31}}, "box-number", ["steps.mine", "31"]),
    ({"steps": 6}, "box-form", ["steps", "forest"]),
    ({"spinners": {"mine": ["gold up"] * 3}}, "box-count", ["spinners.mine", "4 to 12"]),
    ({"spinners": {"mine": ["gold up"] * 13}}, "box-count", ["not 13"]),
    ({"spinners": {"mine": ["trap up"] * 4}}, "box-form", ["trap up", "obstacle"]),
    ({"cards": {"up": 20}}, "box-missing", ["cards.left", "down"]),
    ({"cards": CARDS | {"up": 0}}, "box-symbol", ["cards.up", "forest", "1 to 20"]),
    ({"cards": CARDS | {"up": 21}}, "box-number", ["cards.up", "21"]),
    ({"cards": CARDS | {"up": 2}}, "box-count", ["cards", "15", "not 14"]),
    ({"doors": {"free": 3}}, "box-count", ["doors", "6 to 30"]),
    ({"doors": {"free": 30, "gold": 3}}, "box-count", ["not 33"]),
    ({"doors": {"free": 7}}, "box-piles", ["doors", "multiple of 3"]),
    ({"doors": {"free": 2, "gold": 1, "fail": 3}}, "box-freeing", ["doors", "at least 4"]),
    ({"doors": {"free": 9, "fail": -3}}, "box-number", ["doors.fail", "-3"]),
]


@pytest.mark.parametrize(
    ("game", "box", "code", "words"),
    [
        *(("dachs", *case) for case in BAD_DACHS),
        *(("hugo", *case) for case in BAD_HUGO),
        ("pig", {"pigs": 2}, "box-key", ["pigs", "none"]),
    ],
)
def test_a_bad_box_is_refused_with_what_would_be_right(game, box, code, words):
    with pytest.raises(burrow.SetupError) as caught:
        burrow.new_match(game, box=box)
    assert caught.value.code == code
    assert [word for word in words if word not in str(caught.value)] == []
    text = record(game, format=2, box=box)
    if "NaN" not in text:
        assert str(caught.value) in str(refusal(text))


def test_clearings_may_be_exactly_the_least_gap_apart():
    assert burrow.new_match("dachs", box=last_replaced("clearings", [0.36, 0.8])).box


@pytest.mark.parametrize("game", ["dachs", "hugo"])
def test_the_whole_box_of_a_match_gives_the_same_match(game):
    for box in some_boxes(game, 20).values():
        match = burrow.new_match(game, 2, 1, box=box)
        twin = burrow.new_match(game, 2, 1, box=json.loads(json.dumps(match.box)))
        assert (twin.dumps(), hash(twin.view(0))) == (match.dumps(), hash(match.view(0)))
        assert pickle.loads(pickle.dumps(match.view(0))) == match.view(0)


def test_what_is_left_out_stays_standard_and_the_box_cannot_be_changed():
    given = {"steps": {"forest": 6}}
    match, standard = burrow.new_match("hugo", box=given), burrow.new_match("hugo").box
    given["steps"]["forest"] = match.box["steps"]["mine"] = 7
    assert match.box == standard | {"steps": dict(zip(TRACKS, (6, 15, 15, 15), strict=True))}
    with pytest.raises(TypeError):
        match.view(0).box.steps["forest"] = 3


@pytest.mark.parametrize("game", ["dachs", "hugo", "pig"])
def test_the_standard_box_however_it_is_given_is_written_as_format_1(game):
    plain = burrow.new_match(game, 2, 1)
    backwards = {key: it[::-1] for key, it in plain.box.items() if key in ("tokens", "paths")}
    for box in ({}, plain.box, plain.box | backwards):
        assert burrow.new_match(game, 2, 1, box=box).dumps() == plain.dumps()
    assert {"format": 1}.items() <= (saved := json.loads(plain.dumps())).items()
    assert "box" not in saved


def test_another_box_is_written_as_format_2_which_needs_it():
    saved = json.loads(burrow.new_match("dachs", box=SMALL).dumps())
    assert (saved["format"], saved.pop("box")) == (2, SMALL)
    assert refusal(json.dumps(saved)).details == {"field": "box"}
    assert refusal(json.dumps(saved | {"box": None})).details == {"field": "box"}


def test_format_1_still_ignores_a_key_named_box():
    saved = json.loads((SAMPLES / "records" / "dachs-three.json").read_bytes())
    assert json.loads(burrow.loads(json.dumps(saved | {"box": "shoes"})).dumps()) == saved


def small_table(*moves, **options):
    """Places 0 and 1 hold strawberries (die 2), 2 and 3 worms (4), 4 and 5 snails (5)."""
    tiles = "tiles strawberry strawberry worm worm snail snail rubbish"
    opening = ["tokens 1:1 1:1 1:2 1:2 2:3 3:5", tiles, "place 2", "place 3"]
    return load("dachs", [*opening, *moves], 2, options, format=2, box=SMALL)


def hunt(clearing, *places):
    dice = {0: 2, 1: 4, 2: 5}
    finds = (("roll", f"die {dice[at // 2]}", f"flip {at}") for at in places)
    return [f"go {clearing}", *(move for find in finds for move in find)]


def test_the_die_never_names_a_food_that_is_not_face_down():
    for moves, faces in ((["go 2"], (2, 4, 5)), (["pass", *hunt(5, 2, 3)], (2, 5))):
        for face in set(range(1, 7)) - set(faces):
            with pytest.raises(burrow.RecordError):
                small_table(*moves, "roll", f"die {face}")
        assert all(small_table(*moves, "roll", f"die {face}") for face in faces)


def test_a_preview_shows_all_tiles_if_there_are_fewer_than_six():
    match = burrow.new_match("dachs", 2, 1, {"preview": "on"}, extreme_boxes("dachs")["smallest"])
    assert [bool(seen) for seen in play_on(match, actions=2).view(0).sightings] == [True] * 4


EMPTYING = [  # seat 0 wins 2 + 1 + 3 points, and seat 1 wins 2 + 1 + 5
    *(*hunt(2, 0), *hunt(3, 0), *hunt(0, 0), *hunt(1, 0)),
    *("go 2", "go 3", *hunt(4, 0, 1), *hunt(5, 0, 1, 2)),
]


@pytest.mark.parametrize(
    ("target", "winner"), [("20", 1), ("10,20", 0), ("10,12", 0), ("10,11", 1), ("7,8", 1)]
)
def test_when_the_tokens_run_out_the_fewest_points_to_go_win(target, winner):
    assert small_table(*EMPTYING[:-1], target=target).result is None
    assert small_table(*EMPTYING, target=target).result == (winner, (6, 8))


def test_when_the_tokens_run_out_players_on_one_side_all_win():
    result = small_table(*EMPTYING, target="99", together="1").result
    assert (result.winner, result.winners) == (1, (0, 1))


def test_hugo_is_dealt_from_its_box_and_runs_its_tracks():
    box = extreme_boxes("hugo")["lopsided"] | {"spinners": {"mine": ["gold up"] * 11}}
    match = play_on(burrow.new_match("hugo", 4, 1, box=box | {"doors": {"free": 6}}))
    assert Counter(match.moves[5].split()[1:]) == box["cards"]
    assert {f"sector {n}" for n in range(11)} == {m for m in match.moves if "sector" in m}
    assert sum(match.view(0).pile_sizes) == 2


def test_an_empty_pile_of_doors_cannot_be_chosen():
    box = {"steps": dict.fromkeys(TRACKS, 3), "doors": {"free": 6}}
    match, offers = burrow.new_match("hugo", 4, 1, box=box), []
    while actions := match.legal_actions():
        offers += [len(actions)] * actions[0].startswith("door")
        match.play(actions[0])
    assert offers == [3, 3, 2, 2]
