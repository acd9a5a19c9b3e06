"""Two to four devices play live through a bad relay, and the promises hold."""

import base64
import json
import subprocess
import sys
import zlib
from random import Random

import pytest

from burrow.bridge import live as bridge
from burrow.core.match import loads
from burrow.exchange import url_codec
from burrow.live import messages
from burrow.live.sync import BEAT, SILENCE
from burrow.play.history import History, Place
from sitebuild.project import ROOT
from support.page import SHORT, Tab, computer, offered, person, plan, refused
from support.records import SAMPLES
from support.relay import LiveTab, Relay

COLOURS = ("red", "blue", "purple", "green")
# By seat, the device at which it is played. None is a computer.
TABLES = [
    *(("dachs", seating) for seating in [(0, 1), (0, 1, 2, 3), (0, 1, 1, None), (0, None, 1, 2)]),
    *(("hugo", seating) for seating in [(0, 1), (0, None, 1), (None, 1, 0, 0)]),
]


@pytest.fixture
def relay(monkeypatch):
    made = Relay(Random(0))
    monkeypatch.setattr(bridge, "time", made)
    return made


def host_of(relay, game="dachs", seating=(0, 1), seed=1, **more):
    seats = [
        computer("medium", colour) if device is None else person("" if device else "Ida", colour)
        for device, colour in zip(seating, COLOURS, strict=False)
    ]
    away = [seat for seat, device in enumerate(seating) if device]
    small = SHORT[game] | more
    return LiveTab(relay).begin(plan(game, *seats, seed=seed, away=away, live=True, **small))


def guest_of(host, seat=1, name="Oma", tab=None):
    guest = (tab or LiveTab(host.relay)).accept(host.invitation(seat), name)
    for _ in range(60):
        host.relay.run(1)
        if guest.is_seated:
            return guest
    raise AssertionError("the game never came")


def gather(relay, game="dachs", seating=(0, 1), seed=1, **more):
    tabs = [host_of(relay, game, seating, seed, **more)]
    for device in sorted({*seating} - {0, None}):
        tabs.append(guest_of(tabs[0], seating.index(device), f"Guest {device}"))
        if seating.count(device) > 1:
            tabs[-1].reseat([seat for seat, at in enumerate(seating) if at != device])
    relay.run(2)
    return tabs


def finish(relay, *tabs):
    for _ in range(2000):
        for tab in tabs:
            tab.move(relay.random.choice)
        relay.run()
        if all(tab.frame["next"] == "over" for tab in tabs):
            return
    raise AssertionError("the game is stuck")


def packed(**fields):
    return base64.b64encode(zlib.compress(json.dumps(fields).encode())).decode()


def unpacked(payload):
    return json.loads(zlib.decompress(base64.b64decode(payload)))


def notes_since(relay, time):
    return [messages.read(payload) for at, _, payload in relay.log if at > time]


class Muddle:
    def __init__(self, relay, tabs, game):
        self.relay, self.random, self.tabs = relay, relay.random, tabs
        self.made = []  # every move, as the device that made it had it
        stranger = host_of(Relay(Random(0)), game, seed=99)
        stranger.move()
        self.rubbish = [
            "",
            "not Base64 ☃",
            base64.b64encode(self.random.randbytes(99)).decode(),
            packed(version=2, sender="a"),
            packed(version=1, sender=7),
            packed(version=1, sender="a", game={"meta": {"id": tabs[0].save["origin"]}}),
            stranger.relay.retained[0],
        ]

    def play(self):
        self.made = max((tab.moves for tab in self.tabs), key=len)
        for _ in range(6000):
            tab = self.random.choice(self.tabs)
            acts = {self.go_on: 70, self.wait: 30, self.reload: 1, self.cut: 1, self.mend: 4}
            acts |= {self.litter: 2, self.replay: 2, self.send_link: 1, self.restart: 0.5}
            self.random.choices([*acts], [*acts.values()])[0](tab)
            if all(tab.frame["next"] == "over" for tab in self.tabs):
                return
        raise AssertionError("the game is stuck")

    def go_on(self, tab):
        before = tab.moves
        assert before == self.made[: len(before)], "a move was changed"
        if tab.move(self.random.choice):
            assert before == self.made, "two devices played one turn"
            self.made = tab.moves
        assert not tab.frame["canUndo"]

    def wait(self, _):
        self.relay.run()

    def reload(self, tab):
        tab.open()

    def cut(self, tab):
        tab.is_up = False

    def mend(self, tab):
        if not tab.is_up:
            tab.connect()

    def restart(self, _):
        self.relay.restart()

    def litter(self, tab):
        self.relay.publish(tab.topic, self.random.choice(self.rubbish), self.random.random() < 0.5)

    def replay(self, tab):
        self.relay.publish(tab.topic, self.random.choice(self.relay.log)[2], True)

    def send_link(self, tab):
        self.random.choice(self.tabs).receive(tab.send())

    def check(self):
        for tab in self.tabs:
            history = History(loads(tab.save["record"]))
            assert history.match.moves == self.made
            assert not tab.overruled
            here = [n for n, one in enumerate(history.seats) if one.level == "human"]
            here = [seat for seat in here if seat not in tab.save["away"]]
            due = {
                told.end
                for told in history.told(Place(history.stop_before(0)))
                # Of turns that the people here sit out, only a glimpse is shown.
                if told.caption.headline
                or not history.is_sat_out(history.stop_before(told.end.step), here)
            }
            assert tab.seen == sorted(set(tab.seen)), "an outcome was shown twice"
            assert due <= set(tab.seen), "an outcome was never shown"
            players = tab.store.results[tab.save["origin"]]["players"]
            assert [seat for seat, one in enumerate(players) if one["here"]] == here


@pytest.mark.parametrize("seed", range(len(TABLES)))
def test_a_game_and_its_rematch_come_through_any_muddle(relay, seed):
    game, seating = TABLES[seed]
    relay.random, relay.loss = Random(seed), 0.25
    tabs = gather(relay, game, seating, seed)
    muddle = Muddle(relay, tabs, game)
    muddle.play()
    muddle.check()
    for tab in tabs:
        tab.play_again()
    if len(tabs) == 2 == len(seating):  # longer ones would take long, and show nothing more
        muddle.play()
        muddle.check()

    relay.loss = 0
    for tab in tabs:
        tab.connect()
        assert len(tab.store.saves) == 2
    relay.run(2 * SILENCE)
    assert all(
        (tab.moves, tab.save["seats"]) == (tabs[0].moves, tabs[0].save["seats"]) for tab in tabs
    )
    assert {*tabs[0].update["presence"]} - {None} == {"here"}
    calm = relay.now
    relay.run(10 * BEAT)
    assert [note.game for note in notes_since(relay, calm)] == [None] * 10 * len(tabs)


def test_a_device_that_slept_for_ten_turns_is_shown_them_all(relay):
    seating = (0, None, None, 1)
    host, guest = gather(relay, seating=seating, box={}, options={})
    sleeper = guest_of(host, 3)
    sleeper.is_up = False
    while len(History(loads(host.save["record"])).turn_starts()) <= 12:
        host.move(relay.random.choice)
        guest.move(relay.random.choice)
        relay.run()
    relay.restart()
    assert not sleeper.seen
    sleeper.connect()
    relay.run(1)
    for tab in (host, sleeper):
        tab.watch()
    assert (sleeper.moves, sleeper.seen) == (host.moves, host.seen)


def test_notes_that_ask_for_an_answer_get_few(relay):
    host = host_of(relay)
    relay.run(2)
    relay.log.clear()
    for _ in range(50):
        host.hear(host.ask("request_game")[0])
    assert 1 <= len(relay.log) <= 2


def test_the_two_need_not_be_there_at_once(relay):
    host = host_of(relay)
    host.move()
    host.is_up = False
    guest = guest_of(host)
    assert guest.move()
    guest.is_up = False
    host.open()
    relay.run()
    assert host.moves == guest.moves
    assert host.save["seats"][1]["name"] == "Oma"


def test_a_guest_makes_themselves_known_at_once(relay):
    host = host_of(relay)
    relay.run(2)
    LiveTab(relay).accept(host.invitation(1), "Oma")
    relay.run(0.75)
    assert host.save["seats"][1]["name"] == "Oma"


def test_a_relay_that_has_forgotten_the_game_is_sent_it_again(relay):
    host = host_of(relay)
    relay.run(5)
    relay.retained.clear()
    guest = guest_of(host)
    host.is_up = False
    relay.restart()
    relay.run(2)
    assert unpacked(relay.retained[0])["game"]["meta"]["id"] == guest.save["origin"]


@pytest.mark.parametrize("first_back", [0, 1])
def test_a_move_made_while_cut_off_arrives_as_soon_as_both_are_back(relay, first_back):
    tabs = host, guest = gather(relay)
    host.is_up = guest.is_up = False
    host.move()
    relay.run(30)
    relay.restart()
    for tab in (tabs[first_back], tabs[1 - first_back]):
        tab.connect()
        relay.run()
    relay.run()
    assert guest.moves == host.moves
    assert host.update["presence"] == guest.update["presence"] == ["here", "here"]


@pytest.mark.parametrize("choices", [(min, max), (max, min)])
def test_two_devices_on_one_seat_settle_alike_and_the_loser_is_told(relay, choices):
    host, guest = gather(relay)
    twin = guest_of(host)
    host.move()
    relay.run()
    for tab, choose in zip((guest, twin), choices, strict=True):
        tab.move(choose)
    made = {guest: guest.moves, twin: twin.moves}
    assert made[guest] != made[twin]
    relay.run(3)
    assert host.moves == guest.moves == twin.moves == max(made.values())
    for tab, moves in made.items():
        assert tab.overruled == ([] if moves == host.moves else [["note-overruled", {"who": 1}]])
    relay.loss = 0.2
    finish(relay, host, guest, twin)
    relay.loss = 0
    relay.run(2 * SILENCE)
    assert host.moves == guest.moves == twin.moves


def test_a_move_that_has_been_answered_outweighs_its_rival(relay):
    host, guest = gather(relay)
    twin = guest_of(host)
    host.move()
    relay.run()
    twin.is_up = False
    twin.move(max)
    guest.move(min)
    relay.run()
    assert host.move()
    answered = host.moves
    twin.connect()
    relay.run(3)
    assert host.moves == twin.moves == answered
    assert twin.overruled
    assert not host.overruled


@pytest.mark.parametrize("request_", [("hint", {}), ("play", {"action": "x", "tapped": None})])
def test_a_tap_that_the_seats_other_device_has_overtaken_shows_that_move(relay, request_):
    host, guest = gather(relay)
    twin = guest_of(host, 0)
    twin.watch()
    host.move()
    twin.keep(twin.ask("hear", payload=relay.retained[0])["change"])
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


def test_presence_follows_who_is_watching_and_is_not_fooled_by_a_replay(relay):
    host = host_of(relay, seating=(0, 1, None))
    assert host.update["presence"] == ["here", "invited", None]
    guest = guest_of(host)
    relay.run(1)
    assert host.update["presence"] == ["here", "here", None]
    relay.publish(0, *guest.ask("leaving_message"))
    guest.is_up = False
    relay.run()
    assert host.update["presence"] == ["here", "away", None]
    guest.connect()
    relay.run(1)
    assert host.update["presence"] == ["here", "here", None]
    guest.is_up = False
    relay.run(SILENCE + 1)
    for reloaded in (False, True):
        if reloaded:
            host.open()
        for *_, payload in list(relay.log):
            host.hear(payload)
            assert host.update["presence"] == ["here", "away", None]


@pytest.mark.parametrize("name", ["wave", "applause", "giggle", "heart"])
def test_a_reaction_is_acted_out_once_at_each_device(relay, name):
    host, guest = gather(relay)
    guest.tell("react", name=name)
    payload = relay.log[-1][2]
    host.hear(payload)
    cues = host.update["reaction"]["cues"]
    assert [[["reacted", {"who": 1, "reaction": name}]]] in [cue.get("announce") for cue in cues]
    relay.run(1)
    host.hear(packed(**unpacked(payload) | {"number": 999, "reaction": [1, "free text"]}))
    host.open().hear(payload)
    assert (host.reactions, guest.reactions) == (1, 1)


@pytest.mark.parametrize(
    "change", [{"moves": ["place 1"] * 9}, {"game": "hugo"}, {"meta": {"id": "another"}}]
)
def test_a_game_that_breaks_the_rules_or_is_another_is_dropped(relay, change):
    host, guest = gather(relay)
    host.move()
    note, before = unpacked(relay.retained[0]), guest.save
    guest.hear(packed(**note | {"game": note["game"] | change}))
    assert guest.save == before
    guest.hear(packed(**note))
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


def test_the_others_are_told_of_a_rematch_and_join_the_same_one(relay):
    host, guest = gather(relay)
    finish(relay, host, guest)
    host.play_again()
    relay.run()
    assert guest.update["again"]
    guest.play_again()
    assert (guest.save["origin"], guest.moves) == (host.save["origin"], host.moves)
    assert [seat["name"] for seat in host.save["seats"]] == ["Guest 1", "Ida"]
    assert (host.save["away"], guest.save["away"]) == ([0], [1])


def test_the_secret_is_in_the_invitation_and_in_nothing_else_that_is_sent(relay):
    host, guest = gather(relay)
    secret = host.save["live"]["secret"]
    assert secret.encode() in url_codec.find("join", host.invitation(1))
    for tab in (host, guest):
        links = [url_codec.find("link", tab.send(carry)) for carry in (False, True)]
        assert secret not in str([tab.save["record"], tab.export(), links, notes_since(relay, 0)])


def test_a_restored_backup_is_paused_until_somebody_takes_their_seat(relay):
    host, restored = host_of(relay), Tab()
    restored.receive(host.back_up())
    assert restored.open(host.save["id"]).save["live"] == host.save["live"] | {"paused": True}
    assert not restored.reseat([1]).save["live"]["paused"]


def test_no_other_game_loads_the_live_part():
    script = """if True:
        import sys
        sys.path[:0] = "py", "tests"
        from support.page import Tab, person, plan
        Tab().begin(plan("dachs", person(), person(colour="blue"), away=[1])).play_on().send()
        sys.exit("burrow.live" in sys.modules)
    """
    subprocess.run([sys.executable, "-c", script], cwd=ROOT, check=True)


def test_a_stored_game_an_invitation_and_a_message_of_the_first_formats_still_meet(relay):
    save, message = (
        json.loads((SAMPLES / f"live/{name}.json").read_text()) for name in ("save-2", "message-1")
    )
    relay.retained[0] = message["payload"]
    guest = LiveTab(relay).accept((SAMPLES / "live/invitation-1.txt").read_text(), "Oma")
    relay.run(2)
    assert guest.moves[2:] == ["place 13"]
    host = LiveTab(relay)
    host.store.saves[save["id"]] = save
    host.open(save["id"])
    assert host.save["live"]["secret"] == guest.save["live"]["secret"]
    finish(relay, host, guest)
    assert host.moves == guest.moves
