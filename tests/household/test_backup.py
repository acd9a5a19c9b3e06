"""A backup holds everything, and restoring it loses and doubles nothing."""

import json
from random import Random

import pytest

from burrow.corner.counts import counts_of
from support.household import MIA, SAM, earned, home_of, play_short, seat
from support.page import SHORT, Tab, computer, plan, refused
from support.records import SAMPLES


def a_used_device():
    tab, mia, sam = home_of(MIA, SAM)
    tab.transact("choose", game="hugo", changes={"hintsOff": True})
    play_short(tab, seat(tab, mia))
    tab.start("hugo", "quick", mia, "far:grown:1").play_on()
    return tab.start("hugo", "rulebook", sam)


def untimed(device):
    home = {key: one | {"updated": 0} for key, one in device["home"].items()}
    return device | {"home": home, "saves": sorted(device["saves"], key=lambda save: save["id"])}


def test_one_file_restores_everything_and_a_second_time_adds_nothing():
    old, new = a_used_device(), Tab()
    file = old.back_up(pace="slow")
    first, second = new.receive(file), new.receive(file)
    assert untimed(new.store.device()) == untimed(old.store.device())
    assert (json.loads(file)["settings"], first["note"][1]) == ({"pace": "slow"}, {"games": 3})
    assert (second["note"][1], second["change"]["saves"]) == ({"games": 0}, [])
    assert second["change"]["home"] == {}


def test_an_old_backup_takes_no_move_and_no_new_name_away():
    tab, mia, sam = home_of(MIA, SAM)
    file = tab.start("hugo", "rulebook", mia, sam).back_up()
    tab.play("start mine")
    tab.transact("change_person", person=mia, changes={"name": "Mimi"})
    tab.receive(file)
    assert list(tab.store.saves.values()) == [tab.save]
    assert {one["name"] for one in tab.people()} == {"Mimi", "Sam"}


def test_two_different_finishes_of_one_game_are_two_games_whichever_way_they_are_merged():
    here, mia = home_of(MIA)
    here.begin(plan("dachs", seat(here, mia), computer(), seed=1, **SHORT["dachs"]))
    there = Tab()
    there.receive(here.back_up())
    here.play_on(Random(1).choice)
    there.open(here.save["id"]).play_on(Random(2).choice)
    assert here.record["moves"] != there.record["moves"]
    for _ in range(2):
        here.receive(there.back_up())
        there.receive(here.back_up())
    for tab in (here, there):
        assert (len(tab.store.saves), len(tab.store.results)) == (2, 2)
        assert tab.people()[0]["finds"]["dachs/lantern"] == 2


def test_a_game_that_two_homes_played_by_link_is_one_game_and_counts_for_both():
    (here, mia), (there, sam) = home_of(MIA), home_of(SAM)
    here.begin(plan("dachs", seat(here, mia), seat(there, sam), away=[1], seed=1, **SHORT["dachs"]))
    sender, receiver, choose = here, there, Random(1).choice
    while receiver.save is None or receiver.save["toMove"] is not None:
        receiver.receive(sender.play_on(choose).send())
        sender, receiver = (
            (receiver, sender) if sender.save["toMove"] is not None else (sender, receiver)
        )
    both = sorted(earned(here) + earned(there))
    here.receive(there.back_up())
    assert (earned(here), len(here.store.results)) == (both, 1)


def test_a_finished_games_moves_are_checked_only_when_it_is_opened_and_its_result_stays():
    fields, tab = json.loads((SAMPLES / "page/shelf-2.json").read_bytes()), Tab()
    fields["saves"][0]["record"] = fields["saves"][0]["record"].replace("place 13", "place 99")
    tab.receive(json.dumps(fields).encode())
    assert refused(tab.open, fields["saves"][0]["id"]).code == "damaged-save"
    assert earned(tab) == [("Mia", "little", 4)]


@pytest.mark.parametrize("version", [1, 2, 3])
def test_the_sample_of_each_version_opens_whole(version):
    file, tab = (SAMPLES / f"page/shelf-{version}.json").read_bytes(), Tab()
    tab.receive(file)
    fields, mia = json.loads(file), tab.people()[0]
    assert list(tab.store.results) == [result["id"] for result in fields["results"]]
    assert (mia["name"], mia["colour"], mia["animal"]) == ("Mia", "purple", "bear")
    assert {save["id"]: save["record"] for save in tab.store.saves.values()} == {
        save["id"]: save["record"] for save in fields.get("saves", ())
    }
    assert set(tab.store.home) >= set(fields.get("home", ()))
    counts = counts_of(mia, tab.store.device()["results"])
    assert sum(count["played"] for count in counts["rows"]) == len(fields["results"])


def test_a_damaged_person_in_a_backup_is_refused_and_named():
    fields = json.loads((SAMPLES / "page/shelf-3.json").read_bytes())
    key = next(key for key in fields["home"] if key.startswith("person:"))
    error = refused(Tab().receive, spoilt(fields, ["home", key, "finds"], 7))
    assert (error.code, error.details) == ("shelf", {"field": "home"})


def spoilt(fields, path, value):
    *way, last = path
    inner = fields
    for key in way:
        inner = inner[key]
    inner[last] = value
    return json.dumps(fields).encode()


@pytest.mark.parametrize(
    ("path", "value"),
    [
        (["people"], {}),
        (["people", 0, "colour"], ["red"]),
        (["results", 0], 7),
        (["results", 0, "ended"], 1e300),
        (["results", 0, "likeness"], ["close", {}]),
        (["results", 0, "players", 0, "memory"], 2),
        (["results", 0, "players", 0, "finds"], {"worm": "many"}),
        (["saves", 1, "record"], "{}"),
        (["saves", 1, "id"], "../x"),
        (["version"], "2"),
    ],
    ids=str,
)
def test_a_backup_with_anything_wrong_in_it_is_refused_and_the_part_is_named(path, value):
    fields = json.loads((SAMPLES / "page/shelf-2.json").read_bytes())
    error = refused(Tab().receive, spoilt(fields, path, value))
    assert (error.code, error.details) == ("shelf", {"field": path[0]})


def test_a_backup_from_a_later_release_asks_for_a_newer_burrow():
    assert refused(Tab().receive, b'{"kind": "burrow-shelf", "version": 4}').code == "newer"


def test_a_shelf_in_another_encoding_is_refused_and_not_garbled():
    error = refused(Tab().receive, (SAMPLES / "cases/shelf-windows-1252.json").read_bytes())
    assert "UTF-8" in str(error)


def test_names_lose_their_direction_controls():
    fields, tab = json.loads((SAMPLES / "page/shelf-1.json").read_bytes()), Tab()
    tab.receive(json.dumps(fields).replace("Mia", "\\u202eMia").encode())
    assert "202e" not in json.dumps(tab.store.device())
