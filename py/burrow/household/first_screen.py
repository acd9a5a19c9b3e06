"""What the first screen shows. It must work before Python has loaded, so this is stored for it."""

from typing import TypedDict

from burrow.core.setup import game_names
from burrow.documents.household import HERE, Household
from burrow.documents.kinds import Kind
from burrow.household import belongings, boxes, device, games, paired, people
from burrow.household.choices import choices
from burrow.play.seats import SeatFields


class Face(TypedDict):
    id: str
    keys: list[str]  # all that a seat may know them by
    seat: SeatFields
    portrait: str
    isFar: bool
    hasGift: bool  # a pick or a wrapped present waits in their burrow


class OwnWay(TypedDict):
    """What the grown-ups have made of one game."""

    isOffered: bool  # there are house rules, or a box
    box: str | None  # its name
    changesQuickGame: bool


class FirstScreen(TypedDict):
    faces: list[Face]
    ownWays: dict[str, OwnWay]  # by game
    finished: bool
    isPaired: bool
    lastGameUntil: float
    asleepUntil: float


FIRST_SCREEN = Kind("first-screen", FirstScreen, "derived")


def derive(household: Household) -> None:
    games.unlist_erased(household)
    here = device.of(household)
    shown = FirstScreen(
        faces=[_face(household, person) for person in people.everybody(household)],
        ownWays={game: _own_way(household, game) for game in game_names()},
        finished=here["finished"],
        isPaired=bool(paired.others(household)),
        lastGameUntil=here["lastGameUntil"],
        asleepUntil=here["asleepUntil"],
    )
    household.replace(FIRST_SCREEN, HERE, shown)


def _face(household: Household, person: people.Person) -> Face:
    return Face(
        id=person["id"],
        keys=person["keys"],
        seat=people.seat_of(person).fields(),
        portrait=person["portrait"],
        isFar=bool(person["friend"]),
        hasGift=belongings.has_gift(belongings.of(household, person["id"])),
    )


def _own_way(household: Household, game: str) -> OwnWay:
    chosen, box = choices(household, game), boxes.chosen(household, game)
    return OwnWay(
        isOffered=bool(chosen["options"] or chosen["favoured"] or box),
        box=box["name"] if box else None,
        changesQuickGame=bool(chosen["quick"]),
    )
