"""Finds the people in what earlier releases stored, which knew only names and pawns."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import NamedTuple
from zlib import crc32

from burrow.core.errors import RecordError
from burrow.family import people
from burrow.family.device import Change, Device, rows
from burrow.family.home import Home
from burrow.family.results import VERSION, KeptResult, origin_of_result, result_of, seats_of
from burrow.family.settings import household, set_household
from burrow.household import members
from burrow.household.counting import add_up
from burrow.play.save import Save, origin_of, read_save
from burrow.play.seats import HUMAN, Seat, identity, seat_keys
from burrow.play.session import Session


class Sitting(NamedTuple):
    """Somebody's part in one game."""

    seat: Seat
    key: str  # of the seat, which has its colour only if a namesake sat at the table
    result: str
    number: int


def migrate(device: Device, names: Sequence[Seat]) -> Change:
    """`names` were remembered in the settings. Doing it again changes nothing."""
    home, sessions = Home(device["home"]), list(_sessions(device["saves"]))
    results = {result["id"]: result for result in device["results"]}
    results |= {result["id"]: result for result in _overdue(sessions, device["results"])}
    away = [session.history.seats[seat] for _, session in sessions for seat in session.away]
    rewritten = give_people(home, list(results.values()), names, away)
    add_up(home, (results | {result["id"]: result for result in rewritten}).values())
    set_household(home, household(home) | {"finished": bool(results)})
    listed = {key: row for save, session in sessions for key, row in rows(save, session).items()}
    return home.change(Change(saves=[], results=[], rewritten=rewritten, home=listed))


def give_people(
    home: Home,
    results: Sequence[KeptResult],
    names: Sequence[Seat],
    away: Sequence[Seat],
) -> list[KeptResult]:
    """Adds the people of these results, and those of `names` who have not just played far away.

    Gives the results that had no people.
    """
    old = sorted((r for r in results if _lacks_people(r)), key=lambda r: (r["ended"], r["id"]))
    sittings = [sitting for result in old for sitting in _sittings(result)]
    seen = {identity(seat) for seats in (away, *map(seats_of, results)) for seat in seats}
    groups = _by_person(sittings)
    owners: dict[tuple[str, int], str] = {}
    # A child without a name has only her pawn to go by, so she is the first to keep it.
    for key, own in sorted(groups.items(), key=lambda group: group[0].startswith("name:")):
        person = _person(home, key, own, names)
        owners |= {(sitting.result, sitting.number): person for sitting in own}
    for one, other in _tablemates(sittings, owners):
        members.keep_apart(home, one, other)
    for seat in names:
        if seat.name and seat.level == HUMAN and identity(seat) not in seen:
            _person(home, identity(seat), [Sitting(seat, identity(seat), "", 0)], names)
    return [_with_owners(result, owners) for result in old]


def _tablemates(
    sittings: Sequence[Sitting], owners: dict[tuple[str, int], str]
) -> set[tuple[str, str]]:
    """Namesakes who sat at one table are certainly two."""
    tables = defaultdict(list)
    for sitting in sittings:
        tables[sitting.result, identity(sitting.seat)].append(
            owners[sitting.result, sitting.number]
        )
    return {pair for table in tables.values() for pair in combinations(table, 2)}


def _lacks_people(result: KeptResult) -> bool:
    return result["version"] < VERSION and any(
        player["here"] and "person" not in player for player in result["players"]
    )


def _sittings(result: KeptResult) -> Iterator[Sitting]:
    seats = seats_of(result)
    for number, (seat, key) in enumerate(zip(seats, seat_keys(seats), strict=True)):
        if result["players"][number]["here"] and not seat.person:
            yield Sitting(seat, key, result["id"], number)


def _by_person(sittings: Sequence[Sitting]) -> dict[str, list[Sitting]]:
    """By a key that the same person gets on any device."""
    by_identity = defaultdict(list)
    for sitting in sittings:
        by_identity[identity(sitting.seat)].append(sitting)
    groups: dict[str, list[Sitting]] = {}
    for name, own in by_identity.items():
        # Whoever has played the most is the one whom the bare name means.
        first, *others = sorted(_namesakes(own).items(), key=lambda group: -len(group[1]))
        groups |= {name: first[1]} | {f"{name}/{trait}": theirs for trait, theirs in others}
    return groups


def _namesakes(sittings: Sequence[Sitting]) -> dict[str, list[Sitting]]:
    """Two of one name who sat at one table are told apart by their ages, or else their pawns.

    A game that fits neither of them is left to a third, whom a grown-up can join with either.
    """
    twins = [sitting for sitting in sittings if sitting.key != identity(sitting.seat)]
    ages = Counter((twin.result, twin.seat.age) for twin in twins)
    by_age = all(age and count == 1 for (_, age), count in ages.items())
    traits = {twin.seat.age if by_age else twin.seat.colour for twin in twins}
    groups = defaultdict(list)
    for sitting in sittings:
        age, colour = sitting.seat.age, sitting.seat.colour
        if by_age and age not in traits:
            fitting = {twin.seat.age for twin in twins if twin.seat.colour == colour and not age}
        else:
            fitting = {age if by_age else colour} & traits
        groups[fitting.pop() if len(fitting) == 1 else "other"].append(sitting)
    return groups


def _person(home: Home, key: str, sittings: Sequence[Sitting], names: Sequence[Seat]) -> str:
    """Equal names are one person. One pawn is one person only where its first game is the same."""
    known_by = key if key.startswith("name:") else f"{key}/{sittings[0].result}"
    person_id = "".join(f"{crc32(part.encode()):08x}" for part in (known_by, known_by[::-1]))
    if known := people.find(home, person_id):
        return known["id"]
    seats = [sitting.seat for sitting in sittings]
    # The settings have a name's latest pawn and age, but may mean a namesake.
    if all(sitting.key == key for sitting in sittings):
        seats += [seat for seat in names if identity(seat) == key]
    name = Counter(seat.name for seat in seats).most_common(1)[0][0]
    age = next((seat.age for seat in reversed(seats) if seat.age), "")
    person = people.from_seat(seats[-1]._replace(name=name, age=age), person_id)
    keys = {key, *(sitting.key for sitting in sittings if sitting.key != identity(sitting.seat))}
    free = sorted(keys - people.by_key(people.everybody(home)).keys())
    return people.adopt(home, person | {"keys": free})["id"]


def _with_owners(result: KeptResult, owners: dict[tuple[str, int], str]) -> KeptResult:
    players = [
        player | {"person": owner} if (owner := owners.get((result["id"], number))) else player
        for number, player in enumerate(result["players"])
    ]
    return result | {"players": players}


def _sessions(saves: Sequence[Save]) -> Iterator[tuple[Save, Session]]:
    for save in saves:
        try:
            yield save, read_save(save)
        except RecordError:
            continue  # it is marked as damaged when it is opened


def _overdue(
    sessions: Sequence[tuple[Save, Session]], results: Sequence[KeptResult]
) -> Iterator[KeptResult]:
    """For finished games that the first release left uncounted, or counted without keepsakes."""
    stored = {origin_of_result(result): result for result in results}
    for save, session in sessions:
        old = stored.get(origin_of(save))
        if session.turn == "over" and not session.guest and not (old and old["version"] > 1):
            here = [n for n, p in enumerate(old["players"]) if p["here"]] if old else session.here
            result = result_of(session, old["ended"] if old else save["updated"], here)
            yield result | {"version": 2, "id": origin_of(save)}
