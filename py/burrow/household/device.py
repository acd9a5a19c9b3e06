"""What the household keeps about this device alone."""

import time
from typing import Annotated, TypedDict

from burrow.core.errors import SetupError
from burrow.documents.household import HERE, Household
from burrow.documents.ids import DAY_MS, now
from burrow.documents.kinds import Kind
from burrow.documents.shapes import MOST, WHOLE, Time

WAKING_HOUR = 6


class Switched(TypedDict):
    isOn: bool
    at: Time  # by the clock of the device at which it was tapped
    device: str


class Device(TypedDict):
    finished: Annotated[bool, MOST]  # some game has been, so the gate is shut
    lastGameUntil: Time  # till then, the next game to end is the last
    asleepUntil: Time  # till then, no game starts
    sweeps: bool  # something that was erased for good may still be stored
    lastGame: Time  # the `at` of the family's switch, as it was last followed here
    wants: int  # grows when paired devices must send everything again
    wasRemoved: bool  # another device has ended its pairing


class LastGame(TypedDict):
    """The switch is the family's. Each device has its own last game, and its own morning."""

    switch: Annotated[Switched, WHOLE]


DEVICE = Kind("household", Device, "device")
LAST_GAME = Kind("last-game", LastGame, "paired")


def of(household: Household) -> Device:
    return household.joined(DEVICE, [HERE])


def change(household: Household, **fields: object) -> None:
    if of(household) | fields != of(household):
        household.write(DEVICE, HERE, **fields)


def is_asleep(household: Household) -> bool:
    """For a day at most, even if the clock is put back."""
    return 0 < of(household)["asleepUntil"] - now() <= DAY_MS


def switch_last_game(household: Household, *, is_on: bool) -> None:
    household.write(LAST_GAME, HERE, switch=Switched(isOn=is_on, at=now(), device=household.device))
    follow_last_game(household)


def follow_last_game(household: Household, ahead: float = 0) -> None:
    """The clock of the device at which it was switched is so far `ahead` of ours."""
    switch = household.joined(LAST_GAME, [HERE])["switch"]
    if switch["at"] != of(household)["lastGame"]:
        until = _morning_after(min(now(), switch["at"] - ahead)) if switch["isOn"] else 0
        change(household, lastGame=switch["at"], lastGameUntil=until, asleepUntil=0)


def _morning_after(moment: float) -> int:
    year, month, day, hour = time.localtime(max(0, moment) / 1000)[:4]
    day += hour >= WAKING_HOUR
    return round(1000 * time.mktime((year, month, day, WAKING_HOUR, 0, 0, 0, 0, -1)))


def refuse_at_bedtime(household: Household) -> None:
    if is_asleep(household):
        raise SetupError("the last game of the day has been played", "bedtime")
