"""How a device comes to have a live game: by an invitation, or from a friend."""

from collections.abc import Mapping, Sequence
from typing import TypedDict

from burrow.exchange.arrival import meet
from burrow.exchange.invitation import Invitation
from burrow.exchange.transfer import Transfer
from burrow.household import people
from burrow.live.game_sync import transfer_in
from burrow.live.messages import LiveMessage
from burrow.live.stored import Stored
from burrow.play.history import Place
from burrow.play.live_state import Live, new_live, read_joined
from burrow.play.save import Save, identify, origin_of, read_save
from burrow.play.seats import Seat
from burrow.play.session import Session


class Joining(TypedDict):
    invitation: Invitation
    name: str  # as it was typed
    person: str  # or the id of the face that was chosen


def joined_already(invitation: Invitation, saves: Sequence[Save]) -> str | None:
    """The id of the latest game that this invitation has led to here."""
    colour = invitation["guest"]["colour"]

    def is_led_to(save: Save) -> bool:
        live = save.get("live")
        here = (seat for at, seat in enumerate(save["seats"]) if at not in save["away"])
        is_ours = origin_of(save) == invitation["id"] and invitation["seat"] not in save["away"]
        is_ours = is_ours or any(seat["colour"] == colour for seat in here)
        return bool(live and live["secret"] == invitation["secret"] and is_ours)

    found = sorted(filter(is_led_to, saves), key=lambda s: (s["toMove"] is not None, s["updated"]))
    return found[-1]["id"] if found else None


def join(joining: Joining, note: LiveMessage, stored: Stored) -> str | None:
    """The id of the guest's save, if the message holds the game."""
    invitation = joining["invitation"]
    if known := joined_already(invitation, [*stored.saves.values()]):
        return known
    seat, transfer = (
        invitation["seat"],
        transfer_in(note.game, invitation["id"], invitation["game"]),
    )
    if not transfer or seat not in Session(transfer.match).people:
        return None
    joined = read_joined(note.joined, transfer.match.players)
    live = new_live(joined, invitation["secret"], invitation["round"])
    session, save_id = _arrive(transfer, [seat], live, stored)
    if joined[seat][0]:  # somebody has that seat, so the guest is asked whether that is them
        session.contest([seat])
    else:
        face = people.find(stored.household, joining["person"])
        session.take_seats([seat], joining["name"], {seat: people.seat_of(face)} if face else {})
    return stored.add(session, save_id)


def accept(
    transfer: Transfer,
    ours: Mapping[int, Seat],
    theirs: Mapping[int, str],
    live: Live,
    claim: int,
    stored: Stored,
) -> None:
    """A friend's game needs no welcome. `theirs` has the ids of the friend's faces."""
    session, save_id = _arrive(transfer, [*ours], live, stored)
    session.take_seats([*ours], faces=ours, claim=claim)
    seats = session.history.seats
    session.dress(
        {at: seats[at]._replace(person=it) for at, it in theirs.items() if at not in ours}
    )
    if not session.has_acted:
        session.shown = Place(0)
    stored.add(session, save_id)


def _arrive(
    transfer: Transfer, seats: Sequence[int], live: Live, stored: Stored
) -> tuple[Session, str]:
    """A turn may have come as a link before. The id is empty if the game is new here."""
    by_link = stored.playing(identify(transfer.match), seats[0])
    _, session = meet(read_save(by_link) if by_link else None, transfer, "settle")
    if not by_link:
        session.offer(seats)
    session.live = live
    session.hear_of(live["joined"])
    return session, by_link["id"] if by_link else ""
