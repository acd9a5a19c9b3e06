"""Stands in for a relay, for the clock, and for the page's side of far games and friends."""

import heapq
import time
from itertools import count

from burrow.household import people
from sitebuild.simulation.page import Stale
from support.page import Store, Tab, offered, outcome

STEP = 0.25  # seconds
CHRISTMAS = 1_798_200_000  # at noon, in seconds


def topic_of(channel):
    """In place of cipher.js. A key pair is one number twice, so both friends get the same topic."""
    secret, round_, *keys = channel.split(":")
    return secret, round_, frozenset(keys)


class Relay:
    """A broker. Its time, which the devices go by too, passes only by `run` and `sleep`."""

    localtime = staticmethod(time.gmtime)

    def __init__(self, random):
        self.random, self.now = random, 1000.0
        self.loss = 0.0  # the share of messages that is dropped; as many are doubled, or delayed
        self.tabs, self.retained = [], {}
        self.log = []  # (time, topic, payload) of all that was published
        self._under_way, self._order = [], count()

    def monotonic(self):
        return self.now

    def time(self):
        return CHRISTMAS + self.now

    def urandom(self, size):
        return self.random.randbytes(size)

    def publish(self, topic, payload, retain=False):
        if self.random.random() < self.loss / 2:
            return
        self.log.append((self.now, topic, payload))
        if retain:
            self.retained[topic] = payload
        for tab in self.tabs:
            if topic in tab.topics:
                self._deliver(tab, topic, payload)

    def subscribe(self, tab, topic):
        if topic in self.retained:
            self._deliver(tab, topic, self.retained[topic])

    def restart(self):
        self.retained.clear()
        self._under_way.clear()
        for tab in self.tabs:
            if tab.is_up:
                tab.connect()

    def hang_up(self, tab):
        self._under_way = sorted(one for one in self._under_way if one[2] is not tab)

    def run(self, seconds=STEP):
        for _ in range(round(seconds / STEP)):
            self.now += STEP
            while self._under_way and self._under_way[0][0] <= self.now:
                *_, tab, topic, payload = heapq.heappop(self._under_way)
                if topic in tab.topics:
                    tab.tell(heard=(tab.topics[topic], payload))
            for tab in self.tabs:
                if tab.wakes_at <= self.now:
                    tab.tell()

    def sleep(self, seconds):
        """For so long, no device does anything."""
        self.now += seconds

    def _deliver(self, tab, topic, payload):
        chance = self.random.random
        for _ in range((chance() >= self.loss / 2) + (chance() < self.loss)):
            delay = 6 * chance() if chance() < self.loss else 0
            heapq.heappush(
                self._under_way, (self.now + delay, next(self._order), tab, topic, payload)
            )


class LiveTab(Tab):
    """Does what js/live does."""

    def __init__(self, relay, store=None):
        super().__init__(store or Store())
        self.relay, self.is_up, self.is_open = relay, True, True
        self.notes, self.reactions = [], 0
        self.seen = []  # the place after each event that has been on show
        self._start()
        relay.tabs.append(self)

    def _start(self):
        self.subscribed, self.topics, self.wakes_at = {}, {}, float("inf")
        self.update = self.table = self.joining = None
        self.at_table = False

    # Where the person is

    def open(self, save_id=None):
        self.at_table = False
        super().open(save_id)
        self.at_table = bool(self.save["live"]) and not self.save["live"]["paused"]
        self.at_table &= not self.save.get("offered")
        self.tell()
        return self

    def go_home(self):
        self.at_table = False
        self.settled_home()
        self.tell()
        return self

    def close(self, *, says_so=True):
        for channel, *message in self.update["farewells"] if self.subscribed and says_so else ():
            self.relay.publish(topic_of(channel), *message)
        self.is_open = False
        self.relay.hang_up(self)
        self._start()

    def reopen(self):
        """At the first screen, with a new Python."""
        self.bridge, self.is_open = type(self.bridge)(), True
        self._start()
        return self.go_home()

    def cut(self):
        self.is_up, self.subscribed, self.topics = False, {}, {}
        self.tell()

    def connect(self):
        self.is_up, self.subscribed, self.topics = True, {}, {}
        self.tell()

    # What they do

    def invitation(self, seat):
        return self.ask("invitation", save=self.save, seat=seat)

    def accept(self, link, name="", person=""):
        self.at_table, invitation = False, self.receive(link)["invitation"]
        if taken := self.transact("seat_taken", invitation=invitation):
            return self.open(taken)
        self.joining = {"invitation": invitation, "name": name, "person": person}
        self.tell()
        return self

    def decide(self, decision, subject="", *choices):
        self.transact("decide", decision=decision, subject=subject, choices=choices)
        self.tell()

    def move(self, choose=min):
        """Watches what there is to see, and makes one move if it is this device's."""
        rest = self.watch()[-1]
        if rest["next"] not in ("person", "computer"):
            return False
        action = choose(sorted(offered(rest))) if rest["next"] == "person" else None
        self.step("play", action=action, tapped=None)
        self.tell()
        return True

    def play_again(self, game=None):
        self.seen, last = [], self.save["id"]
        self.tell(next=game or self.save["game"])
        assert self.save["id"] != last
        return self

    # What the page does by itself

    def tell(self, **event):
        if not self.is_open:
            return
        wanted = self.update["wanted"] if self.update else []
        if self.update and self.update["needsKeys"]:
            event["keys"] = [self.relay.random.randbytes(32).hex()] * 2
        facts = {"subscribed": self.subscribed, "at_table": self.at_table}
        event["joining"] = self.joining
        self.update = update = self.transact("keep_in_step", wanted, event=event, **facts)
        try:
            self.keep(update["table"] and update["table"]["writes"])
        except Stale:
            self.notes.append("toast-other-tab")
            self.open()
            return
        is_new = self._follow(update["channels"])
        for channel, *message in update["send"] if self.is_up else ():
            self.relay.publish(topic_of(channel), *message)
        self.wakes_at = self.relay.now + (update["wake"] or float("inf"))
        if update["open"]:
            self.joining = None
            self.open(update["open"])
        elif update["table"]:
            self._show(update["table"])
        if self.update is update and (is_new or update["wake"] == 0 or update["needsKeys"]):
            self.tell()

    def _follow(self, channels):
        added = [channel for channel in channels if channel not in self.subscribed and self.is_up]
        self.subscribed = {name: n for name, n in self.subscribed.items() if name in channels}
        self.subscribed |= {channel: self.relay.random.getrandbits(30) for channel in added}
        self.topics = {topic_of(channel): channel for channel in self.subscribed}
        for channel in added:
            self.relay.subscribe(self, topic_of(channel))
        return bool(added)

    def _show(self, table):
        self.table = table
        self.reactions += bool(table["reaction"])
        self.notes += [table["note"][0]] if table["note"] else []
        if table["isStale"]:
            self.open()
        elif table["news"] and self.frame["next"] != "scene":
            self.step("advance")

    def step(self, method, **arguments):
        if outcome(self.frame):
            self.seen.append(self.bridge._table._showing.told.end)
        return super().step(method, **arguments)

    # What they see

    @property
    def moves(self):
        return self.record["moves"]

    @property
    def overview(self):
        return self.update["overview"]

    @property
    def presence(self):
        shown = {seat: presence for seat, presence, *_ in self.table["badges"]}
        return [shown.get(seat) for seat in range(len(self.save["seats"]))]

    @property
    def notice(self):
        """What stands in the line's place, and what a tap on it does."""
        self.watch()
        self.tell()
        notice = self.table["notice"]
        return notice and (notice["message"][0], notice["tap"])

    @property
    def waiting(self):
        """The ids of the games that have a `button[data-waiting]`."""
        return [row["id"] for row in self.store.documents("row") if row["awaits"] == "answer"]

    @property
    def far_faces(self):
        return {one["name"]: one for one in people.everybody(self.household()) if one["friend"]}
