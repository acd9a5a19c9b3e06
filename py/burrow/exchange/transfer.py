"""A game on its way to another device, in a file or a link. See docs/formats.md."""

import json
from collections.abc import Mapping
from typing import NamedTuple

from burrow.core import record
from burrow.core.match import Match, restore
from burrow.play.history import Place, read_place
from burrow.play.seats import read_seat_list
from burrow.play.session import Session


class Transfer(NamedTuple):
    match: Match
    away: tuple[int, ...]  # the seats that the sender does not play
    carry: bool  # the receiver takes the sender's place, and does not play against them
    # How things stood at the sender's screen, for a receiver who takes their place.
    shown: Place
    sent: int

    def session(self) -> Session:
        """The sender's."""
        session = Session(self.match, self.away)
        session.shown, session.sent = self.shown, self.sent if session.away else 0
        return session


def wrap(session: Session, *, carry: bool) -> Transfer:
    shown = session.shown if carry and session.has_news else Place(session.position)
    sent = session.sent if carry and session.away else session.position
    return Transfer(session.match, session.away, carry, shown, sent)


def label(transfer: Transfer) -> dict[str, object]:
    """What a transfer adds to its record. What goes without saying is left out."""
    end = len(transfer.match.moves)
    fields = {"away": transfer.away, "shown": transfer.shown, "sent": transfer.sent}
    usual = {"away": (), "shown": Place(end), "sent": end}
    return {name: value for name, value in fields.items() if value != usual[name]}


def unwrap(match: Match, fields: Mapping[str, object], *, carry: bool) -> Transfer:
    """Whatever does not fit falls back on a default, as in a record's `meta`."""
    end = len(match.moves)
    sent = fields.get("sent")
    return Transfer(
        match,
        read_seat_list(fields.get("away"), match.players),
        carry,
        read_place(fields.get("shown"), end),
        sent if type(sent) is int and 0 <= sent <= end else end,
    )


def write_file(session: Session) -> str:
    """The record and, if there is more to say, the label after it."""
    text, added = session.match.dumps(), label(wrap(session, carry=True))
    if not added:
        return text
    return f"{text.removesuffix('}')},{json.dumps(added, separators=(',', ':')).removeprefix('{')}"


def read_file(data: str | bytes) -> Transfer:
    fields = record.parse_json(data)
    match = restore(record.read_fields(fields))
    assert isinstance(fields, dict)
    return unwrap(match, fields, carry=True)
