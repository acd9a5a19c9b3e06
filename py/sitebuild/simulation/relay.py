"""Stands in for a relay, for the clocks, and for js/live, which decides nothing."""

import heapq
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from itertools import count
from math import inf
from random import Random
from typing import Any
from unittest.mock import patch

from burrow.bridge import Bridge, live, pairing
from burrow.core import setup
from burrow.documents import ids
from burrow.play import live_state
from sitebuild.simulation.page import Page, Refused, Storage

STEP = 0.25  # seconds
CHRISTMAS = 1_798_200_000  # at noon, in seconds
AFTER_FAULT = 30

Topic = tuple[str, str, frozenset[str]]
Update = dict[str, Any]


def topic_of(channel: str) -> Topic:
    """In place of cipher.js. A key pair is one number twice, so both ends get the same topic."""
    secret, round_, *keys = channel.split(":")
    return secret, round_, frozenset(keys)


class Relay:
    """A broker. Its time, which the devices go by too, passes only by `run` and `sleep`."""

    def __init__(self, random: Random) -> None:
        self.random, self.now = random, 1000.0
        self.loss = 0.0  # the share of messages that is dropped; as many are doubled, or delayed
        self.tabs: list[OnlinePage] = []
        self.retained: dict[Topic, str] = {}
        self.log: list[tuple[float, Topic, str]] = []  # of all that was published
        self.at_work = Storage()  # the device whose clock is read
        self.on_send: Callable[[OnlinePage, str, str], None] = lambda *_: None
        self._under_way: list[tuple[float, int, OnlinePage, Topic, str]] = []
        self._order = count()

    @contextmanager
    def as_clock_and_dice(self) -> Iterator[None]:
        with ExitStack() as patches:
            for module in (live, pairing, ids):
                patches.enter_context(patch.object(module, "time", self))
            for module in (ids, live_state, setup):
                patches.enter_context(patch.object(module, "os", self))
            yield

    def monotonic(self) -> float:
        return self.now

    def time(self) -> float:
        return CHRISTMAS + self.now + self.at_work.is_ahead_by

    def urandom(self, size: int) -> bytes:
        return self.random.randbytes(size)

    def publish(self, topic: Topic, payload: str, retain: bool = False) -> None:
        if self.random.random() < self.loss / 2:
            return
        if not payload:
            self.retained.pop(topic, None)
            return
        self.log.append((self.now, topic, payload))
        if retain:
            self.retained[topic] = payload
        for tab in self.tabs:
            if topic in tab.topics:
                self._deliver(tab, topic, payload)

    def subscribe(self, tab: "OnlinePage", topic: Topic) -> None:
        if topic in self.retained:
            self._deliver(tab, topic, self.retained[topic])

    def restart(self) -> None:
        self.retained.clear()
        self._under_way.clear()
        for tab in self.tabs:
            if tab.is_up:
                tab.connect()

    def hang_up(self, tab: "OnlinePage") -> None:
        self._under_way = sorted(one for one in self._under_way if one[2] is not tab)

    def run(self, seconds: float = STEP) -> None:
        for _ in range(round(seconds / STEP)):
            self.now += STEP
            while self._under_way and self._under_way[0][0] <= self.now:
                *_, tab, topic, payload = heapq.heappop(self._under_way)
                if topic in tab.topics:
                    tab.hear(tab.topics[topic], payload)
            for tab in self.tabs:
                tab.wake_if_due()

    def sleep(self, seconds: float) -> None:
        """For so long, no device does anything."""
        self.now += seconds

    def _deliver(self, tab: "OnlinePage", topic: Topic, payload: str) -> None:
        chance = self.random.random
        for _ in range((chance() >= self.loss / 2) + (chance() < self.loss)):
            at = self.now + (6 * chance() if chance() < self.loss else 0)
            heapq.heappush(self._under_way, (at, next(self._order), tab, topic, payload))


class OnlinePage(Page):
    """A tab with two loops: one for far games and friends, and one for the family's devices."""

    def __init__(self, relay: Relay, storage: Storage) -> None:
        self.relay, self.is_up, self.is_open = relay, True, True
        self.at_table = False
        self._start()
        super().__init__(storage)
        relay.tabs.append(self)

    def _start(self) -> None:
        self.subscribed: dict[str, int] = {}
        self.topics: dict[Topic, str] = {}
        self.update: Update = {}
        self.family: Update = {}
        self.joining: Update | None = None
        self._wakes_at = {"homes": inf, "family": inf}

    def ask(self, method: str, /, **given: object) -> Any:
        self.relay.at_work = self.storage
        return super().ask(method, **given)

    def new_keys(self) -> list[str]:
        return [self.relay.random.randbytes(32).hex()] * 2

    def close(self, *, says_so: bool = True) -> None:
        if self.subscribed and says_so:
            self._send(self.update.get("farewells", []))
        self.is_open = False
        self.relay.hang_up(self)
        self._start()

    def come_online(self) -> None:
        """With a new Python."""
        self.bridge, self.is_open, self.at_table = Bridge(), True, False
        self._start()
        self.attend()

    def attend(self) -> None:
        self.tell()
        if self.family or any(key.startswith("home:paired:") for key in self.storage.entries):
            self.tell_family()

    def cut(self) -> None:
        self.is_up, self.subscribed, self.topics = False, {}, {}
        self.attend()

    def connect(self) -> None:
        self.is_up, self.subscribed, self.topics = True, {}, {}
        self.attend()

    def on_shared(self) -> None:
        for loop, last in (("homes", self.update), ("family", self.family)):
            if last:
                self._wakes_at[loop] = self.relay.now

    def wake_if_due(self) -> None:
        if self._wakes_at["homes"] <= self.relay.now:
            self.tell()
        if self._wakes_at["family"] <= self.relay.now:
            self.tell_family()

    def hear(self, channel: str, payload: str) -> None:
        if channel in self.family.get("channels", ()):
            self.tell_family((channel, payload))
        else:
            self.tell(heard=(channel, payload))

    def tell(self, **event: object) -> None:
        if self.update.get("needsKeys"):
            event["keys"] = self.new_keys()
        event["joining"] = self.joining
        wanted, at_table = self.update.get("wanted", []), self.at_table
        if not (
            update := self._step("homes", "keep_in_step", wanted, event=event, at_table=at_table)
        ):
            return
        self.update = update
        if not self.store_table(update):
            return
        self._act_on(update)
        self.joining = None if update["open"] else self.joining
        self.show(update)
        if self.update is update and update["wake"] == 0:
            self.tell()

    def tell_family(self, heard: tuple[str, str] | None = None) -> None:
        if update := self._step("family", "keep_family_in_step", [], heard=heard):
            self.family = update
            self._act_on(update)

    def store_table(self, _update: Update) -> bool:
        """Gives whether the step may go on."""
        return True

    def show(self, _update: Update) -> None:
        """This page has no screen."""

    def _step(self, loop: str, request: str, keys: list[str], **given: object) -> Update | None:
        if not self.is_open:
            return None
        self._wakes_at[loop] = self.relay.now + AFTER_FAULT
        try:
            update: Update = self.transact(request, keys, subscribed=self.subscribed, **given)
        except Refused as refusal:
            if refusal.code not in ("storage", "storage-full"):
                raise
            return None
        self._wakes_at[loop] = self.relay.now + (update["wake"] or inf)
        return update

    def _act_on(self, update: Update) -> None:
        channels = [*self.update.get("channels", ()), *self.family.get("channels", ())]
        added = [channel for channel in channels if channel not in self.subscribed and self.is_up]
        self.subscribed = {name: n for name, n in self.subscribed.items() if name in channels}
        self.subscribed |= {channel: self.relay.random.getrandbits(30) for channel in added}
        self.topics = {topic_of(channel): channel for channel in self.subscribed}
        for channel in added:
            self.relay.subscribe(self, topic_of(channel))
        self._send(update["send"] if self.is_up else [])
        if added and update is self.family:
            self.tell_family()
        elif added:
            self.tell()

    def _send(self, messages: list[Any]) -> None:
        for channel, payload, retain in messages:
            self.relay.on_send(self, channel, payload)
            self.relay.publish(topic_of(channel), payload, retain)

    # Pairing

    @property
    def handshake(self) -> Update:
        return dict(self.family["handshake"])

    def begin_pairing(self, link: str = "", label: str = "Phone") -> str:
        """Gives the link, if this device offers it."""
        self.transact("begin_pairing", link=link, keys=self.new_keys(), label=label)
        self.tell_family()
        return str(self.family["handshake"]["link"]) if self.family else ""

    def in_dialog(self, request: str, **given: object) -> None:
        self.ask(request, **given)
        self.tell_family()
