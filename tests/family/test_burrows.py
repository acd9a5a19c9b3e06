"""The burrows, the ending and the backup: all that follows from the results."""

import json
from random import Random

import pytest

from burrow.play import save as saves
from support import dachs
from support.page import Tab, computer, person, plan, refused
from support.records import SAMPLES

MIA, SAM = person("Mia", "purple", "little"), person("Sam", "blue", "grown")


@pytest.fixture(autouse=True)
def _a_day_passes_between_saves(monkeypatch):
    times = iter(range(1_798_000_000, 10**10, 86_400))
    monkeypatch.setattr(saves.time, "time", lambda: next(times))


def play_quick(tab, *seats, game="dachs", style="quick", seed=1):
    return tab.begin(plan(game, *seats, style=style, seed=seed)).play_on(Random(seed).choice)


def win_by_passing(tab, first, second, number, **meta):
    """The first seat wins."""
    match = dachs.after(*["pass"] * 48)
    match.meta = {"id": f"game{number}", "seats": [first, second], **meta}
    tab.receive(match.dumps().encode())
    tab.play("pass" if first["level"] == "human" else None)
    return tab.play_on(max)


def earned(burrow):
    return {one["picture"]: one["count"] for one in burrow["treasures"] if one["count"]}


# Burrows


def test_playing_earns_keepsakes_and_the_ending_shows_each_arriving_once():
    tab = play_quick(Tab(), MIA, computer())
    first = tab.ending()["finishers"][0]["earned"]
    (burrow,) = tab.burrows()
    assert {one["picture"] for one in first} == set(earned(burrow)) >= {"dachs/keepsake-lantern"}
    again = play_quick(tab, MIA, computer(), seed=2).ending()["finishers"][0]["earned"]
    assert not {one["picture"] for one in again} & set(earned(burrow))
    assert earned(tab.burrows()[0])["dachs/keepsake-lantern"] == 2


def test_a_child_is_known_however_the_name_is_typed_and_twins_stay_two():
    tab = win_by_passing(Tab(), MIA, SAM, 1)
    win_by_passing(tab, person("MIA", "green"), SAM, 2)
    assert sorted(burrow["counts"][0]["played"] for burrow in tab.burrows()) == [2, 2]
    win_by_passing(tab, person("Kim"), person("Kim", "blue"), 3)
    kims = [burrow for burrow in tab.burrows() if burrow["owner"]["name"] == "Kim"]
    assert [(len(kim["name"]), kim["counts"][0]["won"]) for kim in kims] == [(2, 1), (2, 0)]


def test_counts_and_charts_compare_only_like_boxes_and_have_dates():
    tab = win_by_passing(Tab(), MIA, computer(), 1)
    for seed in (1, 2):
        play_quick(tab, MIA, computer(), seed=seed)
    (burrow,) = tab.burrows()
    assert sorted(count["played"] for count in burrow["counts"]) == [1, 2]
    (chart,) = burrow["charts"]
    assert chart["likeness"][1]["tiles"] < 23
    assert chart["days"][-1] == max(count["last"] for count in burrow["counts"])


@pytest.mark.parametrize("counted", [False, True])
def test_a_game_that_the_first_release_finished_gets_its_keepsakes(counted):
    tab = play_quick(Tab(), MIA, computer())
    (result,) = tab.store.results.values()
    tab.store.saves[result["id"]]["version"] = 1
    players = [{k: v for k, v in one.items() if k != "finds"} for one in result["players"]]
    old = {result["id"]: result | {"version": 1, "players": players, "ended": 5}}
    tab.store.results = old if counted else {}
    assert earned(tab.burrows()[0])
    assert tab.store.results[result["id"]]["players"] == result["players"]
    assert (tab.store.results[result["id"]]["ended"] == 5) == counted


# The ending


def test_the_ending_opens_on_the_winner_and_has_one_remark_for_each_person():
    ending = win_by_passing(Tab(), computer("easy", "red"), SAM, 1).ending()
    assert ending["finishers"][ending["first"]]["won"]
    assert [bool(one["remark"]) for one in ending["finishers"]] == [False, True]


def test_three_wins_against_a_level_suggest_the_next():
    tab, offers = Tab(), []
    for number in range(3):
        offers.append(win_by_passing(tab, MIA, computer(), number).ending()["otherLevel"])
    assert (offers[:2], offers[2]["level"], offers[2]["harder"]) == ([None] * 2, "medium", True)
    assert [seat["level"] for seat in offers[2]["plan"]["seats"]] == ["medium", "human"]


def test_three_losses_shift_the_next_quick_game_and_the_ending_says_so():
    tab, fitted = Tab(), {"options": {}, "lean": [0, 0]}
    endings = [win_by_passing(tab, SAM, MIA, n, fitted=fitted).ending() for n in range(3)]
    assert [ending["shifts"] for ending in endings] == [[], [], [["shift-easier", {"who": 1}]]]
    even, shifted = (Tab().begin(endings[n]["rematch"]).record["options"]["target"] for n in (0, 2))
    (mia, sam), (easier, same) = (map(int, targets.split(",")) for targets in (even, shifted))
    assert easier / same < mia / sam


def test_the_days_result_names_its_bars_and_tells_24_from_25():
    tab = win_by_passing(Tab(), MIA, SAM, 1, daily="2026-12-25")
    title, (winner,), (loser,) = tab.ending()["share"]
    assert title[1][1] == {"date": "2026-12-25", "won": "true"}
    assert [(bar[1]["who"], bar[1]["score"]) for bar in (winner, loser)] == [(0, 25), (1, 24)]
    assert [bar[1]["bar"].count("⬜") for bar in (winner, loser)] == [0, 1]


# The backup


def a_used_device():
    tab = play_quick(Tab(), MIA, computer())
    tab.begin(plan("hugo", MIA, SAM, away=[1])).play_on()
    return tab


def test_one_file_restores_everything_and_a_second_time_adds_nothing():
    old, new = a_used_device(), Tab()
    file = old.back_up(pace="slow")
    first, second = new.receive(file), new.receive(file)
    assert new.store.device() == old.store.device()
    assert (first["settings"], first["note"][1]) == ({"pace": "slow"}, {"games": 2})
    assert (second["note"][1], second["change"]["saves"]) == ({"games": 0}, [])


def test_an_old_backup_takes_no_move_away():
    tab = Tab().begin(plan("hugo", MIA, SAM))
    file = tab.back_up()
    tab.play("start mine")
    tab.receive(file)
    assert list(tab.store.saves.values()) == [tab.save]


@pytest.mark.parametrize("version", [1, 2])
def test_the_sample_of_each_version_opens_whole(version):
    file, tab = (SAMPLES / f"page/shelf-{version}.json").read_bytes(), Tab()
    tab.receive(file)
    fields = json.loads(file)
    assert list(tab.store.results) == [result["id"] for result in fields["results"]]
    assert tab.store.people == fields["people"]
    assert [save["record"] for save in tab.store.saves.values()] == [
        save["record"] for save in fields.get("saves", ())
    ]
    assert sum(count["played"] for count in tab.burrows()[0]["counts"]) == len(fields["results"])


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
    assert refused(Tab().receive, b'{"kind": "burrow-shelf", "version": 3}').code == "newer"


def test_a_shelf_in_another_encoding_is_refused_and_not_garbled():
    error = refused(Tab().receive, (SAMPLES / "cases/shelf-windows-1252.json").read_bytes())
    assert "UTF-8" in str(error)


def test_names_lose_their_direction_controls():
    fields, tab = json.loads((SAMPLES / "page/shelf-1.json").read_bytes()), Tab()
    tab.receive(json.dumps(fields).replace("Mia", "\\u202eMia").encode())
    assert "202e" not in json.dumps(tab.store.device())
