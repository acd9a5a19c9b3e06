"""Quick games. `python build.py bench family` plays every mix; this plays a sample."""

from itertools import combinations, product
from math import dist

import pytest

import burrow
from burrow.core.game import LEVELS
from burrow.core.quick import AGES
from burrow.core.setup import find_game
from burrow.core.suggest import quick_game, rulebook_minutes
from burrow.games.dachs import quick
from burrow.games.dachs.bots.family import FAMILY
from burrow.games.dachs.state import Sighting
from sitebuild.bench import family
from sitebuild.bench.family import Trial
from support.records import played_by

DACHS = find_game("dachs")


@pytest.mark.parametrize(
    "trial",
    [
        Trial("dachs", ("little", "grown"), 200),
        Trial("dachs", ("big", "medium"), 200),
        Trial("dachs", ("grown", "little", "big", "little"), 160),
        Trial("dachs", ("little",), 200, together=True),
        Trial("hugo", ("little", "easy"), 40),
        Trial("hugo", ("little", "big", "grown", "grown"), 80),
    ],
    ids=lambda trial: f"{trial.game} {','.join(trial.seats)}",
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
        assert played_by(game, seats, seed, plan.options, plan.box, actions=500).result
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


def test_the_weakest_seat_picks_the_tiles():
    def tiles(*seats):
        return sum(burrow.suggest("dachs", seats, 1).box["tiles"].values())

    assert tiles("grown", "little") == tiles("easy", "grown") < tiles("big", "expert")
    assert tiles("big", "expert") < tiles("grown", "hard")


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
    assert rulebook_minutes(find_game("hugo"), ["big"] * 4) == pytest.approx(25, abs=3)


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
