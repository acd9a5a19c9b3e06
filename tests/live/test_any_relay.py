"""The property: whatever the relay does and whoever is away, every game ends the same everywhere,
and counts once."""

import base64
import json
from random import Random

import pytest

from burrow.core.match import loads
from burrow.live.game_sync import BEAT, SILENCE
from burrow.play.history import History, Place
from sitebuild.simulation.relay import Relay
from support.homes import befriended, gather, host_of, packed, said_since, start_with

# By seat, the device at which it is played. None is a computer.
TABLES = [("dachs", (0, 1)), ("dachs", (0, 1, 1, None)), ("hugo", (0, None, 1))]


class Muddle:
    """Everybody sits at the table, while the relay and the connections misbehave."""

    def __init__(self, relay, tabs, game):
        self.relay, self.random, self.tabs = relay, relay.random, tabs
        self.made = max((tab.moves for tab in tabs), key=len)
        (self.topic,) = tabs[0].topics
        stranger = host_of(Relay(Random(0)), game, seed=99)
        stranger.move()
        self.rubbish = [
            "not Base64 ☃",
            base64.b64encode(self.random.randbytes(99)).decode(),
            packed(version=2, sender="a"),
            packed(version=1, sender=7),
            packed(version=1, sender="a", seats="x", homes=[1], got={}, others=[[]], card=3),
            packed(version=1, sender="a", game={"meta": {"id": tabs[0].save["origin"]}}),
            *stranger.relay.retained.values(),
        ]

    def play(self):
        acts = {self.go_on: 70, self.wait: 30, self.reload: 1, self.cut: 1, self.mend: 4}
        acts |= {self.litter: 2, self.replay: 2, self.send_link: 1, self.restart: 0.5}
        for _ in range(6000):
            self.random.choices([*acts], [*acts.values()])[0](self.random.choice(self.tabs))
            if all(tab.frame["next"] == "over" for tab in self.tabs):
                return
        raise AssertionError("the game is stuck")

    def go_on(self, tab):
        tab.move(self.random.choice)
        shorter, self.made = sorted((tab.moves, self.made), key=len)
        assert shorter == self.made[: len(shorter)], "a move was changed"
        assert not tab.frame["canUndo"]

    def wait(self, _):
        self.relay.run()

    def reload(self, tab):
        tab.open()

    def cut(self, tab):
        tab.cut()

    def mend(self, tab):
        if not tab.is_up:
            tab.connect()

    def restart(self, _):
        self.relay.restart()

    def litter(self, _):
        self.relay.publish(self.topic, self.random.choice(self.rubbish), self.random.random() < 0.5)

    def replay(self, _):
        self.relay.publish(self.topic, self.random.choice(self.relay.log)[2], True)

    def send_link(self, tab):
        self.random.choice(self.tabs).receive(tab.send())

    def check(self):
        for tab in self.tabs:
            history = History(loads(tab.save["record"]))
            assert history.match.moves == self.made
            assert not tab.notes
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
            tab.settled_home()
            (result,) = tab.store.results.values()
            assert [seat for seat, one in enumerate(result["players"]) if one["here"]] == here


@pytest.mark.parametrize("seed", range(len(TABLES)))
def test_a_game_at_the_table_comes_through_any_muddle(relay, seed):
    game, seating = TABLES[seed]
    relay.random, relay.loss = Random(seed), 0.25
    tabs = gather(relay, game, seating, seed)
    muddle = Muddle(relay, tabs, game)
    muddle.play()
    muddle.check()

    relay.loss = 0
    for tab in tabs:
        tab.connect()
    relay.run(2 * SILENCE)
    assert len({str([one["name"] for one in tab.save["seats"]]) for tab in tabs}) == 1
    assert {*tabs[0].presence} - {None} == {"here"}
    calm = relay.now
    relay.run(10 * BEAT)
    assert {"game" in said for said in said_since(relay, calm)} == {False}
    assert len(said_since(relay, calm)) <= 10 * len(tabs)


def visit(tab, rematches):
    """Somebody opens Burrow for a short while, and plays whatever waits."""
    relay, random = tab.relay, tab.relay.random
    tab.reopen()
    relay.run(random.choice((0.5, 3, 6)))
    for name in tab.waiting:
        tab.open(name)
        while tab.move(random.choice):
            pass
        if tab.frame["next"] == "over" and rematches:
            tab.play_again(rematches.pop())
        tab.go_home()
    relay.run(random.choice((0, 3)))


@pytest.mark.parametrize(
    ("seed", "guests"), [(0, ["Oma"]), (1, ["Oma"]), (2, ["Oma", "Opa", "Ole"])]
)
def test_homes_that_are_seldom_open_at_once_end_every_game_alike_and_count_it_once(
    relay, seed, guests
):
    relay.random = random = Random(seed)
    host, tabs = None, []
    for name in guests:
        host, guest = befriended(relay, name, host)
        tabs.append(guest)
    tabs.append(host)
    relay.loss, rematches = 0.25, [None] * (len(guests) == 1)
    games = 2 + len(rematches)
    start_with(host, *guests)
    start_with(tabs[0], "Ida", game="hugo")
    players = {host: games, tabs[0]: games} | dict.fromkeys(tabs[1:-1], 1)

    for _ in range(1500):
        for tab in tabs:
            if tab.is_open and random.random() < 0.9:
                tab.close(says_so=random.random() < 0.5)
        relay.sleep(random.choice((60, 3600, 6 * 3600)))
        if random.random() < 0.3:
            relay.retained.clear()
        visit(random.choice(tabs), rematches)
        if all(len(tab.store.results) == count for tab, count in players.items()):
            break

    for tab, count in players.items():
        assert len(tab.store.results) == len(tab.store.saves) == count
        for name, save in tab.store.saves.items():
            moves = json.loads(save["record"])["moves"]
            assert save["toMove"] is None
            assert any(other is not tab and name in other.store.saves for other in tabs), (
                "a game is in one home only"
            )
            for other in (other for other in tabs if name in other.store.saves):
                assert json.loads(other.store.saves[name]["record"])["moves"] == moves
        (own,) = tab.people()
        ours = [
            one for result in tab.store.results.values() for one in result["players"] if one["here"]
        ]
        assert [one["person"] for one in ours] == [own["id"]] * count
