"""How a friendship is offered, made and ended."""

import time
from collections.abc import Collection

from burrow.core.errors import SetupError
from burrow.family import people
from burrow.family.home import Home
from burrow.family.people import PERSON, Person
from burrow.live import documents
from burrow.live.documents import CONTACT, FRIEND, OFFER, PARTED, Friend, Offer, Parted, tag
from burrow.play.ids import new_id, now
from burrow.play.live_state import Live
from burrow.play.seats import VISITOR, Seat, identity, read_seat
from burrow.play.session import Session

MOST_OFFERS = 6
MOST_FRIENDS = 12
MOST_SHARED = 8  # people, in either direction
MOST_TAGS = 500


def today() -> int:
    """Days since 1970, on this device's calendar."""
    return (now() // 1000 + time.localtime().tm_gmtoff) // 86400


def begin_game(home: Home, session: Session) -> None:
    """For a new live game. Choosing a friend's face is the tap that a restored device waits for."""
    if documents.far(home)["linksOnly"]:
        session.live = None
    if session.live:
        for name in friends_at(home, session).values():
            connect(home, name)
            note_game(home, name, session.live)


def friends_at(home: Home, session: Session) -> dict[int, str]:
    """By far seat, the friend whose face was chosen for it."""
    faces = {seat: home.get(PERSON, session.history.seats[seat].person) for seat in session.away}
    return {seat: face["friend"] for seat, face in faces.items() if face and face["friend"]}


def note_game(home: Home, name: str, live: Live) -> None:
    """So that the game ends with the friendship."""
    friend = home.get(FRIEND, name)
    if friend and (game := tag(live["secret"])) not in friend["games"]:
        home.put(FRIEND, name, friend | {"games": [*friend["games"], game][-MOST_TAGS:]})


def meet_home(home: Home, session: Session, key: str, seats: Collection[int]) -> None:
    """A home with this public key has said that it plays these seats."""
    assert session.live
    secret, table = session.live["secret"], session.history.seats
    name, date = key[:16] + tag(secret), str(session.match.meta.get("date"))[:20]
    for known, friend in home.all(FRIEND).items():
        if friend["key"] == key and (friend["agreed"] or known == name):
            note_game(home, known, session.live)
            return
    theirs = [seat for seat in session.away if seat in seats]
    is_new = theirs and not {*theirs} & {*friends_at(home, session)}
    if not is_new or key == documents.far(home)["public"] or home.get(PARTED, name):
        return
    offers = home.all(OFFER)
    # Of two games with one home, both homes offer friendship by the later.
    for older in [one for one in offers if offers[one]["key"] == key and one != name]:
        if offers.pop(older)["date"] > date:
            return
        home.remove(OFFER, older)
    offer = Offer(
        key=key,
        secret=secret,
        date=offers[name]["date"] if name in offers else date,
        seats=[table[seat].fields() for seat in theirs],
        own=[table[seat].fields() for seat in session.here],
    )
    if offer != offers.get(name) and len({*offers, name}) <= MOST_OFFERS:
        home.put(OFFER, name, offer)


def befriend(home: Home, name: str) -> None:
    """Those who played that game are shared, until a grown-up says otherwise."""
    offer, far = home.get(OFFER, name), documents.far(home)
    if not offer:
        return
    for known, friend in home.all(FRIEND).items():
        if friend["key"] == offer["key"] and not friend["agreed"]:
            forget(home, known)
    if len(home.all(FRIEND)) >= MOST_FRIENDS:
        raise SetupError("there is no room for a friend", "too-many-friends", most=MOST_FRIENDS)
    seats = [seat for seat in map(read_seat, offer["own"]) if seat.person != VISITOR]
    friend = Friend(
        key=offer["key"],
        secret=offer["secret"],
        seats=offer["seats"],
        private=far["private"],
        public=far["public"],
        agreed=False,
        shared=[_person_in(home, seat)["id"] for seat in seats],
        games=[tag(offer["secret"])],
        giftDay=today() - 2,
    )
    home.remove(OFFER, name)
    home.put(FRIEND, name, friend)
    connect(home, name)


def turn_down(home: Home, name: str) -> None:
    if home.get(OFFER, name):
        home.remove(OFFER, name)
        home.merge(PARTED, name, Parted(games=[]))


def connect(home: Home, name: str) -> None:
    if home.get(FRIEND, name) and not home.get(CONTACT, name) and not home.get(PARTED, name):
        home.put(CONTACT, name, documents.new_contact())


def share(home: Home, name: str, person_id: str, *, is_shared: bool) -> None:
    friend, person = home.get(FRIEND, name), people.must_find(home, person_id)
    if not friend:
        return
    others = [key for key in friend["shared"] if key not in (person["id"], *person["keys"])]
    changed = friend | {"shared": [*others, person["id"]] if is_shared else others}
    if len(shared_with(home, changed)) > MOST_SHARED:
        raise SetupError("too many people are shared", "too-many-shared", most=MOST_SHARED)
    home.put(FRIEND, name, changed)


def shared_with(home: Home, friend: Friend) -> dict[str, Person]:
    """By the alias under which the friend knows them. No id leaves the household."""
    known = people.by_key(own_people(home))
    found = {known[key]["id"]: (tag(key), known[key]) for key in friend["shared"] if key in known}
    return dict(found.values())


def own_people(home: Home) -> list[Person]:
    return [person for person in people.everybody(home) if not person["friend"]]


def faces_of(home: Home, name: str) -> list[Person]:
    return [person for person in people.everybody(home) if person["friend"] == name]


def end(home: Home, name: str) -> None:
    """The friend's document stays only until the relay has the card that tells them."""
    if friend := home.get(FRIEND, name):
        home.merge(PARTED, name, Parted(games=friend["games"]))
        for person in faces_of(home, name):
            home.remove(PERSON, person["id"])


def forget(home: Home, name: str) -> None:
    home.remove(FRIEND, name)
    home.remove(CONTACT, name)


def drop_ended(home: Home) -> None:
    """An older backup brings back a friend who has been removed, but not the contact with them."""
    for name in home.all(FRIEND):
        if home.get(PARTED, name):
            end(home, name)
            if not home.get(CONTACT, name):
                forget(home, name)


def code(own_key: str, their_key: str) -> str:
    """It is the same in both homes, unless somebody has come between them."""
    letters = "".join(sorted(key[:12] for key in (own_key, their_key))).upper()
    return " ".join(letters[at : at + 4] for at in range(0, len(letters), 4))


def _person_in(home: Home, seat: Seat) -> Person:
    """A guest who has only typed a name has no face until the game has been counted."""
    own = own_people(home)
    namesake = next((one for one in own if identity(people.seat_of(one)) == identity(seat)), None)
    if known := people.by_key(own).get(seat.person or identity(seat), seat.name and namesake):
        return known
    return people.adopt(home, people.from_seat(seat, new_id()) | {"keys": [identity(seat)]})
