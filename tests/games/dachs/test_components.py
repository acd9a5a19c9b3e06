from collections import Counter
from itertools import combinations

import pytest

import burrow
from burrow.games.dachs.components import STANDARD
from support.dachs import ALL_TOKENS, DEAL, FOODS, TOKENS, after
from support.records import load

NEIGHBOURS, PATHS, PLACES = STANDARD.neighbours, STANDARD.paths, STANDARD.clearings


def test_there_are_25_tokens_worth_112_points():
    name, *tokens = burrow.new_match("dachs", seed=3).moves[0].split()
    assert name == "tokens"
    assert sorted(tuple(map(int, token.split(":"))) for token in tokens) == ALL_TOKENS
    assert (len(tokens), sum(points for _, points in ALL_TOKENS)) == (25, 112)


def test_there_are_three_tiles_of_each_food_and_five_of_rubbish():
    name, *tiles = burrow.new_match("dachs", seed=3).moves[1].split()
    assert name == "tiles"
    assert Counter(tiles) == dict.fromkeys(FOODS, 3) | {"rubbish": 5}


@pytest.mark.parametrize(
    "moves",
    [
        [TOKENS.replace("5:9", "5:8")],
        [TOKENS + " 1:1"],
        [TOKENS.removesuffix(" 1:2")],
        [TOKENS, DEAL[1].replace("rubbish", "worm", 1)],
        [DEAL[1], TOKENS],
    ],
    ids=["other points", "a token more", "a token less", "a fourth worm", "tiles first"],
)
def test_a_set_up_with_other_components_is_refused(moves):
    with pytest.raises(burrow.RecordError):
        load("dachs", moves)


@pytest.mark.parametrize(("face", "food"), list(enumerate(FOODS, 1)))
def test_each_face_of_the_die_names_its_food(face, food):
    assert after("go 6", "roll", f"die {face}").view(0).food == food


@pytest.mark.parametrize("face", [0, 7])
def test_the_die_has_no_other_face(face):
    with pytest.raises(burrow.RecordError):
        after("go 6", "roll", f"die {face}")


def test_paths_lead_both_ways_and_none_is_listed_twice():
    steps = [(here, there) for here in range(25) for there in NEIGHBOURS[here]]
    assert sorted(steps) == sorted([*PATHS, *((b, a) for a, b in PATHS)])
    assert len(set(steps)) == len(steps)


def test_the_forest_is_connected():
    reached = {0}
    for _ in range(25):
        reached |= {there for here in reached for there in NEIGHBOURS[here]}
    assert reached == set(range(25))


def test_a_clearing_has_2_to_6_neighbours_and_about_4_on_average():
    degrees = [len(neighbours) for neighbours in NEIGHBOURS]
    assert len(degrees) == 25
    assert 2 <= min(degrees) <= max(degrees) <= 6
    assert 3.5 <= sum(degrees) / 25 <= 4.2


def side(path, clearing):
    (ax, ay), (bx, by), (x, y) = (PLACES[index] for index in (*path, clearing))
    return (bx - ax) * (y - ay) - (by - ay) * (x - ax)


def test_no_paths_cross():
    def parts(path, other):
        return side(path, other[0]) * side(path, other[1]) < 0

    assert [(p, q) for p, q in combinations(PATHS, 2) if parts(p, q) and parts(q, p)] == []


def test_no_path_runs_through_a_third_clearing():
    for path in PATHS:
        start, end = (complex(*PLACES[clearing]) for clearing in path)
        for clearing in set(range(25)) - set(path):
            spot = complex(*PLACES[clearing])
            along = min(1, max(0, ((spot - start) / (end - start)).real))
            assert abs(start + along * (end - start) - spot) > 0.07, (path, clearing)
