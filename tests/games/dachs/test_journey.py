"""Dachs's journey. `python build.py bench journey` plays every stop; this plays a sample."""

from itertools import pairwise

import pytest

import burrow
from burrow.core.game import LEVELS
from burrow.core.journey import MOST_EASE
from burrow.games.dachs.journey import JOURNEY
from sitebuild.bench.journey import Trial, play

NAMES = [stop.name for stop in JOURNEY.stops]


def match_at(stop):
    return burrow.new_match("dachs", 1 + len(stop.bots), 1, stop.options, stop.box)


def test_it_leads_from_four_tiles_to_the_rulebooks_game():
    first, *_, last = map(match_at, burrow.journey("dachs", 1))
    rulebook = burrow.new_match("dachs")
    assert sum(first.box["tiles"].values()) == 4
    assert (last.players, last.options, last.box) == (2, rulebook.options, rulebook.box)


def test_no_stop_is_the_one_before_it_with_other_paths():
    def components(stop):
        rules = {name: value for name, value in stop.options.items() if name != "target"}
        box = match_at(stop).box
        return len(stop.bots), sorted(rules), sorted(box["tiles"].values()), box["tokens"]

    for before, after in pairwise(burrow.journey("dachs", 1)[:-1]):
        assert components(before) != components(after), after.name


def test_a_food_comes_no_sooner_than_its_stop_and_is_there_at_it():
    for seed in range(3):
        stops = burrow.journey("dachs", seed)
        for food in ("snail", "blueberries", "ladybird", "blackberry", "rubbish"):
            assert next(stop.name for stop in stops if food in stop.box["tiles"]) == food


def test_each_land_ends_with_its_guardian_whose_memory_is_fitted():
    guardians = [stop.setup(1, 0).rivals[0] for stop in JOURNEY.stops if stop.guardian]
    assert tuple(rival.level for rival in guardians) == LEVELS
    assert all(rival.strength for rival in guardians)


@pytest.mark.parametrize(
    ("name", "age", "ease", "least", "most"),
    [
        ("first-hunt", "little", 0, 0.8, 1),
        ("race", "little", 0, 0.8, 1),
        ("twenty-tiles", "big", 0, 0.45, 0.75),
        ("three-rivals", "little", MOST_EASE, 0.5, 1),
    ],
)
def test_the_model_family_fares_as_the_table_means(name, age, ease, least, most):
    found = play(Trial("dachs", NAMES.index(name), age, 60, ease))
    assert least <= found.wins <= most
    assert ease or found.minutes == pytest.approx(found.promised_minutes, abs=1.5)
