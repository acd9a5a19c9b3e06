"""What two to four devices make of one live game."""

import json
import subprocess
import sys

import pytest

from burrow.core.match import loads
from burrow.exchange import url_codec
from burrow.live.game_sync import SILENCE, STALLED
from burrow.live.outbox import GIVEN_UP_MS, REMATCH_MS
from burrow.play.history import History
from sitebuild.project import ROOT
from sitebuild.simulation.relay import topic_of
from support.homes import (
    finish,
    gather,
    guest_of,
    host_of,
    packed,
    said_since,
    take_turns,
    twin_of,
    unpacked,
)
from support.page import SHORT, Tab, offered, person, plan, refused
from support.records import SAMPLES
from support.relay import LiveTab


def hear(tab, payload):
    (channel,) = tab.subscribed
    tab.tell(heard=(channel, payload))


def retained(relay):
    (payload,) = relay.retained.values()
    return payload


def play_until_the_last_move(relay, tabs):
    """Gives the tab that has made it while it was cut off, and the other."""
    for _ in range(500):
        for tab, other in (tabs, tabs[::-1]):
            tab.cut()
            tab.move(relay.random.choice)
            if tab.save["toMove"] is None:
                return tab, other
            tab.connect()
            relay.run(1.5)
    raise AssertionError("the game is stuck")


# Keeping in step


def test_a_device_that_slept_for_ten_turns_is_shown_them_all(relay):
    host, guest = gather(relay, seating=(0, None, None, 1), box={}, options={})
    sleeper = twin_of(host, 3)
    sleeper.is_open = False
    while len(History(loads(host.save["record"])).turn_starts()) <= 12:
        host.move(relay.random.choice)
        guest.move(relay.random.choice)
        relay.run()
    relay.restart()
    assert not sleeper.seen
    sleeper.is_open = True
    sleeper.connect()
    relay.run(2)
    for tab in (host, sleeper):
        tab.watch()
    assert (sleeper.moves, sleeper.seen) == (host.moves, host.seen)


def test_messages_that_ask_for_an_answer_get_few(relay):
    host = host_of(relay)
    relay.run(3)
    relay.log.clear()
    for sender in range(50):
        hear(host, packed(version=1, sender=str(sender), number=1, asks=True))
    assert 1 <= len(relay.log) <= 2


def test_the_two_need_not_be_there_at_once(relay):
    host = host_of(relay)
    host.move()
    host.close()
    guest = guest_of(host)
    assert guest.move()
    guest.close()
    host.reopen()
    relay.run()
    assert host.waiting == [host.save["id"]]
    assert host.open().moves == guest.moves
    assert host.save["seats"][1]["name"] == "Oma"


def test_a_guest_makes_themselves_known_at_once(relay):
    host = host_of(relay)
    relay.run(2)
    LiveTab(relay).accept(host.invitation(1), "Oma")
    relay.run(0.75)
    assert host.save["seats"][1]["name"] == "Oma"


def test_a_move_that_the_relay_has_forgotten_is_sent_again_from_the_first_screen(relay):
    host, guest = gather(relay)
    guest.close()
    host.move()
    relay.run(4)
    assert host.notice == ("live-unconfirmed", "send")
    host.close()
    relay.restart()
    host.reopen()
    relay.run(2)
    host.close()
    guest.reopen()
    relay.run(3)
    guest.close()
    assert guest.waiting == [guest.save["id"]]
    host.reopen().open()
    relay.run(4)
    assert host.notice is None


@pytest.mark.parametrize("first_back", [0, 1])
def test_a_move_made_while_cut_off_arrives_as_soon_as_both_are_back(relay, first_back):
    tabs = host, guest = gather(relay)
    for tab in tabs:
        tab.cut()
    host.move()
    relay.run(30)
    relay.restart()
    for tab in (tabs[first_back], tabs[1 - first_back]):
        tab.connect()
        relay.run()
    relay.run(2)
    assert guest.moves == host.moves
    assert host.presence == guest.presence == ["here", "here"]


def test_a_winning_move_made_without_a_relay_arrives_from_the_first_screen(relay):
    winner, other = play_until_the_last_move(relay, gather(relay))
    winner.watch()
    winner.go_home()
    relay.run(5)
    assert [save for save, _ in winner.overview["unsent"]] == [winner.save["id"]]
    winner.close()
    winner.is_up = True
    winner.reopen()
    relay.run(3)
    assert other.moves == winner.moves
    assert winner.overview["unsent"] == []
    assert [len(tab.store.results) for tab in (winner, other)] == [1, 1]


def test_a_finished_game_is_let_go_once_it_is_confirmed_and_no_rematch_has_come(relay):
    tabs = gather(relay)
    finish(relay, *tabs)
    for tab in tabs:
        tab.go_home()
    relay.run(15)
    assert all(tab.subscribed for tab in tabs)
    relay.sleep(REMATCH_MS / 1000)
    relay.run(10)
    assert [(tab.subscribed, tab.update["wake"]) for tab in tabs] == [({}, None)] * 2


def test_an_end_that_nobody_confirms_is_given_up_after_a_month(relay):
    winner, other = play_until_the_last_move(relay, gather(relay))
    other.close()
    winner.go_home().connect()
    for days, is_kept in ((GIVEN_UP_MS / 86_400_000 - 1, True), (2, False)):
        relay.sleep(days * 86400)
        relay.run(15)
        assert bool(winner.subscribed) == is_kept


@pytest.mark.parametrize("way", ["close", "cut", "stall"])
def test_any_device_plays_a_computer_whose_own_does_not(relay, way):
    host, guest = gather(relay, seating=(0, None, 1))
    host.move()
    if way != "stall":
        getattr(host, way)()
    relay.run({"close": 2, "cut": SILENCE + 2, "stall": STALLED + 2}[way])
    assert guest.watch()[-1]["next"] == "computer"
    guest.move()
    host.is_up = True
    host.reopen().open()
    host.move()
    relay.run(3)
    assert host.moves == guest.moves
    assert host.notes == guest.notes == []


def test_a_computers_turn_is_played_from_the_first_screen(relay):
    host, guest = gather(relay, seating=(0, None, 1))
    guest.go_home()
    host.move()
    host.close()
    relay.run(2)
    assert guest.waiting == [guest.save["id"]]
    assert guest.open().save["toMove"] == 2


def test_a_first_screen_leaves_a_game_to_the_tab_that_has_it_on_the_table(relay):
    host, guest = gather(relay)
    other = LiveTab(relay, guest.store).go_home()
    relay.tabs.reverse()  # so that it hears everything first
    relay.run(2)
    finish(relay, host, guest)
    assert guest.notes == []
    assert other.subscribed


# Seats


def test_a_second_reader_of_an_invitation_is_asked_and_may_take_a_free_seat(relay):
    host = host_of(relay, seating=(0, 1, 2))
    first, second = guest_of(host), guest_of(host, name="Opa")
    relay.run(2)
    assert (second.at_table, second.save["offered"]) == (False, [1, 2])
    second.reseat([0, 1], "Opa")
    relay.run(3)
    for tab in (host, first, second):
        assert [seat["name"] for seat in tab.save["seats"]] == ["Ida", "Oma", "Opa"]
    assert (first.save["away"], second.save["away"]) == ([0, 2], [0, 1])


def test_the_same_person_on_a_second_device_renames_nobody(relay):
    host, guest = gather(relay)
    twin = guest_of(host, name="Somebody").reseat([0], "Somebody")
    relay.run(3)
    assert {tab.save["seats"][1]["name"] for tab in (host, guest, twin)} == {"Guest 1"}
    assert guest.at_table


@pytest.mark.parametrize("names", [("Oma", "Opa"), ("", "")])
@pytest.mark.parametrize("is_host_open", [True, False])
def test_of_two_who_open_an_invitation_at_the_same_moment_one_is_asked(relay, names, is_host_open):
    host = host_of(relay)
    relay.run(2)
    link = host.invitation(1)
    if not is_host_open:
        host.close()
    guests = [LiveTab(relay).accept(link, name) for name in names]
    relay.run(3)
    assert sorted(guest.save["offered"] for guest in guests) == [[], [1]]


def test_an_invitation_that_nobody_opens_lapses_and_can_be_renewed(relay):
    host = host_of(relay)
    link = host.invitation(1)
    for days, is_kept in ((29, True), (2, False)):
        relay.sleep(days * 86400)
        take_turns(host)
        assert bool(relay.retained) == is_kept
    assert [row["awaits"] for row in host.store.documents("row")] == ["lapsed"]
    assert host.reopen().subscribed == {}
    assert host.receive(link)["invitation"]["lapses"] < 1000 * relay.time()
    assert host.open().notice == ("live-lapsed", "invite-again")
    host.tell(invitesAgain=True)
    finish(relay, host, guest_of(host))


@pytest.mark.parametrize("seating", [(0, 1), (0, 1, 2)])
@pytest.mark.parametrize("are_together", [True, False])
def test_the_relay_keeps_nothing_of_a_game_whose_end_everybody_has(relay, seating, are_together):
    tabs = gather(relay, seating=seating)
    if are_together:
        finish(relay, *tabs)
        relay.run(5)
    while any(tab.save["toMove"] is not None for tab in tabs):
        for tab in tabs:
            take_turns(tab, seconds=2)
            while tab.reopen().open().move(relay.random.choice):
                pass
    take_turns(*tabs, *tabs)
    assert relay.retained == {}
    assert [tab.reopen().overview["unsent"] for tab in tabs] == [[]] * len(tabs)


def test_a_guest_plays_with_their_own_face_and_no_id_leaves_either_home(relay):
    host, guest = host_of(relay), LiveTab(relay)
    oma = guest.add_person(name="Oma", animal="fox")
    guest_of(host, tab=guest, name="", person=oma)
    finish(relay, host, guest)
    assert guest.save["seats"][1]["person"] == oma
    assert host.save["seats"][1] == person("Oma", "blue") | {"animal": "fox"}
    assert oma not in str(said_since(relay, 0))
    assert [(one["id"], one["games"]) for one in guest.people()] == [(oma, {"dachs": 1})]


@pytest.mark.parametrize("choices", [(min, max), (max, min)])
def test_two_devices_on_one_seat_settle_alike_and_the_loser_is_told(relay, choices):
    host, guest = gather(relay)
    twin = twin_of(host)
    host.move()
    relay.run(2)
    for tab, choose in zip((guest, twin), choices, strict=True):
        tab.move(choose)
    made = {guest: guest.moves, twin: twin.moves}
    assert made[guest] != made[twin]
    relay.run(3)
    assert host.moves == guest.moves == twin.moves == max(made.values())
    for tab, moves in made.items():
        assert tab.notes == ([] if moves == host.moves else ["note-overruled"])
    relay.loss = 0.2
    finish(relay, host, guest, twin)
    relay.loss = 0
    relay.run(2 * SILENCE)
    assert host.moves == guest.moves == twin.moves


def test_a_move_that_has_been_answered_outweighs_its_rival(relay):
    host, guest = gather(relay)
    twin = twin_of(host)
    host.move()
    relay.run(2)
    twin.cut()
    twin.move(max)
    guest.move(min)
    relay.run()
    assert host.move()
    answered = host.moves
    twin.connect()
    relay.run(3)
    assert host.moves == twin.moves == answered
    assert (twin.notes, host.notes) == (["note-overruled"], [])


@pytest.mark.parametrize("request_", [("hint", {}), ("play", {"action": "x", "tapped": None})])
def test_a_tap_that_the_seats_other_device_has_overtaken_shows_that_move(relay, request_):
    host, guest = gather(relay)
    twin = twin_of(host, 0)
    twin.watch()
    host.move()
    twin._show = lambda table: None  # the tap comes before the page has woken the table
    hear(twin, retained(relay))
    twin.step(request_[0], **request_[1])
    assert twin.frame["next"] == "scene"
    assert twin.moves == host.moves != guest.moves


def test_nothing_is_taken_back_and_nobody_moves_for_another_device(relay):
    host, guest = gather(relay)
    action = min(offered(host.watch()[-1]))
    guest.watch()
    assert refused(guest.step, "play", action=action, tapped=None).code == "illegal"
    host.play(action)
    assert refused(host.step, "undo").code == "illegal"


def test_each_device_shows_only_its_own_hand(relay):
    tabs = gather(relay, "hugo")
    while any(tab.move() for tab in tabs):
        relay.run()
        for seat, tab in enumerate(tabs):
            tab.watch()
            labels = [phrases[0] for phrases in tab.ask("reading")]
            cards = [facts["symbol"] for name, facts in labels if name == "hugo-label-card"]
            assert sorted(cards) == sorted(loads(tab.save["record"]).view(seat).hand)
    assert tabs[0].save["toMove"] is None


# Presence and reactions


def test_presence_follows_who_is_watching_and_is_not_fooled_by_a_replay(relay):
    host = host_of(relay, seating=(0, 1, None))
    assert host.presence == ["here", "invited", None]
    guest = guest_of(host)
    for act, state in ((guest.tell, "here"), (guest.go_home, "away"), (guest.open, "here")):
        act()
        relay.run(2)
        assert host.presence == ["here", state, None]
    guest.cut()
    relay.run(SILENCE + 1)
    for reloaded in (False, True):
        if reloaded:
            host.reopen().open()
        for *_, payload in list(relay.log):
            hear(host, payload)
            assert host.presence == ["here", "away", None]


@pytest.mark.parametrize("name", ["wave", "applause", "giggle", "heart"])
def test_a_reaction_is_acted_out_once_at_each_device(relay, name):
    host, guest = gather(relay)
    guest.tell(reaction=name)
    payload = relay.log[-1][2]
    hear(host, payload)
    cues = host.table["reaction"]["cues"]
    assert [[["reacted", {"who": 1, "reaction": name}]]] in [cue.get("announce") for cue in cues]
    relay.run(1)
    hear(host, packed(**unpacked(payload) | {"number": 999, "reaction": [1, "free text"]}))
    hear(host.reopen().open(), payload)
    assert (host.reactions, guest.reactions) == (1, 1)


def test_without_a_relay_nobody_is_called_away_and_a_heart_waits(relay):
    host, guest = gather(relay)
    host.cut()
    host.move()
    host.tell(reaction="heart")
    relay.run(4)
    assert (host.presence, host.notice) == (["down", None], ("live-down-send", "send"))
    assert (host.notes, host.reactions) == (["reaction-waits"], 0)
    host.connect()
    relay.run(3)
    assert (host.reactions, guest.reactions) == (1, 1)


# What arrives


@pytest.mark.parametrize(
    "change", [{"moves": ["place 1"] * 9}, {"game": "hugo"}, {"meta": {"id": "another"}}]
)
def test_a_game_that_breaks_the_rules_or_is_another_is_dropped(relay, change):
    host, guest = gather(relay)
    host.move()
    note, before = unpacked(retained(relay)), guest.save
    hear(guest, packed(**note | {"game": note["game"] | change}))
    assert guest.save == before
    hear(guest, packed(**note))
    assert guest.moves == host.moves


def test_a_guest_who_has_played_by_link_keeps_that_move_on_joining(relay):
    host, guest = host_of(relay), LiveTab(relay)
    host.move()
    guest.receive(host.send())
    guest.move()
    by_link = guest.moves
    guest_of(host, tab=guest)
    relay.run(2)
    assert len(guest.store.saves) == 1
    assert host.moves == guest.moves == by_link


def test_a_household_that_wants_links_only_contacts_nobody(relay):
    home, inviting = LiveTab(relay), host_of(relay)
    home.decide("links-only")
    host_of(relay, tab=home).move()
    assert (home.save["live"], home.save["owesLink"], home.subscribed) == (None, True, {})
    assert refused(home.accept, inviting.invitation(1)).code == "links-only"
    inviting.decide("links-only")
    assert inviting.subscribed == {}


# The next game


@pytest.mark.parametrize("game", ["dachs", "hugo"])
def test_the_next_game_waits_for_a_guest_who_has_gone_home(relay, game):
    host, guest = gather(relay)
    finish(relay, host, guest)
    invitation = host.invitation(1)
    guest.close()
    host.play_again(game)
    relay.run(2)
    host.close()
    relay.sleep(3 * 86400)
    guest.reopen()
    relay.run(2)
    assert guest.waiting == [host.save["id"]]
    guest.accept(invitation)
    assert (guest.save["game"], guest.save["origin"]) == (game, host.save["origin"])
    assert guest.moves == host.moves
    assert [seat["name"] for seat in host.save["seats"]] == ["Guest 1", "Ida"]
    assert (host.save["away"], guest.save["away"]) == ([0], [1])


def test_the_others_are_told_of_a_rematch_and_join_the_same_one(relay):
    host, guest = gather(relay)
    finish(relay, host, guest)
    host.play_again()
    relay.run(2)
    assert guest.notice == ("live-again", None)
    guest.play_again()
    assert (guest.save["origin"], guest.moves) == (host.save["origin"], host.moves)
    assert len(guest.store.saves) == 2


def test_both_sides_of_a_game_by_link_begin_one_rematch():
    seats = person("Ida"), person("Oma", "blue")
    tabs = [Tab().begin(plan("dachs", *seats, seed=1, away=[1], **SHORT["dachs"])), Tab()]
    while not all(tab.save and tab.save["toMove"] is None for tab in tabs):
        tabs[1].receive(tabs[0].play_on().send())
        tabs.reverse()
    for tab in (*tabs, *tabs):
        tab.open(tab.transact("rematch_by_link", save=next(iter(tab.store.saves.values()))))
    assert len({(tab.save["origin"], *tab.record["moves"]) for tab in tabs}) == 1
    assert [len(tab.store.saves) for tab in tabs] == [2, 2]
    assert sorted(tab.save["away"] for tab in tabs) == [[0], [1]]


# Secrets, and what is loaded


def test_the_secret_is_in_the_invitation_and_in_nothing_else_that_is_sent(relay):
    host, guest = gather(relay)
    secret = host.save["live"]["secret"]
    assert secret.encode() in url_codec.find("join", host.invitation(1))
    for tab in (host, guest):
        links = [url_codec.find("link", tab.send(carry)) for carry in (False, True)]
        assert secret not in str([tab.save["record"], tab.export(), links, said_since(relay, 0)])


def test_a_restored_backup_is_paused_until_somebody_takes_their_seat(relay):
    host, restored = host_of(relay), LiveTab(relay)
    restored.receive(host.back_up())
    assert restored.go_home().open(host.save["id"]).subscribed == {}
    assert restored.reseat([1]).subscribed


def test_no_other_game_loads_the_live_part():
    script = """if True:
        import sys
        sys.path[:0] = "py", "tests"
        from support.page import Tab, person, plan
        Tab().begin(plan("dachs", person(), person(colour="blue"), away=[1])).play_on().send()
        sys.exit("burrow.live" in sys.modules)
    """
    subprocess.run([sys.executable, "-c", script], cwd=ROOT, check=True)


def test_a_stored_game_an_invitation_and_a_message_of_the_second_release_still_meet(relay):
    save, message = (
        json.loads((SAMPLES / f"live/{name}.json").read_text()) for name in ("save-2", "message-1")
    )
    topic = topic_of(f"{save['live']['secret']}:0")
    relay.retained[topic] = message["payload"]
    host = LiveTab(relay)
    host.store.saves[save["id"]] = save
    host.open(save["id"]).cut()
    guest = LiveTab(relay).accept((SAMPLES / "live/invitation-1.txt").read_text(), "Oma")
    relay.run(2)
    assert guest.moves[2:] == ["place 13"]
    host.connect()
    finish(relay, host, guest)
    assert host.moves == guest.moves
