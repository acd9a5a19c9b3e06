"""Requests about a live game. Only they import `burrow.live`, so no other game waits for it."""

import time
from typing import TYPE_CHECKING, Literal, TypedDict

from burrow.bridge.home import Begun
from burrow.bridge.table import TableRequests
from burrow.core.scene import Message, say
from burrow.core.timeline import Script
from burrow.exchange import invitation as invitations
from burrow.exchange.invitation import Invitation
from burrow.family.device import Change, Device, free_id, keep, unchanged
from burrow.play.save import Save, identify, read_save
from burrow.play.seats import Name, names
from burrow.table.game_table import LiveTable

if TYPE_CHECKING:
    from burrow.live.sync import Party

Outgoing = tuple[str, bool]  # in Base64, and whether the relay is to retain it


class Tidings(TypedDict):
    change: Change | None
    send: list[Outgoing]
    presence: list[Literal["here", "away", "invited"] | None]  # by seat; None for a computer
    names: list[Name]
    again: bool  # somebody has begun the rematch
    news: bool  # there are moves to show
    overruled: Message | None  # moves made here no longer count, so the table must be laid anew
    reaction: Script | None


class LiveRequests(TableRequests):
    _party: "Party | None" = None

    def invitation(self, save: Save, seat: int) -> str:
        return invitations.invite(read_save(save), seat)

    def knock(self) -> Outgoing:
        from burrow.live import joining

        return joining.knock()

    def seat_taken(self, invitation: Invitation, device: Device) -> str | None:
        """The id of the save in which this device plays the seat already."""
        from burrow.live import joining

        return joining.joined_already(invitation["id"], invitation["seat"], device)

    def join(self, invitation: Invitation, name: str, payload: str, device: Device) -> Begun:
        """`open` is empty if the message does not hold the game."""
        from burrow.live import joining, messages

        if taken := self.seat_taken(invitation, device):
            return Begun(change=unchanged(), open=taken)
        note = messages.read(payload)
        joined = note and joining.join(invitation, name, note, device)
        if not joined:
            return Begun(change=unchanged(), open="")
        session, save_id = joined
        return Begun(change=keep(session, save_id), open=save_id)

    def live_rematch(self, save: Save, device: Device) -> Begun:
        from burrow.live import joining

        session = joining.rematch(read_save(save))
        origin = identify(session.match)
        if taken := joining.joined_already(origin, session.here[0], device):
            return Begun(change=unchanged(), open=taken)
        save_id = free_id(origin, device)
        return Begun(change=keep(session, save_id), open=save_id)

    # The rest is about the table.

    def farewell(self) -> Outgoing:
        """For the relay to pass on when this device's connection ends."""
        return self._at_party().farewell()

    def connected(self) -> Tidings:
        self._at_party().connected(time.monotonic())
        return self._tidings()

    def tick(self, watching: bool) -> Tidings:
        """Each second, and after each move."""
        self._at_party().watching = watching
        return self._tidings()

    def hear(self, payload: str) -> Tidings:
        from burrow.live import messages

        party, note = self._at_party(), messages.read(payload)
        if not note:
            return self._tidings()
        before = party.session
        verdict, reaction = party.hear(note, time.monotonic())
        self._live_table().follow(party.session)
        tidings = self._tidings(reaction)
        tidings["news"] = verdict == "later"
        if verdict == "overruled":
            tidings["overruled"] = say("note-overruled", who=before.parted_from(party.session))
        return tidings

    def react(self, name: str) -> Tidings:
        seat, note = self._at_party().react(name, time.monotonic())
        tidings = self._tidings((seat, name))
        tidings["send"].append(note)
        return tidings

    def play_again(self) -> Tidings:
        self._live_table().session.hear_of((), again=True)
        return self._tidings()

    def _live_table(self) -> LiveTable:
        assert isinstance(self._table, LiveTable)
        return self._table

    def _at_party(self) -> "Party":
        from burrow.live.sync import Party

        session = self._live_table().session
        if not self._party or self._party.session is not session:
            self._party = Party(session)
        return self._party

    def _tidings(self, reaction: tuple[int, str] | None = None) -> Tidings:
        from burrow.live.reactions import act_out

        party, table, now = self._at_party(), self._live_table(), time.monotonic()
        seat, name = reaction or (0, "")
        return Tidings(
            change=self._change(),
            send=[*party.due(now)],
            presence=party.presence(now),
            names=names(party.session.history.seats),
            again=bool(party.session.live and party.session.live["again"]),
            news=False,
            overruled=None,
            reaction=act_out(name, seat, table.stage, table.cards()[seat]) if name else None,
        )
