"""What goes when a grown-up erases a game, a person, or everybody."""

from collections.abc import Collection
from typing import TypedDict

from burrow.core.scene import Message, say
from burrow.family import people
from burrow.family.device import Device
from burrow.family.home import Home, key
from burrow.family.people import PERSON, Person
from burrow.family.results import origin_of_result
from burrow.household import kinds
from burrow.household.starting import ROW
from burrow.play.save import origin_of


class Erasing(TypedDict):
    what: Message  # will go
    saves: list[str]
    results: list[str]
    home: list[str]


def of_game(save_id: str) -> Erasing:
    """What it earned stays."""
    return Erasing(what=say("erase-game"), saves=[save_id], results=[], home=[key(ROW, save_id)])


def of_person(person_id: str, device: Device) -> Erasing:
    """A game that somebody else here has played too stays."""
    home = Home(device["home"])
    person = people.must_find(home, person_id)
    keys = {person["id"], *person["keys"]}

    def is_theirs(players: Collection[str]) -> bool:
        return bool(players) and keys.issuperset(players)

    results = [
        result
        for result in device["results"]
        if is_theirs([player.get("person", "") for player in result["players"] if player["here"]])
    ]
    origins, rows = set(map(origin_of_result, results)), home.all(ROW)
    saves = [
        save["id"]
        for save in device["saves"]
        if (
            is_theirs(rows[save["id"]]["players"])
            if save["id"] in rows
            else origin_of(save) in origins
        )
    ]
    what = say("erase-person", games=len(saves))
    return _erasing(what, [person], saves, [result["id"] for result in results])


def of_everybody(device: Device) -> Erasing:
    """Boxes, house rules and far friends stay."""
    own = people.own(Home(device["home"]))
    saves = [*(save["id"] for save in device["saves"]), *device["damaged"]]
    what = say("erase-everybody", people=len(own), games=len(saves))
    return _erasing(what, own, saves, [result["id"] for result in device["results"]])


def _erasing(what: Message, persons: list[Person], saves: list[str], results: list[str]) -> Erasing:
    theirs = [key(kind, person["id"]) for person in persons for kind in (PERSON, *kinds.personal())]
    rows = [key(ROW, name) for name in saves]
    return Erasing(what=what, saves=saves, results=results, home=theirs + rows)
