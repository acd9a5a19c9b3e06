"""Stands in for a relay, for the clock, and for the page's side of a live game."""

import heapq
from itertools import count

from support.page import Tab, offered, outcome

STEP = 0.25  # seconds


class Relay:
    """One topic's worth of a broker, for each round of a game. Its time passes only by `run`."""

    def __init__(self, random):
        self.random, self.now = random, 1000.0
        self.loss = 0.0  # the share of messages that is dropped; as many are doubled, or delayed
        self.tabs, self.retained = [], {}
        self.log = []  # (time, round, payload) of all that was published
        self._under_way, self._order = [], count()

    def monotonic(self):
        return self.now

    def publish(self, topic, payload, retain=False):
        if self.random.random() < self.loss / 2:
            return
        self.log.append((self.now, topic, payload))
        if retain:
            self.retained[topic] = payload
        for tab in self.tabs:
            self._deliver(tab, topic, payload)

    def subscribe(self, tab):
        if tab.topic in self.retained:
            self._deliver(tab, tab.topic, self.retained[tab.topic])

    def restart(self):
        self.retained.clear()
        self._under_way.clear()
        for tab in self.tabs:
            if tab.is_up:
                tab.connect()

    def run(self, seconds=STEP):
        for _ in range(round(seconds / STEP)):
            self.now += STEP
            while self._under_way and self._under_way[0][0] <= self.now:
                *_, tab, topic, payload = heapq.heappop(self._under_way)
                if tab.is_up and tab.topic == topic:
                    tab.hear(payload)
            for tab in self.tabs if self.now % 1 == 0 else ():
                tab.tick()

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
        super().__init__(store)
        self.relay, self.is_up, self.topic = relay, False, None
        self.update = self._joining = None
        self.overruled, self.reactions = [], 0
        self.seen = []  # the place after each event that has been on show
        relay.tabs.append(self)

    def open(self, save_id=None):
        super().open(save_id)
        if self.save["live"]:
            self.topic, self._joining = self.save["live"]["round"], None
            self.connect()
        return self

    def invitation(self, seat):
        return self.ask("invitation", save=self.save, seat=seat)

    def accept(self, link, name=""):
        invitation = self.receive(link)["invitation"]
        self.topic, self._joining = invitation["round"], {"invitation": invitation, "name": name}
        self.connect()
        return self

    @property
    def is_seated(self):
        return bool(self.save and self.save["live"]) and not self._joining

    def connect(self):
        self.is_up = True
        self.relay.subscribe(self)
        if not self._joining:
            self.tell("connected")

    def tick(self):
        if self._joining:
            self.relay.publish(self.topic, *self.ask("request_game"))
        elif self.is_seated:
            self.tell("tick", watching=True)

    def hear(self, payload):
        if not self._joining:
            self.tell("hear", payload=payload)
        elif save_id := self.change_device("join", payload=payload, **self._joining)["open"]:
            self.open(save_id)

    def tell(self, method, **arguments):
        self.update = update = self.ask(method, **arguments)
        self.keep(update["change"])
        for message in update["send"] if self.is_up else ():
            self.relay.publish(self.topic, *message)
        self.reactions += bool(update["reaction"])
        if update["overruled"]:
            self.overruled.append(update["overruled"])
            self.open()
        elif update["news"] and self.frame["next"] != "scene":
            self.step("advance")

    def step(self, method, **arguments):
        if outcome(self.frame):
            self.seen.append(self.bridge._table._showing.told.end)
        return super().step(method, **arguments)

    def move(self, choose=min):
        """Watches what there is to see, and makes one move if it is this device's."""
        rest = self.watch()[-1]
        if rest["next"] not in ("person", "computer"):
            return False
        action = choose(sorted(offered(rest))) if rest["next"] == "person" else None
        self.step("play", action=action, tapped=None)
        self.tick()
        return True

    def play_again(self):
        self.tell("play_again")
        self.seen = []
        return self.open(self.change_device("live_rematch", save=self.save)["open"])

    @property
    def moves(self):
        return self.record["moves"]
