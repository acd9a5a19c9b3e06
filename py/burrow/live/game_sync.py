"""One device's side of a live game: what it tells the others, and what it makes of their messages.

No device is the host. Each sends the whole game whenever the relay or another device has something
else, and goes on asking until every home has confirmed it. So any message may be lost, doubled or
late, and the relay may forget.
"""

from collections.abc import Iterable
from math import inf
from typing import Literal, NamedTuple
from zlib import crc32

from burrow.core.errors import BurrowError
from burrow.core.scene import Message, say
from burrow.core.setup import game_names, options_in_checksums
from burrow.exchange import link
from burrow.exchange.arrival import meet
from burrow.exchange.transfer import Transfer, wrap
from burrow.live.messages import LiveMessage, Outgoing, game_channel, write
from burrow.live.peers import Backoff, Peers
from burrow.play.history import Place
from burrow.play.live_state import read_joined
from burrow.play.save import identify
from burrow.play.seats import read_seats
from burrow.play.session import Session

Presence = Literal["here", "away", "invited", "down"]

# In seconds
BEAT = 4.0  # between messages, while somebody here is watching
SILENCE = 10.0  # after which a device counts as away
SOONEST_AGAIN = 1.0
REFRESH = 900.0  # an unconfirmed game is sent again this often, since the relay may have forgotten
GREETING = 2.0  # by then, whoever is there has answered
STALLED = 15.0  # a computer that has not moved for so long is played here


class Heard(NamedTuple):
    is_overruled: bool = False  # the game has other moves now, or another box
    note: Message | None = None
    reaction: tuple[int, str] | None = None


class GameSync:
    def __init__(self, session: Session, now: float) -> None:
        assert session.live
        self.session = session
        self.channel = game_channel(session.live["secret"], session.live["round"])
        self.key = ""  # this home's public one
        self.homes = [""] * session.match.players  # by seat, the first key that claimed it
        self.watching = False
        self.is_up = False
        self.reaction: str | None = None  # it waits until somebody is there to see it
        self.next: str | None = None  # the game to open after it, once the page has looked that up
        self._peers = Peers(SILENCE)
        self._digested: tuple[object, str] = None, ""
        self._told = self.digest  # what the others know that this device has
        self._confirmed: tuple[str, frozenset[int]] = "", frozenset()  # a digest, and by whom
        self._on_relay: tuple[str, tuple[int, ...]] = "", ()  # a digest, and its `got`
        self._resend, self._ask = Backoff(SOONEST_AGAIN, 16), Backoff(GREETING, 600)
        self._game_sent_at = self._reacted_at = -inf
        self._connected_at = now  # or when the relay was lost
        self._told_watching = False
        self._rested = session.position, now  # a position, and since when the game has stood there
        self._stood_in_after = -1
        self._held: LiveMessage | None = None

    @property
    def digest(self) -> str:
        """As the second release makes it, or the two would never agree."""
        match, live = self.session.match, self.session.live
        assert live
        if self._digested[0] != (version := (match, self.session.position, live)):
            options = options_in_checksums(self.session.history.game, match.options)
            facts = (match.moves, options, match.box, live["joined"], live["again"])
            self._digested = version, f"{crc32(ascii((*facts, *live['others'])).encode()):x}"
        return self._digested[1]

    @property
    def confirmed(self) -> frozenset[int]:
        """The far seats whose homes have the game just as it is here."""
        digest, seats = self._confirmed
        return seats if digest == self.digest else frozenset()

    def confirm(self, digest: str, seats: Iterable[int]) -> None:
        if digest == self.digest:
            self._confirmed = digest, self.confirmed | ({*seats} & {*self.session.away})

    @property
    def lacking(self) -> list[int]:
        """The far seats that have neither confirmed the game nor acted since somebody here did."""
        session, since = self.session, set()
        for step in reversed(session.history.steps):
            if step.seat in session.here:
                break
            since.add(step.seat)
        return [seat for seat in session.away if seat not in self.confirmed | since]

    def waited(self, now: float) -> float:
        """For so long the game has not moved, and the relay has been neither found nor lost."""
        return now - max(self._rested[1], self._connected_at)

    def connected(self, now: float) -> None:
        """The relay may have forgotten the game, or hold a later one, which must come first."""
        self.is_up, self._connected_at, self._on_relay = True, now, ("", ())
        self._game_sent_at = self._reacted_at = -inf
        self._resend.restart(now)
        self._ask.restart(now)
        self._peers.answer()

    def lost(self, now: float) -> None:
        if self.is_up:
            self.is_up, self._connected_at = False, now

    def hear(self, note: LiveMessage, now: float) -> Heard:
        if note.sender == self._peers.own_id:
            return self._hear_echo(note)
        reaction = self._greet(note, now)
        heard = Heard(reaction=reaction)
        if note.game is not None and self._is_open_in_another_tab(now):
            self._held = note
        elif note.game is not None:
            heard = self._take(note, now)
        self.confirm(note.has, (*note.seats, *note.plays, *note.got))
        return heard

    def play_on(self, now: float) -> None:
        """Does what needs no message and no tap."""
        if self._is_open_in_another_tab(now):
            return
        if held := self._held:
            self._held = None
            self._take(held, now)
        session = self.session
        if self.watching and session.is_unopened and not session.has_news:
            session.show_up_to(Place(session.position))
        if session.position != self._rested[0]:
            self._rested = session.position, now
        # A computer is played by the device of whoever moved last, or else by any: all agree on it.
        position, holder = session.last_person()
        is_gone = holder not in self._watched(now) and now - self._connected_at >= GREETING
        if is_gone or self.waited(now) >= STALLED:
            self._stood_in_after = position
        session.stands_in = self._stood_in_after == position
        while session.turn == "computer" and not self.watching:
            session.play_computer()

    def due(self, now: float) -> list[Outgoing]:
        """What is to be sent now."""
        if not self.is_up or self._is_open_in_another_tab(now):
            return []
        notes = [self._next(now)]
        if self.reaction and self.is_watched(now) and now - self._reacted_at > SILENCE:
            self._reacted_at = now
            notes.append(self._note(now)._replace(reaction=(self._reacting_seat(), self.reaction)))
        return [write(self.channel, note) for note in notes if note]

    def is_watched(self, now: float) -> bool:
        return self.is_up and bool(self._watched(now))

    def farewell(self) -> Outgoing:
        return write(self.channel, self._peers.farewell())

    def presence(self, now: float, is_down: bool) -> list[Presence | None]:
        """By seat; None for a computer, and where it cannot be known for want of a relay."""
        session, watched = self.session, self._watched(now)
        assert session.live

        def of(seat: int, times_joined: int) -> Presence | None:
            if seat in session.here:
                return "down" if is_down else "here"
            if seat in watched and self.is_up:
                return "here"
            return "invited" if not times_joined else "away" if self.is_up else None

        return [
            of(seat, times) if seat in session.people else None
            for seat, (times, _) in enumerate(session.live["joined"])
        ]

    def _next(self, now: float) -> LiveMessage | None:
        if self.digest != self._told:
            self._resend.restart(now)
            self._ask.restart(now)
            return self._with_game(now)
        if self._is_missing_somewhere(now) and self._resend.take(now):
            return self._with_game(now)
        if len(self.confirmed) < len(self.session.away) and self._ask.take(now):
            is_stale = now - max(self._game_sent_at, self._connected_at) >= REFRESH
            return self._with_game(now) if is_stale else self._note(now)._replace(asks=True)
        is_beat = self.watching and now >= self._peers.spoke_at + BEAT
        if is_beat or self._peers.must_answer(now) or self.watching != self._told_watching:
            return self._note(now)
        return None

    def _is_missing_somewhere(self, now: float) -> bool:
        """A home that is not there learns only from the relay's copy that this one has the game."""
        (on_relay, got), around = self._on_relay, [peer.note for peer in self._peers.around(now)]
        if {on_relay, *(note.has for note in around)} != {self.digest}:
            return True
        there = {seat for note in self._peers.present(now) for seat in (*note.seats, *note.plays)}
        return not ({*self.session.here} <= {*got} or {*self.session.away} <= there)

    def _hear_echo(self, note: LiveMessage) -> Heard:
        """A reaction is acted out here only once the relay has passed it on."""
        if note.game is not None:
            self._on_relay = note.has, note.got
        if not (note.reaction and self.reaction):
            return Heard()
        self.reaction, self._reacted_at = None, -inf
        return Heard(reaction=note.reaction)

    def _greet(self, note: LiveMessage, now: float) -> tuple[int, str] | None:
        """Notes who is there. Gives the reaction, unless the message is an old one."""
        peers = self._peers
        is_new = (
            peers.waits_for_greeting(note, now) if self.watching else not peers.knows(note.sender)
        )
        if not (peer := peers.greet(note, now)):
            return None
        is_other = note.game is None and note.has != self.digest
        if is_new or note.asks or (is_other and note.moves > self.session.position):
            peers.answer()
        if is_other and note.moves <= self.session.position:
            self._resend.hurry(self._game_sent_at + SOONEST_AGAIN)
        if peer.is_fresh and note.reaction and note.reaction[0] in self.session.people:
            return note.reaction
        return None

    def _take(self, note: LiveMessage, now: float) -> Heard:
        before, heard = self.session, Heard()
        if note.has != self.digest:
            transfer = transfer_in(note.game, identify(before.match), before.match.game)
            if not transfer or transfer.match.players != before.match.players:
                return Heard()
            untold = self.digest != self._told
            seats = read_seats(transfer.match.meta, before.match.players)
            verdict, self.session = meet(before, transfer, "settle")
            others = [name for name in game_names() if name in note.others]
            joined = read_joined(note.joined, len(seats))
            self.session.hear_of(joined, seats, again=note.again, others=others)
            if verdict == "overruled":
                who = before.parted_from(self.session)
                heard = Heard(True, None if who is None else say("note-overruled", who=who))
            if not untold:
                self._told = self.digest
        self._on_relay = note.has, note.got
        self._peers.answer()
        # If this device has nothing to add, the others get a moment to say that they have it too.
        self._resend.restart(now if note.has == self.digest else self._game_sent_at)
        return heard

    def _watched(self, now: float) -> set[int]:
        return {seat for note in self._peers.present(now) for seat in note.seats}

    def _is_open_in_another_tab(self, now: float) -> bool:
        """That tab stores the game, and would be thrown out of it if this one did too."""
        own = (note for note in self._peers.present(now) if self.key and note.home == self.key)
        return not self.watching and any({*note.seats} & {*self.session.here} for note in own)

    def _reacting_seat(self) -> int:
        """Whoever of this device's people acted last."""
        here, steps = self.session.here, reversed(self.session.history.steps)
        return next((step.seat for step in steps if step.seat in here), here[0]) or 0

    def _note(self, now: float) -> LiveMessage:
        here, self._told_watching = self.session.here, self.watching
        return self._peers.note(now)._replace(
            has=self.digest,
            moves=self.session.position,
            seats=here if self.watching else (),
            plays=here,
            home=self.key,
        )

    def _with_game(self, now: float) -> LiveMessage:
        live = self.session.live
        assert live
        self._told, self._game_sent_at = self.digest, now
        return self._note(now)._replace(
            game=link.write_fields(wrap(self.session, carry=False)),
            joined=live["joined"],
            again=live["again"],
            others=tuple(live["others"]),
            got=(*self.session.here, *self.confirmed),
            homes=tuple(self.homes) if len(self.session.people) > 2 else (),
        )


def transfer_in(fields: object, origin: str, game: str) -> Transfer | None:
    """With every move checked by the rules. None if it is unsound, or another game."""
    match fields:
        case {"meta": {"id": id_}, "game": name} if (id_, name) == (origin, game):
            try:
                return link.read_fields(fields)
            except BurrowError:
                return None
    return None
