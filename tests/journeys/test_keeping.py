"""A child's place through tabs, backups and imports, by the page's own requests."""

import json

from burrow.core.journey import journey_of
from burrow.core.setup import find_game
from burrow.household.journeys import progress_of
from support.page import Tab

NAMES = [stop.name for stop in journey_of(find_game("hugo")).stops]


def set_out(tab, child):
    query, told = {"person": child, "game": "hugo"}, {"kind": "enter"}
    given = {"name": "stop", "query": query, "size": (360, 640), "painted": "", "told": told}
    plan = tab.transact("scene", **given)["address"]["state"]
    return tab.begin(plan | {"seed": 1})


def progress(tab, child):
    return progress_of(tab.household(), child, "hugo")


def travelled(games):
    tab = Tab()
    child = tab.add_person(name="Mia", age="little")
    for _ in range(games):
        set_out(tab, child).play_on()
    return tab, child


def test_a_stop_is_one_game_and_counts_once_in_any_number_of_tabs():
    tab, child = travelled(0)
    second = Tab(tab.store)
    assert set_out(tab, child).save["id"] == set_out(second, child).save["id"]
    tab.play_on()
    counted = progress(tab, child)
    assert len(counted["won"]) + sum(counted["losses"].values()) == 1
    second.open().play_on()
    assert progress(second, child) == counted


def test_an_older_backup_takes_no_stop_away_and_a_newer_one_brings_them():
    tab, child = travelled(1)
    older, other = tab.back_up(), Tab()
    other.receive(older)
    for _ in range(2):
        set_out(tab, child).play_on()
    furthest = progress(tab, child)["won"]
    assert len(furthest) > len(progress(other, child)["won"])
    tab.receive(older)
    other.receive(tab.back_up())
    assert progress(tab, child)["won"] == progress(other, child)["won"] == furthest
    assert set_out(other, child).record["meta"]["stop"] == NAMES[len(furthest)]


def test_a_finished_stop_that_is_imported_moves_nobody_on():
    tab, child = travelled(0)
    other = Tab()
    other.receive(tab.back_up())
    exported = set_out(tab, child).play_on().export()
    assert json.loads(exported)["meta"]["stop"] == NAMES[0]
    other.receive(exported)
    assert progress(other, child) != progress(tab, child)
    assert (progress(other, child)["won"], progress(other, child)["losses"]) == ([], {})
