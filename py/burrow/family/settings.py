"""What the grown-ups have set for the household, and for each game."""

from collections.abc import Mapping
from typing import Any, TypedDict

from burrow.core.game import LEVELS
from burrow.family.home import Home, Kind
from burrow.play.ids import now
from burrow.play.save import read_time

THIS_DEVICE = "here"


class Household(TypedDict):
    """It stays on its device. That it is there says that earlier releases' games have people."""

    finished: bool  # some game has been, so the gate is shut
    lastGameUntil: float  # till then, the next game to end is the last
    asleepUntil: float  # till then, no game starts


class Choices(TypedDict):
    """For one game. None of it changes the rulebook's game, but for its computers and hints."""

    options: dict[str, str]  # house rules, which make a further way to play
    favoured: dict[str, list[str]]  # by house rule that names seats, the people whom it names
    box: str  # the id of the family's own, or empty
    quick: dict[str, str]  # house rules for the quick game
    computers: list[str]  # the levels of those that always join in
    hintsOff: bool


def _read_household(stored: Mapping[str, Any]) -> Household:
    return Household(
        finished=stored["finished"] is True,
        lastGameUntil=read_time(stored["lastGameUntil"]),
        asleepUntil=read_time(stored["asleepUntil"]),
    )


def _read_choices(stored: Mapping[str, Any]) -> Choices:
    options, favoured, quick = (dict(stored.get(n, {})) for n in ("options", "favoured", "quick"))
    return Choices(
        options={name: str(value) for name, value in options.items() if value},
        favoured={name: [str(key) for key in keys] for name, keys in favoured.items() if keys},
        box=str(stored.get("box", "")),
        quick={name: str(value) for name, value in quick.items() if value},
        computers=[level for level in stored.get("computers", ()) if level in LEVELS],
        hintsOff=stored.get("hintsOff") is True,
    )


HOUSEHOLD = Kind("household", _read_household)
CHOICES = Kind("choices", _read_choices)


def household(home: Home) -> Household:
    found = home.get(HOUSEHOLD, THIS_DEVICE)
    return found or Household(finished=False, lastGameUntil=0, asleepUntil=0)


def set_household(home: Home, new: Household) -> None:
    if new != home.get(HOUSEHOLD, THIS_DEVICE):
        home.put(HOUSEHOLD, THIS_DEVICE, new)


def is_asleep(home: Home) -> bool:
    return now() < household(home)["asleepUntil"]


def choices(home: Home, game: str) -> Choices:
    return home.get(CHOICES, game) or _read_choices({})


def choose(home: Home, game: str, changes: Mapping[str, object]) -> None:
    home.put(CHOICES, game, _read_choices({**choices(home, game), **changes}))
