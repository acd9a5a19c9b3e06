"""Keeps every far game and friend in step, whatever is on the screen.

The page calls `step` whenever something happens, and when it has been asked to. It stores the
change, subscribes to the channels, and publishes the messages. It decides nothing.
"""

from collections.abc import Mapping
from math import inf
from typing import NamedTuple, NotRequired, TypedDict

from burrow.core.scene import say
from burrow.documents.household import Household
from burrow.documents.ids import new_id
from burrow.live import (
    cards,
    documents,
    friends,
    friends_games,
    gifts,
    joining,
    keys,
    messages,
    rematch,
)
from burrow.live.courier import Backoff
from burrow.live.documents import CONTACT, FRIEND
from burrow.live.friend_sync import FriendSync
from burrow.live.game_sync import GREETING, GameSync, Heard
from burrow.live.joining import Joining
from burrow.live.messages import LiveMessage, Outgoing, game_channel
from burrow.live.outbox import Games, OnTable
from burrow.live.stored import Stored
from burrow.play.live_state import KeyPair

# Seconds until the next step
BUSY, IDLE = 0.5, 5
BUSY_FOR = 5.0  # after a message


class LiveEvent(TypedDict):
    """What has happened. All of it is optional."""

    heard: NotRequired[tuple[str, str]]  # a channel and a payload
    keys: NotRequired[tuple[str, str]]  # a new private key and its public one
    joining: NotRequired[Joining | None]  # for as long as a guest waits for the game
    reaction: NotRequired[str]
    next: NotRequired[str]  # the game that is to follow the one on the table
    invitesAgain: NotRequired[bool]  # to the one on the table, whose invitation has lapsed


class Step(NamedTuple):
    channels: list[str]
    send: list[Outgoing]
    farewells: list[Outgoing]  # for when the page is hidden
    opened: str | None  # the id of the save that was joined or begun
    heard: Heard  # in the game on the table
    wake: float | None  # None if there is nothing to keep in step


class Fetch:
    """Waits on a channel for a game that is not here yet."""

    def __init__(self, slowest: float, now: float) -> None:
        self.note: LiveMessage | None = None  # the last that held a game
        self.asking = Backoff(1.5, slowest)
        self.asking.restart(now)


class Sync:
    def __init__(self) -> None:
        self.games = Games()
        self.friends: dict[str, FriendSync] = {}
        self._fetches: dict[str, Fetch] = {}  # by channel
        self._invited_to = ""  # the channel of the invitation that is being opened
        self._subscribed: Mapping[str, int] = {}
        self._busy_until = -inf
        self._down_since = inf

    def step(
        self,
        event: LiveEvent,
        subscribed: Mapping[str, int],
        stored: Stored,
        table: OnTable | None,
        now: float,
    ) -> Step:
        """`subscribed` has a new number for a channel whenever a relay has been reached anew."""
        household, far = stored.household, documents.far(stored.household)
        if "keys" in event:
            keys.take(household, KeyPair(*event["keys"]))
        channel, payload = event.get("heard", ("", ""))
        note = messages.read(payload) if payload else None
        if note and note.game and channel in self._fetches:
            self._fetches[channel].note = note

        self._load_friends(household, subscribed, now)
        for friend in self.friends.values():
            if note and channel in friend.channels:
                friend.hear(channel, note, household, now)
        self._load_friends(household, subscribed, now)
        invited = None if far["linksOnly"] else event.get("joining")
        opened = self._fetch(invited, stored, now)

        if table:
            table.heed(invites_again=event.get("invitesAgain", False))
        self.games.load(stored, table, now)
        self.games.follow(subscribed, now)
        heard = self._hear(channel, note, stored, now) if note else Heard()
        if on_table := self.games.on_table:
            opened = self._at_table(event, on_table, stored) or opened
        for game in self.games.syncs.values():
            game.play_on(now)
        self.games.store(stored, now)

        send = self._due(household, subscribed, now)
        if "reaction" in event and on_table and not on_table.is_watched(now):
            heard = Heard(note=say("reaction-waits"))
        if note or send or opened or subscribed != self._subscribed:
            self._busy_until, self._subscribed = now + BUSY_FOR, subscribed
        # A channel that is cleared is followed for one more step.
        needed = list(dict.fromkeys([*self._channels(), *(it.channel for it in send)]))
        self._down_since = min(self._down_since, now) if needed and not subscribed else inf
        channels = [] if far["linksOnly"] else needed
        is_busy = invited or now < self._busy_until
        wake = 2 * BUSY if table else BUSY if is_busy else IDLE if channels else None
        farewells = [one.farewell() for one in self.friends.values() if one.is_present(now)]
        farewells += [game.farewell() for game in self.games.syncs.values() if game.watching]
        is_hurried = stored.lacks_saves and household.store.answers
        return Step(channels, send, farewells, opened, heard, 0 if is_hurried else wake)

    def is_down(self, now: float) -> bool:
        """No relay has been reached for long enough to say so."""
        return now - self._down_since >= GREETING

    def _load_friends(
        self, household: Household, subscribed: Mapping[str, int], now: float
    ) -> None:
        friends.tidy(household)
        before, self.friends = self.friends, {}
        if keys.are_needed(household):  # nothing more goes out under a removed device's key
            return
        for name, friend in household.all(FRIEND).items():
            if household.get(CONTACT, name):
                lines, sync = keys.lines_to(household, friend), before.get(name)
                sync = sync if sync and sync.line == lines[-1] else FriendSync(name, lines[-1])
                sync.follow(lines, subscribed, now)
                self.friends[name] = sync

    def _fetch(self, invited: Joining | None, stored: Stored, now: float) -> str | None:
        """Takes in the games that an invitation or a card leads to. Gives the invitation's save."""
        before, self._fetches = self._fetches, {}
        for name in friends.current(stored.household).keys() & self.friends.keys():
            for game in list(friends_games.awaited(stored, name)):
                fetch = self._fetches[game.channel] = before.get(game.channel) or Fetch(600, now)
                note = fetch.note or self.friends[name].games.get(game.channel)
                if note and friends_games.has_room(stored, name):
                    fetch.note = None
                    self.friends[name].games.pop(game.channel, None)
                    friends_games.take(stored, game, note)
        self._invited_to = ""
        if not invited:
            return None
        invitation = invited["invitation"]
        self._invited_to = channel = game_channel(invitation["secret"], invitation["round"])
        fetch = self._fetches[channel] = before.get(channel) or Fetch(30, now)
        if not (stored.has_looked_up(invitation["id"]) and (note := fetch.note)):
            return None
        opened = joining.join(invited, note, stored)
        fetch.note = None  # only now, since a step that lacks a document is run again
        if opened:
            del self._fetches[channel]
        return opened

    def _hear(self, channel: str, note: LiveMessage, stored: Stored, now: float) -> Heard:
        for leaving in self.games.leaving.values():
            if leaving.channel == channel:
                leaving.hear(note)
        for game in self.games.syncs.values():
            if game.channel == channel:
                heard = game.hear(note, now)
                if game.home.key:
                    self.games.note_homes(game, note, stored)
                return heard if game.watching else Heard()
        return Heard()

    def _at_table(self, event: LiveEvent, game: GameSync, stored: Stored) -> str | None:
        session = game.session
        if event.get("reaction") in messages.REACTIONS:
            game.reaction = event["reaction"]
        if not (name := event.get("next", game.next)) or session.turn != "over":
            return None
        is_rematch = name == session.match.game
        session.hear_of((), again=is_rematch, others=[] if is_rematch else [name])
        opened = rematch.begin_next(session, name, stored)
        game.next = None if opened else name
        return opened

    def _due(
        self, household: Household, subscribed: Mapping[str, int], now: float
    ) -> list[Outgoing]:
        send = self.games.due(household, now)
        for name, sync in self.friends.items():
            if friend := friends.current(household).get(name):
                cards.update_ours(household, name, friend)
                gifts.take(household, name, friend)
            send += sync.due(household, now)
        # Whoever is there answers a device that has nothing with the game.
        followed = {game.channel for game in self.games.syncs.values()}
        for channel, fetch in self._fetches.items():
            # A second window of the host's own device follows the game, and yet needs a seat in it.
            is_wanted = channel not in followed or channel == self._invited_to
            is_lacking = channel in subscribed and is_wanted and not fetch.note
            if is_lacking and fetch.asking.take(now):
                send.append(messages.write(channel, LiveMessage(new_id(), 1)))
        return send

    def _channels(self) -> list[str]:
        return [
            *self._fetches,
            *(game.channel for game in self.games.syncs.values()),
            *(game.channel for game in self.games.leaving.values()),
            *(channel for friend in self.friends.values() for channel in friend.channels),
        ]
