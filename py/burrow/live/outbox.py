"""The live games that a device keeps in step, each until every home has all of it."""

import json
from typing import NamedTuple

from burrow.core.errors import RecordError
from burrow.documents.ids import now as time_of_day
from burrow.household.rows import ROW
from burrow.live import friends, rematch
from burrow.live.documents import OUTBOX, PARTED, Outbox, tag
from burrow.live.game_sync import SILENCE, GameSync
from burrow.live.messages import LiveMessage
from burrow.live.stored import Stored
from burrow.play.save import Save, read_save
from burrow.play.session import Session

HOUR_MS = 3_600_000
REMATCH_MS = HOUR_MS  # for so long after its end, a game listens for a rematch
GIVEN_UP_MS = 30 * 24 * HOUR_MS  # an end that nobody has confirmed is sent for so long


class OnTable(NamedTuple):
    save_id: str
    session: Session  # the table stores its changes itself


class Games:
    def __init__(self) -> None:
        self.syncs: dict[str, GameSync] = {}  # by the id of the save
        self.on_table: GameSync | None = None
        # For a game that is not on the table: its save as it was read, and its session as it was.
        self._as_stored: dict[str, tuple[str, object]] = {}

    def load(self, stored: Stored, table: OnTable | None, now: float) -> None:
        """Has each game as it is stored, since a link or another tab may have changed it."""
        household, loaded = stored.household, {}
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
            if not (session and session.live and session.here) or session.live["paused"]:
                household.remove(OUTBOX, name)
            elif not session.offered:
                loaded[name] = self._sync(stored, name, session, is_on_table, now)
        # Two windows of one browser may each have a save of a game. The first is followed here.
        first = {sync.channel: name for name, sync in reversed(loaded.items())}
        self.syncs = {name: sync for name, sync in loaded.items() if first[sync.channel] == name}
        self.on_table = table and self.syncs.get(table.save_id)
        self._as_stored = {name: it for name, it in self._as_stored.items() if name in self.syncs}

    def note_homes(self, sync: GameSync, note: LiveMessage, stored: Stored) -> None:
        """Each home that a message tells of may be offered friendship."""
        claims = {note.home: note.plays} if note.home else {}
        for seat, key in enumerate(note.homes):
            if key and key != note.home:
                claims[key] = (*claims.get(key, ()), seat)
        for key, seats in claims.items():
            friends.meet_home(stored.household, sync.session, key, seats)
            sync.homes = [old or key * (seat in seats) for seat, old in enumerate(sync.homes)]

    def store(self, stored: Stored, now: float) -> None:
        """Keeps what has changed, adds the games that follow, and lets go of finished ones."""
        for name, sync in list(self.syncs.items()):
            if not sync.watching and self._as_stored[name][1] != _state(sync.session):
                stored.keep(sync.session, name)
                self._as_stored[name] = _fingerprint(stored.saves[name]), _state(sync.session)
            old = stored.household.get(OUTBOX, name)
            entry = _updated(old or OUTBOX.empty(), sync, stored)
            if _is_done(entry, sync, now):
                stored.household.remove(OUTBOX, name)
            elif entry != old:
                stored.household.write(OUTBOX, name, **entry)
            if sync.session.offered:  # somebody else has the seat too, which must be settled first
                del self.syncs[name]
                self._as_stored.pop(name, None)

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
        sync = self.syncs.get(name) or GameSync(session, now)
        sync.session, sync.watching = session, is_on_table
        sync.key = friends.own_key_in(stored.household, session)
        if is_on_table:
            self._as_stored.pop(name, None)
        else:
            sync.reaction = sync.next = None
        if entry := stored.household.get(OUTBOX, name):
            sync.confirm(entry["digest"], entry["confirmed"])
            sync.homes = entry["homes"] if len(entry["homes"]) == len(sync.homes) else sync.homes
        return sync


def _is_let_go(stored: Stored, save: Save) -> bool:
    """A finished game keeps its row until its end has been seen, and is not taken up for that."""
    return not stored.household.get(OUTBOX, save["id"])


def _updated(entry: Outbox, sync: GameSync, stored: Stored) -> Outbox:
    session, live = sync.session, sync.session.live
    assert live
    entry = entry | {"homes": sync.homes, "opened": entry["opened"] or sync.watching}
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
    return entry | {
        "ended": entry["ended"] or time_of_day(),
        "followedBy": sorted({*entry["followedBy"], *added}),
    }


def _is_done(entry: Outbox, sync: GameSync, now: float) -> bool:
    """A device that was closed straight after the end looks for a rematch once more."""
    live, age = sync.session.live, time_of_day() - entry["ended"]
    if not (live and entry["ended"]) or sync.watching:
        return False
    is_followed = live["again"] or live["others"]
    is_everywhere = len(sync.confirmed) == len(sync.session.away)
    is_delivered = (is_everywhere and entry["opened"]) if is_followed else not sync.lacking
    has_looked = sync.is_up and sync.waited(now) >= SILENCE
    return age > GIVEN_UP_MS or (is_delivered and has_looked and age > REMATCH_MS)


def _fingerprint(save: Save) -> str:
    return json.dumps({**save, "updated": 0}, sort_keys=True)


def _state(session: Session) -> object:
    return session.version, session.offered
