"""What the household stores about far games and friends. See docs/live.md."""

from typing import Annotated, Any, NamedTuple, TypedDict
from zlib import crc32

from burrow.documents.household import HERE, Household
from burrow.documents.kinds import Kind
from burrow.documents.shapes import GROWS, LEAST, MOST, NEEDED, Only
from burrow.documents.switches import Switch
from burrow.play.live_state import Secret
from burrow.play.seats import SeatFields

Seats = Annotated[list[SeatFields], Only(bool), NEEDED]


class KeyPair(NamedTuple):
    private: Secret
    public: Secret


class Far(TypedDict):
    # The page makes it when the first live game needs it. Two devices settle on the same.
    keys: Annotated[KeyPair | None, LEAST]
    linksOnly: bool


class Outbox(TypedDict):
    """A live game that is kept in step, under the id of its save."""

    digest: str
    confirmed: list[int]  # the far seats whose homes have the game with that digest
    homes: list[str]  # by seat, the first public key that claimed it
    opened: Annotated[bool, MOST]  # it has been on the table here
    ended: int  # when this device learnt that it was over; 0 until then
    followedBy: Annotated[list[str], GROWS]  # the games begun after it that have been added here


class Offer(TypedDict):
    """Another home with which a game is shared."""

    key: Secret  # its public one
    secret: Secret  # of that game
    date: str  # at which that game began
    seats: Seats  # theirs
    own: Seats


class Friend(TypedDict):
    """A home to which a grown-up here has said yes."""

    key: Secret
    secret: Secret
    seats: Seats
    private: Secret  # our key pair at the time
    public: Secret
    agreed: Annotated[bool, MOST]  # their grown-up has said yes too
    shared: dict[str, Switch]  # by id, whether they may see one of our people
    aliases: dict[str, Annotated[str, MOST]]  # for those whom they knew under a former id
    games: Annotated[list[str], GROWS]  # the tags of the games with them
    giftDay: Annotated[int, MOST]  # that of the last gift that was taken from them


class Gift(TypedDict):
    day: int  # since 1970, on the sender's calendar
    to: str  # a person's alias
    thing: str  # or a reaction


class Contact(TypedDict):
    """How things stand between this device and a friend. Without it, they are not contacted."""

    digest: str  # of our card
    stamp: int  # of our card; it grows whenever the card changes
    holds: int  # the stamp of their card
    taken: list[tuple[int, str]]  # the day and the id of each game that they have added lately
    sent: list[Gift]
    received: list[Gift]  # and not yet put away


class Parted(TypedDict):
    """An offer that was turned down, or a friendship that has ended. It stays for good."""

    games: Annotated[list[str], GROWS]  # the tags of the games that are no longer live


def _upgrade_far(stored: dict[str, Any]) -> dict[str, Any]:
    """Using the relay was no choice then, so it must not undo one."""
    keys = {"keys": [stored["private"], stored.get("public")]} if stored.get("private") else {}
    return keys | (stored if stored.get("linksOnly") else {})


FAR = Kind("far", Far, "family", upgrade=_upgrade_far)
FRIEND = Kind("friend", Friend, "family")
PARTED = Kind("parted", Parted, "family")
OUTBOX = Kind("outbox", Outbox, "device")
OFFER = Kind("offer", Offer, "device")
CONTACT = Kind("contact", Contact, "device")


def tag(text: str) -> str:
    """A short name for a secret or an id, which does not give it away."""
    return f"{crc32(text.encode()):08x}"


def far(household: Household) -> Far:
    return household.joined(FAR, [HERE])


def own_keys(household: Household) -> KeyPair:
    """Both are empty until the page has made them."""
    return far(household)["keys"] or KeyPair("", "")
