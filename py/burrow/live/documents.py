"""What the household stores about far games and friends. See docs/live.md."""

from collections.abc import Mapping
from typing import Any, TypedDict, TypeVar
from zlib import crc32

from burrow.family.home import Home, Kind
from burrow.play.live_state import is_secret
from burrow.play.seats import SeatFields, read_seat

Item = TypeVar("Item")

OURS = "here"


class Far(TypedDict):
    """The household's key pair, which the page makes when the first live game needs it."""

    private: str
    public: str
    linksOnly: bool


class Outbox(TypedDict):
    """A live game that is kept in step, under the id of its save."""

    digest: str
    confirmed: list[int]  # the far seats whose homes have the game with that digest
    homes: list[str]  # by seat, the first public key that claimed it
    opened: bool  # it has been on the table here
    ended: int  # when this device learnt that it was over; 0 until then
    followedBy: list[str]  # the games begun after it that have been added here


class Offer(TypedDict):
    """Another home with which a game is shared."""

    key: str  # its public one
    secret: str  # of that game
    date: str  # at which that game began
    seats: list[SeatFields]  # theirs
    own: list[SeatFields]


class Friend(TypedDict):
    """A home to which a grown-up here has said yes."""

    key: str
    secret: str
    seats: list[SeatFields]
    private: str  # our key pair at the time
    public: str
    agreed: bool  # their grown-up has said yes too
    shared: list[str]  # the ids of our people whom they may see
    games: list[str]  # the tags of the games with them
    giftDay: int  # that of the last gift that was taken from them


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

    games: list[str]  # the tags of the games that are no longer live


def tag(text: str) -> str:
    """A short name for a secret or an id, which does not give it away."""
    return f"{crc32(text.encode()):08x}"


def _list(kind: type[Item], stored: object) -> list[Item]:
    if not isinstance(stored, list) or any(type(item) is not kind for item in stored):
        raise ValueError
    return stored


def _number(stored: object) -> int:
    return _list(int, [stored])[0]


def _key(stored: object) -> str:
    if not is_secret(stored):
        raise ValueError
    return str(stored)


def _seats(stored: object) -> list[SeatFields]:
    seats = [read_seat(seat).fields() for seat in _list(dict, stored)]
    if not seats:
        raise ValueError
    return seats


def _read_gift(stored: Mapping[str, Any]) -> Gift:
    return Gift(day=_number(stored["day"]), to=str(stored["to"]), thing=str(stored["thing"]))


def _read_far(stored: Mapping[str, Any]) -> Far:
    private, public = (stored[name] and _key(stored[name]) for name in ("private", "public"))
    return Far(private=private or "", public=public or "", linksOnly=stored["linksOnly"] is True)


def _read_outbox(stored: Mapping[str, Any]) -> Outbox:
    return Outbox(
        digest=str(stored["digest"]),
        confirmed=_list(int, stored["confirmed"]),
        homes=_list(str, stored["homes"]),
        opened=stored["opened"] is True,
        ended=_number(stored["ended"]),
        followedBy=_list(str, stored["followedBy"]),
    )


def _read_offer(stored: Mapping[str, Any]) -> Offer:
    return Offer(
        key=_key(stored["key"]),
        secret=_key(stored["secret"]),
        date=str(stored["date"]),
        seats=_seats(stored["seats"]),
        own=_seats(stored["own"]),
    )


def _read_friend(stored: Mapping[str, Any]) -> Friend:
    return Friend(
        key=_key(stored["key"]),
        secret=_key(stored["secret"]),
        seats=_seats(stored["seats"]),
        private=_key(stored["private"]),
        public=_key(stored["public"]),
        agreed=stored["agreed"] is True,
        shared=_list(str, stored["shared"]),
        games=_list(str, stored["games"]),
        giftDay=_number(stored["giftDay"]),
    )


def _read_contact(stored: Mapping[str, Any]) -> Contact:
    return Contact(
        digest=str(stored["digest"]),
        stamp=_number(stored["stamp"]),
        holds=_number(stored["holds"]),
        taken=[(_number(day), str(origin)) for day, origin in stored["taken"]],
        sent=[_read_gift(gift) for gift in stored["sent"]],
        received=[_read_gift(gift) for gift in stored["received"]],
    )


def _merge_far(ours: Far, theirs: Far) -> Far:
    keys = ours if ours["private"] else theirs
    return keys | {"linksOnly": ours["linksOnly"]}


def _merge_friend(ours: Friend, theirs: Friend) -> Friend:
    """A backup never shares somebody whom a grown-up here has stopped sharing."""
    return ours | {
        "games": list(dict.fromkeys([*theirs["games"], *ours["games"]])),
        "giftDay": max(ours["giftDay"], theirs["giftDay"]),
    }


FAR = Kind("far", _read_far, _merge_far)
OUTBOX = Kind("outbox", _read_outbox)
OFFER = Kind("offer", _read_offer)
FRIEND = Kind("friend", _read_friend, _merge_friend)
CONTACT = Kind("contact", _read_contact)
PARTED = Kind(
    "parted",
    lambda stored: Parted(games=_list(str, stored["games"])),
    lambda ours, theirs: Parted(games=sorted({*ours["games"], *theirs["games"]})),
)

BACKED_UP: list[Kind[Any]] = [FAR, FRIEND, PARTED]


def far(home: Home) -> Far:
    return home.get(FAR, OURS) or Far(private="", public="", linksOnly=False)


def new_outbox() -> Outbox:
    return Outbox(digest="", confirmed=[], homes=[], opened=False, ended=0, followedBy=[])


def new_contact() -> Contact:
    return Contact(digest="", stamp=0, holds=0, taken=[], sent=[], received=[])
