"""How two homes become friends, what a friend can do, and how it ends."""

import json

import pytest

from burrow.live import cards, friends
from burrow.live.documents import tag
from burrow.live.friend_sync import SILENCE
from sitebuild.project import ROOT
from support.homes import (
    befriended,
    gather,
    guest_of,
    host_of,
    packed,
    said_since,
    start_with,
    twin_of,
    unpacked,
)
from support.page import SHORT, Tab, person, plan, refused
from support.relay import LiveTab, topic_of

DAY = 86400
SAMPLES = ROOT / "tests/samples"


def friend_of(tab):
    (friend,) = tab.overview["friends"]
    return friend


def their_channel(tab):
    (sync,) = tab.bridge._parts["live"]._sync.friends.values()
    return sync.their_channel


def card_for(tab):
    """The friend's message with their card, as the relay has it."""
    return unpacked(tab.relay.retained[topic_of(their_channel(tab))])


def hear_card(tab, **card):
    """As from a friend whose Burrow has been tampered with."""
    note = card_for(tab)
    tab.tell(heard=(their_channel(tab), packed(**note | {"card": note["card"] | card})))
    tab.relay.run(2)


def things_of(tab):
    return [name for own in tab.store.documents("burrow") for name in own["things"]]


def give(tab, name, thing):
    tab.decide("give", tab.far_faces[name]["id"], thing)
    tab.relay.run(3)


# Becoming friends


def test_nothing_is_shared_until_both_have_agreed(relay):
    host, guest = gather(relay)
    host.add_person(name="Brother")
    offers = [tab.go_home().overview["offers"][0] for tab in (host, guest)]
    assert offers[0]["code"] == offers[1]["code"]
    host.decide("befriend", offers[0]["id"])
    relay.run(5)
    assert (friend_of(host)["state"], host.far_faces, guest.far_faces) == ("asked", {}, {})
    host.close()
    guest.decide("befriend", offers[1]["id"])
    relay.run(3)
    guest.close()
    host.reopen()
    relay.run(3)
    assert ([*host.far_faces], [*guest.far_faces]) == (["Guest 1"], ["Ida"])
    assert (friend_of(host)["state"], friend_of(host)["code"]) == ("agreed", offers[0]["code"])
    assert host.overview["offers"] == []
    assert "Brother" not in str(said_since(relay, 0))


def test_an_offer_that_was_turned_down_does_not_come_back(relay):
    host, _ = gather(relay)
    host.decide("turn-down", host.go_home().overview["offers"][0]["id"])
    host.reopen()
    relay.run(10)
    assert host.overview["offers"] == host.overview["friends"] == []


def test_a_second_device_in_one_seat_makes_both_offers_doubtful(relay):
    host, _ = gather(relay)
    assert [offer["doubtful"] for offer in host.go_home().overview["offers"]] == [False]
    twin_of(host)
    relay.run(3)
    offers = host.overview["offers"]
    assert [offer["doubtful"] for offer in offers] == [True, True]
    assert offers[0]["code"] != offers[1]["code"]


def test_a_friend_who_is_invited_again_is_not_offered_again(relay):
    host, guest = befriended(relay)
    guest_of(host_of(relay, seed=2, tab=host), tab=guest)
    relay.run(3)
    assert host.go_home().overview["offers"] == guest.go_home().overview["offers"] == []


def test_a_card_has_names_animals_and_hats_of_those_who_are_shared_and_nothing_else(relay):
    host, guest = befriended(relay)
    ida, ole = host.people()[0]["id"], host.add_person(name="Ole", age="little", animal="fox")
    host.decide("share", friend_of(host)["id"], ole)
    relay.run(2)
    assert {*guest.far_faces} == {"Ida", "Ole"}
    assert (guest.far_faces["Ole"]["animal"], guest.far_faces["Ole"]["age"]) == ("fox", "")
    card = card_for(guest)["card"]
    assert {*card} == {"people", "games", "gifts"}
    assert {*card["people"][1]} == {"alias", "name", "animal", "colour", "hat"}
    assert ole not in json.dumps(card)
    host.decide("unshare", friend_of(host)["id"], ida)
    host.transact("change_person", person=ole, changes={"name": "Olle"})
    relay.run(6)
    assert {*guest.far_faces} == {"Olle"}


def test_a_face_shows_while_its_home_has_burrow_open(relay):
    host, guest = befriended(relay)
    oma = [host.far_faces["Oma"]["id"]]
    relay.run(3 * SILENCE)
    assert host.overview["present"] == oma
    for says_so, seconds in ((True, 1), (False, SILENCE + 5)):
        guest.close(says_so=says_so)
        relay.run(seconds)
        assert host.overview["present"] == []
        guest.reopen()
        relay.run(2)
        assert host.overview["present"] == oma


# Games and gifts


def test_a_game_waits_until_thursday_even_if_the_relay_forgets_it_meanwhile(relay):
    host, guest = befriended(relay)
    guest.close()
    start_with(host, "Oma").move()
    assert host.table["invited"] == []
    host.close()
    relay.retained.clear()
    host.reopen()
    relay.run(3)
    host.close()
    relay.sleep(3 * DAY)
    guest.reopen()
    relay.run(2)
    assert guest.waiting == [host.save["id"]]
    assert guest.open(host.save["id"]).moves == host.moves
    assert guest.save["seats"][1]["person"] == guest.people()[0]["id"]


def test_a_friends_game_that_was_deleted_stays_deleted(relay):
    host, guest = befriended(relay)
    name = start_with(host, "Oma").save["id"]
    relay.run(0.25)
    host.close()
    relay.run(3)
    assert guest.waiting == [name]
    guest.erase_for_good(guest.ask("erasing_game", save=name))
    guest.reopen()
    relay.run(3)
    assert guest.store.saves == {}


def test_only_so_many_games_wait_and_the_next_comes_when_there_is_room(relay):
    host, guest = befriended(relay)
    for _ in range(cards.MOST_WAITING + 1):
        start_with(host, "Oma")
        relay.run(3)
    assert len(guest.store.saves) == cards.MOST_WAITING
    guest.open(guest.waiting[0])
    relay.run(3)
    assert len(guest.store.saves) == cards.MOST_WAITING + 1


def test_only_so_many_games_come_in_a_day(relay, monkeypatch):
    monkeypatch.setattr(cards, "MOST_A_DAY", 2)
    host, guest = befriended(relay)
    for _ in range(3):
        start_with(host, "Oma")
    relay.run(5)
    assert len(guest.store.saves) == 2
    relay.sleep(DAY)
    relay.run(3)
    assert len(guest.store.saves) == 3


def test_one_gift_a_day_is_sent_and_each_is_taken_once(relay):
    host, guest = befriended(relay)
    host.close()
    give(guest, "Ida", "swing")
    assert refused(give, guest, "Ida", "slide").code == "one-gift-a-day"
    relay.sleep(DAY)
    give(guest, "Ida", "heart")
    for _ in range(2):
        host.reopen()
        relay.run(3)
        assert [gift["name"] for _, gift in friend_of(host)["received"]] == ["swing", "heart"]
    assert things_of(host) == ["swing"]
    host.decide("put-away", friend_of(host)["id"])
    assert len(friend_of(host)["received"]) == 1


def test_a_card_that_breaks_the_limits_adds_no_more_than_they_allow(relay):
    host, guest = befriended(relay)
    guest.close()
    ida, hidden = host.people()[0]["id"], host.add_person(name="Hidden")
    own, today = host.people(), friends.today()

    def gift(days, to=ida, thing="swing"):
        return {"day": today + days, "to": tag(to), "thing": thing}

    refused_gifts = [gift(2), gift(-2), gift(0, to=hidden), gift(0, thing="free text"), 7]
    hear_card(host, gifts=[*refused_gifts, gift(0, thing="slide"), gift(0)])
    assert things_of(host) == ["slide"]
    crowd = [{"alias": f"{n:08}", "name": f"{n}" * 99, "friend": "", "id": ida} for n in range(20)]
    hear_card(host, people=crowd, games=[{}, None, {"secret": "x", "game": {}}])
    assert [len(name) for name in host.far_faces] == [24] * friends.MOST_SHARED
    assert (host.people(), host.store.saves) == (own, {})


def test_a_friend_cannot_seat_somebody_who_is_not_shared_or_send_a_finished_game(relay):
    host, guest = befriended(relay)
    host.close()
    hidden = host.add_person(name="Hidden")
    start_with(guest, "Ida")
    relay.run(2)
    guest.close()
    channel = their_channel(host)
    note = unpacked(relay.retained.pop(topic_of(channel)))
    (game,) = note["card"]["games"]
    finished = Tab().begin(plan("dachs", person(), person(colour="blue"), **SHORT["dachs"]))
    over = finished.play_on(relay.random.choice).record | {"away": [1], "carry": False}
    host.reopen()
    for change, saves in (({"seats": [[1, tag(hidden)]]}, 0), ({"game": over}, 0), ({}, 1)):
        card = note["card"] | {"games": [game | change]}
        host.tell(heard=(channel, packed(**note | {"card": card})))
        assert len(host.store.saves) == saves


# Ending it


def test_removing_a_friend_ends_it_in_both_homes_and_nobody_is_contacted(relay):
    host, guest = befriended(relay)
    start_with(host, "Oma").move()
    relay.run(3)
    guest.close()
    host.go_home().decide("remove", friend_of(host)["id"])
    assert host.far_faces == {}
    relay.run(3)
    guest.reopen()
    relay.run(3)
    for tab in (host, guest):
        assert (tab.far_faces, tab.overview["friends"], tab.subscribed) == ({}, [], {})
        assert [save["live"] for save in tab.store.saves.values()] == [None]


@pytest.mark.parametrize("where", ["same device", "new device"])
def test_an_older_backup_does_not_bring_a_removed_friend_back(relay, where):
    host, guest = befriended(relay)
    backup = host.back_up()
    host.decide("remove", friend_of(host)["id"])
    relay.run(3)
    tab = host if where == "same device" else LiveTab(relay)
    tab.receive(backup)
    for friend in tab.go_home().overview["friends"]:
        tab.decide("connect", friend["id"])
    relay.run(5)
    for one in (tab, guest):
        assert (one.far_faces, one.overview["friends"], one.subscribed) == ({}, [], {})


def test_a_new_invitation_can_make_two_homes_friends_again(relay):
    host, guest = befriended(relay)
    host.decide("remove", friend_of(host)["id"])
    relay.run(3)
    guest_of(host_of(relay, tab=host), tab=guest)
    relay.run(3)
    for tab in (host, guest):
        tab.decide("befriend", tab.go_home().overview["offers"][0]["id"])
    relay.run(4)
    assert ([*host.far_faces], [*guest.far_faces]) == (["Oma"], ["Ida"])


def test_a_restored_device_has_its_friends_and_connects_only_on_a_tap(relay):
    host, guest = befriended(relay)
    give(guest, "Ida", "swing")
    host.close()
    restored = LiveTab(relay)
    restored.receive(host.back_up())
    restored.go_home()
    relay.run(5)
    assert ([*restored.far_faces], restored.subscribed) == (["Oma"], {})
    restored.decide("connect", friend_of(restored)["id"])
    start_with(guest, "Ida")
    relay.run(5)
    assert restored.waiting == [guest.save["id"]]
    assert friend_of(restored)["received"] == []


def test_two_devices_of_one_home_do_not_talk_each_other_down(relay):
    host, _ = befriended(relay)
    second = LiveTab(relay)
    second.receive(host.back_up())
    second.decide("connect", friend_of(second.go_home())["id"])
    relay.run(60)
    calm = relay.now
    relay.run(120)
    assert not any("card" in said for said in said_since(relay, calm))


def test_stored_friends_and_a_card_of_version_1_still_meet(relay):
    sample = json.loads((SAMPLES / "live/friends-1.json").read_text())
    tab = LiveTab(relay)
    tab.store.home.update(sample["home"])
    relay.retained[topic_of(sample["channel"])] = sample["card"]
    tab.go_home()
    relay.run(3)
    assert ([*tab.far_faces], len(tab.waiting)) == (["Oma"], 1)
    assert [gift["name"] for _, gift in friend_of(tab)["received"]] == ["swing"]
