"""Requests about games that come or go as links and files."""

import binascii
from collections.abc import Sequence

from burrow.documents.household import Household
from burrow.exchange import inbox, link
from burrow.exchange.inbox import Receipt
from burrow.exchange.transfer import wrap, write_file
from burrow.exchange.welcome import Welcome, welcome
from burrow.household import games, people
from burrow.play.save import Save
from burrow.play.session import Session


class ExchangeRequests:
    def receive(self, household: Household, text: str, is_file: bool) -> Receipt:
        """A file's bytes are in Base64."""
        return inbox.receive(household, binascii.a2b_base64(text) if is_file else text)

    def welcome(self, save: Save) -> Welcome:
        return welcome(save)

    def decline(self, household: Household, id: str) -> None:
        """For a game that was sent, in which nobody here has taken a seat."""
        games.drop(household, id)

    def reseat(
        self, household: Household, id: str, away: Sequence[int], name: str, person: str
    ) -> None:
        session, face = _session(household, id), people.find(household, person)
        seats = [seat for seat in session.people if seat not in away]
        session.take_seats(seats, name, {seats[0]: people.seat_of(face)} if face and seats else {})
        session.live = session.live and session.live | {"paused": False}
        games.keep(household, session, id)

    def send(self, household: Household, id: str, carry: bool) -> str:
        """A link for the far players or, with `carry`, for going on at another screen."""
        session = _session(household, id)
        carry = carry or not session.away
        packed = link.pack(wrap(session, carry=carry))
        if not (carry or session.live or session.sent == session.position):
            session.sent = session.position
            games.keep(household, session, id)
        return packed

    def export_game(self, household: Household, id: str) -> tuple[str, str]:
        """The file's name and its text."""
        session = _session(household, id)
        return f"burrow-{session.match.game}-{id[:6]}", write_file(session)


def _session(household: Household, save_id: str) -> Session:
    return games.session_of(household, games.must_find(household, save_id))
