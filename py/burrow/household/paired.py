"""The family's paired devices, and what this one still owes to each. See docs/pairing.md."""

from collections.abc import Collection
from typing import Annotated, TypedDict

from burrow.documents.household import HERE, Household
from burrow.documents.kinds import Kind
from burrow.documents.shapes import LEAST, MOST, Fallback, Time
from burrow.play.live_state import KeyPair

MOST_DEVICES = 5
MOST_OWED = 200  # results; with more, all are sent again


class OwnKey(TypedDict):
    keys: KeyPair | None


class PairedDevice(TypedDict):
    """It is named by its public key."""

    label: Annotated[str, MOST]  # such as "iPad"
    device: Annotated[str, MOST]  # the id in its stamps
    removed: Annotated[str, LEAST]  # a stamp; empty while it is paired


class Parcel(TypedDict):
    """What was last sent to a device, and is sent again until that has confirmed it."""

    number: int
    outline: str  # a checksum of the following
    documents: dict[str, str]  # checksums, by key
    owed: list[str]
    upTo: str | None  # the `after` that holds once it is confirmed


class Peer(TypedDict):
    """What this device knows of another. If it is lost, everything is sent again."""

    has: dict[str, str]  # the checksums of our documents as it has them, by key
    # The key of the last result that it has got in their order. None once it has them all.
    after: Annotated[str | None, Fallback("")]
    owed: list[str]  # the ids of results that have come or changed since
    sent: Parcel
    holds: int  # the number of its last parcel that was taken here
    wants: str  # when this changes, it wants everything again
    heard: Time  # when it was last in step
    ahead: float  # of our clock, in milliseconds


OWN_KEY = Kind("own-key", OwnKey, "device")
PAIRED = Kind("paired", PairedDevice, "paired")
PEER = Kind("peer", Peer, "derived")


def own_keys(household: Household) -> KeyPair | None:
    return household.joined(OWN_KEY, [HERE])["keys"]


def others(household: Household) -> dict[str, PairedDevice]:
    """Those that are paired with this device."""
    own, listed = own_keys(household), household.all(PAIRED)
    if not own or own.public not in listed:
        return {}
    return {key: it for key, it in listed.items() if key != own.public and not it["removed"]}


def removed(household: Household) -> list[str]:
    return sorted(key for key, it in household.all(PAIRED).items() if it["removed"])


def owe(household: Household, results: Collection[str], source: str = "") -> None:
    """These are new or have changed. `source` is the device that they came from."""
    for key, peer in household.all(PEER).items() if results else ():
        if key == source:
            continue
        household.has_news_for_others = True
        owed, sent = sorted({*peer["owed"], *results}), peer["sent"]
        sent = sent | {"outline": "", "owed": [it for it in sent["owed"] if it not in results]}
        if len(owed) > MOST_OWED:
            peer, owed, sent = peer | {"after": ""}, [], sent | {"upTo": ""}
        household.replace(PEER, key, peer | {"owed": owed, "sent": sent})
