"""Requests about what a device keeps. They remember nothing, and leave the table alone."""

import binascii
from collections.abc import Sequence
from typing import TypedDict

from burrow.core.setup import find_game
from burrow.exchange import inbox, link
from burrow.exchange.inbox import Receipt
from burrow.exchange.transfer import wrap, write_file
from burrow.exchange.welcome import Welcome, welcome
from burrow.family.device import Change, Device, Documents, keep, unchanged
from burrow.family.ending import Ending, ending
from burrow.family.home import Home
from burrow.family.people import Person, seat_of
from burrow.household import starting
from burrow.household.starting import Begun, Choice, Lineup, Way
from burrow.play import new_game
from burrow.play.new_game import NewGame
from burrow.play.save import Save, read_save


class Given(TypedDict):
    text: str  # a file's bytes are in Base64
    isFile: bool


class Sent(TypedDict):
    change: Change
    link: str


class Changed(TypedDict):
    change: Change


class HomeRequests:
    def warm_up(self, game: str) -> None:
        find_game(game)

    def begin_at_address(self, parameters: Sequence[tuple[str, str]], home: Documents) -> Begun:
        return starting.begin(Home(home), new_game.from_address(parameters))

    def lineup(self, choice: Choice, home: Documents) -> Lineup:
        return starting.lineup(Home(home), choice)

    def start(self, choice: Choice, way: Way, home: Documents) -> Begun:
        return starting.start(Home(home), choice, way)

    def begin(self, plan: NewGame, home: Documents) -> Begun:
        return starting.begin(Home(home), plan)

    def origin_in(self, given: Given) -> str | None:
        return inbox.origin_in(_content(given))

    def receive(self, given: Given, device: Device) -> Receipt:
        return inbox.receive(_content(given), device)

    def welcome(self, save: Save) -> Welcome:
        return welcome(save)

    def reseat(
        self, save: Save, away: Sequence[int], name: str, face: Person | None = None
    ) -> Change:
        session = read_save(save)
        seats = [seat for seat in session.people if seat not in away]
        session.take_seats(seats, name, {seats[0]: seat_of(face)} if face and seats else {})
        session.live = session.live and session.live | {"paused": False}
        return keep(session, save["id"])

    def send(self, save: Save, carry: bool) -> Sent:
        """A link for the far players or, with `carry`, for going on at another screen."""
        session = read_save(save)
        carry = carry or not session.away
        packed = link.pack(wrap(session, carry=carry))
        if carry or session.live or session.sent == session.position:
            return Sent(change=unchanged(), link=packed)
        session.sent = session.position
        return Sent(change=keep(session, save["id"]), link=packed)

    def export_game(self, save: Save) -> str:
        return write_file(read_save(save))

    def count_fresh(self, home: Documents) -> Changed:
        from burrow.household import counting

        return Changed(change=counting.count_fresh(Home(home)))

    def ending(self, save: Save, home: Documents) -> Ending:
        return ending(read_save(save), Home(home))


def _content(given: Given) -> str | bytes:
    return binascii.a2b_base64(given["text"]) if given["isFile"] else given["text"]
