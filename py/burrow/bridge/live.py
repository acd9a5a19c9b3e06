"""Requests about a live game. Only they import `burrow.live`, so no other game waits for it."""

import time
from typing import TYPE_CHECKING, Literal, TypedDict

from burrow.bridge.table import TableRequests
from burrow.core.scene import Message, say
from burrow.core.timeline import Script
from burrow.exchange import invitation as invitations
from burrow.exchange.invitation import Invitation
from burrow.family.device import Change, Device, free_id, keep, unchanged
from burrow.household.starting import Begun
from burrow.play.save import Save, identify, read_save
from burrow.play.seats import Name, names
from burrow.table.game_table import GameTable

if TYPE_CHECKING:
    from burrow.live.sync import LiveSync

Outgoing = tuple[str, bool]  # in Base64, and whether the relay is to retain it


class LiveUpdate(TypedDict):
    change: Change | None
    send: list[Outgoing]
    presence: list[Literal["here", "away", "invited"] | None]  # by seat; None for a computer
    names: list[Name]
    again: bool  # somebody has begun the rematch
    news: bool  # there are moves to show
    overruled: Message | None  # moves made here no longer count, so the table must be laid anew
    reaction: Script | None


class LiveRequests(TableRequests):
    _sync: "LiveSync | None" = None

    def invitation(self, save: Save, seat: int) -> str:
        return invitations.invite(read_save(save), seat)

    def request_game(self) -> Outgoing:
        from burrow.live import joining

        return joining.request_game()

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

    def leaving_message(self) -> Outgoing:
        """For the relay to pass on when this device's connection ends."""
        return self._live_sync().leaving_message()

    def connected(self) -> LiveUpdate:
        self._live_sync().connected(time.monotonic())
        return self._update()

    def tick(self, watching: bool) -> LiveUpdate:
        """Each second, and after each move."""
        self._live_sync().watching = watching
        return self._update()

    def hear(self, payload: str) -> LiveUpdate:
        from burrow.live import messages

        sync, note = self._live_sync(), messages.read(payload)
        if not note:
            return self._update()
        before = sync.session
        verdict, reaction = sync.hear(note, time.monotonic())
        self._game_table().follow(sync.session)
        update = self._update(reaction)
        update["news"] = verdict == "later"
        if verdict == "overruled":
            update["overruled"] = say("note-overruled", who=before.parted_from(sync.session))
        return update

    def react(self, name: str) -> LiveUpdate:
        seat, note = self._live_sync().react(name, time.monotonic())
        update = self._update((seat, name))
        update["send"].append(note)
        return update

    def play_again(self) -> LiveUpdate:
        self._game_table().session.hear_of((), again=True)
        return self._update()

    def _game_table(self) -> GameTable:
        assert isinstance(self._table, GameTable)
        return self._table

    def _live_sync(self) -> "LiveSync":
        from burrow.live.sync import LiveSync

        session = self._game_table().session
        if not self._sync or self._sync.session is not session:
            self._sync = LiveSync(session)
        return self._sync

    def _update(self, reaction: tuple[int, str] | None = None) -> LiveUpdate:
        from burrow.live.reactions import act_out

        sync, table, now = self._live_sync(), self._game_table(), time.monotonic()
        seat, name = reaction or (0, "")
        return LiveUpdate(
            change=self._change(),
            send=[*sync.due(now)],
            presence=sync.presence(now),
            names=names(sync.session.history.seats),
            again=bool(sync.session.live and sync.session.live["again"]),
            news=False,
            overruled=None,
            reaction=act_out(name, seat, table.stage, table.cards()[seat]) if name else None,
        )
