"""The one way in: what becomes of a game that arrives, whatever carried it."""

import json
from typing import Literal, NamedTuple

from burrow.core.errors import RecordError
from burrow.core.history import Place
from burrow.core.match import Match
from burrow.core.seats import identity, read_seat, read_seats
from burrow.keeping.device import Change, Device, keep, unchanged
from burrow.keeping.parcel import Parcel
from burrow.keeping.results import result_of, seats_of
from burrow.keeping.save import Save, identify, is_id, new_id, origin_of, read_save
from burrow.keeping.session import Session

# How a game that arrives stands to a saved one, the closest first.
Standing = Literal["same", "older", "later", "differs"]
_CLOSENESS: tuple[Standing, ...] = ("same", "older", "later", "differs")


class Arrival(NamedTuple):
    verdict: Standing | Literal["added", "copied"]
    save_id: str  # of the game to open
    change: Change


def take_in(parcel: Parcel, device: Device, *, may_copy: bool) -> Arrival:
    """Nothing that was played here is ever overwritten.

    A game with other moves is added beside the saved one if `may_copy`, and else left out.
    """
    kin = [(_standing(ours.match, parcel.match), id_, ours) for id_, ours in _kin(parcel, device)]
    if not kin:
        return Arrival("added", *_add(parcel, device))
    standing, save_id, ours = min(kin, key=lambda found: _CLOSENESS.index(found[0]))
    if standing == "differs":
        copied = Arrival("copied", *_add(parcel, device)) if may_copy else None
        return copied or Arrival(standing, save_id, unchanged())
    session = _continued(ours, parcel) if standing == "later" else ours
    reseated = _should_reseat(session, parcel)
    if reseated:
        _seat_receiver(session, parcel)
    changed = reseated or standing == "later"
    return Arrival(standing, save_id, keep(session, save_id) if changed else unchanged())


def _kin(parcel: Parcel, device: Device) -> list[tuple[str, Session]]:
    """The saves of the same game, the latest first."""
    nameless = not is_id(parcel.match.meta.get("id"))
    origin, found = identify(parcel.match), []
    for save in sorted(device["saves"], key=lambda save: -save["updated"]):
        if origin_of(save) == origin or (nameless and _began_alike(save, parcel.match)):
            try:
                found.append((save["id"], read_save(save)))
            except RecordError:
                continue
    return found


def _began_alike(save: Save, match: Match) -> bool:
    """The first release gave a record without an id a new one each time."""
    seats = read_seats(match.meta, match.players)
    if save["version"] > 1 or tuple(map(read_seat, save["seats"])) != seats:
        return False
    try:
        return bool(save["game"] == match.game and json.loads(save["record"])["seed"] == match.seed)
    except (ValueError, LookupError, TypeError):
        return False


def _standing(ours: Match, theirs: Match) -> Standing:
    shared = min(len(ours.moves), len(theirs.moves))
    beginnings = [
        (match.game, match.players, match.seed, match.options, match.box, match.moves[:shared])
        for match in (ours, theirs)
    ]
    if beginnings[0] != beginnings[1]:
        return "differs"
    if len(theirs.moves) > shared:
        return "later"
    return "older" if len(ours.moves) > shared else "same"


def _add(parcel: Parcel, device: Device) -> tuple[str, Change]:
    session, origin = parcel.session(), identify(parcel.match)
    taken = origin in (*device["damaged"], *(save["id"] for save in device["saves"]))
    save_id = new_id() if taken else origin
    if session.turn == "over":
        return save_id, _keep_guest(Session(parcel.match), save_id, device)
    if not parcel.carry:
        session.shown = Place(0)
        _seat_receiver(session, parcel)
    return save_id, keep(session, save_id)


def _keep_guest(session: Session, save_id: str, device: Device) -> Change:
    """A game that was finished elsewhere counts only for people whom this device knows by name."""
    session.guest = True
    change = keep(session, save_id)
    known = [read_seat(person) for person in device["people"]]
    for result in device["results"]:
        known += [s for s, p in zip(seats_of(result), result["players"], strict=True) if p["here"]]
    names = {identity(seat) for seat in known if seat.name}
    if ours := [seat for seat in session.people if identity(session.history.seats[seat]) in names]:
        change["results"].append(result_of(session, change["saves"][0]["updated"], ours))
    return change


def _continued(ours: Session, parcel: Parcel) -> Session:
    """Who plays where stays as it is here. What was played elsewhere has yet to be shown."""
    parcel.match.meta["id"] = identify(ours.match)
    session = Session(parcel.match, ours.away)
    session.offered, session.seated_at, session.shown = ours.offered, ours.seated_at, ours.shown
    session.sent = session.position if session.away else 0
    if parcel.carry and parcel.away == ours.away:  # the same people, at another screen
        session.show_up_to(parcel.shown)
        session.sent = max(ours.sent, parcel.session().sent)
    return session


def _should_reseat(session: Session, parcel: Parcel) -> bool:
    """A device that plays every seat learns that it is only one side, unless that is old news."""
    position = len(parcel.match.moves)
    if session.away or not parcel.away or session.turn == "over":
        return False
    played_on = any(step.seat in session.people for step in session.history.steps[position:])
    return not played_on and (session.seated_at is None or position > session.seated_at)


def _seat_receiver(session: Session, parcel: Parcel) -> None:
    position, theirs = len(parcel.match.moves), parcel.session()
    if parcel.carry or not theirs.away:
        session.away, session.sent = theirs.away, theirs.sent
        session.show_up_to(parcel.shown)
    else:
        session.offer(theirs.away)
        session.sent = position
    session.seated_at = position
