"""The home's key pair, and its renewal after a device has been removed.

The new public key is told to each friend on the old channel, until the friend answers on the new
one. The removed device can read that, but lacks the private key.
"""

from typing import NamedTuple

from burrow.documents.household import HERE, Household
from burrow.household import paired
from burrow.live.documents import FAR, FRIEND, Friend, Key, Renewal, far, tag
from burrow.live.messages import private_channels
from burrow.play.live_state import KeyPair


class Line(NamedTuple):
    """The two channels between one of our keys and one of a friend's."""

    own: Key
    theirs: Key
    channel: str
    their_channel: str

    @property
    def channels(self) -> tuple[str, str]:
        return self.their_channel, self.channel


def own_keys(household: Household) -> KeyPair:
    """Both are empty until the page has made them."""
    home = far(household)
    for renewal in home["renewals"][-1:]:
        return KeyPair(renewal.private, renewal.public)
    return home["keys"] or KeyPair("", "")


def era_of(household: Household, public: str) -> int:
    return next((it.era for it in far(household)["renewals"] if it.public == public), 0)


def are_needed(household: Household) -> bool:
    """There are none, or a device has been removed that has them."""
    home = far(household)
    without = home["renewals"][-1].without if home["renewals"] else []
    return not home["keys"] or any(tag(key) not in without for key in paired.removed(household))


def take(household: Household, keys: KeyPair) -> None:
    home = far(household)
    if not home["keys"]:
        household.write(FAR, HERE, keys=keys)
    if are_needed(household):
        era = 1 + max((it.era for it in home["renewals"]), default=0)
        without = [tag(key) for key in paired.removed(household)]
        household.write(FAR, HERE, renewals=[Renewal(era, keys.public, keys.private, without)])


def spend_secrets(household: Household, name: str) -> None:
    """Each game with this friend then gets a new secret."""
    if friend := household.get(FRIEND, name):
        listed = (*friend["ours"]["games"], *friend["theirs"]["games"])
        household.write(FRIEND, name, spent=[*friend["games"], *(tag(it.secret) for it in listed)])


def lines_to(household: Household, friend: Friend) -> list[Line]:
    """All on which the friend may still speak or listen. The last is the one in use."""
    renewals = [it for it in far(household)["renewals"] if it.era >= friend["ownEra"]]
    own = [(it.era, KeyPair(it.private, it.public)) for it in renewals]
    if not (own and friend["ownEra"]):
        own.insert(0, (0, KeyPair(friend["private"], friend["public"])))
    known = [Key(0, friend["key"]), *friend["renewals"]]
    theirs = [it for it in known if it.era >= friend["theirEra"]] or known[-1:]
    return [
        Line(Key(era, keys.public), their, *private_channels(friend["secret"], keys, their.public))
        for era, keys in own
        for their in theirs
    ]


def is_cut_off(household: Household, friend: Friend) -> bool:
    """Our home has gone on to a key that this device lacks."""
    moved = friend["movedTo"]
    return bool(moved and moved > lines_to(household, friend)[-1].own)


def is_theirs(friend: Friend, key: str) -> bool:
    return key in (friend["key"], *(renewed for _, renewed in friend["renewals"]))
