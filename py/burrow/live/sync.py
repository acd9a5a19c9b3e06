"""Keeps every far game and friend in step, whatever is on the screen.

The page calls `step` whenever something happens, and when it has been asked to. It stores the
change, subscribes to the channels, and publishes the messages. It decides nothing.
"""

from collections.abc import Mapping, Sequence
from math import inf
from typing import NamedTuple, NotRequired, TypedDict

from burrow.core.scene import say
from burrow.documents.household import HERE
from burrow.documents.ids import new_id
from burrow.live import documents, friends, joining, messages, rematch
from burrow.live.documents import CONTACT, FAR, FRIEND
from burrow.live.friend_sync import FriendSync
from burrow.live.game_sync import GREETING, GameSync, Heard
from burrow.live.joining import Joining
from burrow.live.messages import LiveMessage, Outgoing, game_channel
from burrow.live.outbox import Games, OnTable
from burrow.live.peers import Backoff
from burrow.live.stored import Stored

# Seconds until the next step
BUSY, IDLE = 1, 5
BUSY_FOR = 5.0  # after a message


class LiveEvent(TypedDict):
    """What has happened. All of it is optional."""

    heard: NotRequired[tuple[str, str]]  # a channel and a payload
    keys: NotRequired[tuple[str, str]]  # a new private key and its public one
    joining: NotRequired[Joining | None]  # for as long as a guest waits for the game
    reaction: NotRequired[str]
    next: NotRequired[str]  # the game that is to follow the one on the table


class Step(NamedTuple):
    channels: list[str]
    send: list[Outgoing]
    farewells: list[Outgoing]  # for when the page is hidden
    opened: str | None  # the id of the save that was joined or begun
    heard: Heard  # in the game on the table
    wake: int | None  # None if there is nothing to keep in step


class Sync:
    def __init__(self) -> None:
        self.games = Games()
        self.friends: dict[str, FriendSync] = {}
        self._subscriptions: dict[GameSync | FriendSync, object] = {}
        self._asking = Backoff(1.5, 30)
        self._invited_to: tuple[str, LiveMessage | None] = "", None  # a channel, and its game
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
        if "keys" in event and not far["keys"]:
            household.write(FAR, HERE, keys=event["keys"])
        channel, payload = event.get("heard", ("", ""))
        note = messages.read(payload) if payload else None
        invited = None if far["linksOnly"] else event.get("joining")
        opened = self._join(invited, channel, note, stored, now)

        self._load_friends(stored)
        if note:
            for friend in self.friends.values():
                if channel in (friend.channel, friend.their_channel):
                    friend.hear(channel, note, household, now)
            self._load_friends(stored)
        for friend in self.friends.values():
            friend.take_games(stored)

        self.games.load(stored, table, now)
        self._connect(subscribed, now)
        heard = self._hear(channel, note, stored, now) if note else Heard()
        if on_table := self.games.on_table:
            opened = self._at_table(event, on_table, stored) or opened
        for game in self.games.syncs.values():
            game.play_on(now)
        self.games.store(stored, now)

        send = self._due(stored, now) + self._ask_for_game(subscribed, now)
        if "reaction" in event and on_table and not on_table.is_watched(now):
            heard = Heard(note=say("reaction-waits"))
        if note or send or opened:
            self._busy_until = now + BUSY_FOR
        channels = [] if far["linksOnly"] else self._channels()
        is_needed = bool(self._channels())
        self._down_since = min(self._down_since, now) if is_needed and not subscribed else inf
        is_busy = table or invited or now < self._busy_until
        wake = BUSY if is_busy else IDLE if channels else None
        farewells = [one.farewell() for one in self.friends.values() if one.is_present(now)]
        farewells += [game.farewell() for game in self.games.syncs.values() if game.watching]
        is_hurried = stored.lacks_saves and household.store.answers
        return Step(channels, send, farewells, opened, heard, 0 if is_hurried else wake)

    def is_down(self, now: float) -> bool:
        """No relay has been reached for long enough to say so."""
        return now - self._down_since >= GREETING

    def _load_friends(self, stored: Stored) -> None:
        friends.drop_ended(stored.household)
        self.friends = {
            name: self.friends.get(name) or FriendSync(name, friend)
            for name, friend in stored.household.all(FRIEND).items()
            if stored.household.get(CONTACT, name)
        }

    def _connect(self, subscribed: Mapping[str, int], now: float) -> None:
        syncs: list[GameSync | FriendSync] = [*self.games.syncs.values(), *self.friends.values()]
        before, self._subscriptions = self._subscriptions, {}
        for sync in syncs:
            number = self._subscriptions[sync] = subscribed.get(sync.channel)
            if number is None:
                sync.lost(now)
            elif number != before.get(sync):
                sync.connected(now)
                self._busy_until = now + BUSY_FOR

    def _hear(self, channel: str, note: LiveMessage, stored: Stored, now: float) -> Heard:
        for game in self.games.syncs.values():
            if game.channel == channel:
                heard = game.hear(note, now)
                if game.key:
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

    def _join(
        self,
        invited: Joining | None,
        heard_on: str,
        note: LiveMessage | None,
        stored: Stored,
        now: float,
    ) -> str | None:
        invitation = invited and invited["invitation"]
        channel = game_channel(invitation["secret"], invitation["round"]) if invitation else ""
        if channel != self._invited_to[0]:
            self._invited_to = channel, None
            self._asking.restart(now)
        if note and note.game and heard_on == channel:
            self._invited_to = channel, note
        if not (invited and invitation and stored.has_looked_up(invitation["id"])):
            return None
        if not (with_game := self._invited_to[1]):
            return None
        self._invited_to = channel, None
        return joining.join(invited, with_game, stored)

    def _ask_for_game(self, subscribed: Mapping[str, int], now: float) -> list[Outgoing]:
        """Whoever is there answers a device that has nothing with the game."""
        channel = self._invited_to[0]
        if channel in subscribed and self._asking.take(now):
            return [messages.write(channel, LiveMessage(new_id(), 1))]
        return []

    def _due(self, stored: Stored, now: float) -> list[Outgoing]:
        games = self.games.syncs.values()
        send = [message for game in games for message in game.due(now)]
        # With some game not read yet, a card would leave it out.
        for friend in () if stored.lacks_saves else self.friends.values():
            send += friend.due(stored.household, [game.session for game in games], now)
        return send

    def _channels(self) -> list[str]:
        channels: Sequence[str] = [
            self._invited_to[0],
            *(game.channel for game in self.games.syncs.values()),
            *(name for one in self.friends.values() for name in (one.their_channel, one.channel)),
        ]
        return list(dict.fromkeys(filter(None, channels)))
