"""The table of stops. `python build.py bench journey` plays them all; this plays a sample."""

from itertools import pairwise

import pytest

import burrow
from burrow.core.journey import MOST_EASE
from burrow.games.hugo.journey import JOURNEY, LANDS
from sitebuild.bench.journey import Trial, play

NAMES = [stop.name for stop in JOURNEY.stops]


def wins(name, age, games, ease=0):
    return play(Trial("hugo", NAMES.index(name), age, games, ease)).wins


def test_it_leads_from_two_symbols_to_the_rulebooks_game():
    first, *_, last = stops = burrow.journey("hugo", 1)
    assert len(stops) >= 20
    assert sum(count > 0 for count in first.box["cards"].values()) == 2
    assert (last.options, len(last.bots)) == ({}, 1)
    assert burrow.new_match("hugo", box=last.box).box == burrow.new_match("hugo").box
    assert JOURNEY.stops[-1].setup(0, 0).rivals[0].level == "expert"
    assert max(stop.minutes for stop in stops[:-1]) <= 8


def test_each_stop_brings_one_new_thing():
    rows = [row for land in LANDS for row in land]
    for before, row in pairwise(rows):
        assert len(row.new) + (row.rivals > before.rivals) == 1, row.name
        assert row.picture != before.picture


@pytest.mark.parametrize("name", NAMES[:3])
def test_a_little_player_wins_the_first_stops(name):
    assert wins(name, "little", 40) >= 0.8


def test_it_grows_harder_for_a_big_player():
    assert wins("witch", "big", 50) > wins("die", "big", 50) >= 1 / 3


def test_at_its_easiest_a_little_player_wins_even_the_last_stop():
    assert wins("rulebook", "little", 30, MOST_EASE) > 0.5
