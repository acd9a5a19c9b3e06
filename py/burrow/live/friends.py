"""How a friendship is offered, made and ended."""

from collections.abc import Collection

from burrow.core.errors import SetupError
from burrow.documents.household import Household
from burrow.documents.switches import turned_on
from burrow.household import people
from burrow.household.people import PERSON, Person
from burrow.live import cards, documents, gifts, keys
from burrow.live.documents import CONTACT, FRIEND, OFFER, PARTED, Friend, Offer, tag
from burrow.play.live_state import Live
from burrow.play.seats import VISITOR, Seat, identity, read_seat
from burrow.play.session import Session

MOST_OFFERS = 6
MOST_FRIENDS = 12
MOST_DAYS_TOLD = 100  # of an end that is not confirmed; they are counted, since clocks jump


def begin_game(household: Household, session: Session) -> None:
    if documents.far(household)["linksOnly"]:
        session.live = None
    if session.live:
        for name in friends_at(household, session).values():
            if not household.get(CONTACT, name):
                raise SetupError("that friend is not connected", "friend-paused")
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
    known = (
        friend["public"] for friend in household.all(FRIEND).values() if game in friend["games"]
    )
    return next(known, keys.own_keys(household).public)


def note_game(household: Household, name: str, live: Live) -> None:
    """So that the game ends with the friendship."""
    friend = household.get(FRIEND, name)
    if friend and (game := tag(live["secret"])) not in friend["games"]:
        household.write(FRIEND, name, games=[game])


def meet_home(
    household: Household, session: Session, key: str, seats: Collection[int], is_stranger: bool
) -> None:
    """A home with this public key has said that it plays these seats. If it takes us for a
    stranger, it has ended or lost any friendship that we still have with it."""
    assert session.live
    secret, table = session.live["secret"], session.history.seats
    name, date = key[:16] + tag(secret), str(session.match.meta.get("date"))[:20]
    for known, friend in household.all(FRIEND).items():
        is_friend = friend["agreed"] and not is_stranger and not household.get(PARTED, known)
        if keys.is_theirs(friend, key) and (is_friend or known == name):
            note_game(household, known, session.live)
            return
    theirs = [seat for seat in session.away if seat in seats]
    is_new = theirs and not {*theirs} & {*friends_at(household, session)}
    if (
        not (is_new and session.here)
        or key == own_key_in(household, session)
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
        keys=(offers[name]["keys"] if name in offers else None) or keys.own_keys(household),
    )
    if offer != offers.get(name) and len({*offers, name}) <= MOST_OFFERS:
        household.write(OFFER, name, **offer)


def strangers_in(household: Household, session: Session) -> tuple[str, ...]:
    """The tags of the keys of a game's homes with which no friendship has been agreed."""
    secret = session.live and session.live["secret"]
    asked = (it for it in household.all(FRIEND).values() if not it["agreed"])
    homes: list[Offer | Friend] = [*household.all(OFFER).values(), *asked]
    return tuple(tag(it["key"]) for it in homes if it["secret"] == secret)


def befriend(household: Household, name: str) -> None:
    """Those who played that game are shared, until a grown-up says otherwise."""
    if not (offer := household.get(OFFER, name)):
        return
    own = offer["keys"] or keys.own_keys(household)
    for known, friend in current(household).items():
        if keys.is_theirs(friend, offer["key"]) and known != name:
            end(household, known, is_told=True)
            forget(household, known)
    if len(current(household)) >= MOST_FRIENDS:
        raise SetupError("there is no room for a friend", "too-many-friends", most=MOST_FRIENDS)
    seats = [seat for seat in map(read_seat, offer["own"]) if seat.person != VISITOR]
    shared = {_person_in(household, seat)["id"]: turned_on({}) for seat in seats}
    household.remove(OFFER, name)
    household.write(
        FRIEND,
        name,
        key=offer["key"],
        secret=offer["secret"],
        seats=offer["seats"],
        private=own.private,
        public=own.public,
        ownEra=keys.era_of(household, own.public),
        shared=shared,
        games=[tag(offer["secret"])],
        giftsUpTo=gifts.today() - 1,
    )
    connect(household, name)


def current(household: Household) -> dict[str, Friend]:
    return {key: it for key, it in household.all(FRIEND).items() if not household.get(PARTED, key)}


def turn_down(household: Household, name: str) -> None:
    if household.get(OFFER, name):
        household.remove(OFFER, name)
        household.write(PARTED, name, isTold=True)


def connect(household: Household, name: str) -> None:
    if (
        household.get(FRIEND, name)
        and not household.get(CONTACT, name)
        and not household.get(PARTED, name)
    ):
        household.write(CONTACT, name)


def end(household: Household, name: str, *, is_told: bool = False) -> None:
    """The friend's document stays until they have confirmed it."""
    if friend := household.get(FRIEND, name):
        household.write(PARTED, name, games=friend["games"], isTold=is_told)
        tidy(household)


def forget(household: Household, name: str) -> None:
    household.remove(FRIEND, name)
    household.remove(CONTACT, name)


def tidy(household: Household) -> None:
    """Brings the far faces up to date after a merge, which may bring back some that have gone."""
    for name, friend in household.all(FRIEND).items():
        parted = household.get(PARTED, name)
        if parted and (not household.get(CONTACT, name) or len(parted["toldOn"]) > MOST_DAYS_TOLD):
            forget(household, name)
        elif not parted and friend["theirs"]["faces"]:
            cards.show_faces(household, name, friend, cards.looks_on(friend))
    for name in household.names(PARTED):
        for person in cards.faces_of(household, name):
            household.remove(PERSON, person["id"])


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
