"""Erasing is a choice, so taking it back is one more. Nothing goes until it is erased for good."""

from collections.abc import Iterable
from typing import Literal, TypedDict

from burrow.documents.household import Household
from burrow.documents.kinds import Kind
from burrow.documents.switches import Switch, is_on, turned_off, turned_on

Sort = Literal["person", "game", "box"]


class Erasure(TypedDict):
    """It is named by what it is about, as in `person/<id>`."""

    erased: Switch
    act: str  # a stamp, which all that was erased together shares


class Forgotten(TypedDict):
    """A grown-up here has said "for good". Only the id stays, so that nothing brings it back."""

    erasure: list[str]  # the keys of its switch. If it is taken back elsewhere, there are more.


ERASURE = Kind("erasure", Erasure, "family")
FORGOTTEN = Kind("forgotten", Forgotten, "device")


def subject(sort: str, name: str) -> str:
    return f"{sort}/{name}"


def is_erased(household: Household, sort: str, name: str) -> bool:
    erasure = household.get(ERASURE, subject(sort, name))
    return bool(erasure and is_on(erasure["erased"]))


def is_forgotten(household: Household, sort: str, name: str) -> bool:
    forgotten = household.get(FORGOTTEN, subject(sort, name))
    if not forgotten or not is_erased(household, sort, name):
        return False
    return forgotten["erasure"] == sorted(switch_of(household, subject(sort, name)))


def acts(household: Household) -> dict[str, list[str]]:
    """What can still be taken back: the subjects of each act, the latest first."""
    found: dict[str, list[str]] = {}
    for name, erasure in household.all(ERASURE).items():
        sort, _, own_id = name.partition("/")
        if is_on(erasure["erased"]) and not is_forgotten(household, sort, own_id):
            found.setdefault(erasure["act"], []).append(name)
    return dict(sorted(found.items(), reverse=True))


def ids(subjects: Iterable[str], sort: Sort) -> list[str]:
    return [name.partition("/")[2] for name in subjects if name.startswith(subject(sort, ""))]


def erase(household: Household, subjects: Iterable[str], act: str = "") -> None:
    act = act or household.stamp()
    for name in subjects:
        household.write(ERASURE, name, erased=turned_on(switch_of(household, name)), act=act)


def take_back(household: Household, subjects: Iterable[str]) -> None:
    for name in subjects:
        household.write(ERASURE, name, erased=turned_off(household.stamp()))


def forget(household: Household, subjects: Iterable[str]) -> None:
    for name in subjects:
        household.write(FORGOTTEN, name, erasure=sorted(switch_of(household, name)))


def switch_of(household: Household, name: str) -> Switch:
    return household.joined(ERASURE, [name])["erased"]
