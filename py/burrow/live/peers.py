"""Who else is on a channel, and when to speak there."""

from math import inf
from typing import NamedTuple

from burrow.documents.ids import new_id
from burrow.live.messages import LiveMessage

BREATH = 0.25  # the least between a message and an answer, so that answers cannot snowball
MOST_PEERS = 16


class Peer(NamedTuple):
    note: LiveMessage  # its latest
    heard_at: float
    is_fresh: bool  # it has heard this device, so it is no replay


class Peers:
    def __init__(self, silence: float) -> None:
        """After `silence` seconds without a message, a device counts as gone."""
        self.own_id = new_id()
        self.spoke_at = -inf
        self._silence = silence
        self._count = 0
        self._known: dict[str, Peer] = {}
        self._owes_answer = False

    def greet(self, note: LiveMessage, now: float) -> Peer | None:
        """None for a farewell, and for a message that is no later than one already heard."""
        known = self._known.get(note.sender)
        if note.leaving and known:
            self._known[note.sender] = known._replace(heard_at=-inf)
        if note.leaving or (known and note.number <= known.note.number):
            return None
        peer = Peer(note._replace(game=None, card={}, letter={}), now, self.own_id in note.hears)
        self._known.pop(note.sender, None)
        self._known[note.sender] = peer
        if len(self._known) > MOST_PEERS:
            del self._known[next(iter(self._known))]
        return peer

    def knows(self, sender: str) -> bool:
        return sender in self._known

    def waits_for_greeting(self, note: LiveMessage, now: float) -> bool:
        """Until it is answered, its sender cannot tell this device from a replay."""
        senders = (peer.note.sender for peer in self.around(now))
        return self.own_id not in note.hears or note.sender not in senders

    def around(self, now: float) -> list[Peer]:
        return [peer for peer in self._known.values() if now - peer.heard_at < self._silence]

    def present(self, now: float) -> list[LiveMessage]:
        """The latest messages of those who are certainly there."""
        return [peer.note for peer in self.around(now) if peer.is_fresh]

    def answer(self) -> None:
        self._owes_answer = True

    def must_answer(self, now: float) -> bool:
        return self._owes_answer and now >= self.spoke_at + BREATH

    def note(self, now: float) -> LiveMessage:
        """The next message, still without what it is about."""
        self._count, self.spoke_at, self._owes_answer = self._count + 1, now, False
        hears = tuple(peer.note.sender for peer in self.around(now))
        return LiveMessage(self.own_id, self._count, hears)

    def farewell(self) -> LiveMessage:
        return LiveMessage(self.own_id, 0, leaving=True)
