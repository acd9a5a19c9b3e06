"""The one way in: what becomes of a game that arrives, whatever carried it."""

import json
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Literal, NamedTuple

from burrow.core.errors import RecordError
from burrow.core.match import Match
from burrow.documents.household import Household
from burrow.documents.ids import is_id
from burrow.exchange.transfer import Transfer
from burrow.household import games
from burrow.play.history import Place
from burrow.play.save import Save, identify, origin_of, read_save
from burrow.play.seats import Seat, read_hints, read_seat, read_seats
from burrow.play.session import Session

# How a game that arrives stands to a saved one, the closest first.
Standing = Literal["same", "older", "later", "differs"]
_CLOSENESS: tuple[Standing, ...] = ("same", "older", "later", "differs")


Verdict = Standing | Literal["added", "copied", "overruled"]
# What to do about a game with other moves: leave it out, add it beside the saved one, or have the
# same one of the two count on every device.
Policy = Literal["leave", "copy", "settle"]


class Arrival(NamedTuple):
    verdict: Verdict
    save_id: str  # of the game to open


def take_in(
    household: Household, transfer: Transfer, policy: Policy, kin: Sequence[Save] | None = None
) -> Arrival:
    """Has the transfer meet the closest save of its game, if there is one."""
    saves = _sessions(_kin(household, transfer) if kin is None else kin)
    ranked = sorted(saves, key=lambda it: _CLOSENESS.index(_standing(it[1].match, transfer.match)))
    save_id, ours = ranked[0] if ranked else ("", None)
    seating = ours and (ours.away, ours.offered)
    # In a live game a link counts as a message does, or the two homes would stay apart.
    is_live = ours and ours.live and policy == "leave" and not transfer.carry
    verdict, session = meet(ours, transfer, "settle" if is_live else policy)
    if verdict in ("added", "copied"):
        save_id = games.free_id(household, identify(transfer.match))
    if session is not ours or seating != (session.away, session.offered):
        games.keep(household, session, save_id)
    return Arrival(verdict, save_id)


def meet(ours: Session | None, transfer: Transfer, policy: Policy) -> tuple[Verdict, Session]:
    """The game as it stands here afterwards. Only settling ever drops a move that was made here."""
    if not ours:
        return "added", _added(transfer)
    standing = _standing(ours.match, transfer.match)
    if standing == "differs" and policy == "copy":
        return "copied", _added(transfer)
    if standing == "differs":
        overruled = policy == "settle" and _weight(transfer.match) > _weight(ours.match)
        return ("overruled", _continued(ours, transfer)) if overruled else (standing, ours)
    session = _continued(ours, transfer) if standing == "later" else ours
    if _should_reseat(session, transfer):
        _seat_receiver(session, transfer)
    return standing, session


def _kin(household: Household, transfer: Transfer) -> list[Save]:
    """The saves of the same game, but for those that are erased."""
    store, nameless = household.store, not is_id(transfer.match.meta.get("id"))
    origin, ids = identify(transfer.match), games.by_origin(household)
    names = dict.fromkeys([origin, *ids.get(origin, ()), *(ids.get("", ()) if nameless else ())])
    store.fetch(games.PREFIX + name for name in names)
    saves = (games.sound(name, store.peek(games.PREFIX + name)) for name in names)
    return [
        save
        for save in saves
        if save and not games.is_erased(household, save)
        if origin_of(save) == origin or (nameless and _began_alike(save, transfer.match))
    ]


def _sessions(saves: Sequence[Save]) -> Iterator[tuple[str, Session]]:
    """The latest first."""
    for save in sorted(saves, key=lambda save: -save["updated"]):
        try:
            yield save["id"], read_save(save)
        except RecordError:
            continue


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


def _weight(match: Match) -> tuple[int, int, list[str], str]:
    """The game that more people have played on counts, then the longer, then any but the same."""
    session = Session(match)
    acted = (step.seat for step in session.history.steps if step.seat in session.people)
    setup = ascii((match.seed, match.options, match.box))
    return len(list(groupby(acted))), session.position, match.moves, setup


def _added(transfer: Transfer) -> Session:
    if transfer.match.result:
        session = Session(transfer.match)
        session.guest = True
        return session
    session = transfer.session()
    if not transfer.carry:
        session.shown = Place(0)
        _seat_receiver(session, transfer)
    return session


def _continued(ours: Session, transfer: Transfer) -> Session:
    """Who plays where stays as it is here. What was played elsewhere has yet to be shown."""
    transfer.match.meta["id"] = identify(ours.match)
    if "fitted" in ours.match.meta:  # it does not travel
        transfer.match.meta.setdefault("fitted", ours.match.meta["fitted"])
    session = Session(transfer.match, ours.away)
    session.offered, session.seated_at, session.live = ours.offered, ours.seated_at, ours.live
    session.shown = min(ours.shown, Place(shared := ours.shared_with(session)))
    if ours.away and ours.match.players == transfer.match.players:
        session.dress(dict(enumerate(_seats_after(ours, session))))
    if hints := {at for at in read_hints(ours.match.meta) if at <= shared}:
        transfer.match.meta["hints"] = sorted(hints | read_hints(transfer.match.meta))
    session.sent = session.position if session.away else 0
    if transfer.carry and transfer.away == ours.away:  # the same people, at another screen
        session.show_up_to(transfer.shown)
        session.sent = max(ours.sent, transfer.session().sent)
    return session


def _seats_after(ours: Session, theirs: Session) -> Iterator[Seat]:
    """What was chosen here stays, since the sender may not know it yet. So does whoever has joined
    a live game, which has its own way of telling who came last."""
    for at, (own, other) in enumerate(zip(ours.history.seats, theirs.history.seats, strict=True)):
        if ours.live and ours.live["joined"][at][0]:
            yield own
        elif at in ours.here:
            yield own._replace(name=own.name or other.name)
        else:
            yield other._replace(person=own.person)


def _should_reseat(session: Session, transfer: Transfer) -> bool:
    """A device that plays every seat learns that it is only one side, unless that is old news."""
    position = len(transfer.match.moves)
    if session.live or session.away or not transfer.away or session.turn == "over":
        return False
    played_on = any(step.seat in session.people for step in session.history.steps[position:])
    return not played_on and (session.seated_at is None or position > session.seated_at)


def _seat_receiver(session: Session, transfer: Transfer) -> None:
    position, theirs = len(transfer.match.moves), transfer.session()
    if transfer.carry or not theirs.away:
        session.away, session.sent = theirs.away, theirs.sent
        session.show_up_to(transfer.shown)
    else:
        session.offer(theirs.away)
        session.sent = position
    session.seated_at = position
