"""Counts finished games for the people who played them, each game once."""

from burrow.core.animals import USUAL_ANIMAL
from burrow.core.quick import AGES
from burrow.documents.household import Household
from burrow.documents.store import NotKnown
from burrow.household import (
    belongings,
    device,
    difficulty,
    erasures,
    journeys,
    keepsakes,
    people,
    shelf,
)
from burrow.household.people import Person
from burrow.household.results import FRESH, KeptResult, seats_of
from burrow.play.seats import VISITOR, WHOEVER, Seat, identity, seat_keys


def count_fresh(household: Household) -> None:
    """A result waits while its people are not known, since nobody may be created anew for it."""
    if not household.is_known:
        return
    fresh = sorted(household.all(FRESH).values(), key=lambda result: result["ended"])
    kin = shelf.Kin(household, fresh)
    for result in fresh:
        try:
            if not kin.twin_of(result):
                kin.note(_count(household, result))
        except NotKnown:
            continue  # it would bring somebody new
        household.remove(FRESH, result["id"])


def _count(household: Household, result: KeptResult) -> KeptResult:
    seats, is_guest = seats_of(result), result.get("guest", False)
    players = []
    for seat, key, player in zip(seats, seat_keys(seats), result["players"], strict=True):
        owner = _owner(household, seat, key, is_guest) if player["here"] else None
        players.append(player | {"person": owner} if owner else player | {"here": False})
    counted = result | {"players": players}
    for at, player in enumerate(players):
        person = player["here"] and people.in_seat(household, seats[at], player["person"])
        if person and not erasures.is_forgotten(household, "person", player["person"]):
            keepsakes.note_new(household, person, counted, at)
            for count in () if is_guest else (difficulty.count, belongings.count, journeys.count):
                count(household, counted, at)
    shelf.merge(household, [counted])
    if not is_guest:
        until = device.of(household)["lastGameUntil"]
        bedtime = {"asleepUntil": until} if result["ended"] < until else {}
        device.change(household, finished=True, **bedtime)
    return counted


def _owner(household: Household, seat: Seat, key: str, is_guest: bool) -> str | None:
    """Whoever has played here becomes one of the household, but for a visitor."""
    if key == VISITOR or (is_guest and not (seat.name or seat.person)):
        return None
    if key == WHOEVER:
        return None if is_guest else _only_person(household)
    if known := people.in_seat(household, seat, key):
        return None if known["friend"] else people.id_in_seat(household, seat, key)
    if erasures.is_erased(household, "person", key):
        return key
    if key == identity(seat) and (alike := _lookalike(household, seat)):
        return alike["id"]
    if is_guest or not people.has_room(household):
        return None
    return people.add(household, seat, seat.person, [] if seat.person else [key])["id"]


def _only_person(household: Household) -> str | None:
    """She would have been chosen without a tap, had the household been known."""
    own = people.own(household) or [people.add(household, people.new_look(household, AGES[0]))]
    return None if own[1:] else own[0]["id"]


def _lookalike(household: Household, seat: Seat) -> Person | None:
    """For a seat from an address or a link, which has no id: the only one of that name or face."""

    def look(one: Seat) -> object:
        return identity(one), None if one.name else one.animal or USUAL_ANIMAL[one.colour]

    own = people.own(household)
    alike = [person for person in own if look(people.seat_of(person)) == look(seat)]
    return alike[0] if len(alike) == 1 else None
