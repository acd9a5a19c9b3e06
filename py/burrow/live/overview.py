"""What the first screen and the grown-ups' corner show of friends and far games."""

from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple, TypedDict

from burrow.core.scene import Message, say
from burrow.documents.household import Household
from burrow.household import paired, people, things
from burrow.live import cards, documents, friends, gifts, keys
from burrow.live.documents import CONTACT, OFFER, Friend, Offer, Received, tag
from burrow.live.game_sync import GameSync, Presence
from burrow.live.messages import REACTIONS
from burrow.live.sync import Sync
from burrow.play.seats import Name, Seat, name, portrait, read_seat
from burrow.play.session import Session

FriendState = Literal["paused", "cut-off", "asked", "unanswered", "agreed"]

UNNOTICED = 3.0  # seconds for which a move may be unconfirmed before anybody is told
_SIGNS = {
    "here": "shell/check",
    "away": "live/away",
    "invited": "shell/hourglass",
    "down": "live/down",
}


class FaceShown(TypedDict):
    id: str
    portrait: str
    called: Name


class GiftShown(TypedDict):
    """A gift, or one that can be chosen."""

    name: str
    picture: str
    title: Message


class OfferShown(TypedDict):
    id: str
    faces: list[FaceShown]
    own: list[FaceShown]  # who would be shared
    code: str
    doubtful: bool  # another device has claimed the same seat


class ReceivedShown(TypedDict):
    giver: FaceShown | None
    to: FaceShown
    gift: GiftShown


class FriendShown(TypedDict):
    id: str
    faces: list[FaceShown]
    state: FriendState
    code: str
    shared: list[str]  # ids of our people
    received: list[ReceivedShown]
    canGive: bool


class Overview(TypedDict):
    offers: list[OfferShown]
    friends: list[FriendShown]
    own: list[FaceShown]
    present: list[str]  # the ids of far people who have Burrow open
    unsent: list[tuple[str, list[FaceShown]]]  # a finished game's save, and who lacks its end
    linksOnly: bool
    hasTwin: bool  # a device that is not paired with this one has the same friends


class FarNotice(TypedDict):
    message: Message
    picture: str
    tap: Literal["send", "invite", "invite-again"] | None  # the turn as a link, or an invitation


class Badge(NamedTuple):
    """On a player's card."""

    seat: int
    presence: Presence
    picture: str
    label: Message


def badge(seat: int, presence: Presence) -> Badge:
    return Badge(seat, presence, _SIGNS[presence], say(f"presence-{presence}", who=seat))


def overview(sync: Sync, household: Household, now: float) -> Overview:
    far, offers = documents.far(household), household.all(OFFER)
    current, family = friends.current(household), household.all(paired.PAIRED).values()
    twins = {it.twin for it in sync.friends.values()} - {"", *(tag(it["device"]) for it in family)}
    homes: list[Offer | Friend] = [*offers.values(), *current.values()]
    there = {key for key, friend in sync.friends.items() if friend.is_present(now)}
    finished = {key: game for key, game in sync.games.syncs.items() if game.session.turn == "over"}
    return Overview(
        offers=[
            OfferShown(
                id=key,
                faces=_faces(map(read_seat, offer["seats"])),
                own=_faces(map(read_seat, offer["own"])),
                code=friends.code((offer["keys"] or keys.own_keys(household)).public, offer["key"]),
                doubtful=any(_share_a_seat(offer, other) for other in homes),
            )
            for key, offer in offers.items()
            if not far["linksOnly"]
        ],
        friends=[_friend(household, key, friend) for key, friend in current.items()],
        own=_faces(map(people.seat_of, people.own(household))),
        present=[
            person["id"] for person in people.everybody(household) if person["friend"] in there
        ],
        unsent=[
            (key, _faces(game.session.history.seats[seat] for seat in seats))
            for key, game in finished.items()
            if (seats := unreached(game, now))
        ],
        linksOnly=far["linksOnly"],
        hasTwin=bool(twins),
    )


def unreached(game: GameSync, now: float) -> list[int]:
    """The far seats that cannot go on, or do not know the end, for all that is known here."""
    is_theirs = game.session.turn in ("far", "over")
    return game.lacking if is_theirs and game.waited(now) >= UNNOTICED else []


def notice(
    session: Session, game: GameSync | None, invited: Sequence[int], is_down: bool, now: float
) -> FarNotice | None:
    """What the table's line says instead, once there is nothing to do or to watch here."""
    live = session.live
    if live and live.get("hasLapsed"):
        return FarNotice(message=say("live-lapsed"), picture="shell/hourglass", tap="invite-again")
    if session.gone and not session.has_news:
        return FarNotice(
            message=say("live-left", who=session.gone[0]), picture="live/away", tap=None
        )
    if not (game and live) or session.turn not in ("far", "over") or session.has_news:
        return None
    lacking = unreached(game, now)
    if is_down:
        message = say("live-down-send" if lacking else "live-down")
        return FarNotice(message=message, picture="live/down", tap="send" if lacking else None)
    if invited and session.turn == "far":
        message = say("live-invite", who=invited[0])
        return FarNotice(message=message, picture="shell/send", tap="invite")
    if lacking:
        message = say("live-unconfirmed", who=lacking[0])
        return FarNotice(message=message, picture="shell/send", tap="send")
    if live["again"] or live["others"]:
        return FarNotice(message=say("live-again"), picture="shell/rematch", tap=None)
    return None


def presents(person_id: str) -> list[GiftShown]:
    """What can be sent to this far person today."""
    suggested = things.suggested(f"{person_id}{gifts.today()}", count=8)
    return [_present(one) for one in (*(thing.name for thing in suggested), *REACTIONS)]


def _present(thing: str) -> GiftShown:
    if thing in REACTIONS:
        return GiftShown(name=thing, picture=f"live/{thing}", title=say(f"reaction-{thing}"))
    known = things.THINGS[thing]
    return GiftShown(name=thing, picture=known.picture, title=known.title)


def _friend(household: Household, key: str, friend: Friend) -> FriendShown:
    faces = _faces(map(people.seat_of, cards.faces_of(household, key)))
    received = (_received(household, friend, it) for it in gifts.waiting(friend))
    return FriendShown(
        id=key,
        faces=faces or _faces(map(read_seat, friend["seats"])),
        state=_state(household, key, friend),
        code=friends.code(friend["public"], friend["key"]),
        shared=[person["id"] for person in cards.shared_with(household, friend).values()],
        received=[it for it in received if it],
        canGive=bool(faces) and gifts.can_give(household, key, friend),
    )


def _state(household: Household, key: str, friend: Friend) -> FriendState:
    if not (contact := household.get(CONTACT, key)):
        return "paused"
    if keys.is_cut_off(household, friend):
        return "cut-off"
    return "asked" if not friend["agreed"] else "agreed" if contact["isAnswered"] else "unanswered"


def _received(household: Household, friend: Friend, received: Received) -> ReceivedShown | None:
    gift, giver = received
    ids = (it for it in friend["shared"] if cards.alias_of(friend, it) == gift.to)
    person = people.find(household, next(ids, ""))
    if not person or not (gift.thing in things.THINGS or gift.thing in REACTIONS):
        return None
    return ReceivedShown(
        giver=_faces([read_seat(giver[0]._asdict())])[0] if giver else None,
        to=_faces([people.seat_of(person)])[0],
        gift=_present(gift.thing),
    )


def _share_a_seat(offer: Offer, other: Offer | Friend) -> bool:
    colours = [{seat["colour"] for seat in one["seats"]} for one in (offer, other)]
    is_rival = offer["secret"] == other["secret"] and offer["key"] != other["key"]
    return is_rival and bool(colours[0] & colours[1])


def _faces(seats: Iterable[Seat]) -> list[FaceShown]:
    return [
        FaceShown(id=seat.person, portrait=portrait(seat), called=name(seat, twin=False))
        for seat in seats
    ]
