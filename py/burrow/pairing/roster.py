"""Which devices are paired, and what follows when one is not any longer."""

from typing import TypedDict

from burrow.core.errors import SetupError
from burrow.documents.household import HERE, Household
from burrow.documents.stamps import device_of
from burrow.household import device, paired
from burrow.household.paired import OWN_KEY, PAIRED, PEER
from burrow.household.things import THINGS
from burrow.live import documents, keys
from burrow.live.documents import CONTACT, FRIEND, tag
from burrow.play.live_state import KeyPair

PICTURES = sorted(thing.picture for thing in THINGS.values() if thing.sort in ("toy", "furniture"))


class DeviceShown(TypedDict):
    key: str
    label: str
    picture: str  # tells two of one label apart
    isHere: bool
    heard: float  # when it was last in step; 0 if it has not been yet


def shown(household: Household) -> list[DeviceShown]:
    """This one first. None while no other is paired."""
    own, others = paired.own_keys(household), paired.others(household)
    if not (own and others):
        return []
    return [
        DeviceShown(
            key=key,
            label=household.joined(PAIRED, [key])["label"],
            picture=PICTURES[int(tag(key), 16) % len(PICTURES)],
            isHere=key == own.public,
            heard=household.joined(PEER, [key])["heard"],
        )
        for key in (own.public, *sorted(others))
    ]


def refuse_unless_there_is_room(household: Household) -> None:
    household.store.require()
    if documents.far(household)["linksOnly"]:
        raise SetupError("this household plays by links only", "pairing-links-only")
    if 1 + len(paired.others(household)) >= paired.MOST_DEVICES:
        raise SetupError("there is no room", "too-many-devices", most=paired.MOST_DEVICES)


def add(household: Household, own: KeyPair, own_label: str, other: str, other_label: str) -> None:
    household.write(OWN_KEY, HERE, keys=own)
    household.write(PAIRED, own.public, label=own_label, device=household.device)
    household.write(PAIRED, other, label=other_label)
    device.change(household, wasRemoved=False)


def remove(household: Household, key: str, new_keys: KeyPair) -> None:
    """Each two devices have keys of their own, so the others need no new ones among themselves."""
    household.store.require()
    household.store.is_durable = True
    spend_secrets(household)
    household.write(PAIRED, key, removed=household.stamp())
    keys.take(household, new_keys)


def spend_secrets(household: Household) -> None:
    for name in household.names(FRIEND):
        keys.spend_secrets(household, name)


def leave(household: Household) -> None:
    """The pairing ends once the relay has that news for the others."""
    if own := paired.own_keys(household):
        household.write(PAIRED, own.public, removed=household.stamp())


def has_left_by_itself(household: Household, key: str) -> bool:
    listed = household.joined(PAIRED, [key])
    return bool(listed["removed"]) and device_of(listed["removed"]) == listed["device"]


def forget_pairing(household: Household, *, was_removed: bool) -> None:
    """All that the device holds stays. Its friends go with the devices that carry on."""
    drop_devices(household)
    for name in household.names(CONTACT):
        household.remove(CONTACT, name)
    device.change(household, wasRemoved=was_removed)


def drop_devices(household: Household) -> None:
    for kind in (PAIRED, PEER, OWN_KEY):
        for name in household.names(kind):
            household.remove(kind, name)
