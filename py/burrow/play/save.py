"""A session as the store keeps it. See docs/formats.md."""

from collections.abc import Mapping, Sequence
from typing import Annotated, NotRequired, TypedDict
from zlib import crc32

from burrow.core.errors import RecordError
from burrow.core.match import Match, loads
from burrow.core.setup import find_game, options_in_checksums
from burrow.documents.ids import is_id, now
from burrow.documents.shapes import NEEDED, Only, Time
from burrow.play.history import Place, read_place
from burrow.play.live_state import Live, read_live
from burrow.play.seats import Id, SeatFields, read_seat_list, read_seats
from burrow.play.session import Session

VERSION = 2


class Save(TypedDict):
    """Version 1 has only the required keys."""

    version: Annotated[int, Only(lambda version: 1 <= version <= VERSION), NEEDED]
    id: Annotated[Id, NEEDED]
    record: Annotated[str, NEEDED]
    updated: Time
    away: Sequence[int]
    sent: int
    guest: bool
    damaged: bool
    origin: NotRequired[Id]  # the game's identity, which a copy shares
    shown: NotRequired[Place]
    offered: NotRequired[Sequence[int]]
    seatedAt: NotRequired[int | None]
    live: NotRequired[Live | None]
    # The rest follows from the above, and lets the game be listed without playing its moves.
    game: str
    seats: Annotated[Sequence[SeatFields], NEEDED]
    scores: Sequence[int]
    moves: int
    toMove: int | None
    owesLink: NotRequired[bool]


def identify(match: Match) -> str:
    """Its id. A record from the terminal has none, and gets the same one on every device."""
    if not is_id(match.meta.get("id")):
        known = repr((match.game, match.seed, read_seats(match.meta, match.players)))
        setup = repr((options_in_checksums(find_game(match.game), match.options), match.box))
        match.meta["id"] = f"{crc32(known.encode()):08x}{crc32(setup.encode()):08x}"
    return str(match.meta["id"])


def origin_of(save: Save) -> str:
    return save.get("origin", save["id"])


def write_save(session: Session, save_id: str) -> Save:
    match = session.match
    origin = identify(match)
    return Save(
        version=VERSION,
        id=save_id,
        record=match.dumps(),
        updated=now(),
        away=list(session.away),
        sent=session.sent,
        guest=session.guest,
        damaged=False,
        origin=origin,
        shown=session.shown,
        offered=list(session.offered),
        seatedAt=session.seated_at,
        live=session.live,
        game=match.game,
        seats=[seat.fields() for seat in session.history.seats],
        scores=session.history.standings(),
        moves=session.position,
        toMove=match.to_move,
        owesLink=session.owes_link,
    )


def read_save(save: Mapping[str, object]) -> Session:
    """Of any version. What version 1 held had all been shown."""
    try:
        match = loads(str(save.get("record")))
    except RecordError as error:
        raise RecordError(str(error), "damaged-save") from None
    session = Session(match, read_seat_list(save.get("away"), match.players))
    sent, seated_at = save.get("sent"), save.get("seatedAt")
    session.sent = min(sent, session.position) if type(sent) is int else 0
    session.shown = read_place(save.get("shown"), session.position)
    session.offered = read_seat_list(save.get("offered"), match.players)
    session.seated_at = seated_at if type(seated_at) is int else None
    session.has_result = session.turn == "over"
    session.guest = save.get("guest") is True
    session.live = read_live(save.get("live"), match.players)
    return session
