"""Quick games. `python build.py bench family` plays every mix; this plays a sample."""

from collections import Counter
from itertools import combinations, product
from math import dist
from statistics import mean

import pytest

import burrow
from burrow.core.bots import bot_seed
from burrow.core.game import LEVELS
from burrow.core.match import steps_of
from burrow.core.quick import AGES, Quick, Suggestion
from burrow.core.setup import find_game
from burrow.core.suggest import quick_game, rulebook_minutes
from burrow.games.dachs import quick
from burrow.games.dachs.bots.family import FAMILY, Person
from burrow.games.dachs.state import Sighting
from sitebuild.bench import family
from sitebuild.bench.family import Trial
from support.records import played_by

DACHS = find_game("dachs")


@pytest.mark.parametrize(
    "trial",
    [
        Trial(("little", "grown"), 200),
        Trial(("big", "medium"), 200),
        Trial(("grown", "little", "big", "little"), 160),
        Trial(("little",), 200, together=True),
        Trial(("little", "easy"), 200, growth=3),
    ],
    ids=lambda trial: ",".join(trial.seats),
)
def test_the_model_family_meets_every_goal(trial):
    found = family.play(trial)
    assert [figure for figure in family.figures("", trial, [found]) if not figure.met] == []
    assert found.promised_minutes == pytest.approx(found.minutes, abs=1.5)


@pytest.mark.parametrize(("game", "together"), [("dachs", False), ("dachs", True), ("hugo", False)])
def test_every_mix_of_people_and_computers_gets_a_legal_short_game(game, together):
    for seed, pair in enumerate(product((*AGES, *LEVELS), repeat=2)):
        seats = (pair * 2)[: 2 + seed % 3]
        plan = burrow.suggest(game, seats, seed, together)
        assert played_by(game, seats, seed, plan.options, plan.box, actions=900).result
        assert len(plan.bots) == sum(seat in LEVELS for seat in seats)
        assert 1 <= plan.minutes <= 10


def test_somebody_who_only_passes_never_wins():
    for seed, seats in enumerate(product(("little", "grown", "expert"), repeat=3)):
        plan = burrow.suggest("dachs", ["little", *seats][: 2 + seed % 3], seed)
        match = played_by("dachs", ["passer", *seats][: 2 + seed % 3], seed, *plan[:2])
        assert (match.scores[0], match.result.winner == 0) == (0, False)


def side(a, b, point):
    return (b[0] - a[0]) * (point[1] - a[1]) - (b[1] - a[1]) * (point[0] - a[0])


@pytest.mark.parametrize("players", [2, 3, 4])
def test_each_seed_has_its_own_tidy_forest(players):
    boxes = [burrow.suggest("dachs", ["big"] * players, seed).box for seed in range(25)]
    assert len({str(box["clearings"]) for box in boxes}) == 25
    assert burrow.suggest("dachs", ["big"] * players, 3).box == boxes[3]
    for box in boxes:
        spots = box["clearings"]
        lines = [(spots[one], spots[other]) for one, other in box["paths"]]
        assert all(sum(spot in line for line in lines) >= 2 for spot in spots)
        for one, other in combinations(lines, 2):
            crossings = [side(*a, b[0]) * side(*a, b[1]) for a, b in ((one, other), (other, one))]
            assert max(crossings) > -1e-9
        for (a, b), spot in product(lines, spots):
            on_the_way = [
                [p + (q - p) * n / 8 for p, q in zip(a, b, strict=True)] for n in range(9)
            ]
            assert spot in (a, b) or min(dist(spot, point) for point in on_the_way) > 0.12


def tiles(*seats, growth=0):
    return sum(quick_game(DACHS, seats, 1, False, growth=growth).box["tiles"].values())


def test_the_youngest_person_picks_the_tiles():
    assert tiles("grown", "little") == tiles("little", "expert") < tiles("big", "easy")
    assert tiles("big", "easy") < tiles("grown", "easy")


def test_the_forest_grows_with_a_child_as_far_as_her_age_allows():
    assert [tiles("little", "easy", growth=n) for n in (0, 1, 2, 3, 4, 99)] == [
        9,
        11,
        12,
        14,
        16,
        16,
    ]
    assert tiles("big", "medium", growth=99) == 23
    boxes = [quick_game(DACHS, ["big", "easy"], 1, False, growth=n).box for n in (0, 2, 99)]
    assert [len(box["clearings"]) for box in boxes] == [16, 18, 20]


@pytest.mark.parametrize("lean", [-12, 0, 5, 12])
def test_one_person_has_the_finish_line_of_her_computers(lean):
    for age, level, computers in product(AGES, LEVELS, (1, 3)):
        plan = quick_game(DACHS, [level] * computers + [age], 1, False, [0] * computers + [lean])
        assert plan.options["target"].isdigit()
        assert min(plan.strengths[:-1]) > plan.strengths[-1] == 0


@pytest.mark.parametrize("lean", [-3, 0, 3])
def test_no_computer_has_a_head_start_on_a_child(lean):
    plan = quick_game(DACHS, ["grown", "easy", "little"], 1, False, [0, 0, lean])
    grown, computer, little = map(int, plan.options["target"].split(","))
    assert grown > computer >= little


def test_each_level_and_each_step_of_lean_is_another_memory():
    for age in AGES:
        by_level = [burrow.suggest("dachs", [age, level], 1).strengths[1] for level in LEVELS]
        plans = (quick_game(DACHS, [age, "medium"], 1, False, [-n]) for n in range(-12, 13))
        for strengths in (by_level, [plan.strengths[1] for plan in plans]):
            assert strengths == sorted(set(strengths))


@pytest.mark.parametrize(
    ("child", "lean", "least", "most"),
    [(Person(1, whim=9), 0, 0, 0.2), (Person(1, whim=9), 12, 0.6, 1), (Person(32), -12, 0, 0.55)],
)
def test_the_lean_reaches_children_far_from_the_model(child, lean, least, most):
    plan = quick_game(DACHS, ["little", "easy"], 1, False, [lean])
    games = (family.played(plan, ("little", "easy"), seed, child) for seed in range(100))
    assert least <= mean(match.result.winner == 0 for match in games) <= most


def test_a_suggestions_bots_play_as_the_page_plays_their_seats():
    plan = burrow.suggest("dachs", ["hard", "little", "easy"], 7)
    match = burrow.new_match("dachs", 3, 7, plan.options, plan.box)
    players = [plan.bots[0], burrow.new_bot("dachs", "little", bot_seed(7, 1)), plan.bots[1]]
    while (seat := match.to_move) is not None:
        match.play(players[seat].choose(match.view(seat)))
    assert match.moves == family.played(plan, ("hard", "little", "easy"), 7).moves
    unfitted = Suggestion(*plan)
    assert match.moves != family.played(unfitted, ("hard", "little", "easy"), 7).moves


def test_the_same_seed_and_age_give_the_same_game():
    one, other = (burrow.suggest("dachs", ["little", "easy"], 20270101) for _ in range(2))
    assert (one, one.strengths) == (other, other.strengths)


@pytest.mark.parametrize(
    ("seats", "chosen", "target"),
    [
        (["little", "grown"], "short", "7,10"),
        (["little", "grown"], "full", "15,25"),
        (["little", "grown"], "7", "7"),
        (["little", "grown"], "9,3", "9,3"),
        (["big", "medium"], "short", "10"),
    ],
)
def test_a_chosen_length_keeps_the_head_starts_and_a_chosen_number_stands(seats, chosen, target):
    plan = quick_game(DACHS, seats, 1, False, options={"target": chosen, "preview": "on"})
    assert plan.options == {"pass": "repair", "preview": "on", "target": target}


@pytest.mark.parametrize(
    ("box", "options"),
    [
        ({}, {}),
        ({"tiles": {"worm": 3, "snail": 3, "ladybird": 2}}, {}),
        (None, {"target": "short"}),
    ],
)
def test_the_day_is_fitted_to_a_familys_own_box_or_length(box, options):
    plan = quick_game(DACHS, ["big", "little"], 1, True, options=options, box=box)
    assert box is None or plan.box == burrow.new_match("dachs", box=box).box
    games = (family.played(plan, ("big", "little"), seed) for seed in range(100, 200))
    assert 0.6 <= mean(bool(match.result.winners) for match in games) <= 0.92


def test_a_plan_gets_the_lean_and_a_chosen_house_rule_replaces_its_own():
    def plan(wish):
        return Suggestion({"target": str(20 + wish.lean[0]), "pass": "repair"}, {}, 3)

    game = DACHS._replace(quick=Quick(plan, len))
    found = quick_game(game, ["big", "easy"], 1, False, [12], options={"pass": "point"})
    options, box, minutes = found
    assert (options, box, minutes) == ({"target": "32", "pass": "point"}, {}, 3)
    assert (found.strengths, len(found.bots)) == ((0, 0), 1)


def test_a_little_child_can_earn_the_rare_keepsakes_but_not_in_every_game():
    plan, earned = burrow.suggest("dachs", ["little", "easy"], 1), Counter()
    for seed in range(100):
        steps = steps_of(family.played(plan, ("little", "easy"), seed))
        earned.update(DACHS.finds(steps, 0, frozenset()).keys())
    assert 2 <= earned["crystal"] < earned["acorn"] <= 50


def test_a_lean_shifts_only_that_seats_target_and_never_too_far():
    def targets(*lean):
        options = quick_game(DACHS, ["little", "grown"], 1, False, lean).options
        return tuple(map(int, options["target"].split(",")))

    first, second = targets()
    assert targets(1, 0) == (first - 1, second)
    assert targets(0, -1)[1] > second
    assert targets(99, 0) == targets(3, 0) >= (quick.LEAST_TARGET, second)


def test_a_lean_gives_a_side_more_daylight():
    steps = [quick_game(DACHS, ["big"], 1, True, [n]).options["together"] for n in (-1, 0, 1)]
    assert list(map(int, steps)) == [int(steps[1]) + n for n in (-1, 0, 1)]


def test_the_rulebooks_game_takes_longer_and_most_for_the_smallest():
    pairs = (["little", "little"], ["big", "big"], ["grown", "expert"])
    minutes = [rulebook_minutes(DACHS, seats) for seats in pairs]
    assert minutes[0] > 30 > minutes[1] > minutes[2]


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (("pig", ["little", "big"]), "no quick game"),
        (("chess", ["little", "big"]), "dachs"),
        (("dachs", ["little"]), "2 to 4"),
        (("dachs", [], 1, True), "1 to 4"),
        (("dachs", "little,big"), "list"),
        (("dachs", ["little", "human"]), "grown"),
        (("dachs", ["little", "big"], -1), "seed"),
        (("dachs", ["little", "big"], 1, "off"), "True or False"),
        (("hugo", ["little", "big"], 1, True), "together"),
    ],
)
def test_a_wish_that_cannot_be_met_is_refused(arguments, words):
    with pytest.raises(burrow.SetupError, match=words):
        burrow.suggest(*arguments)


@pytest.mark.parametrize(("age", "count"), [("little", 3), ("big", 6), ("grown", 10)])
def test_a_model_player_remembers_the_last_different_tiles(age, count):
    def always_finds(others):
        """The snail in place 0 was shown, and then so many other tiles, ten times each."""
        seen = [Sighting("worm" if at else "snail", 10 * at) for at in range(others + 1)]
        view = burrow.new_match("dachs", 2, 1).view(0)
        view = view._replace(
            phase="flip",
            food="snail",
            actions=tuple(f"flip {at}" for at in range(23)),
            sightings=(*seen, *[None] * (22 - others)),
        )
        return {FAMILY[age].choose(view, seed) for seed in range(20)} == {"flip 0"}

    assert (always_finds(count - 1), always_finds(count)) == (True, False)
