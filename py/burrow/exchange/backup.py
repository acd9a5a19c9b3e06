"""Everything on a device in one file: the exported shelf. See docs/formats.md."""

import json
import math
from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple, TypeVar

from burrow.core.errors import RecordError
from burrow.core.game import LEVELS
from burrow.core.scene import COLOURS, Message
from burrow.exchange.arrival import take_in
from burrow.exchange.transfer import wrap
from burrow.family import results
from burrow.family.device import Change, Device, all_results, overdue_results
from burrow.family.results import KeptResult, Player
from burrow.play.ids import is_id
from burrow.play.save import Save, read_save, write_save
from burrow.play.seats import HUMAN, Seat, identity, read_seat

KIND = "burrow-shelf"
VERSION = 2
MAX_BYTES = 32 * 2**20
_LATEST_TIME = 8.64e15  # that a browser can show as a date
_FOLLOWS_FROM_RECORD = ("origin", "game", "seats", "scores", "moves", "toMove", "daily", "owesLink")

Entry = TypeVar("Entry")


class Restored(NamedTuple):
    change: Change
    games: int  # how many were new here, or further on
    settings: Mapping[str, object]


def write(device: Device, settings: Mapping[str, object]) -> str:
    fields = {
        "kind": KIND,
        "version": VERSION,
        "people": device["people"],
        "results": all_results(device, overdue_results(device)),
        "saves": [
            {key: value for key, value in save.items() if key not in _FOLLOWS_FROM_RECORD}
            for save in device["saves"]
        ],
        "boxes": device.get("boxes", ()),
        "settings": settings,
    }
    return json.dumps(fields, separators=(",", ":"))


def restore(fields: Mapping[str, object], device: Device) -> Restored:
    """Adds what is not here yet. A file with anything wrong in it adds nothing."""
    version = fields.get("version")
    if type(version) is int and version > VERSION:
        raise RecordError("the shelf needs a newer Burrow", "newer")
    if version not in (1, VERSION):
        raise _damaged("version")
    people = _entries(fields, "people", _seat)
    counted = _entries(fields, "results", _result)
    known = {result["id"]: result["version"] for result in device["results"]}
    newer = {r["id"]: r for r in counted if r["version"] > known.get(r["id"], 0)}
    saves = _merged(_entries({"saves": []} | dict(fields), "saves", _save), device)
    here = {identity(read_seat(person)) for person in device["people"]}
    strangers = [seat.fields() for seat in people if seat.name and identity(seat) not in here]
    change = Change(saves=saves, results=[*newer.values()], people=[*strangers, *device["people"]])
    if fields.get("boxes"):
        from burrow.exchange import boxes

        theirs = _entries(fields, "boxes", boxes.from_backup)
        change["boxes"] = boxes.restored(theirs, device.get("boxes", ()))
    settings = fields.get("settings")
    return Restored(
        change,
        len({*(save.get("origin") for save in saves), *(newer.keys() - known.keys())}),
        settings if isinstance(settings, dict) else {},
    )


def _merged(theirs: Sequence[Save], device: Device) -> list[Save]:
    """Each comes in as any game does. One that is new here is kept just as it was there."""
    saves = {save["id"]: save for save in device["saves"]}
    changed: dict[str, Save] = {}
    for save in theirs:
        so_far = device | {"saves": [*saves.values()]}
        verdict, save_id, change = take_in(wrap(read_save(save), carry=True), so_far, "copy")
        if verdict in ("added", "copied"):
            free = save["id"] not in (*saves, *device["damaged"])
            change["saves"] = [save if free else save | {"id": save_id}]
        for kept in change["saves"]:
            saves[kept["id"]] = changed[kept["id"]] = kept
    return [*changed.values()]


def _entries(fields: Mapping[str, object], name: str, read: Callable[..., Entry]) -> list[Entry]:
    entries = fields.get(name)
    try:
        _require(isinstance(entries, list))
        return [read(**entry) for entry in entries] if isinstance(entries, list) else []
    except (TypeError, ValueError, RecordError):
        raise _damaged(name) from None


def _seat(name: object, colour: object, level: object, age: object = "", **_: object) -> Seat:
    _require(isinstance(name, str) and colour in tuple(COLOURS) and level in (HUMAN, *LEVELS))
    return read_seat({"name": name, "colour": colour, "level": level, "age": age})


def _player(here: object, won: object, memory: object, **rest: object) -> Player:
    finds = rest.get("finds", {})
    if not (isinstance(here, bool) and isinstance(won, bool) and isinstance(finds, dict)):
        raise ValueError
    _require(all(type(count) is int and 0 <= count < 10**6 for count in finds.values()))
    share = None if memory is None else _number(memory, 1)
    return {**_seat(**rest).fields(), "here": here, "won": won, "memory": share, "finds": finds}


def _result(version: object, id: object, game: object, ended: object, **rest: object) -> KeptResult:
    players = _entries(rest, "players", _player)
    if not (isinstance(id, str) and isinstance(game, str) and type(version) is int):
        raise ValueError
    _require(1 <= version <= results.VERSION and 0 < len(players) <= len(COLOURS))
    return KeptResult(
        version=version,
        id=id,
        game=game,
        ended=_number(ended, _LATEST_TIME),
        players=players,
        likeness=_likeness(game, rest.get("likeness")),
        together=rest.get("together") is True,
    )


def _likeness(game: str, stored: object) -> Message | None:
    match stored:
        case None:
            return None
        case [str(name), dict(facts)] if name == f"{game}-likeness":
            _require(all(type(fact) in (int, str) for fact in facts.values()))
            return Message(name, facts)
    raise ValueError


def _save(id: object, updated: object, **rest: object) -> Save:
    _require(is_id(id))
    session = read_save(rest)
    session.live = session.live and session.live | {"paused": True}
    return write_save(session, str(id)) | {"updated": _number(updated, _LATEST_TIME)}


def _number(value: object, most: float) -> float:
    if isinstance(value, int | float) and math.isfinite(value) and 0 <= value <= most:
        return value
    raise ValueError


def _require(holds: bool) -> None:
    if not holds:
        raise ValueError


def _damaged(field: str) -> RecordError:
    return RecordError(f"the shelf's '{field}' is damaged; nothing was added", "shelf", field=field)
