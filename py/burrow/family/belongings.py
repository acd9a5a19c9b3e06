"""What a child has in her burrow, where it stands, and the picks that she is owed.

Every field only grows, so two copies merge in any order and lose nothing. See docs/burrow.md.
"""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple, TypedDict, TypeVar

from burrow.family import people
from burrow.family.home import Home, Kind
from burrow.family.results import KeptResult
from burrow.family.things import THINGS, TREATS, Thing, shuffled, varied
from burrow.play.ids import now

CHOICES = 3
GIFT = "gift"  # the source of a thing that a friend sent
_LARGEST = 2**53
_TABLES = "things", "places"

Entry = TypeVar("Entry")


class Arrival(NamedTuple):
    at: int
    source: str  # the id of the game that earned it, or GIFT


class Place(NamedTuple):
    at: int  # when she put it there; 0 if it stands where it arrived
    room: int
    x: int  # of the middle of its foot
    y: int


class Belongings(TypedDict):
    games: list[str]  # those that earned a pick; one is owed until a thing has it as its source
    things: dict[str, Arrival]
    places: dict[str, Place]  # of keepsakes and guests too
    treat: Arrival  # the last that she earned
    eaten: int  # the time of the last that she had
    waiting: bool  # a pick or a wrapped gift; it follows from the rest, for the first screen


class Offer(NamedTuple):
    source: str
    choices: list[Thing]


def _number(value: object) -> int:
    if not isinstance(value, int | float) or not 0 <= value < _LARGEST:
        raise ValueError
    return int(value)


def _arrival(stored: Any) -> Arrival:
    at, source = stored
    return Arrival(_number(at), str(source))


def _place(stored: Any) -> Place:
    return Place(*map(_number, stored))


def _sound(read: Callable[[Any], Entry], stored: object, fallback: Entry) -> Entry:
    try:
        return read(stored)
    except (TypeError, ValueError):
        return fallback


def _read(stored: Mapping[str, Any]) -> Belongings:
    """A damaged entry costs no other, and names from later releases are kept."""
    things, places = (it if isinstance(it := stored.get(key), dict) else {} for key in _TABLES)
    games = stored.get("games")
    own = Belongings(
        games=sorted({str(game) for game in games}) if isinstance(games, list) else [],
        things={name: _sound(_arrival, it, Arrival(0, "")) for name, it in things.items()},
        places={name: at for name, it in places.items() if (at := _sound(_place, it, None))},
        treat=_sound(_arrival, stored.get("treat"), Arrival(0, "")),
        eaten=_sound(_number, stored.get("eaten"), 0),
        waiting=False,
    )
    return _with_waiting(own)


def _merge(ours: Belongings, theirs: Belongings) -> Belongings:
    """A thing that both have keeps its first source, so the other's pick is owed again."""
    own = Belongings(
        games=sorted({*ours["games"], *theirs["games"]}),
        things=_joined(ours["things"], theirs["things"], min),
        places=_joined(ours["places"], theirs["places"], max),
        treat=max(ours["treat"], theirs["treat"]),
        eaten=max(ours["eaten"], theirs["eaten"]),
        waiting=False,
    )
    return _with_waiting(own)


def _with_waiting(own: Belongings) -> Belongings:
    return own | {"waiting": bool(picks(own)) or any(is_wrapped(own, name) for name in THINGS)}


def _joined(
    ours: dict[str, Entry], theirs: dict[str, Entry], choose: Callable[[Entry, Entry], Entry]
) -> dict[str, Entry]:
    return ours | {name: choose(ours.get(name, it), it) for name, it in theirs.items()}


KIND = Kind("burrow", _read, _merge)


def of(home: Home, person: str) -> Belongings:
    return home.get(KIND, person) or _read({})


def count(home: Home, result: KeptResult, seat: int) -> None:
    """A finished game earns a pick: a treat, once every thing is hers or owed to her."""
    if not (person := people.find(home, result["players"][seat].get("person", ""))):
        return
    own, game = of(home, person["id"]), result["id"]
    if game in own["games"] or game == own["treat"].source:
        return
    if len(_open_picks(own)) < len(THINGS.keys() - own["things"]):
        _keep(home, person["id"], games=[game])
    else:
        _earn_treat(home, person["id"], game)


def give(home: Home, person: str, name: str) -> bool:
    """A far friend's gift waits wrapped. One that she has already becomes a treat."""
    if name not in THINGS:
        return False
    if name in of(home, person)["things"]:
        _earn_treat(home, person, GIFT)
    else:
        _keep(home, person, things={name: Arrival(now(), GIFT)})
    return True


def picks(own: Belongings) -> list[str]:
    """The sources of all that she may still pick, a treat last."""
    return _open_picks(own) + [own["treat"].source] * (own["treat"].at > own["eaten"])


def owed(home: Home, person: str, game: str) -> bool:
    return game in picks(of(home, person))


def is_wrapped(own: Belongings, name: str) -> bool:
    arrival, place = own["things"].get(name), own["places"].get(name)
    return bool(arrival and arrival.source == GIFT and not (place and place.at))


def offer(home: Home, person: str) -> Offer | None:
    """Her next pick, which is the same however often it is shown."""
    own = of(home, person)
    if not (sources := picks(own)):
        return None
    if not _open_picks(own):
        return Offer(sources[0], TREATS)
    left = [thing for thing in shuffled(person + sources[0]) if thing.name not in own["things"]]
    if not any(thing.sort == "hat" and name in own["things"] for name, thing in THINGS.items()):
        left.sort(key=lambda thing: thing.sort != "hat")  # she can always have her first hat
    return Offer(sources[0], varied(left, CHOICES))


def pick(home: Home, person: str, source: str, name: str) -> Thing | None:
    """None if that is not on offer, as when another tab has picked meanwhile."""
    offered = offer(home, person)
    choices = offered.choices if offered and offered.source == source else []
    thing = next((choice for choice in choices if choice.name == name), None)
    if thing in TREATS:
        _keep(home, person, eaten=of(home, person)["treat"].at)
    elif thing:
        _keep(home, person, things={name: Arrival(now(), source)})
    return thing


def put(home: Home, person: str, name: str, room: int, x: float, y: float) -> None:
    """It counts as later than the last placing that this device knows, whatever its clock says."""
    own = of(home, person)
    at = max(now(), own["places"][name].at + 1 if name in own["places"] else 1)
    keep_places(home, person, {name: Place(at, room, round(x), round(y))})


def keep_places(home: Home, person: str, places: dict[str, Place]) -> None:
    _keep(home, person, places=places)


def _open_picks(own: Belongings) -> list[str]:
    spent = {arrival.source for arrival in own["things"].values()}
    left = len(THINGS.keys() - own["things"])
    return [game for game in own["games"] if game not in spent][:left]


def _earn_treat(home: Home, person: str, source: str) -> None:
    _keep(home, person, treat=Arrival(max(now(), of(home, person)["treat"].at + 1), source))


def _keep(home: Home, person: str, **fields: object) -> None:
    home.merge(KIND, person, _read(fields))
