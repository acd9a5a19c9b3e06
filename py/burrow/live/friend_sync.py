"""One device's side of a friendship. Each home has a channel, on which the relay keeps its card."""

from collections.abc import Iterable
from math import inf

from burrow.documents.household import Household
from burrow.documents.ids import now as time_of_day
from burrow.live import cards, friends
from burrow.live.cards import Card
from burrow.live.documents import CONTACT, FRIEND, PARTED, Contact, Friend, tag
from burrow.live.game_sync import GREETING, REFRESH, SOONEST_AGAIN
from burrow.live.messages import LiveMessage, Outgoing, write
from burrow.live.peers import Backoff, Peers
from burrow.live.stored import Stored
from burrow.play.session import Session

# In seconds
BEAT = 30.0  # between messages, while the friend is there
SILENCE = 70.0

_ENDED: Card = {"ended": True}


class FriendSync:
    def __init__(self, name: str, friend: Friend) -> None:
        self.name = name
        side = int(friend["public"] > friend["key"])
        self.channel, self.their_channel = (
            f"{friend['secret']}:{number}:{friend['private']}:{friend['key']}"
            for number in (side, 1 - side)
        )
        self.is_up = False
        self._peers = Peers(SILENCE)
        self._on_relay = 0, 0  # the `stamp` and `holds` that came with our card
        self._they_hold = 0
        self._told = 0
        self._has_caught_up = self._has_told_end = False
        self._resend, self._call = Backoff(SOONEST_AGAIN, 60), Backoff(GREETING, 300)
        self._card_sent_at = -inf
        self._waiting: Card | None = None  # theirs, while a game in it has not been dealt with

    def connected(self, now: float) -> None:
        """The relay's copies must come first: one of them may say that the friendship is over."""
        self.is_up, self._on_relay, self._card_sent_at = True, (0, 0), now
        self._resend.restart(now)
        self._call.restart(now)
        self._peers.answer()

    def lost(self, _now: float) -> None:
        self.is_up = False

    def is_present(self, now: float) -> bool:
        return self.is_up and bool(self._peers.present(now))

    def hear(self, channel: str, note: LiveMessage, household: Household, now: float) -> None:
        friend, contact = household.get(FRIEND, self.name), household.get(CONTACT, self.name)
        card = note.card if isinstance(note.card, dict) else None
        if not friend or not contact:
            return
        if card and card.get("ended") is True:  # theirs, or that of any device of this home
            friends.end(household, self.name)
            friends.forget(household, self.name)
        elif channel == self.channel:
            self._on_relay = (note.stamp, note.holds) if card else self._on_relay
        elif not household.get(PARTED, self.name):
            self._greet(note, contact, now)
            if card and note.stamp >= contact["holds"]:
                self._take(card, note.stamp, household, friend, contact)

    def take_games(self, stored: Stored) -> None:
        is_friend = stored.household.get(CONTACT, self.name) and not stored.household.get(
            PARTED, self.name
        )
        if self._waiting and is_friend and cards.take_games(stored, self.name, self._waiting):
            self._waiting = None

    def due(self, household: Household, sessions: Iterable[Session], now: float) -> list[Outgoing]:
        """What is to be sent now. `sessions` are all the live games."""
        friend, contact = household.get(FRIEND, self.name), household.get(CONTACT, self.name)
        if not (friend and contact and self.is_up):
            return []
        if household.get(PARTED, self.name):
            return self._ending(now)
        games = cards.unjoined(household, self.name, sessions)
        # Moves in a game travel on its own channel, and are no reason for a new card.
        outline = (
            cards.write(household, friend, contact, []),
            [one.match.meta["id"] for one, _ in games],
        )
        contact = self._stamped(household, contact, tag(ascii(outline)))
        if self._must_send_card(contact, now):
            self._told, self._card_sent_at = contact["stamp"], now
            return [self._message(contact, cards.write(household, friend, contact, games), now)]
        is_beat = now >= self._peers.spoke_at + BEAT and self._peers.around(now)
        is_call = not self.is_present(now) and self._call.take(now)
        is_due = is_beat or is_call or self._peers.must_answer(now)
        return [self._message(contact, None, now)] if is_due else []

    def farewell(self) -> Outgoing:
        return write(self.channel, self._peers.farewell())

    def _ending(self, now: float) -> list[Outgoing]:
        """At once, and then again until the relay is seen to have it."""
        if self._has_told_end and not self._resend.take(now):
            return []
        self._has_told_end = True
        return [write(self.channel, self._peers.note(now)._replace(card=_ENDED))]

    def _greet(self, note: LiveMessage, contact: Contact, now: float) -> None:
        is_new = self._peers.waits_for_greeting(note, now)
        if not self._peers.greet(note, now):
            return
        self._they_hold = note.holds
        if is_new or note.stamp != contact["holds"]:
            self._peers.answer()
        if is_new and note.holds < contact["stamp"]:
            self._resend.hurry(self._card_sent_at + SOONEST_AGAIN)

    def _take(
        self, card: Card, stamp: int, household: Household, friend: Friend, contact: Contact
    ) -> None:
        if not friend["agreed"]:
            household.write(FRIEND, self.name, agreed=True)
        if stamp != contact["holds"]:
            household.write(CONTACT, self.name, holds=stamp)
        cards.take_faces(household, self.name, friend, card)
        cards.take_gifts(household, self.name, card)
        self._waiting = card

    def _stamped(self, household: Household, contact: Contact, digest: str) -> Contact:
        """A later stamp may be about, from a clock that was wrong or another device of this home.
        It is overtaken only once a visit, or two such devices would take turns for ever."""
        latest = max(self._they_hold, self._on_relay[0])
        is_behind = latest > contact["stamp"] and not self._has_caught_up
        if digest != contact["digest"] or is_behind:
            self._has_caught_up |= is_behind
            stamp = max(time_of_day(), contact["stamp"] + 1, latest + 1)
            contact = contact | {"digest": digest, "stamp": stamp}
            household.write(CONTACT, self.name, digest=digest, stamp=stamp)
        return contact

    def _must_send_card(self, contact: Contact, now: float) -> bool:
        stamp, holds = contact["stamp"], contact["holds"]
        self._told = self._told or stamp
        if stamp != self._told:
            self._resend.restart(now)
            return True
        is_lacking = self._they_hold < stamp
        is_wanted = self._peers.around(now) or now - self._card_sent_at >= REFRESH
        is_missing = self._on_relay < (stamp, holds) or (is_lacking and is_wanted)
        return bool(is_missing) and self._resend.take(now)

    def _message(self, contact: Contact, card: Card | None, now: float) -> Outgoing:
        note = self._peers.note(now)._replace(stamp=contact["stamp"], holds=contact["holds"])
        return write(self.channel, note._replace(card=card))
