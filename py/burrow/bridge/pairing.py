"""Requests about the family's other devices. They are imported only when one is made."""

import time
from collections.abc import Mapping
from math import inf
from typing import TypedDict

from burrow.documents.household import Household
from burrow.household import device
from burrow.live import documents, messages
from burrow.live.messages import Outgoing
from burrow.pairing import roster
from burrow.pairing.family_sync import FamilySync
from burrow.pairing.handshake import Handshake, HandshakeShown, read_code
from burrow.pairing.roster import DeviceShown
from burrow.play.live_state import KeyPair


class FamilyUpdate(TypedDict):
    channels: list[str]
    send: list[Outgoing]
    wake: float | None  # in seconds
    devices: list[DeviceShown]
    isDown: bool  # no relay is reached
    wasRemoved: bool
    handshake: HandshakeShown | None


class PairingRequests:
    def __init__(self) -> None:
        self._family = FamilySync()
        self._handshake: Handshake | None = None

    def keep_family_in_step(
        self, household: Household, heard: tuple[str, str] | None, subscribed: Mapping[str, int]
    ) -> FamilyUpdate:
        now, handshake, family = time.monotonic(), self._handshake, self._family
        if heard and (note := messages.read(heard[1])):
            family.hear(heard[0], note, now)
            if handshake:
                handshake.hear(heard[0], note, household, now)
        household.store.require()
        send = (
            [] if documents.far(household)["linksOnly"] else family.step(household, subscribed, now)
        )
        send += handshake.step(household, subscribed, now) if handshake else []
        needed = [*family.channels, *(handshake.channels if handshake else ())]
        needed += [message.channel for message in send]
        is_busy = send or (handshake and not handshake.is_cleared)
        wake = min(family.due_at - now, 0.5 if is_busy else inf)
        channels = [] if documents.far(household)["linksOnly"] else list(dict.fromkeys(needed))
        return FamilyUpdate(
            channels=channels,
            send=send,
            wake=wake if channels and wake < inf else None,
            devices=roster.shown(household),
            isDown=not any(channel in subscribed for channel in channels),
            wasRemoved=device.of(household)["wasRemoved"],
            handshake=handshake.shown(household, now) if handshake else None,
        )

    def begin_pairing(
        self, household: Household, link: str, keys: tuple[str, str], label: str
    ) -> None:
        """Without a link, this device offers one."""
        code = read_code(link) if link else None
        self._handshake = Handshake(household, KeyPair(*keys), label, time.monotonic(), code)

    def answer_pairing(self, number: int, yes: bool) -> None:
        if self._handshake:
            self._handshake.answer(number, is_yes=yes)

    def agree_to_pairing(self) -> None:
        if self._handshake:
            self._handshake.agree()

    def end_pairing(self) -> None:
        if self._handshake:
            self._handshake.call_off()

    def remove_device(self, household: Household, key: str, keys: tuple[str, str]) -> None:
        roster.remove(household, key, KeyPair(*keys))

    def leave_family(self, wanted: bool) -> None:
        self._family.is_to_leave = wanted
