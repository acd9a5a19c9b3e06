"""A transfer as the JSON that a link, or a live message, holds. See docs/formats.md."""

import json
from collections.abc import Collection, Mapping

from burrow.core import record
from burrow.core.match import blank_seeded_chance, restore
from burrow.exchange import url_codec
from burrow.exchange.transfer import Transfer, label, unwrap

MAX_META = 256 * 2**10
_LOOK = ("name", "animal", "hat")


def pack(transfer: Transfer) -> str:
    """The part of the address from `#` on."""
    return url_codec.pack("link", write_fields(transfer))


def find(text: str) -> Transfer | None:
    data = url_codec.find("link", text)
    return None if data is None else read_fields(record.parse_json(data))


def write_fields(transfer: Transfer, hidden: Collection[int] = ()) -> dict[str, object]:
    """The `hidden` seats go without their names and looks."""
    _check_meta(transfer.match.meta)
    fields = json.loads(transfer.match.dumps())
    if not transfer.carry:
        _leave_out_people(fields.get("meta", {}))
        _leave_out_skill(fields.get("meta", {}))
    for seat in hidden:
        shown = fields["meta"]["seats"][seat].items()
        fields["meta"]["seats"][seat] = {key: it for key, it in shown if key not in _LOOK}
    return {
        **fields,
        "moves": blank_seeded_chance(transfer.match),
        "away": transfer.away,
        "carry": transfer.carry,
        **label(transfer),
    }


def read_fields(fields: object) -> Transfer:
    saved = record.read_fields(fields)
    assert isinstance(fields, dict)
    _check_meta(saved.meta)
    if not isinstance(fields.get("away"), list) or not isinstance(fields.get("carry"), bool):
        raise url_codec.damaged()
    if not fields["carry"]:
        _leave_out_people(saved.meta)
    return unwrap(restore(saved, blanks_are_chance=True), fields, carry=fields["carry"])


def _leave_out_people(meta: Mapping[str, object]) -> None:
    """Which person of a household sits in a seat is that household's own business."""
    seats = meta.get("seats")
    for seat in seats if isinstance(seats, list) else ():
        if isinstance(seat, dict):
            seat.pop("person", None)


def _leave_out_skill(meta: dict[str, object]) -> None:
    """A rematch needs to know only that the game was a quick one, and what was chosen for it."""
    if isinstance(fitted := meta.pop("fitted", None), dict):
        meta["quick"] = {name: fitted.get(name) for name in ("options", "ownBox")}


def _check_meta(meta: object) -> None:
    if len(url_codec.compact(meta)) > MAX_META:
        raise url_codec.too_large()
