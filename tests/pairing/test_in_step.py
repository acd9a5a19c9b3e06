"""What paired devices have in common, and what becomes of one that is lost or given away."""

import json

import pytest

from burrow.household import device
from burrow.pairing import parcels
from sitebuild.simulation.checks import Stored, agree
from support.homes import (
    befriended,
    finish,
    friend_of,
    gifts_at,
    give,
    paired,
    said_since,
    start_with,
    take_turns,
)
from support.household import MIA, names, pick, play_short, seat, things
from support.relay import LiveTab

DAY = 86400


@pytest.fixture
def both(relay):
    phone = LiveTab(relay)
    mia = phone.add_person(**MIA)
    pick(play_short(phone, seat(phone, mia)), mia)
    return phone.go_home(), paired(phone), mia


def assert_same(first, *others):
    for other in others:
        agree(Stored(first.store), Stored(other.store), "they differ")
        assert {*first.store.results} == {*other.store.results}


def rename(tab, person, name):
    tab.transact("change_person", person=person, changes={"name": name})


def remove(tab, other):
    key = other.store.home["own-key:here"]["keys"][1]
    tab.transact("remove_device", key=key, keys=tab.new_keys())


def test_the_family_is_shared_and_unfinished_games_are_not(relay, both):
    phone, tablet, mia = both
    phone.start("hugo", "quick", mia)
    phone.choose("dachs", hintsOff=True)
    pick(play_short(tablet, seat(tablet, mia), seed=2), mia)
    relay.run(1)
    assert_same(phone, tablet)
    assert len(things(phone, mia)) == 2
    assert {save["game"] for save in tablet.store.saves.values()} == {"dachs"}
    calm = relay.now + 3
    relay.run(600)
    assert said_since(relay, calm) == []


def test_they_need_never_be_open_together_and_a_relay_that_forgets_only_delays(relay, both):
    phone, tablet, mia = both
    take_turns(phone)
    rename(phone, mia, "Mimi")
    play_short(tablet, seat(tablet, mia), seed=2)
    take_turns(phone, tablet)
    relay.retained.clear()
    take_turns(tablet, phone, tablet)
    assert_same(phone, tablet)
    assert (names(tablet), len(phone.store.results)) == (["Mimi"], 2)


def test_old_results_follow_in_portions_and_reach_a_third_device(relay, both, monkeypatch):
    monkeypatch.setattr(parcels, "MOST_RESULTS", 3)
    monkeypatch.setattr("burrow.household.paired.MOST_OWED", 4)
    phone, tablet, mia = both
    third = paired(tablet)
    for tab in (tablet, third):
        tab.close()
    for seed in range(10):
        play_short(phone, seat(phone, mia), seed=seed)
    take_turns(*(phone, tablet) * 5, *(tablet, third) * 5)
    assert_same(phone, tablet, third)
    assert len(third.store.results) == 11


@pytest.mark.parametrize("damage", ["missing", "rubble", "cleared"])
def test_a_damaged_or_cleared_device_is_made_whole_and_empties_no_other(relay, both, damage):
    phone, tablet, mia = both
    tablet.close()
    if damage == "cleared":
        tablet = paired(phone)
    elif damage == "missing":
        del tablet.store.home[f"burrow:{mia}"]
    else:
        tablet.store.home[f"burrow:{mia}"] = {"version": 2, "things": 7}
    take_turns(tablet, phone, tablet)
    assert_same(phone, tablet)
    assert len(things(tablet, mia)) == 1


def test_what_could_not_be_stored_is_not_confirmed(relay, both):
    phone, tablet, mia = both
    tablet.store.is_full = True
    rename(phone, mia, "Mimi")
    relay.run(3)
    assert tablet.held == []
    tablet.store.is_full = False
    take_turns(tablet)
    assert names(tablet) == ["Mimi"]


def test_erasing_reaches_every_device_and_any_that_still_has_her_can_take_it_back(relay, both):
    phone, tablet, mia = both
    phone.erase_for_good(phone.transact("erasing_person", person=mia))
    relay.run(3)
    assert (names(tablet), len(phone.store.results)) == ([], 0)
    (erased,) = tablet.transact("trash")["erased"]
    tablet.transact("take_back", subjects=erased["subjects"])
    relay.run(5)
    assert_same(phone, tablet)
    assert len(things(phone, mia)) == 1


@pytest.mark.parametrize("ahead", [0, 365 * DAY + 7200, -365 * DAY])
def test_of_the_last_game_only_the_switch_is_shared(relay, ahead):
    phone, tablet = LiveTab(relay), LiveTab(relay)
    tablet.store.is_ahead_by = ahead
    mia = phone.add_person(**MIA)
    paired(phone, tablet)
    phone.transact("set_last_game", on=True)
    play_short(phone, seat(phone, mia))
    relay.run(3)
    assert [device.is_asleep(tab.household()) for tab in (phone, tablet)] == [True, False]
    play_short(tablet, seat(tablet, mia))
    assert device.is_asleep(tablet.household())
    tablet.transact("set_last_game", on=False)
    relay.run(3)
    assert not device.is_asleep(phone.household())

    tablet.close()
    phone.transact("set_last_game", on=True)
    relay.run(3)
    relay.sleep(2 * DAY)
    take_turns(tablet)
    assert not device.is_asleep(play_short(tablet, seat(tablet, mia)).household())


def test_a_backup_has_nothing_of_the_pairing(both):
    phone, tablet, _ = both
    backup = phone.back_up().decode()
    for tab in (phone, tablet):
        assert tab.store.home["own-key:here"]["keys"][0] not in backup


def test_a_device_leaves_only_once_another_has_all_that_it_had(relay, both):
    phone, tablet, mia = both
    phone.close()
    rename(tablet, mia, "Mimi")
    tablet.in_dialog("leave_family", wanted=True)
    relay.run(5)
    assert len(tablet.family["devices"]) == 2
    phone.reopen()
    relay.run(6)
    assert (names(phone), phone.family["devices"], tablet.family["devices"]) == (["Mimi"], [], [])
    assert (relay.retained, phone.subscribed) == ({}, {})


# With friends


@pytest.fixture
def homes(relay):
    phone, friend = befriended(relay)
    return phone, paired(phone), friend


def test_a_friends_game_and_gift_reach_every_device_and_any_can_play_on(relay, homes):
    phone, tablet, friend = homes
    give(friend, "Ida", "swing")
    game = start_with(friend, "Ida").save["id"]
    friend.move()
    take_turns(friend, phone, friend, tablet)
    assert (tablet.waiting, gifts_at(tablet.reopen())) == ([game], ["swing"])
    assert tablet.open(game).move()
    tablet.go_home()
    for tab in (phone, friend):
        tab.reopen()
    relay.run(4)
    tablet.close()
    finish(relay, phone.open(game), friend.open(game))
    relay.run(5)
    take_turns(phone, tablet, friend, seconds=6)
    assert_same(phone, tablet)
    assert (len(tablet.store.results), tablet.store.documents("row")) == (1, [])
    assert len(relay.retained) == 4  # only letters


def test_a_game_begun_on_one_device_is_on_the_other(relay, homes):
    phone, tablet, friend = homes
    game = start_with(phone, "Oma").save["id"]
    take_turns(phone, tablet)
    take_turns(friend)
    finish(relay, *(tab.reopen().open(game) for tab in (tablet, friend)))
    assert tablet.save["seats"][0]["person"] == phone.people()[0]["id"]


def test_the_childs_tablet_still_gets_the_end_that_the_phone_has_confirmed(relay, homes):
    phone, tablet, friend = homes
    game = start_with(friend, "Ida").save["id"]
    relay.run(4)
    tablet.open(game)
    while friend.save["toMove"] is not None:
        tablet.move(max)
        relay.run(1)
        tablet.cut()
        while friend.move(max):
            pass
        if friend.save["toMove"] is not None:
            tablet.connect()
            relay.run(1)
    tablet.is_up = True
    take_turns(friend, phone, friend, phone, tablet)
    assert tablet.reopen().open(game).moves == friend.moves


@pytest.mark.parametrize("is_forgetful", [False, True])
def test_a_removed_device_and_its_backup_learn_and_change_nothing(relay, homes, is_forgetful):
    phone, lost, friend = homes
    offline, ida = paired(phone), phone.people()[0]["id"]
    game = start_with(phone, "Oma").save["id"]
    relay.run(4)
    restored = LiveTab(relay)
    restored.receive(lost.back_up())
    restored.decide("connect", friend_of(restored.go_home())["id"])
    take_turns(phone)
    remove(phone, lost)
    take_turns(phone, friend, phone, offline)
    if is_forgetful:
        relay.retained.clear()

    rename(offline, ida, "Secret")
    rename(friend, friend.people()[0]["id"], "Hush")
    for tab in (lost, restored):
        rename(tab, ida, "Thief")
    remove(lost, phone)
    for tab in (offline, friend, phone, lost, restored):
        tab.reopen()
    relay.run(8)
    finish(relay, offline.open(game), friend.open(game))
    relay.run(5)
    assert ([*friend.far_faces], names(phone), [*phone.far_faces]) == (
        ["Secret"],
        ["Secret"],
        ["Hush"],
    )
    assert len(offline.family["devices"]) == 2
    for tab in (lost, restored):
        held = json.dumps(tab.store.entries)
        assert not ("Secret" in held or "Hush" in held or tab.store.results)


def test_a_removed_device_is_told_keeps_what_it_has_and_can_be_paired_again(relay, homes):
    phone, tablet, friend = homes
    remove(phone, tablet)
    relay.run(6)
    assert (tablet.family["wasRemoved"], names(tablet), tablet.subscribed) == (True, ["Ida"], {})
    paired(phone, tablet)
    phone.close()
    give(tablet, "Oma", "swing")
    assert gifts_at(friend) == ["swing"]


def test_two_homes_that_renew_their_keys_at_once_find_each_other(homes):
    phone, tablet, friend = homes
    theirs = paired(friend)
    take_turns(phone)
    for tab, other in ((phone, tablet), (friend, theirs)):
        remove(tab, other)
        rename(tab, tab.people()[0]["id"], "New")
    take_turns(phone, friend, phone, friend)
    assert [*phone.far_faces] == [*friend.far_faces] == ["New"]
