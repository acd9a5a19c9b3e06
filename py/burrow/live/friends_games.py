"""The games of two homes that are friends. The limits on what a friend can add are here.

Each home's card lists where they are played, so any device of either home can fetch them.
"""

from collections.abc import Iterator
from typing import NamedTuple

from burrow.core.animals import USUAL_ANIMAL
from burrow.documents.household import Household
from burrow.household import erasures, games, people
from burrow.live import cards, friends, gifts, joining
from burrow.live.documents import CONTACT, FRIEND, OUTBOX, Friend, SharedGame, tag
from burrow.live.game_sync import transfer_in
from burrow.live.messages import LiveMessage, game_channel
from burrow.live.stored import Stored
from burrow.play.live_state import new_live, new_secret, read_joined
from burrow.play.save import identify
from burrow.play.seats import VISITOR, Seat
from burrow.play.session import Session

MOST_WAITING = 3  # games from one friend that nobody here has opened
MOST_A_DAY = 10  # games from one friend
_NOBODY = "-"  # in place of an alias, for a visitor


class Awaited(NamedTuple):
    """A game that a card lists, and this device lacks."""

    friend: str
    listed: SharedGame  # with our seats as `own`
    faces: dict[int, Seat]

    @property
    def channel(self) -> str:
        return game_channel(self.listed.secret, self.listed.round)


def playing(household: Household, session: Session) -> dict[str, Friend]:
    """The friends with whom a live game is played."""
    game = tag(session.live["secret"]) if session.live else ""
    return {name: it for name, it in household.all(FRIEND).items() if game in it["games"]}


def hidden_seats(household: Household, session: Session) -> list[int]:
    """Those of our people whom one of the game's friends may not see, or has a newer name for."""
    with_, seats = playing(household, session).values(), session.history.seats
    shared = [cards.shared_with(household, friend).values() for friend in with_]
    joined = session.live["joined"] if session.live else ()
    keys = people.keys_at(seats, session.away, is_guest=False)

    def is_hidden(at: int) -> bool:
        person = people.in_seat(household, seats[at], keys[at])
        is_ours = person or seats[at].person not in ("", VISITOR)
        is_outdated = person and {seats[at].name, joined[at][1]} != {person["name"]}
        return bool(is_ours) and any(is_outdated or person not in visible for visible in shared)

    return list(filter(is_hidden, session.here))


def renew_secret(household: Household, session: Session) -> None:
    """Follows a secret that another device has replaced, or replaces one that is spent."""
    assert session.live
    with_, origin = playing(household, session), identify(session.match)
    ours = session.live.get("renewed", 0), session.live["secret"]
    listed = (game for friend in with_.values() for game in _listed(friend, origin))
    renewed, secret = max([ours, *((game.renewed, game.secret) for game in listed)])
    if session.turn != "over" and any(tag(secret) in it["spent"] for it in with_.values()):
        renewed, secret = renewed + 1, new_secret()
    if (renewed, secret) != ours:
        session.live = session.live | {"secret": secret, "renewed": renewed}
        for name in with_:
            friends.note_game(household, name, session.live)


def list_game(household: Household, session: Session) -> None:
    assert session.live
    origin, seats = identify(session.match), session.history.seats
    for name, friend in playing(household, session).items():
        own = (cards.alias_of(friend, it.person) if it.person else _NOBODY for it in seats)
        game = SharedGame(
            number=1 + max((it.number for it in friend["ours"]["games"]), default=0),
            origin=origin,
            isOver=session.turn == "over" and not session.has_news,
            renewed=session.live.get("renewed", 0),
            secret=session.live["secret"],
            round=session.live["round"],
            game=session.match.game,
            own=[alias * (at in session.here) for at, alias in enumerate(own)],
            theirs=[_their_alias(household, name, session, at) for at in range(len(seats))],
        )
        if all(_news(game) > _news(it) for it in friend["ours"]["games"] if it.origin == origin):
            household.write(FRIEND, name, ours={"games": [game]})


def has_ended_elsewhere(household: Household, session: Session) -> bool:
    """Whether some device of this home has shown its end."""
    listed = (
        it for friend in playing(household, session).values() for it in friend["ours"]["games"]
    )
    return any(it.isOver and it.origin == identify(session.match) for it in listed)


def _news(game: SharedGame) -> tuple[bool, int, str, int]:
    return game.isOver, game.renewed, game.secret, sum(map(bool, game.theirs))


def _listed(friend: Friend, origin: str) -> list[SharedGame]:
    both = (*friend["ours"]["games"], *friend["theirs"]["games"])
    return [game for game in both if game.origin == origin]


def _their_alias(household: Household, name: str, session: Session, at: int) -> str:
    """In a game that began with an invitation, a friend's seat is known only by its look."""
    seat, faces = session.history.seats[at], cards.faces_of(household, name)
    if at not in session.away or seat.person:
        return seat.person.removeprefix(name) if seat.person.startswith(name) else ""
    look = seat.name, seat.animal or USUAL_ANIMAL[seat.colour]
    alike = [it for it in faces if (it["name"], it["animal"]) == look]
    alike = alike or (faces if len(faces) == len(session.away) == 1 else [])
    return alike[0]["id"].removeprefix(name) if alike else ""


def awaited(stored: Stored, name: str) -> Iterator[Awaited]:
    household = stored.household
    if not (friend := household.get(FRIEND, name)):
        return
    turned = (it._replace(own=it.theirs, theirs=it.own) for it in friend["theirs"]["games"])
    for game in {it.origin: it for it in (*turned, *friend["ours"]["games"])}.values():
        both = _listed(friend, game.origin)
        if any(it.isOver for it in both) or erasures.is_erased(household, "game", game.origin):
            continue
        faces = _our_faces(household, friend, game)
        if not (faces and stored.has_looked_up(game.origin)):
            continue
        # A friend may take up a game that came as a link, but touch none that is played only here.
        known = stored.saves.get(game.origin)
        is_new = household.store.peek(games.PREFIX + game.origin) is None
        if is_new or (known and known["away"] and not known.get("live")):
            renewed, secret = max((it.renewed, it.secret) for it in both)
            yield Awaited(name, game._replace(renewed=renewed, secret=secret), faces)


def _our_faces(household: Household, friend: Friend, game: SharedGame) -> dict[int, Seat]:
    """A friend can give a seat only to somebody who is shared, and only one."""
    if game in friend["ours"]["games"]:
        everybody = people.own(household)
        known = {cards.alias_of(friend, key): it for it in everybody for key in it["ids"]}
    else:
        known = cards.shared_with(household, friend)
    seats = {alias: at for at, alias in enumerate(game.own) if alias in known}
    return {at: people.seat_of(known[alias]) for alias, at in seats.items()}


def has_room(stored: Stored, name: str) -> bool:
    household = stored.household
    friend, contact = household.get(FRIEND, name), household.joined(CONTACT, [name])
    unopened = [save_id for save_id, it in household.all(OUTBOX).items() if not it["opened"]]
    if not (friend and all(map(stored.has_looked_up, unopened))):
        return False
    lives = (stored.saves[it].get("live") for it in unopened if it in stored.saves)
    waiting = sum(tag(live["secret"]) in friend["games"] for live in lives if live)
    taken_today = sum(day == gifts.today() for day, _ in contact["taken"])
    return waiting < MOST_WAITING and taken_today < MOST_A_DAY


def take(stored: Stored, game: Awaited, note: LiveMessage) -> None:
    """`note` has come on its channel, and holds a game."""
    name, listed, faces = game
    household, transfer = stored.household, transfer_in(note.game, listed.origin, listed.game)
    if not transfer or transfer.match.result or transfer.match.players != len(listed.own):
        return
    table, seats = Session(transfer.match).people, Session(transfer.match).history.seats
    faces = {at: seats[at] for at, alias in enumerate(listed.own) if alias} | faces
    if not {*faces} < {*table}:
        return
    theirs = {at: name + it for at, it in enumerate(listed.theirs) if it.isalnum() and at in table}
    live = new_live(read_joined(note.joined, len(seats)), listed.secret, listed.round)
    # All of this home's devices make the same claim.
    claim = 2 + int(tag(name), 16) // 4
    joining.accept(transfer, faces, theirs, live | {"renewed": listed.renewed}, claim, stored)
    friends.note_game(household, name, live)
    taken = [it for it in household.joined(CONTACT, [name])["taken"] if it[0] == gifts.today()]
    household.write(CONTACT, name, taken=[*{*taken, (gifts.today(), listed.origin)}])
