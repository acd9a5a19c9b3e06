"""Requests about what a device keeps. They remember nothing, and leave the table alone."""

import binascii
from collections.abc import Mapping, Sequence
from typing import TypedDict

from burrow.core.setup import find_game
from burrow.exchange import backup, inbox, link
from burrow.exchange.inbox import Receipt
from burrow.exchange.transfer import wrap, write_file
from burrow.family import burrows
from burrow.family.burrows import Burrow
from burrow.family.device import (
    Change,
    Device,
    all_results,
    keep,
    overdue_results,
    unchanged,
    with_people,
)
from burrow.family.ending import Ending, ending
from burrow.play import new_game
from burrow.play.history import Guide
from burrow.play.new_game import NewGame
from burrow.play.save import Save, identify, read_save
from burrow.play.seats import SeatFields


class Begun(TypedDict):
    change: Change
    open: str


class Sent(TypedDict):
    change: Change
    link: str


class Ended(TypedDict):
    change: Change
    ending: Ending


class Shelf(TypedDict):
    change: Change
    burrows: list[Burrow]


class HomeRequests:
    def warm_up(self, game: str) -> None:
        find_game(game)

    def plan_from_address(self, parameters: Sequence[tuple[str, str]]) -> NewGame:
        return new_game.from_address(parameters)

    def begin(self, plan: NewGame, people: Sequence[SeatFields]) -> Begun:
        session = new_game.begin(plan)
        save_id = identify(session.match)
        change = keep(session, save_id)
        change["people"] = with_people(people, session.history.seats)
        return Begun(change=change, open=save_id)

    def begin_daily(self, game: str, date: str, person: SeatFields, device: Device) -> Begun:
        plan = new_game.daily(find_game(game), date, person)
        if save := new_game.begun(plan, device["saves"]):
            return Begun(change=unchanged(), open=save["id"])
        return self.begin(plan, device["people"])

    def rules_of(self, plan: NewGame) -> Guide:
        return new_game.begin(plan).history.guide()

    def receive_text(self, text: str, device: Device) -> Receipt:
        return inbox.receive(text, device)

    def receive_file(self, base64: str, device: Device) -> Receipt:
        return inbox.receive(binascii.a2b_base64(base64), device)

    def reseat(self, save: Save, away: Sequence[int], name: str) -> Change:
        session = read_save(save)
        session.take_seats([seat for seat in session.people if seat not in away], name)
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

    def export_shelf(self, device: Device, settings: Mapping[str, object]) -> str:
        return backup.write(device, settings)

    def ending(self, save: Save, device: Device) -> Ended:
        overdue = overdue_results(device)
        found = ending(read_save(save), all_results(device, overdue))
        return Ended(change=Change(saves=[], results=overdue), ending=found)

    def shelf(self, device: Device) -> Shelf:
        overdue = overdue_results(device)
        found = burrows.burrows(all_results(device, overdue))
        return Shelf(change=Change(saves=[], results=overdue), burrows=found)
