"""A game as the first screen lists it, so that the screen needs neither Python nor the saves."""

from typing import Annotated, Literal, TypedDict

from burrow.documents.kinds import Kind
from burrow.documents.shapes import NEEDED
from burrow.household.people import keys_at
from burrow.play.save import Save
from burrow.play.seats import SeatFields
from burrow.play.session import Session

# Whom the game waits for: somebody here, somebody here since a far player has acted, somebody far
# away, or a link to be sent. Or nobody, since a far home has left, or the invitation has lapsed.
Awaits = Literal["here", "answer", "far", "link", "left", "lapsed"]


class Row(TypedDict):
    id: str  # of the save
    updated: float
    game: str
    stop: str | None
    players: list[str]  # the keys of those who play it here; see `seat_keys`
    keys: list[str]  # by seat, that of its person, whose face is shown if the household has it
    seats: Annotated[list[SeatFields], NEEDED]
    toMove: int | None
    awaits: Awaits
    live: bool
    begun: bool  # somebody has moved, or been invited


ROW = Kind("row", Row, "derived")


def row_of(save: Save, session: Session) -> Row | None:
    """None once there is nothing left to do in the game, or to see of it."""
    seats, stop = session.history.seats, session.match.meta.get("stop")
    unseen = bool(session.away) and session.has_news
    if session.turn == "over" and not (session.owes_link or unseen):
        return None
    if session.live and session.live.get("isNoticed"):
        return None
    keys = keys_at(seats, session.away, session.guest)
    has_moved = any(step.seat in session.people for step in session.history.steps)
    awaits, is_followed = _awaits(session), bool(session.live and not session.live["paused"])
    return Row(
        id=save["id"],
        updated=save["updated"],
        game=save["game"],
        stop=stop if isinstance(stop, str) else None,
        players=[keys[seat] for seat in session.here],
        keys=keys,
        seats=[seat.fields() for seat in seats],
        toMove=save["toMove"],
        awaits=awaits,
        live=is_followed and awaits not in ("left", "lapsed"),
        begun=has_moved or bool(session.away),
    )


def _awaits(session: Session) -> Awaits:
    if session.owes_link:
        return "link"
    if session.gone:
        return "left"
    if session.live and session.live.get("hasLapsed"):
        return "lapsed"
    is_new_here = not session.has_acted and (session.has_news or session.is_unopened)
    if session.turn == "far" and not is_new_here:
        return "far"
    return "answer" if session.away else "here"
