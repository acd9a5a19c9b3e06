"""What goes when a grown-up erases a game, a person or everybody, and what can be taken back."""

from collections.abc import Sequence
from typing import TypedDict

from burrow.core.scene import Message, say
from burrow.documents.household import Household
from burrow.documents.stamps import time_of
from burrow.household import device, erasures, games, people
from burrow.household.boxes import BOX
from burrow.household.erasures import subject
from burrow.household.people import Person, Who


class Erasing(TypedDict):
    what: Message  # will go
    who: list[Who]
    subjects: list[str]


class Erased(Erasing):
    time: int


class Trash(TypedDict):
    erased: list[Erased]  # the latest first
    needsSweep: bool


def of_game(save_id: str) -> Erasing:
    """What it earned stays."""
    return Erasing(what=say("erase-game"), who=[], subjects=[subject("game", save_id)])


def of_person(household: Household, person_id: str) -> Erasing:
    """A game that somebody else here has played too stays."""
    person = people.must_find(household, person_id)
    after = _without(household, [person])
    count = sum(
        games.is_erased(after, save) and not games.is_erased(household, save)
        for save in games.summaries(household).values()
        if save
    )
    return _erasing(say("erase-person", games=count), [person], [])


def of_everybody(household: Household) -> Erasing:
    """Boxes, house rules and far friends stay."""
    own, stored = people.own(household), games.summaries(household)
    saves = {
        save_id: save
        for save_id, save in stored.items()
        if not (
            games.is_erased(household, save)
            if save
            else erasures.is_erased(household, "game", save_id)
        )
    }
    after = _without(household, own)
    nobodys = [name for name, save in saves.items() if not (save and games.is_erased(after, save))]
    return _erasing(say("erase-everybody", people=len(own), games=len(saves)), own, nobodys)


def trash(household: Household) -> Trash:
    acts = erasures.acts(household)
    saves = [name for subjects in acts.values() for name in erasures.ids(subjects, "game")]
    household.store.fetch(games.PREFIX + name for name in saves)
    listed = (_erased(household, act, subjects) for act, subjects in acts.items())
    return Trash(erased=[it for it in listed if it], needsSweep=device.of(household)["sweeps"])


def take_back(household: Household, subjects: Sequence[str]) -> None:
    erasures.take_back(household, _still_there(household, subjects))
    games.list_again(household)


def for_good(household: Household, subjects: Sequence[str]) -> None:
    """The sweep then deletes them."""
    erasures.forget(household, _still_there(household, subjects))
    device.change(household, sweeps=True)


def _still_there(household: Household, subjects: Sequence[str]) -> list[str]:
    """Another tab may have decided otherwise meanwhile."""
    waiting = {name for names in erasures.acts(household).values() for name in names}
    return [name for name in subjects if name in waiting]


def _without(household: Household, persons: Sequence[Person]) -> Household:
    erasures.erase(after := household.scratch(), _subjects(persons))
    return after


def _subjects(persons: Sequence[Person]) -> list[str]:
    return [subject("person", name) for person in persons for name in person["ids"]]


def _erasing(what: Message, persons: Sequence[Person], saves: Sequence[str]) -> Erasing:
    subjects = _subjects(persons) + [subject("game", name) for name in saves]
    return Erasing(what=what, who=[*map(people.shown, persons)], subjects=subjects)


def _erased(household: Household, act: str, subjects: list[str]) -> Erased | None:
    """None if this device never had any of it."""
    ids = set(erasures.ids(subjects, "person"))
    who = [people.shown(it) for it in people.with_erased(household) if it["id"] in ids]
    boxes = [box for it in erasures.ids(subjects, "box") if (box := household.get(BOX, it))]
    saves = [it for it in erasures.ids(subjects, "game") if household.store.peek(games.PREFIX + it)]
    if who:
        what = say("erased-people", people=len(who))
    elif boxes:
        what = say("erased-box", name=boxes[0]["name"])
    elif saves:
        what = say("erased-games", games=len(saves))
    else:
        return None
    return Erased(what=what, who=who, subjects=subjects, time=time_of(act))
