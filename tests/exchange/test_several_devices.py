"""Two or three devices play one game by link, through any muddle, and the promises hold."""

import json
from random import Random

import pytest

from burrow.core.match import loads
from burrow.household import markers
from burrow.play.history import History, Place
from sitebuild.simulation.page import Stale
from support.page import SHORT, Store, Tab, computer, offered, outcome, person, plan

COLOURS = ("red", "blue", "purple", "green")


class Home:
    """A device with two tabs, at which one person plays."""

    def __init__(self, seat):
        self.seat, self.store = seat, Store()
        self.tabs = [Tab(self.store), Tab(self.store)]
        self.seen = []  # the place after each event that has been on show for long enough
        self.first_unseen = None

    @property
    def save(self):
        (save,) = self.store.saves.values()  # a game exists once
        return markers.heeding(save, self.store.entries)

    def note_what_was_seen(self, tab, act):
        """An event counts as seen once the store has it so. Another tab's view of it does not."""
        before, on_show = tuple(self.save["shown"]), tab.bridge.feed.table.state.showing
        act()
        if on_show and tuple(self.save["shown"]) != before:
            self.seen.append(on_show.told.end)


class Family:
    def __init__(self, seed):
        self.random = random = Random(seed)
        seats = [person(f"P{seat}", COLOURS[seat]) for seat in range((3, 2)[seed % 2])]
        self.homes = [Home(seat) for seat in range(len(seats))]
        away = list(range(1, len(seats)))
        if random.random() < 0.4:
            seats.append(computer("medium", COLOURS[-1]))
        game = ("dachs", "hugo")[seed % 2]
        self.homes[0].tabs[0].begin(plan(game, *seats, seed=seed, away=away, **SHORT[game]))
        self.homes[0].first_unseen = Place(0)
        self.post = [self.homes[0].tabs[0].send()]  # every link and file that was ever sent
        for home in self.homes[1:]:
            self.deliver(home, home.tabs[0], self.post[0])

    def deliver(self, home, tab, transfer):
        tab.receive(transfer)
        if tab.save["offered"]:
            tab.reseat([other.seat for other in self.homes if other is not home])
        home.first_unseen = home.first_unseen or Place(*tab.save["shown"])

    def muddle(self):
        busy = [home for home in self.homes if home.save["toMove"] not in home.save["away"]]
        home = self.random.choice(self.homes + 4 * busy)
        tab = self.random.choices(home.tabs, (5, 1))[0]
        if not tab.save:
            tab.open(home.save["id"])
        acts = {self.go_on: 60, self.dwell: 6, self.reload: 4, self.send: 2, self.receive: 3}
        try:
            self.random.choices([*acts, self.restore], [*acts.values(), 0.3])[0](home, tab)
        except Stale:
            tab.open()

    def go_on(self, home, tab):
        frame = tab.frame
        if frame["next"] == "scene":
            home.note_what_was_seen(tab, lambda: tab.step("advance"))
        elif frame["next"] in ("person", "computer"):
            assert frame["next"] == "computer" or tab.save["toMove"] == home.seat
            action = self.random.choice(sorted(offered(frame))) if offered(frame) else None
            tab.step("play", action=action, tapped=None)
        elif home.save["owesLink"] or self.random.random() < 0.1:
            self.send(home, tab)
            for other in self.random.sample(self.homes, 2):
                self.deliver(other, self.random.choice(other.tabs), self.post[-1])

    def dwell(self, home, tab):
        if outcome(tab.frame):
            home.note_what_was_seen(tab, tab.see)

    def reload(self, home, tab):
        tab.open()

    def send(self, home, tab):
        self.post.append(tab.send() if self.random.random() < 0.7 else tab.export())

    def receive(self, home, tab):
        self.deliver(home, tab, self.random.choice(self.post))

    def restore(self, home, tab):
        """Onto a new device, which must then stand just as this one does."""
        new = Tab()
        new.receive(tab.back_up())
        assert (new.store.saves, new.store.results) == (home.store.saves, home.store.results)

    def check(self, longest):
        for home in self.homes:
            assert home.save["away"] == [other.seat for other in self.homes if other is not home]
            moves = json.loads(home.save["record"])["moves"]
            assert moves[: len(longest)] == longest[: len(moves)], "a move was overwritten"
            longest = max(longest, moves, key=len)
            results = [*home.store.results, *home.store.documents("fresh")]
            assert len(results) == (home.save["toMove"] is None)
        return longest

    @property
    def is_done(self):
        return all(home.tabs[0].frame["next"] == "over" for home in self.homes)


@pytest.mark.parametrize("seed", range(5))
def test_the_promises_hold(seed):
    family, longest = Family(seed), []
    for _ in range(5000):
        family.muddle()
        longest = family.check(longest)
        if family.is_done:
            break
    assert family.is_done
    for home in family.homes:
        history = History(loads(home.save["record"]))
        assert history.match.moves == longest
        due = list(history.told(home.first_unseen))
        # Of turns that a person sits out, only a glimpse is shown.
        skippable = {
            told.end
            for told in due
            if not told.caption.headline
            and history.is_sat_out(history.stop_before(told.end.step), [home.seat])
        }
        assert home.seen == sorted(set(home.seen)), "an outcome was shown twice"
        assert {told.end for told in due} - skippable <= set(home.seen), "one was never shown"
        (result,) = home.store.results.values()
        assert [seat for seat, one in enumerate(result["players"]) if one["here"]] == [home.seat]
