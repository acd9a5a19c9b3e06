"""How a friendship is offered, made and ended."""

import time
from collections.abc import Collection

from burrow.core.errors import SetupError
from burrow.documents.household import Household
from burrow.documents.ids import now
from burrow.documents.switches import is_on, turned_off, turned_on
from burrow.household import people
from burrow.household.people import PERSON, Person
from burrow.live import documents
from burrow.live.documents import CONTACT, FRIEND, OFFER, PARTED, Friend, Offer, tag
from burrow.play.live_state import Live
from burrow.play.seats import VISITOR, Seat, identity, read_seat
from burrow.play.session import Session

MOST_OFFERS = 6
MOST_FRIENDS = 12
MOST_SHARED = 8  # people, in either direction


def today() -> int:
    """Days since 1970, on this device's calendar."""
    return (now() // 1000 + time.localtime().tm_gmtoff) // 86400


def begin_game(household: Household, session: Session) -> None:
    """For a new live game. Choosing a friend's face is the tap that a restored device waits for."""
    if documents.far(household)["linksOnly"]:
        session.live = None
    if session.live:
        for name in friends_at(household, session).values():
            connect(household, name)
            note_game(household, name, session.live)


def friends_at(household: Household, session: Session) -> dict[int, str]:
    """By far seat, the friend whose face was chosen for it."""
    faces = {
        seat: household.get(PERSON, session.history.seats[seat].person) for seat in session.away
    }
    return {seat: face["friend"] for seat, face in faces.items() if face and face["friend"]}


def own_key_in(household: Household, session: Session) -> str:
    """The public key by which the other homes of a live game know this one."""
    game = tag(session.live["secret"]) if session.live else ""
    keys = (
        friend["public"] for friend in household.all(FRIEND).values() if game in friend["games"]
    )
    return next(keys, documents.own_keys(household).public)


def note_game(household: Household, name: str, live: Live) -> None:
    """So that the game ends with the friendship."""
    friend = household.get(FRIEND, name)
    if friend and (game := tag(live["secret"])) not in friend["games"]:
        household.write(FRIEND, name, games=[game])


def meet_home(household: Household, session: Session, key: str, seats: Collection[int]) -> None:
    """A home with this public key has said that it plays these seats."""
    assert session.live
    secret, table = session.live["secret"], session.history.seats
    name, date = key[:16] + tag(secret), str(session.match.meta.get("date"))[:20]
    for known, friend in household.all(FRIEND).items():
        if friend["key"] == key and (friend["agreed"] or known == name):
            note_game(household, known, session.live)
            return
    theirs = [seat for seat in session.away if seat in seats]
    is_new = theirs and not {*theirs} & {*friends_at(household, session)}
    if (
        not (is_new and session.here)
        or key == documents.own_keys(household).public
        or name in household.names(PARTED)
    ):
        return
    offers = household.all(OFFER)
    # Of two games with one home, both homes offer friendship by the later.
    for older in [one for one in offers if offers[one]["key"] == key and one != name]:
        if offers.pop(older)["date"] > date:
            return
        household.remove(OFFER, older)
    offer = Offer(
        key=key,
        secret=secret,
        date=offers[name]["date"] if name in offers else date,
        seats=[table[seat].fields() for seat in theirs],
        own=[table[seat].fields() for seat in session.here],
    )
    if offer != offers.get(name) and len({*offers, name}) <= MOST_OFFERS:
        household.write(OFFER, name, **offer)


def befriend(household: Household, name: str) -> None:
    """Those who played that game are shared, until a grown-up says otherwise."""
    offer, keys = household.get(OFFER, name), documents.far(household)["keys"]
    if not (offer and keys):
        return
    for known, friend in household.all(FRIEND).items():
        if friend["key"] == offer["key"] and not friend["agreed"]:
            forget(household, known)
    if len(household.all(FRIEND)) >= MOST_FRIENDS:
        raise SetupError("there is no room for a friend", "too-many-friends", most=MOST_FRIENDS)
    seats = [seat for seat in map(read_seat, offer["own"]) if seat.person != VISITOR]
    friend = Friend(
        key=offer["key"],
        secret=offer["secret"],
        seats=offer["seats"],
        private=keys.private,
        public=keys.public,
        agreed=False,
        shared={_person_in(household, seat)["id"]: turned_on({}) for seat in seats},
        aliases={},
        games=[tag(offer["secret"])],
        giftDay=today() - 2,
    )
    household.remove(OFFER, name)
    household.write(FRIEND, name, **friend)
    connect(household, name)


def turn_down(household: Household, name: str) -> None:
    if household.get(OFFER, name):
        household.remove(OFFER, name)
        household.write(PARTED, name)


def connect(household: Household, name: str) -> None:
    if (
        household.get(FRIEND, name)
        and not household.get(CONTACT, name)
        and not household.get(PARTED, name)
    ):
        household.write(CONTACT, name)


def share(household: Household, name: str, person_id: str, *, is_shared: bool) -> None:
    friend, person = household.get(FRIEND, name), people.must_find(household, person_id)
    if not friend:
        return
    was_shared = person in shared_with(household, friend).values()
    if is_shared and not was_shared and len(shared_with(household, friend)) >= MOST_SHARED:
        raise SetupError("too many people are shared", "too-many-shared", most=MOST_SHARED)
    if not is_shared:
        off = turned_off(household.stamp())
        household.write(FRIEND, name, shared=dict.fromkeys(person["ids"], off))
    elif not was_shared:
        switch = turned_on(friend["shared"].get(person["id"], {}))
        household.write(FRIEND, name, shared={person["id"]: switch})


def shared_with(household: Household, friend: Friend) -> dict[str, Person]:
    """By the alias under which the friend knows them. No id leaves the household."""
    shared = {}
    for person in people.own(household):
        if ids := [it for it in person["ids"] if is_on(friend["shared"].get(it, {}))]:
            shared[friend["aliases"].get(ids[0]) or tag(ids[0])] = person
    return dict(list(shared.items())[:MOST_SHARED])


def faces_of(household: Household, name: str) -> list[Person]:
    return [person for person in people.everybody(household) if person["friend"] == name]


def end(household: Household, name: str) -> None:
    """The friend's document stays only until the relay has the card that tells them."""
    if friend := household.get(FRIEND, name):
        household.write(PARTED, name, games=friend["games"])
        for person in faces_of(household, name):
            household.remove(PERSON, person["id"])


def forget(household: Household, name: str) -> None:
    household.remove(FRIEND, name)
    household.remove(CONTACT, name)


def drop_ended(household: Household) -> None:
    """An older backup brings back a friend who has been removed, but not the contact with them."""
    for name in household.all(FRIEND):
        if household.get(PARTED, name):
            end(household, name)
            if not household.get(CONTACT, name):
                forget(household, name)


def code(own_key: str, their_key: str) -> str:
    """It is the same in both homes, unless somebody has come between them."""
    letters = "".join(sorted(key[:12] for key in (own_key, their_key))).upper()
    return " ".join(letters[at : at + 4] for at in range(0, len(letters), 4))


def _person_in(household: Household, seat: Seat) -> Person:
    """A guest who has only typed a name has no face until the game has been counted."""
    own, key = people.own(household), seat.person or identity(seat)
    namesake = next((one for one in own if identity(people.seat_of(one)) == identity(seat)), None)
    if known := people.in_seat(household, seat, key) or (namesake if seat.name else None):
        return known
    return people.add(household, seat, keys=[identity(seat)])
