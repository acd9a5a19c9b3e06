"""Requests about games that come or go as links and files."""

import binascii
from collections.abc import Sequence
from typing import TypedDict

from burrow.exchange import inbox, link
from burrow.exchange.inbox import Receipt
from burrow.exchange.transfer import wrap, write_file
from burrow.exchange.welcome import Welcome, welcome
from burrow.family.device import Change, Device, keep, unchanged
from burrow.family.people import Person, seat_of
from burrow.play.save import Save, read_save


class Given(TypedDict):
    text: str  # a file's bytes are in Base64
    isFile: bool


class Sent(TypedDict):
    change: Change
    link: str


class ExchangeRequests:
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


def _content(given: Given) -> str | bytes:
    return binascii.a2b_base64(given["text"]) if given["isFile"] else given["text"]
