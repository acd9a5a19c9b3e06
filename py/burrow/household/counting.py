"""Counts finished games for the people who played them, each game once."""

from collections.abc import Iterable

from burrow.core.animals import USUAL_ANIMAL
from burrow.family import keepsakes, people
from burrow.family.device import Change
from burrow.family.home import Home, Kind
from burrow.family.people import PERSON, Person
from burrow.family.results import KeptResult, read_result, seats_of
from burrow.family.settings import household, set_household
from burrow.household import kinds
from burrow.play.ids import new_id
from burrow.play.seats import VISITOR, Seat, identity, seat_keys

FRESH = Kind("fresh", read_result)


def count_fresh(home: Home) -> Change:
    fresh = sorted(home.all(FRESH).values(), key=lambda result: result["ended"])
    counted = [_count(home, result) for result in fresh]
    home.remove_all(FRESH)
    return home.change(Change(saves=[], results=[], rewritten=counted))


def add_up(home: Home, results: Iterable[KeptResult]) -> None:
    """Works out everybody's keepsakes anew, from all the results that there are."""
    everybody, fresh = people.everybody(home), home.all(FRESH)
    ids = {key: person["id"] for key, person in people.by_key(everybody).items()}
    totals = {person["id"]: person | {"finds": {}, "games": []} for person in everybody}
    for result in sorted(results, key=lambda result: result["ended"]):
        for player in result["players"] if result["id"] not in fresh else ():
            if player["here"] and (owner := ids.get(player.get("person", ""))):
                totals[owner] = keepsakes.with_result(totals[owner], result, player)
    for person in everybody:
        if totals[person["id"]] != person:
            home.put(PERSON, person["id"], totals[person["id"]])


def _count(home: Home, result: KeptResult) -> KeptResult:
    seats, is_guest = seats_of(result), result.get("guest", False)
    players = []
    for seat, key, player in zip(seats, seat_keys(seats), result["players"], strict=True):
        if person := player["here"] and _person_in(home, seat, key, is_guest):
            home.put(PERSON, person["id"], keepsakes.with_result(person, result, player))
        players.append(player | {"person": person["id"]} if person else player | {"here": False})
    counted = result | {"players": players}
    if not is_guest:
        for number in (number for number, player in enumerate(players) if player["here"]):
            for count in kinds.counters():
                count(home, counted, number)
        old = household(home)
        is_last = result["ended"] < old["lastGameUntil"]
        bedtime = old["lastGameUntil"] if is_last else old["asleepUntil"]
        set_household(home, old | {"finished": True, "asleepUntil": bedtime})
    return counted


def _person_in(home: Home, seat: Seat, key: str, is_guest: bool) -> Person | None:
    """Whoever has played here becomes one of the household, but for a visitor."""
    if key == VISITOR or (is_guest and not (seat.name or seat.person)):
        return None
    known = people.find(home, key) or (_lookalike(home, seat) if key == identity(seat) else None)
    if known or is_guest:
        return known if known and not known["friend"] else None
    newcomer = people.from_seat(seat, seat.person or new_id())
    return people.adopt(home, newcomer | {"keys": [] if seat.person else [key]})


def _lookalike(home: Home, seat: Seat) -> Person | None:
    """For a seat from an address or a link, which has no id: the only one of that name or face."""

    def look(one: Seat) -> object:
        return identity(one), None if one.name else one.animal or USUAL_ANIMAL[one.colour]

    own = people.own(home)
    alike = [person for person in own if look(people.seat_of(person)) == look(seat)]
    return alike[0] if len(alike) == 1 else None
