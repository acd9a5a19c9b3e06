"""Earlier releases knew names and pawns. Every child finds all that she earned, once."""

import json

import pytest

from burrow.documents.ids import id_from
from burrow.live.cards import shared_with
from burrow.live.documents import FRIEND, tag
from support.household import MIA, earned, home_of, names, play_short, things
from support.page import Store, Tab, computer, person, yes
from support.records import SAMPLES

NAMESAKES = (SAMPLES / "cases/shelf-with-namesakes.json").read_bytes()
ALL_THEY_EARNED = [("", "big", 6), ("", "little", 3), ("Mia", "big", 5), ("Mia", "little", 9)]


def old_device(backup):
    tab, fields = Tab(), json.loads(backup)
    tab.store.results.update({result["id"]: result for result in fields["results"]})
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
    members = migrated.transact("members")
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
    assert len(tab.transact("members")["alike"]) == 2


def test_equal_names_from_two_old_devices_are_asked_about_and_equal_pawns_are_two():
    other = old_backup([person("MIA", "green"), person("", "blue")], prefix="other")
    for answer, finds in ((yes, [2]), (lambda _: [], [1, 1])):
        tab = old_device(old_backup([person("Mia"), person("", "blue")]))
        tab.restore(other, answer)
        assert [question["deed"] for question in tab.asked] == ["join"]
        assert [count for *_, count in earned(tab)] == [1, 1, *finds]
        tab.restore(other)
        assert tab.asked == []


def test_somebody_who_was_added_here_and_has_an_old_name_is_joined_only_if_the_grown_up_says_so():
    tab, mia = home_of(MIA)
    tab.restore(old_backup([person("Mia")]))
    ((ours, theirs),) = [question["who"] for question in tab.asked]
    assert (ours["id"], ours["age"], theirs["age"]) == (mia, "little", "big")
    assert earned(tab) == [("Mia", "big", 1), ("Mia", "little", 0)]


def test_namesakes_from_two_old_devices_each_get_their_own():
    tab = Tab()
    tab.receive(NAMESAKES)
    tab.receive((SAMPLES / "cases/shelf-with-namesakes-other-device.json").read_bytes())
    assert sorted([who["age"] for who in it["who"]] for it in tab.asked) == [
        ["big"] * 2,
        ["little"] * 2,
    ]
    assert earned(tab)[2:] == [("Mia", "big", 25), ("Mia", "little", 10)]


def test_two_unnamed_children_of_different_ages_who_took_the_red_pawn_are_two():
    little, big = person(age="little"), person(age="big")
    tab = old_device(old_backup([little], [big], [big]))
    assert earned(tab) == [("", "big", 2), ("", "little", 1)]
    assert len({one["portrait"] for one in tab.people()}) == 2


def test_an_old_unfinished_game_is_found_by_its_childs_face_and_the_far_player_gets_none():
    source, tab = Tab(), Tab()
    source.receive((SAMPLES / "page/shelf-2.json").read_bytes())
    tab.store.saves.update(source.store.saves)
    tab.store.names = [person("Mia"), person("Oma", "green")]
    (mia,) = tab.people()
    (row,) = tab.store.documents("row")
    assert (mia["name"], row["players"], row["begun"]) == ("Mia", [mia["id"]], True)


@pytest.mark.parametrize("counted", [False, True])
def test_a_game_that_the_first_release_finished_gets_its_keepsakes(counted):
    now, tab = play_short(Tab(), person("Mia")), Tab()
    ((name, save),), (result,) = now.store.saves.items(), now.store.results.values()
    players = [
        {k: v for k, v in one.items() if k not in ("finds", "person")} for one in result["players"]
    ]
    old = {"version": 1, "id": name, "game": "dachs", "players": players, "ended": 5}
    record = json.loads(save["record"])
    seats = record["meta"]["seats"] = [person("Mia"), computer()]
    tab.store.saves[name] = save | {"version": 1, "seats": seats, "record": json.dumps(record)}
    tab.store.results.update({name: old} if counted else {})
    assert earned(tab) == earned(now)
    assert (tab.store.results[name]["ended"] == 5) == counted


# The third release

THIRD = json.loads((SAMPLES / "page/shelf-3.json").read_bytes())
FROM_NAME = id_from("name:mia")


def third_release(backup=THIRD):
    entries = {f"home:{key}": it for key, it in backup["home"].items()}
    for prefix, name in (("game", "saves"), ("result", "results"), ("box", "boxes")):
        entries |= {f"{prefix}:{it['id']}": it for it in backup[name]}
    return Store(entries | {"home:household:here": {"version": 1, "finished": True}})


def named_after_mia(added, age="little"):
    """A backup in which her id came from her name."""
    (old,) = [one["id"] for one in THIRD["home"].values() if one.get("name") == "Mia"]
    text = json.dumps(THIRD).replace(old, FROM_NAME)
    for result in THIRD["results"]:
        text = text.replace(result["origin"], f"{added}{result['origin']}")
    fields = json.loads(text)
    fields["home"][f"person:{FROM_NAME}"] |= {"added": added, "age": age, "keys": ["name:mia"]}
    return fields


def test_a_device_of_the_third_release_has_all_that_its_backup_gives_and_that_adds_nothing():
    migrated, restored = Tab(third_release()), Tab()
    restored.receive(json.dumps(THIRD).encode())
    assert migrated.people() == restored.people()
    assert earned(migrated) == [("Mia", "little", 3), ("Sam", "grown", 0)]
    assert {*migrated.store.home} - {"household:here"} == {*restored.store.home} - {
        "household:here"
    }
    added = migrated.receive(json.dumps(THIRD).encode())["added"]
    assert (migrated.asked, added["people"], added["games"]) == ([], [], 0)


def test_two_children_who_shared_an_id_in_the_third_release_are_not_joined_unasked():
    ours, theirs = named_after_mia(5), named_after_mia(6, "big")
    tab = Tab(third_release(ours))
    tab.receive(json.dumps(ours).encode())
    assert (tab.asked, earned(tab)[0]) == ([], ("Mia", "little", 3))
    tab.receive(json.dumps(theirs).encode())
    assert [(it["deed"], it["isLikely"]) for it in tab.asked] == [("join", False)]
    assert earned(tab)[:2] == [("Mia", "big", 3), ("Mia", "little", 3)]


def test_a_friend_still_knows_a_child_whose_id_has_changed_by_the_same_alias():
    home = json.loads((SAMPLES / "live/friends-1.json").read_bytes())["home"]
    (name,) = [key for key in home if key.startswith("friend:")]
    fields = named_after_mia(5)
    fields["home"][name] = home[name] | {"shared": [FROM_NAME]}
    household = Tab(third_release(fields)).household()
    shared = shared_with(household, household.get(FRIEND, name.removeprefix("friend:")))
    assert {alias: one["name"] for alias, one in shared.items()} == {tag(FROM_NAME): "Mia"}


def test_a_game_that_the_third_release_had_yet_to_count_earns_its_pick():
    (result,) = THIRD["results"]
    store = third_release(
        THIRD | {"home": {k: it for k, it in THIRD["home"].items() if "burrow" not in k}}
    )
    store.home[f"fresh:{result['id']}"] = result
    assert earned(Tab(store))[0] == ("Mia", "little", 3)
    assert [own["games"] for own in store.documents("burrow")] == [[result["id"]]]


@pytest.mark.parametrize("came_back", [False, True])
def test_what_the_third_release_had_in_its_trash_can_be_taken_back_however_old(came_back):
    store = third_release()
    (mia,) = [one["id"] for one in store.documents("person") if one["name"] == "Mia"]
    store.home[f"burrow:{mia}"]["things"] = {"teddy": [5, "g"]}
    hers = [key for key in store.entries if mia in key or key.startswith("result:")]
    entries = [[key, store.entries.pop(key)] for key in hers]
    store.entries["trash:7"] = {
        "version": 1,
        "updated": 7,
        "what": ["erase-person", {}],
        "entries": entries,
    }
    if came_back:
        store.home[f"person:{mia}"] = THIRD["home"][f"person:{mia}"]
    tab = Tab(store)
    assert names(tab) == ["Mia"] * came_back + ["Sam"]
    for erased in tab.transact("trash")["erased"]:
        tab.transact("take_back", subjects=erased["subjects"])
    assert (earned(tab)[0], things(tab, mia)) == (("Mia", "little", 3), ["teddy"])
    assert "trash:7" not in store.entries


def test_a_device_whose_storage_is_full_is_migrated_once_there_is_room():
    tab = Tab(third_release(named_after_mia(5)))
    tab.store.is_full = True
    while_full = [one["id"] for one in tab.transact("members")["people"]]
    tab.store.is_full = False
    assert [one["id"] for one in Tab(tab.store).people()] == while_full
    assert earned(tab) == [("Mia", "little", 3), ("Sam", "grown", 0)]


def test_the_sample_of_todays_store_opens_whole_with_the_writes_that_it_held():
    sample = json.loads((SAMPLES / "page/store-4.json").read_bytes())
    store = Store(sample["entries"])
    store.left_over["closed tab"] = sample["held"]
    tab = Tab(store)
    mia, _ = tab.people()
    assert (names(tab), len(mia["ids"]), len(things(tab, mia["id"]))) == (["Mia", "Samuel"], 2, 1)
    assert [len(it["who"]) for it in tab.transact("trash")["erased"]] == [1]
    assert [box["name"] for box in tab.boxes("dachs")] == ["Ours"]
