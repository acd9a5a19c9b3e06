"""One device's side of a live game: what it tells the others, and what it makes of their notes.

No device is the host. Each says now and then what it has, and sends the whole game whenever the
relay or another device has something else. So any message may be lost, doubled or late.
"""

from collections.abc import Sequence
from math import inf
from typing import Literal, NamedTuple
from zlib import crc32

from burrow.core.errors import BurrowError
from burrow.exchange import link
from burrow.exchange.arrival import Verdict, meet
from burrow.exchange.transfer import Transfer, wrap
from burrow.live.messages import LiveMessage, Outgoing, write
from burrow.play.ids import new_id
from burrow.play.live_state import read_joined
from burrow.play.save import identify
from burrow.play.session import Session

Presence = Literal["here", "away", "invited"]

BEAT = 4.0  # seconds between notes, while nothing happens
BREATH = 0.25  # the least between a note and an answer, so that answers cannot snowball
SILENCE = 10.0  # after which a device counts as away
SOONEST_AGAIN = 1.0  # the game is sent again after this long, and then after twice as long
LATEST_AGAIN = 16.0
MOST_PEERS = 16


class Peer(NamedTuple):
    note: LiveMessage  # its latest
    heard_at: float
    is_fresh: bool  # it has heard this device


class Heard(NamedTuple):
    verdict: Verdict | None = None  # on the game, if the note held one that differs
    reaction: tuple[int, str] | None = None


class LiveSync:
    def __init__(self, session: Session) -> None:
        self.session = session
        self.watching = True
        self._id = new_id()
        self._count = 0
        self._peers: dict[str, Peer] = {}
        self._told = self.digest  # what the others know that this device has
        self._on_relay = ""  # the digest of the game that last came through
        self._next_game = self._next_beat = 0.0
        self._game_sent_at = self._spoke_at = -inf
        self._patience = SOONEST_AGAIN

    @property
    def digest(self) -> str:
        match, live = self.session.match, self.session.live
        assert live
        facts = (match.moves, match.options, match.box, live["joined"], live["again"])
        return f"{crc32(ascii(facts).encode()):x}"

    def connected(self, now: float) -> None:
        """The relay may have forgotten the game, or hold a later one, which must come first."""
        self._on_relay, self._patience, self._game_sent_at = "", SOONEST_AGAIN, -inf
        self._next_beat, self._next_game = now, now + SOONEST_AGAIN

    def due(self, now: float) -> list[Outgoing]:
        """What is to be sent now."""
        digest = self.digest
        theirs = {self._on_relay, *(peer.note.has for peer in self._around(now))}
        is_own_news = digest != self._told
        if is_own_news or (theirs != {digest} and now >= self._next_game):
            self._patience = SOONEST_AGAIN if is_own_news else min(2 * self._patience, LATEST_AGAIN)
            self._told, self._game_sent_at, self._next_game = digest, now, now + self._patience
            return [write(self._with_game(self._note(now)))]
        return [write(self._note(now))] if now >= self._next_beat else []

    def react(self, name: str, now: float) -> tuple[int, Outgoing]:
        """Whoever of this device's people acted last does it."""
        here = self.session.here
        acted = (step.seat for step in reversed(self.session.history.steps) if step.seat in here)
        seat = next(acted, here[0] if here else 0) or 0
        return seat, write(self._note(now)._replace(reaction=(seat, name)))

    def leaving_message(self) -> Outgoing:
        return write(LiveMessage(self._id, 0, leaving=True))

    def hear(self, note: LiveMessage, now: float) -> Heard:
        is_echo, match = note.sender == self._id, self.session.match
        reaction = None if is_echo else self._greet(note, now)
        if note.game is None:
            return Heard(reaction=reaction)
        if is_echo or note.has == self.digest:
            self._on_relay = note.has
            return Heard()
        transfer = transfer_in(note, identify(match), match.game)
        if not transfer or transfer.match.players != match.players:
            return Heard()
        untold = self.digest != self._told
        verdict, self.session = meet(self.session, transfer, "settle")
        self.session.hear_of(read_joined(note.joined, transfer.match.players), again=note.again)
        self._on_relay, self._patience = note.has, SOONEST_AGAIN
        if not untold:
            self._told = self.digest
        # If this device has nothing to add, the others get a moment to say that they have it too.
        since = now if note.has == self.digest else self._game_sent_at
        self._next_beat, self._next_game = now, min(self._next_game, since + SOONEST_AGAIN)
        return Heard(verdict)

    def presence(self, now: float) -> list[Presence | None]:
        """By seat; None for a computer."""
        session = self.session
        assert session.live
        watched = {seat for peer in self._around(now) if peer.is_fresh for seat in peer.note.seats}

        def of(seat: int, times_joined: int) -> Presence:
            if seat in session.here or seat in watched:
                return "here"
            return "away" if times_joined else "invited"

        return [
            of(seat, times) if seat in session.people else None
            for seat, (times, _) in enumerate(session.live["joined"])
        ]

    def _greet(self, note: LiveMessage, now: float) -> tuple[int, str] | None:
        """Notes who is there. Gives the reaction, unless the note is an old one."""
        known = self._peers.get(note.sender)
        if note.leaving and known:
            self._peers[note.sender] = known._replace(heard_at=now - SILENCE)
        if note.leaving or (known and note.number <= known.note.number):
            return None
        is_fresh = self._id in note.hears
        if not is_fresh or known not in self._around(now):  # it waits to be told that it is heard
            self._answer()
        if note.game is None and note.has != self.digest:
            self._mend(note)
        self._peers.pop(note.sender, None)
        self._peers[note.sender] = Peer(note._replace(game=None), now, is_fresh)
        if len(self._peers) > MOST_PEERS:
            del self._peers[next(iter(self._peers))]
        if is_fresh and note.reaction and note.reaction[0] in self.session.people:
            return note.reaction
        return None

    def _mend(self, note: LiveMessage) -> None:
        """Whoever is behind says so, and is answered with the game."""
        if note.moves > self.session.position:
            self._answer()
        else:
            self._next_game = min(self._next_game, self._game_sent_at + SOONEST_AGAIN)

    def _answer(self) -> None:
        self._next_beat = min(self._next_beat, self._spoke_at + BREATH)

    def _around(self, now: float) -> Sequence[Peer]:
        return [peer for peer in self._peers.values() if now - peer.heard_at < SILENCE]

    def _note(self, now: float) -> LiveMessage:
        self._count, self._spoke_at, self._next_beat = self._count + 1, now, now + BEAT
        seats = self.session.here if self.watching else ()
        hears = tuple(peer.note.sender for peer in self._around(now))
        return LiveMessage(self._id, self._count, self.digest, self.session.position, seats, hears)

    def _with_game(self, note: LiveMessage) -> LiveMessage:
        live = self.session.live
        assert live
        game = link.write_fields(wrap(self.session, carry=False))
        return note._replace(game=game, joined=live["joined"], again=live["again"])


def transfer_in(note: LiveMessage, origin: str, game: str) -> Transfer | None:
    """Its game, with every move checked by the rules. None if it is unsound, or another game."""
    match note.game:
        case {"meta": {"id": id_}, "game": name} if (id_, name) == (origin, game):
            try:
                return link.read_fields(note.game)
            except BurrowError:
                return None
    return None
