"""What the household stores about far games and friends. See docs/live.md."""

from operator import attrgetter
from typing import Annotated, Any, NamedTuple, TypedDict
from zlib import crc32

from burrow.documents.household import HERE, Household
from burrow.documents.kinds import Kind
from burrow.documents.shapes import GROWS, LEAST, MOST, NEEDED, Latest, Only
from burrow.documents.switches import Switch
from burrow.play.live_state import KeyPair, Secret
from burrow.play.seats import Id, PlainName, SeatFields

MOST_GIFTS = 7  # that wait for a friend who is away

Seats = Annotated[list[SeatFields], Only(bool), NEEDED]
Count = Annotated[int, Only(lambda count: 0 <= count < 2**31)]
Word = Annotated[str, Only(lambda word: len(word) <= 40)]
Seating = Annotated[list[Word], Only(lambda aliases: len(aliases) <= 10)]
"""By seat, the alias of one home's person, and nothing where another home or a computer plays."""


class Key(NamedTuple):
    era: Count  # how many renewals came before it
    public: Secret


class Renewal(NamedTuple):
    """A key pair that was made after a device had been removed."""

    era: Count
    public: Secret
    private: Secret
    without: list[str]  # the tags of the devices that were removed by then


class Far(TypedDict):
    # The page makes it when the first live game needs it. Two devices settle on the same.
    keys: Annotated[KeyPair | None, LEAST]
    renewals: Annotated[list[Renewal], Latest(16)]
    linksOnly: bool


class Outbox(TypedDict):
    """A live game that is kept in step, under the id of its save."""

    digest: str
    confirmed: list[int]  # the far seats whose homes have the game with that digest
    homes: list[str]  # by seat, the first public key that claimed it
    opened: Annotated[bool, MOST]  # it has been on the table here
    began: int
    ended: int  # when this device learnt that it was over, or had been left; 0 until then
    followedBy: Annotated[list[str], GROWS]  # the games begun after it that have been added here
    # Enough to tell the other homes that it has been erased, after its save has gone.
    channel: str
    here: list[int]
    waiting: list[int]  # the far seats that would wait for it
    left: list[int]


class Offer(TypedDict):
    """Another home with which a game is shared."""

    key: Secret  # its public one
    secret: Secret  # of that game
    date: str  # at which that game began
    seats: Seats  # theirs
    own: Seats
    keys: KeyPair | None  # ours, by which it knows us


class Face(NamedTuple):
    """Of two with one alias, the greater is the newer."""

    rank: Count  # grows whenever they are shared, hidden, erased or taken back
    at: int  # when their look last changed
    isHidden: bool  # then the look is empty
    alias: Annotated[Id, Only(lambda alias: len(alias) == 8)]
    name: PlainName = ""
    animal: Word = ""
    colour: Word = ""
    hat: Word = ""


class SharedGame(NamedTuple):
    """Where a game of the two homes is played. Any of their devices can fetch it from there."""

    number: Count
    origin: Id
    isOver: bool  # and its end has been seen in the home that lists it
    renewed: Count
    secret: Secret
    round: Count
    game: Word
    own: Seating
    theirs: Seating


class Gift(NamedTuple):
    day: int  # since 1970, and later than that of the gift before, whatever the calendar says
    to: Word  # a person's alias
    thing: Word  # or a reaction
    by: Word


class Received(NamedTuple):
    gift: Gift
    giver: list[Face]  # as they were when it came, if that is known


class Card(TypedDict):
    """All that one home tells another. It merges, so no device can overwrite another's."""

    faces: Annotated[list[Face], Latest(128, attrgetter("alias"))]
    games: Annotated[list[SharedGame], Latest(20, attrgetter("origin"))]
    gifts: Annotated[list[Gift], Latest(MOST_GIFTS)]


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
    ours: Card
    theirs: Card
    # Tags of secrets: those of the games with them, and those that a removed device may know.
    games: Annotated[list[str], GROWS]
    spent: Annotated[list[str], GROWS]
    # Keys that have replaced `key`. Those of eras before these are given up.
    renewals: Annotated[list[Key], Latest(16)]
    ownEra: Annotated[int, MOST]
    theirEra: Annotated[int, MOST]
    movedTo: Annotated[Key | None, MOST]  # our home's, as another device has told
    gaveOn: int  # the day of our last gift
    giftDay: Annotated[int, MOST]  # their gifts up to this day were taken before any was listed
    giftsUpTo: int  # each of our days lets in one gift, and those up to this have done so
    received: Annotated[list[Received], Latest(4 * MOST_GIFTS, attrgetter("gift"))]
    putAway: Annotated[list[Gift], Latest(4 * MOST_GIFTS)]


class Contact(TypedDict):
    """Without it a friend is not contacted. No backup has it."""

    isAnswered: Annotated[bool, MOST]
    confirmed: str  # the checksum of the two cards, as the friend was last known to have them
    taken: list[tuple[int, str]]  # the day and the id of each game that they have added lately


class Parted(TypedDict):
    """An offer that was turned down, or a friendship that has ended. It stays for good."""

    games: Annotated[list[str], GROWS]  # the tags of the games that are no longer live
    toldOn: Annotated[list[int], GROWS]  # the days on which its end was sent
    isTold: Annotated[bool, MOST]  # nothing is left to tell the other home


def _upgrade_far(stored: dict[str, Any]) -> dict[str, Any]:
    """Using the relay was no choice then, so it must not undo one."""
    keys = {"keys": [stored["private"], stored.get("public")]} if stored.get("private") else {}
    return keys | (stored if stored.get("linksOnly") else {})


def _upgrade_contact(stored: dict[str, Any]) -> dict[str, Any]:
    return stored | {"isAnswered": bool(stored.get("holds"))}


FAR = Kind("far", Far, "family", upgrade=_upgrade_far)
FRIEND = Kind("friend", Friend, "family")
PARTED = Kind("parted", Parted, "family")
CONTACT = Kind("contact", Contact, "paired", upgrade=_upgrade_contact)
OUTBOX = Kind("outbox", Outbox, "device")
OFFER = Kind("offer", Offer, "device")


def tag(text: str) -> str:
    """A short name for a secret or an id, which does not give it away."""
    return f"{crc32(text.encode()):08x}"


def far(household: Household) -> Far:
    return household.joined(FAR, [HERE])
