"""Earlier releases knew names and pawns. Every child finds all that she earned, once."""

import json

import pytest

from support.household import MIA, earned, home_of, play_short
from support.page import Tab, person
from support.records import SAMPLES

NAMESAKES = (SAMPLES / "cases/shelf-with-namesakes.json").read_bytes()
ALL_THEY_EARNED = [("", "big", 6), ("", "little", 3), ("Mia", "big", 5), ("Mia", "little", 9)]


def old_device(backup):
    tab, fields = Tab(), json.loads(backup)
    tab.store.results = {result["id"]: result for result in fields["results"]}
    tab.store.names = fields["people"]
    return tab


def old_backup(*tables, prefix="game"):
    """Everybody has found one worm in each game."""
    did = {"here": True, "won": False, "memory": None, "finds": {"worm": 1}}
    results = [
        {"version": 2, "id": f"{prefix}{at}", "game": "dachs", "ended": at, "players": players}
        for at, players in enumerate([seat | did for seat in table] for table in tables)
    ]
    fields = {"kind": "burrow-shelf", "version": 2, "people": [], "results": results, "saves": []}
    return json.dumps(fields).encode()


def test_a_device_with_namesakes_and_its_backup_give_the_same_people_once():
    imported, migrated = Tab(), old_device(NAMESAKES)
    assert earned(migrated) == ALL_THEY_EARNED
    for tab in (imported, imported, migrated):
        tab.receive(NAMESAKES)
        assert earned(tab) == ALL_THEY_EARNED
    migrated.receive(imported.back_up())
    assert earned(migrated) == ALL_THEY_EARNED
    members = migrated.ask("members", home=migrated.store.home)
    assert members["alike"] == []
    assert len({one["portrait"] for one in members["people"]}) == 4


def test_old_games_give_no_pick_and_shut_the_gate():
    tab = old_device(NAMESAKES)
    assert tab.settled_home()["household:here"]["finished"]
    assert tab.store.documents("burrow") == []


def test_a_game_that_fits_neither_namesake_is_kept_apart_and_offered_for_joining():
    twins = person("Kim", "red"), person("Kim", "blue")
    tab = old_device(old_backup(twins, [person("Kim", "red")], [person("Kim", "green")]))
    assert [finds for *_, finds in earned(tab)] == [1, 1, 2]
    assert len(tab.ask("members", home=tab.store.home)["alike"]) == 2


def test_equal_names_from_two_old_devices_are_one_person_and_equal_pawns_are_not():
    tab = old_device(old_backup([person("Mia"), person("", "blue")]))
    tab.receive(old_backup([person("MIA", "green"), person("", "blue")], prefix="other"))
    assert earned(tab) == [("", "big", 1), ("", "big", 1), ("Mia", "big", 2)]


def test_somebody_who_was_added_here_and_has_an_old_name_is_only_offered_for_joining():
    tab, _ = home_of(MIA)
    assert tab.receive(old_backup([person("Mia")]))["alike"]
    assert len(tab.people()) == 2


def test_an_old_unfinished_game_is_found_by_its_childs_face_and_the_far_player_gets_none():
    source, tab = Tab(), Tab()
    source.receive((SAMPLES / "page/shelf-2.json").read_bytes())
    tab.store.saves, tab.store.names = source.store.saves, [person("Mia"), person("Oma", "green")]
    (mia,) = tab.people()
    (row,) = tab.store.documents("row")
    assert (mia["name"], row["players"], row["begun"]) == ("Mia", mia["keys"], True)


@pytest.mark.parametrize("counted", [False, True])
def test_a_game_that_the_first_release_finished_gets_its_keepsakes(counted):
    now, tab = play_short(Tab(), person("Mia")), Tab()
    ((name, save),), (result,) = now.store.saves.items(), now.store.results.values()
    players = [
        {k: v for k, v in one.items() if k not in ("finds", "person")} for one in result["players"]
    ]
    old = {"version": 1, "id": name, "game": "dachs", "players": players, "ended": 5}
    tab.store.saves, tab.store.results = (
        {name: save | {"version": 1}},
        {name: old} if counted else {},
    )
    assert earned(tab) == earned(now)
    assert (tab.store.results[name]["ended"] == 5) == counted
