"""What a device has stored, and a change to it. The page reads the one and commits the other."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NotRequired, TypedDict

from burrow.core.errors import RecordError
from burrow.family import results
from burrow.family.results import KeptResult
from burrow.play.ids import new_id
from burrow.play.save import Save, origin_of, read_save, write_save
from burrow.play.seats import HUMAN, Seat, SeatFields, identity, read_seat
from burrow.play.session import Session


class KeptBox(TypedDict):
    version: int
    id: str
    game: str
    name: str
    box: Mapping[str, object]  # whole, but perhaps not legal yet
    playable: bool
    updated: float


class Device(TypedDict):
    saves: Sequence[Save]
    damaged: Sequence[str]  # the ids of saves that cannot be read, and must not be overwritten
    results: Sequence[KeptResult]
    people: Sequence[SeatFields]  # who have played here under a name
    boxes: NotRequired[Sequence[KeptBox]]


class Change(TypedDict):
    """It is stored whole or not at all."""

    saves: list[Save]  # each replaces the one that the page read, and no other
    results: list[KeptResult]  # each is left out if one as new is there
    people: NotRequired[list[SeatFields]]
    boxes: NotRequired[list[KeptBox]]  # new ones


def unchanged() -> Change:
    return Change(saves=[], results=[])


def free_id(origin: str, device: Device) -> str:
    """For a new save: the game's own, unless another save has that."""
    return (
        new_id() if origin in (*device["damaged"], *(s["id"] for s in device["saves"])) else origin
    )


def keep(session: Session, save_id: str) -> Change:
    """A game is counted along with its last move, whatever becomes of the page after that."""
    save = write_save(session, save_id)
    counts = session.turn == "over" and not session.guest
    counted = [results.result_of(session, save["updated"], session.here)] if counts else []
    return Change(saves=[save], results=counted)


def overdue_results(device: Device) -> list[KeptResult]:
    """For finished games that the first release left uncounted, or counted without keepsakes."""
    stored = {result["id"]: result for result in device["results"]}
    found = []
    for save in device["saves"]:
        old = stored.get(origin_of(save))
        if save["toMove"] is not None or save["guest"] or (old and old["version"] > 1):
            continue
        try:
            session = read_save(save)
        except RecordError:
            continue
        here = [n for n, one in enumerate(old["players"]) if one["here"]] if old else session.here
        if session.turn == "over":
            found.append(results.result_of(session, old["ended"] if old else save["updated"], here))
    return found


def all_results(device: Device, overdue: Sequence[KeptResult]) -> list[KeptResult]:
    """The oldest first."""
    by_id = {result["id"]: result for result in (*device["results"], *overdue)}
    return sorted(by_id.values(), key=lambda result: result["ended"])


def with_people(known: Iterable[SeatFields], newer: Iterable[Seat]) -> list[SeatFields]:
    """A name is remembered with its latest pawn and age. Two at one table may share it."""
    named = [seat for seat in newer if seat.name and seat.level == HUMAN]
    replaced = {identity(seat) for seat in named}
    kept = [seat for seat in map(read_seat, known) if identity(seat) not in replaced]
    return [seat.fields() for seat in (*kept, *named)]
