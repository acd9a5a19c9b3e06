"""The live games that a device keeps in step, each until every home has all of it."""

import json
from collections.abc import Mapping
from typing import NamedTuple

from burrow.core.errors import RecordError
from burrow.documents.household import Household
from burrow.documents.ids import now as time_of_day
from burrow.household import games, paired
from burrow.household.rows import ROW
from burrow.live import friends, friends_games, messages, rematch
from burrow.live.documents import OUTBOX, PARTED, Outbox, tag
from burrow.live.game_sync import GREETING, SILENCE, GameSync, OwnHome
from burrow.live.leaving import Leaving
from burrow.live.messages import LiveMessage, Outgoing, game_channel
from burrow.live.stored import Stored
from burrow.play.history import Place
from burrow.play.live_state import LAPSES_MS
from burrow.play.save import Save, read_save
from burrow.play.session import Session

HOUR_MS = 3_600_000
REMATCH_MS = HOUR_MS  # for so long after its end, a game listens for a rematch
GIVEN_UP_MS = 30 * 24 * HOUR_MS  # an end that nobody has confirmed is sent for so long


class OnTable(NamedTuple):
    save_id: str
    session: Session  # the table stores its changes itself

    def heed(self, *, invites_again: bool) -> None:
        """A game that cannot go on leaves the first screen once somebody has looked at it."""
        session = self.session
        if session.live and invites_again:
            session.live = session.live | {"hasLapsed": False, "isNoticed": False}
        elif session.live and (session.gone or session.live.get("hasLapsed")):
            session.live = session.live | {"isNoticed": True}


class Games:
    def __init__(self) -> None:
        self.syncs: dict[str, GameSync] = {}  # by the id of the save
        self.on_table: GameSync | None = None
        self.leaving: dict[str, Leaving] = {}  # those that have been erased
        self._clears: list[Outgoing] = []
        # For a game that is not on the table: its save as it was read, and its session as it was.
        self._as_stored: dict[str, tuple[str, object]] = {}

    def load(self, stored: Stored, table: OnTable | None, now: float) -> None:
        """Has each game as it is stored, since a link or another tab may have changed it."""
        household, loaded, leaving = stored.household, {}, {}
        ended = {game for parted in household.all(PARTED).values() for game in parted["games"]}
        listed = (name for name, row in household.all(ROW).items() if row["live"])
        names = [*(table[:1] if table else ()), *household.all(OUTBOX), *listed]
        for name in dict.fromkeys(names):
            is_on_table = bool(table and name == table.save_id)
            if not (stored.has_looked_up(name) or is_on_table):
                continue
            session = table.session if table and is_on_table else self._read(stored, name)
            if session and session.live and tag(session.live["secret"]) in ended:
                session.live = None  # it was played with a friend who has been removed
                if not is_on_table:
                    stored.keep(session, name)
            entry = household.get(OUTBOX, name)
            if session and _is_followed(session):
                loaded[name] = self._sync(stored, name, session, is_on_table, now)
            elif not session and entry and entry["channel"] and stored.is_gone(name):
                leaving[name] = self.leaving.get(name) or Leaving(entry)
            else:
                household.remove(OUTBOX, name)
        self.leaving = leaving
        # Two windows of one browser may each have a save of a game. The first is followed here.
        first = {sync.channel: name for name, sync in reversed(loaded.items())}
        self.syncs = {name: sync for name, sync in loaded.items() if first[sync.channel] == name}
        self.on_table = table and self.syncs.get(table.save_id)
        self._as_stored = {name: it for name, it in self._as_stored.items() if name in self.syncs}

    def follow(self, subscribed: Mapping[str, int], now: float) -> None:
        for game in self.syncs.values():
            game.follow(subscribed, now)
        for leaving in self.leaving.values():
            leaving.follow(subscribed, now)

    def note_homes(self, sync: GameSync, note: LiveMessage, stored: Stored) -> None:
        """Each home that a message tells of may be offered friendship."""
        claims = {note.home: note.plays} if note.home else {}
        for seat, key in enumerate(note.homes):
            if key and key != note.home:
                claims[key] = (*claims.get(key, ()), seat)
        for key, seats in claims.items():
            is_stranger = key == note.home and tag(sync.home.key) in note.strangers
            friends.meet_home(stored.household, sync.session, key, seats, is_stranger)
            sync.homes = [old or key * (seat in seats) for seat, old in enumerate(sync.homes)]

    def store(self, stored: Stored, now: float) -> None:
        """Keeps what has changed, adds the games that follow, and lets go of finished ones."""
        household = stored.household
        for name, sync in list(self.syncs.items()):
            old = household.get(OUTBOX, name)
            entry = _updated(old or OUTBOX.empty(), sync, stored)
            is_done = self._wind_up(name, sync, entry, household, now)
            if name in self.syncs and not sync.watching:
                self._keep(stored, name, sync.session)
            if is_done:
                household.remove(OUTBOX, name)
            elif entry != old:
                household.write(OUTBOX, name, **entry)
            if name not in self.syncs or not _is_followed(sync.session):
                self.syncs.pop(name, None)
                self._as_stored.pop(name, None)

    def due(self, household: Household, now: float) -> list[Outgoing]:
        send, self._clears = self._clears, []
        for name, leaving in self.leaving.items():
            ended = _since(noted := household.joined(OUTBOX, [name])["ended"])
            if ended != noted:
                household.write(OUTBOX, name, ended=ended)
            send += leaving.due(now, is_given_up=time_of_day() - ended > GIVEN_UP_MS)
            if leaving.is_done:
                household.remove(OUTBOX, name)
        return send + [message for game in self.syncs.values() for message in game.due(now)]

    def _wind_up(
        self, name: str, sync: GameSync, entry: Outbox, household: Household, now: float
    ) -> bool:
        """Gives whether the game needs following no longer."""
        session = sync.session
        assert session.live
        friends_games.list_game(household, session)
        if not sync.is_up or sync.waited(now) < GREETING:
            return False
        if not sync.watching and friends_games.has_ended_elsewhere(household, session):
            session.show_up_to(Place(session.position))
            if session.turn != "over":  # its result comes from the device that has the end
                games.drop(household, name)
                del self.syncs[name]
                return self._clear(sync)
        if _is_unclaimed(session) and time_of_day() - entry["began"] > LAPSES_MS:
            session.live = session.live | {"hasLapsed": True}
            return self._clear(sync)
        if not entry["ended"] or sync.watching:
            return False
        if time_of_day() - entry["ended"] > GIVEN_UP_MS:
            return self._clear(sync)
        return _is_delivered(entry, sync) and sync.waited(now) >= SILENCE

    def _clear(self, sync: GameSync) -> bool:
        self._clears.append(messages.clear(sync.channel))
        return True

    def _keep(self, stored: Stored, name: str, session: Session) -> None:
        if self._as_stored[name][1] != _state(session):
            stored.keep(session, name)
            self._as_stored[name] = _fingerprint(stored.saves[name]), _state(session)

    def _read(self, stored: Stored, name: str) -> Session | None:
        save = stored.saves.get(name)
        if not save or (save["toMove"] is None and _is_let_go(stored, save)):
            return None
        if name in self._as_stored and self._as_stored[name][0] == _fingerprint(save):
            return self.syncs[name].session
        try:
            session = read_save(save)
        except RecordError:
            return None
        self._as_stored[name] = _fingerprint(save), _state(session)
        return session

    def _sync(
        self, stored: Stored, name: str, session: Session, is_on_table: bool, now: float
    ) -> GameSync:
        household, sync = stored.household, self.syncs.get(name)
        friends_games.renew_secret(household, session)
        assert session.live
        entry = household.get(OUTBOX, name)
        channel = game_channel(session.live["secret"], session.live["round"])
        if entry and entry["channel"] not in ("", channel):
            self._clears.append(messages.clear(entry["channel"]))
            household.write(OUTBOX, name, confirmed=[])
        if not sync or sync.channel != channel:
            sync = GameSync(session, now, is_new=_is_unclaimed(session) and not entry)
        sync.session, sync.watching = session, is_on_table
        is_shared = paired.others(household) and friends_games.playing(household, session)
        sync.home = OwnHome(
            key=friends.own_key_in(household, session),
            device=tag(household.device),
            hidden=friends_games.hidden_seats(household, session),
            strangers=friends.strangers_in(household, session),
            is_shared=bool(is_shared),
        )
        if is_on_table:
            self._as_stored.pop(name, None)
        else:
            sync.reaction = sync.next = None
        if entry := stored.household.get(OUTBOX, name):
            sync.confirm(entry["digest"], entry["confirmed"])
            sync.homes = entry["homes"] if len(entry["homes"]) == len(sync.homes) else sync.homes
        return sync


def _is_followed(session: Session) -> bool:
    """If a seat is `offered`, somebody else has it too, which must be settled first."""
    live = session.live
    is_resting = not live or live["paused"] or live.get("hasLapsed")
    return bool(session.here) and not (is_resting or session.offered)


def _is_unclaimed(session: Session) -> bool:
    return not any(session.live and session.live["joined"][seat][0] for seat in session.away)


def _is_let_go(stored: Stored, save: Save) -> bool:
    """A finished game keeps its row until its end has been seen, and is not taken up for that."""
    return not stored.household.get(OUTBOX, save["id"])


def _updated(entry: Outbox, sync: GameSync, stored: Stored) -> Outbox:
    session, live = sync.session, sync.session.live
    assert live
    expected = {*friends.friends_at(stored.household, session)}
    expected |= {seat for seat in session.away if live["joined"][seat][0]}
    entry = entry | {
        "homes": sync.homes,
        "opened": entry["opened"] or sync.watching or session.has_acted,
        "began": _since(entry["began"]),
        "ended": _since(entry["ended"]) if sync.is_closed else 0,
        "channel": sync.channel,
        "here": [*session.here],
        "waiting": [] if sync.is_closed and sync.is_everywhere else sorted(expected),
        "left": session.left,
    }
    if sync.confirmed:  # so a move is sent without waiting for a second write
        entry |= {"digest": sync.digest, "confirmed": sorted(sync.confirmed)}
    if session.turn != "over":
        return entry
    # Only a game that somebody here has opened brings another, so no home can pile them up.
    asked = [session.match.game] * live["again"] + [*live["others"]] if entry["opened"] else []
    added = [
        game
        for game in asked
        if game not in entry["followedBy"]
        and (game == session.match.game or game in rematch.other_games(session))
        and rematch.begin_next(session, game, stored)
    ]
    return entry | {"followedBy": sorted({*entry["followedBy"], *added})}


def _since(noted: int) -> int:
    """Now, unless an earlier time has been noted. A later one came from a wrong clock."""
    return noted if 0 < noted <= time_of_day() else time_of_day()


def _is_delivered(entry: Outbox, sync: GameSync) -> bool:
    """A device that was closed straight after the end looks for a rematch once more."""
    live = sync.session.live
    if not live or sync.session.gone or sync.is_end_wanted:
        return False
    is_followed = live["again"] or live["others"]
    has_arrived = (sync.is_everywhere and entry["opened"]) if is_followed else not sync.lacking
    return has_arrived and time_of_day() - entry["ended"] > REMATCH_MS


def _fingerprint(save: Save) -> str:
    return json.dumps({**save, "updated": 0}, sort_keys=True)


def _state(session: Session) -> object:
    return session.version, session.offered
