"""What the household keeps about this device alone."""

from typing import Annotated, TypedDict

from burrow.core.errors import SetupError
from burrow.documents.household import HERE, Household
from burrow.documents.ids import now
from burrow.documents.kinds import Kind
from burrow.documents.shapes import MOST, Time


class Device(TypedDict):
    finished: Annotated[bool, MOST]  # some game has been, so the gate is shut
    lastGameUntil: Time  # till then, the next game to end is the last
    asleepUntil: Time  # till then, no game starts
    sweeps: bool  # something that was erased for good may still be stored


DEVICE = Kind("household", Device, "device")


def of(household: Household) -> Device:
    return household.joined(DEVICE, [HERE])


def change(household: Household, **fields: object) -> None:
    if of(household) | fields != of(household):
        household.write(DEVICE, HERE, **fields)


def is_asleep(household: Household) -> bool:
    return now() < of(household)["asleepUntil"]


def refuse_at_bedtime(household: Household) -> None:
    if is_asleep(household):
        raise SetupError("the last game of the day has been played", "bedtime")
