"""Stamps put choices in order, whatever the family's clocks say.

A stamp is later than every stamp that its device has seen, so a choice always wins over those
that it replaced. Between choices that did not see each other the clocks decide, and the device's
id breaks a tie. No drift is refused, since a family's clock may be a year out.
"""

import re

from burrow.documents.ids import now

Stamp = str
"""Milliseconds and a device's id, as in `001798523213410.3e6a7743`. Stamps compare as text."""

UNSTAMPED = ""  # of a value that nobody has chosen, so that any choice wins over it
_DIGITS = 15
_STAMP = re.compile(rf"[0-9]{{{_DIGITS}}}\.[0-9a-z]{{0,16}}")


def stamp_at(time: float, device: str = "") -> Stamp:
    return f"{min(int(time), 10**_DIGITS - 1):0{_DIGITS}}.{device}"


def time_of(stamp: Stamp) -> int:
    return int(stamp[:_DIGITS]) if is_stamp(stamp) else 0


def device_of(stamp: Stamp) -> str:
    return stamp.partition(".")[2]


def is_stamp(value: object) -> bool:
    return isinstance(value, str) and bool(_STAMP.fullmatch(value))


class Clock:
    def __init__(self, device: str, latest: int) -> None:
        self.device = device
        self.latest = latest

    def observe(self, stamp: Stamp) -> None:
        self.latest = max(self.latest, time_of(stamp))

    def tick(self) -> Stamp:
        self.latest = max(now(), self.latest + 1)
        return stamp_at(self.latest, self.device)
