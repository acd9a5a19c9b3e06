"""How two devices come to be paired."""

import pytest

from burrow.household import paired as devices
from burrow.pairing import handshake
from support.homes import meet_to_pair, paired, said_since
from support.household import MIA, SAM, names, pick, play_short, seat
from support.page import refused
from support.relay import LiveTab


@pytest.fixture
def phone(relay):
    tab = LiveTab(relay)
    mia = tab.add_person(**MIA)
    pick(play_short(tab, seat(tab, mia)), mia)
    return tab.go_home()


@pytest.fixture
def tablet(relay):
    tab = LiveTab(relay)
    tab.add_person(**SAM)
    return tab.go_home()


def called(people):
    return [who["called"][0][1]["name"] for who in people]


def test_nothing_is_sent_until_a_grown_up_pairs(relay, phone):
    relay.run(5)
    assert (relay.log, phone.subscribed) == ([], {})


def test_both_show_the_same_and_nothing_moves_until_both_have_agreed(relay, phone, tablet):
    meet_to_pair(phone, tablet)
    one, other = phone.handshake, tablet.handshake
    assert len(one["pictures"]) == 4
    assert (one["pictures"], one["here"], one["there"]) == (
        other["pictures"],
        other["there"],
        other["here"],
    )
    assert (called(one["here"]), called(one["there"])) == (["Mia"], ["Sam"])
    tablet.in_dialog("agree_to_pairing")
    relay.run(10)
    assert (names(phone), names(tablet)) == (["Mia"], ["Sam"])
    assert "burrow:" not in str(said_since(relay, 0))
    phone.in_dialog("agree_to_pairing")
    relay.run(5)
    assert sorted(names(phone)) == sorted(names(tablet)) == ["Mia", "Sam"]
    assert len(relay.retained) == 2  # the two devices' letters, and nothing of the handshake


def test_the_two_need_never_be_in_view_together(relay, phone, tablet):
    link = phone.begin_pairing()
    phone.cut()
    tablet.begin_pairing(link)
    for tab in (tablet, phone) * 3:
        tab.connect()
        relay.run(2)
        tab.in_dialog("agree_to_pairing")
        relay.run(2)
        tab.cut()
    assert sorted(names(phone)) == sorted(names(tablet)) == ["Mia", "Sam"]


def test_a_link_works_once(relay, phone, tablet):
    link, stranger = phone.begin_pairing(), LiveTab(relay)
    for tab in (tablet, stranger):
        tab.begin_pairing(link)
        relay.run(3)
    assert (stranger.handshake["stage"], stranger.handshake["there"]) == ("used", [])
    for tab in (phone, tablet, stranger):
        tab.in_dialog("agree_to_pairing")
    relay.run(5)
    stranger.begin_pairing(link)
    relay.run(handshake.PATIENCE + 1)
    assert (stranger.handshake["stage"], names(stranger)) == ("unanswered", [])


@pytest.mark.parametrize("clock", ["runs", "is put back", "jumps on"])
def test_a_link_lasts_ten_minutes(relay, phone, tablet, clock):
    link = phone.begin_pairing()
    relay.sleep(0 if clock == "jumps on" else handshake.LASTS + 1)
    phone.store.is_ahead_by = {"runs": 0, "is put back": -3600, "jumps on": 3600}[clock]
    tablet.begin_pairing(link)
    relay.run(3)
    assert (phone.handshake["stage"], tablet.handshake["there"]) == ("lapsed", [])


def test_closing_the_dialog_calls_it_off_on_both(relay, phone, tablet):
    meet_to_pair(phone, tablet)
    phone.in_dialog("agree_to_pairing")
    phone.in_dialog("end_pairing")
    relay.run(2)
    tablet.in_dialog("agree_to_pairing")
    relay.run(3)
    assert (tablet.handshake["stage"], names(tablet), relay.retained) == ("called-off", ["Sam"], {})
    assert phone.subscribed == tablet.subscribed == {}


@pytest.mark.parametrize(("is_one", "count"), [(True, 2), (False, 3)])
def test_an_answer_on_one_holds_on_both_and_must_be_agreed_to(relay, phone, tablet, is_one, count):
    tablet.add_person(**MIA | {"age": "big" if is_one else "little"})
    meet_to_pair(phone, tablet)
    assert [(it["deed"], it["answer"]) for it in tablet.handshake["asked"]] == [
        ("join", not is_one)
    ]
    phone.in_dialog("agree_to_pairing")
    tablet.in_dialog("answer_pairing", number=0, yes=is_one)
    tablet.in_dialog("agree_to_pairing")
    relay.run(3)
    assert (phone.handshake["stage"], phone.handshake["asked"][0]["answer"]) == ("asking", is_one)
    phone.in_dialog("agree_to_pairing")
    relay.run(5)
    assert len(names(phone)) == len(names(tablet)) == count


@pytest.mark.parametrize(("host_has_erased", "left"), [(True, []), (False, ["Mia"])])
def test_somebody_who_is_erased_on_one_is_asked_about(relay, phone, host_has_erased, left):
    other = LiveTab(relay)
    other.receive(phone.back_up())
    erasing = phone if host_has_erased else other
    erasing.erase(erasing.transact("erasing_everybody"))
    paired(phone, other)
    assert [called(it["who"]) for it in other.handshake["asked"]] == [["Mia"]]
    assert names(phone) == names(other) == left


def test_a_family_has_at_most_five_devices(relay, phone, tablet):
    for _ in range(devices.MOST_DEVICES - 2):
        paired(phone)
    paired(tablet)
    meet_to_pair(phone, tablet)
    assert phone.handshake["stage"] == tablet.handshake["stage"] == "too-many-devices"
    paired(phone)
    assert refused(phone.begin_pairing).code == "too-many-devices"
