"""A home's card: all that it tells a friend. The limits on what a friend can add are here."""

from collections.abc import Iterable, Mapping
from typing import Any

from burrow.core.errors import SetupError
from burrow.documents.household import Household
from burrow.documents.ids import is_id, now
from burrow.exchange import link
from burrow.exchange.transfer import wrap
from burrow.household import belongings, people
from burrow.household.people import PERSON, Person
from burrow.household.things import THINGS
from burrow.live import friends, joining
from burrow.live.documents import CONTACT, FRIEND, OUTBOX, Contact, Friend, Gift, tag
from burrow.live.game_sync import transfer_in
from burrow.live.messages import REACTIONS, listed
from burrow.live.stored import Stored
from burrow.play.live_state import is_secret, new_live, read_joined
from burrow.play.seats import Seat, read_seat
from burrow.play.session import Session

MOST_WAITING = 3  # games from one friend that nobody here has opened
MOST_A_DAY = 10  # games from one friend
MOST_GIFTS = 7  # that wait for a friend who is away
MOST_REMEMBERED = 50  # games, so that one that was deleted here does not come back
_LOOK = ("name", "animal", "colour", "hat")

Card = Mapping[str, Any]
Unjoined = list[tuple[Session, list[tuple[int, str]]]]
"""Games that a friend has not got yet, each with the friend's seats and their people's aliases."""


def unjoined(household: Household, name: str, sessions: Iterable[Session]) -> Unjoined:
    games = []
    for session in sessions:
        seats = [
            (seat, session.history.seats[seat].person.removeprefix(name))
            for seat, friend in friends.friends_at(household, session).items()
            if friend == name and session.live and not session.live["joined"][seat][0]
        ]
        if seats and session.turn != "over":
            games.append((session, seats))
    return games[:MOST_WAITING]


def write(household: Household, friend: Friend, contact: Contact, games: Unjoined) -> Card:
    faces = [
        {"alias": alias, **{key: value for key, value in person.items() if key in _LOOK}}
        for alias, person in friends.shared_with(household, friend).items()
    ]
    return {"people": faces, "games": [_game(*game) for game in games], "gifts": contact["sent"]}


def _game(session: Session, seats: list[tuple[int, str]]) -> Card:
    assert session.live
    live = {key: value for key, value in session.live.items() if key in ("secret", "joined")}
    return live | {"seats": seats, "game": link.write_fields(wrap(session, carry=False))}


def send_gift(household: Household, person_id: str, thing: str) -> None:
    name = people.must_find(household, person_id)["friend"]
    friends.connect(household, name)
    contact = household.get(CONTACT, name)
    if not contact or has_given_today(contact):
        raise SetupError("a friend gets one gift a day", "one-gift-a-day")
    gift = Gift(day=friends.today(), to=person_id.removeprefix(name), thing=thing)
    household.write(CONTACT, name, sent=[*contact["sent"], gift][-MOST_GIFTS:])


def has_given_today(contact: Contact) -> bool:
    return any(gift["day"] >= friends.today() for gift in contact["sent"])


def take_faces(household: Household, name: str, friend: Friend, card: Card) -> None:
    """A far face's id begins with the friend's, so it can never stand for one of our own people."""
    faces = {}
    for entry in listed(card.get("people"), friends.MOST_SHARED):
        match entry:
            case {"alias": str(alias), **look} if len(alias) == 8 and is_id(alias):
                faces[name + alias] = read_seat({key: look.get(key) for key in _LOOK})
    known = {person["id"]: person for person in friends.faces_of(household, name)}
    for gone in known.keys() - faces.keys():
        household.remove(PERSON, gone)
    for person_id, seat in faces.items():
        old = known.get(person_id)
        seen = people.fields_of(seat._replace(age=old["age"] if old else _age(friend, seat)))
        if not old or people.fields_of(people.seat_of(old)) != seen:
            household.write(PERSON, person_id, **seen, friend=name, added=now())


def _age(friend: Friend, seat: Seat) -> str:
    """No card tells it. That of the game in which the homes met is the best guess."""
    met = [read_seat(one) for one in friend["seats"]]
    return next((one.age for one in met if one.name == seat.name), "")


def take_gifts(household: Household, name: str, card: Card) -> None:
    """One for each day that has begun somewhere on earth, and none twice."""
    for entry in listed(card.get("gifts"), MOST_GIFTS):
        friend, contact = household.get(FRIEND, name), household.get(CONTACT, name)
        assert friend
        assert contact
        match entry:
            case {"day": int(day), "to": str(to), "thing": str(thing)} if (
                friend["giftDay"] < day <= friends.today() + 1
                and (thing in THINGS or thing in REACTIONS)
                and (person := friends.shared_with(household, friend).get(to))
            ):
                if thing not in REACTIONS:
                    belongings.give(household, person["id"], thing)
                received = [*contact["received"], Gift(day=day, to=to, thing=thing)][-MOST_GIFTS:]
                household.write(FRIEND, name, giftDay=day)
                household.write(CONTACT, name, received=received)


def take_games(stored: Stored, name: str, card: Card) -> bool:
    """Whether all are dealt with. The others wait for room, or for the page to look them up."""
    entries = listed(card.get("games"), MOST_WAITING)
    return sum(not _take_game(stored, name, entry) for entry in entries) == 0


def _take_game(stored: Stored, name: str, entry: object) -> bool:
    household = stored.household
    friend, contact = household.get(FRIEND, name), household.get(CONTACT, name)
    assert friend
    assert contact
    match entry:
        case {
            "secret": str(secret),
            "seats": list(seats),
            "joined": joined,
            "game": {"meta": {"id": str(origin)}, "game": str(game)} as fields,
        } if is_secret(secret) and is_id(origin):
            pass
        case _:
            return True
    if any(origin == taken for _, taken in contact["taken"]):
        return True
    if not (_has_room(stored, friend, contact) and stored.has_looked_up(origin)):
        return False
    # A friend may take up a game that came as a link, but touch none that is played only here.
    known = stored.saves.get(origin)
    if known and (known.get("live") or not known["away"]):
        return True
    transfer = transfer_in(fields, origin, game)
    if not transfer or transfer.match.result:
        return True
    table = Session(transfer.match).people
    ours = _our_seats(seats, table, friends.shared_with(household, friend))
    if 0 < len(ours) < len(table):
        live = new_live(read_joined(joined, transfer.match.players), secret)
        joining.accept(transfer, ours, live, stored)
        friends.note_game(household, name, live)
        taken = [*contact["taken"], (friends.today(), origin)][-MOST_REMEMBERED:]
        household.write(CONTACT, name, taken=taken)
    return True


def _has_room(stored: Stored, friend: Friend, contact: Contact) -> bool:
    unopened = [name for name, entry in stored.household.all(OUTBOX).items() if not entry["opened"]]
    if not all(map(stored.has_looked_up, unopened)):
        return False
    lives = (stored.saves[name].get("live") for name in unopened if name in stored.saves)
    waiting = sum(tag(live["secret"]) in friend["games"] for live in lives if live)
    taken_today = sum(day == friends.today() for day, _ in contact["taken"])
    return waiting < MOST_WAITING and taken_today < MOST_A_DAY


def _our_seats(
    seats: list[object], table: tuple[int, ...], shared: Mapping[str, Person]
) -> dict[int, Seat]:
    """Only somebody who is shared with this friend can be given a seat, and only one."""
    by_alias = {}
    for entry in listed(seats, len(table)):
        match entry:
            case [int(seat), str(alias)] if seat in table and alias in shared:
                by_alias[alias] = seat
    return {seat: people.seat_of(shared[alias]) for alias, seat in by_alias.items()}
