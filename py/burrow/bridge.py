"""All that the page can ask of Python: JSON text in, JSON text out, and always synchronous."""

import binascii
import json
from typing import Any

from burrow.core import link
from burrow.core.errors import BurrowError, RecordError
from burrow.core.game import LEVELS
from burrow.core.history import History
from burrow.core.match import Match, loads, new_match
from burrow.core.seats import HUMAN, read_seats
from burrow.core.setup import check_level, find_game
from burrow.table.lesson import LessonTable
from burrow.table.live import LiveTable
from burrow.table.playback import Frame, Playback
from burrow.table.replay import Replay

Reply = dict[str, Any]
Size = tuple[int, int]


class Bridge:
    """Each public method is one request. Only `open_…` changes which table the others are about."""

    _table: Playback

    # Requests about records. They leave the table alone.

    def warm_up(self, game: str) -> None:
        find_game(game)

    def create(
        self, game: str, seed: int | None, options: dict[str, str], meta: dict[str, Any]
    ) -> Reply:
        match = new_match(game, len(meta["seats"]), seed, options)
        for seat in meta["seats"]:
            check_level(seat["level"], [HUMAN, *LEVELS])
        match.meta = meta | {"seats": _seats(meta, match.players)}
        return _summary(match)

    def read_file(self, base64: str, fallback_id: str) -> Reply:
        return _identified(loads(binascii.a2b_base64(base64)), fallback_id)

    def copy(self, record: str, new_id: str) -> Reply:
        match = loads(record)
        match.meta["id"] = new_id
        return _summary(match)

    def read_link(self, packed: str, fallback_id: str) -> Reply:
        match, away, carry = link.unpack(packed)
        return {"summary": _identified(match, fallback_id), "away": away, "carry": carry}

    def write_link(self, record: str, away: list[int], carry: bool) -> str:
        return link.pack(link.Parcel(loads(record), away, carry))

    def compare(self, saved: str, incoming: str) -> str:
        """How an incoming record stands to a saved one: same, later, older or conflicting."""
        try:
            ours = loads(saved)
        except RecordError:
            return "conflicting"
        theirs = loads(incoming)
        shared = min(len(ours.moves), len(theirs.moves))
        beginnings = [
            (match.game, match.players, match.seed, match.options, match.moves[:shared])
            for match in (ours, theirs)
        ]
        if beginnings[0] != beginnings[1]:
            return "conflicting"
        if len(theirs.moves) > shared:
            return "later"
        return "older" if len(ours.moves) > shared else "same"

    def review(self, record: str) -> list[Reply | None]:
        """The look back at a finished game, for each seat that a person played."""
        match = loads(record)
        history = History(match)
        reviews = [
            history.review(number) if match.result and seat.level == HUMAN else None
            for number, seat in enumerate(read_seats(match.meta, match.players))
        ]
        return [review._asdict() if review else None for review in reviews]

    # Requests that lay a table.

    def open_game(
        self, record: str, size: Size, away: list[int], sent: int, seen: int | None
    ) -> Reply:
        table = LiveTable(History(loads(record)), size, away, sent)
        if seen is not None:
            table.watch_from(seen)
        return self._open(table, size)

    def open_replay(self, record: str, size: Size) -> Reply:
        table = Replay(History(loads(record)), size)
        return self._open(table, size) | table.outline()

    def open_lesson(self, game: str, size: Size, meta: dict[str, Any], position: int) -> Reply:
        table = LessonTable(find_game(game), size, meta)
        table.jump(max(position, table.position))
        return self._open(table, size)

    # Requests about the table.

    def advance(self) -> Frame:
        return self._table.advance()

    def resize(self, size: Size) -> Frame:
        return self._table.resize(size)

    def play(self, action: str | None) -> Reply:
        assert isinstance(self._table, LiveTable | LessonTable)
        return self._changed(frame=self._table.play(action))

    def undo(self) -> Reply:
        assert isinstance(self._table, LiveTable)
        return self._changed(frame=self._table.undo())

    def hint(self) -> Reply:
        assert isinstance(self._table, LiveTable)
        return self._changed(**self._table.hint()._asdict())

    def seek(self, position: int, secrets: bool) -> Frame:
        assert isinstance(self._table, Replay)
        return self._table.seek(position, secrets)

    def _open(self, table: Playback, size: Size) -> Reply:
        self._table = table
        return self._changed(frame=table.resize(size))

    def _changed(self, **reply: object) -> Reply:
        return reply | {"summary": _summary(self._table.history.match)}


def _seats(meta: dict[str, Any], players: int) -> list[Reply]:
    return [seat._asdict() for seat in read_seats(meta, players)]


def _identified(match: Match, fallback_id: str) -> Reply:
    """The page files games by id, which a record from the terminal may lack."""
    known = match.meta.get("id")
    if not (isinstance(known, str) and len(known) <= 40 and known.isascii() and known.isalnum()):
        match.meta["id"] = fallback_id
    return _summary(match)


def _summary(match: Match) -> Reply:
    """A record, with what the page needs to list it while Python is not running."""
    meta, result = match.meta, match.result
    return {
        "record": match.dumps(),
        "id": meta.get("id"),
        "game": match.game,
        "options": match.options,
        "seats": _seats(meta, match.players),
        "scores": match.scores,
        "moves": len(match.moves),
        "toMove": match.to_move,
        "winner": result.winner if result else None,
        "hintsOff": meta.get("hintsOff") is True,
        "daily": meta["daily"][:10] if isinstance(meta.get("daily"), str) else None,
    }


_bridge = Bridge()


def call(request: str) -> str:
    """Answer `[method, arguments]` with `{"value": …}` or `{"error": …}`."""
    method, arguments = json.loads(request)
    try:
        reply = {"value": getattr(_bridge, method)(**arguments)}
    except BurrowError as error:
        reply = {"error": {"message": str(error), "code": error.code, "details": error.details}}
    return json.dumps(reply, separators=(",", ":"), check_circular=False)
