"""The games of a backup, a few at a time. Each comes in as any game does."""

from collections import defaultdict
from collections.abc import Collection, Mapping
from typing import Any, TypedDict

from burrow.core import record
from burrow.core.errors import RecordError
from burrow.exchange.arrival import take_in
from burrow.exchange.transfer import wrap
from burrow.family.device import Change, Device, rows
from burrow.household.backup import entries
from burrow.play.history import read_place
from burrow.play.ids import is_id, new_id
from burrow.play.live_state import read_live
from burrow.play.save import VERSION, Save, origin_of, read_save, read_time, write_save
from burrow.play.seats import SeatFields, read_seat_list, read_seats
from burrow.play.session import Session


class RestoredGames(TypedDict):
    change: Change
    away: list[SeatFields]  # who play them from far away, and so are not of the household


def restore_games(saves: object, counted: Collection[str], device: Device) -> RestoredGames:
    """`counted` are the ids of those with a result. `device` has the saves of the same games."""
    taken = {*device["damaged"], *(save["id"] for save in device["saves"])}
    by_origin: dict[str, dict[str, Save]] = defaultdict(dict)
    for save in device["saves"]:
        by_origin[origin_of(save)][save["id"]] = save
    changed: dict[str, Save] = {}
    listed: dict[str, object] = {}

    def take(entry: Mapping[str, Any]) -> list[SeatFields]:
        save = _unreplayed(entry)
        kin, name = by_origin[origin_of(save)], new_id() if save["id"] in taken else save["id"]
        if any(ours["record"] == save["record"] for ours in kin.values()):
            change = Change(saves=[], results=[])
        elif not kin and _is_done_with(entry, save, counted):
            change = Change(saves=[save | {"id": name}], results=[])
        else:
            change = _replayed(save, name, device | {"saves": [*kin.values()]})
        for kept in change["saves"]:
            kin[kept["id"]] = changed[kept["id"]] = kept
            taken.add(kept["id"])
        listed.update(change.get("home", {}))
        return [save["seats"][seat] for seat in save["away"]]

    away = [seat for seats in entries({"saves": saves}, "saves", take) for seat in seats]
    return RestoredGames(
        change=Change(saves=[*changed.values()], results=[], home=listed), away=away
    )


def _is_done_with(entry: Mapping[str, Any], save: Save, counted: Collection[str]) -> bool:
    """Then its moves can wait until it is opened. Version 2 does not say whose turn it is."""
    is_over = entry["toMove"] is None if "toMove" in entry else save["id"] in counted
    owes_link = save["away"] and not save.get("live") and save["sent"] < save["moves"]
    return is_over and not owes_link


def _replayed(save: Save, name: str, device: Device) -> Change:
    """One that is new here is kept just as it was there."""
    session = read_save(save)
    verdict, _, change = take_in(wrap(session, carry=True), device, "copy")
    return _as_it_was(session, save, name) if verdict in ("added", "copied") else change


def _as_it_was(session: Session, save: Save, name: str) -> Change:
    kept = write_save(session, name) | {"updated": save["updated"]}
    return Change(saves=[kept], results=[], home=rows(kept, session))


def _unreplayed(entry: Mapping[str, Any]) -> Save:
    """As a finished game, with what can be told without the rules. A live one is paused."""
    fields = record.parse_json(entry["record"])
    match fields:
        case {
            "game": str(game),
            "players": (1 | 2 | 3 | 4) as players,
            "moves": list(moves),
            **rest,
        } if is_id(entry["id"]):
            meta: Any = rest.get("meta", {})
        case _:
            raise RecordError("the record is damaged")
    live, sent, scores = (
        read_live(entry.get("live"), players),
        entry.get("sent"),
        entry.get("scores"),
    )
    return Save(
        version=VERSION,
        id=entry["id"],
        record=entry["record"],
        updated=read_time(entry["updated"]),
        away=list(read_seat_list(entry.get("away"), players)),
        sent=sent if type(sent) is int else 0,
        guest=entry.get("guest") is True,
        damaged=False,
        origin=meta["id"] if is_id(meta.get("id")) else entry["id"],
        shown=read_place(entry.get("shown"), len(moves)),
        offered=list(read_seat_list(entry.get("offered"), players)),
        seatedAt=entry["seatedAt"] if type(entry.get("seatedAt")) is int else None,
        live=live and live | {"paused": True},
        game=game,
        seats=[seat.fields() for seat in read_seats(meta, players)],
        scores=[int(score) for score in scores or ()],
        moves=len(moves),
        toMove=None,
        daily=meta["daily"][:10] if isinstance(meta.get("daily"), str) else None,
        owesLink=False,
    )
