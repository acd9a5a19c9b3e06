"""The page's store, as one transaction sees it.

A read has three outcomes: a value, nothing there, and not known. What the page has not read yet
raises `Unread`, and the page reads it and asks again. If storage does not answer, `NotKnown` is
raised instead. The page stores the writes only if each of their keys is still as it was read, and a
key that was not read must be empty.
"""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple, TypedDict

from burrow.core.errors import BurrowError

Writes = Mapping[str, object]
"""By key. None deletes."""


class KeyRange(NamedTuple):
    """The entries whose keys begin alike, in the order of their keys."""

    prefix: str
    after: str = ""  # a key
    most: int = 0  # 0 for all
    fields: tuple[str, ...] | None = None  # of each value, if no more are needed


class Held(NamedTuple):
    """A write that the page could not store."""

    key: str
    value: object
    base: object  # what it was to replace


class Stored(TypedDict):
    """What the page has read."""

    keys: Mapping[str, object]  # None where there is nothing
    spans: Sequence[tuple[KeyRange, Mapping[str, object]]]
    answers: bool  # if storage does not, the above is what the page last knew
    held: Sequence[Held]
    names: Sequence[object]  # those that the first two releases remembered in the settings


class Unread(Exception):
    def __init__(self, wanted: Sequence[str | KeyRange]) -> None:
        self.wanted = wanted


class NotKnown(BurrowError):
    def __init__(self) -> None:
        super().__init__("storage does not answer", "storage")


class Store:
    """Reads see the writes before them."""

    def __init__(self, stored: Stored) -> None:
        self.answers = stored["answers"]
        self.writes: dict[str, object] = {}
        self.is_durable = False  # the writes must be stored, and not only held in memory
        self._entries = dict(stored["keys"])
        self._spans: dict[KeyRange, Mapping[str, object]] = {}
        for (prefix, after, most, fields), entries in stored["spans"]:
            span = KeyRange(prefix, after, most, None if fields is None else tuple(fields))
            self._spans[span] = entries
            if fields is None:
                self._entries |= entries

    def has_read(self, wanted: str | KeyRange) -> bool:
        if isinstance(wanted, KeyRange):
            return wanted in self._spans
        return wanted in self._entries or wanted in self.writes

    def fetch(self, wanted: Iterable[str | KeyRange]) -> None:
        """Has the page read all of these at once, if it can."""
        missing = [one for one in dict.fromkeys(wanted) if not self.has_read(one)]
        if missing and self.answers:
            raise Unread(missing)

    def require(self, wanted: Iterable[str | KeyRange] = ()) -> None:
        """For work that must not go by what was last known."""
        if not self.answers:
            raise NotKnown
        self.fetch(wanted)

    def get(self, key: str) -> object:
        if not self.has_read(key):
            self.require([key])
        return self.peek(key)

    def peek(self, key: str) -> object:
        """None also if it is not known. That is safe only before a write that will be merged."""
        return self.writes[key] if key in self.writes else self._entries.get(key)

    def known(self, prefix: str) -> list[str]:
        """The keys that have been read or written so far."""
        return [key for key in self._entries | self.writes if key.startswith(prefix)]

    def scan(self, span: KeyRange) -> dict[str, object]:
        if not self.has_read(span):
            self.require([span])
        return self.peek_at(span)

    def peek_at(self, span: KeyRange) -> dict[str, object]:
        """As much of a span as is known."""
        entries, rest = dict(self._spans.get(span, {})), self.rest_of(span)
        for key, value in self.writes.items():
            if key.startswith(span.prefix) and span.after < key <= (rest.after if rest else key):
                entries[key] = value
        return {key: value for key, value in entries.items() if value is not None}

    def rest_of(self, span: KeyRange) -> KeyRange | None:
        """What follows a span that has been read. None if it reached the end."""
        entries = self._spans.get(span, {})
        return span._replace(after=max(entries)) if len(entries) == span.most > 0 else None

    def put(self, key: str, value: object) -> None:
        if self.answers and value == self._entries.get(key):
            self.writes.pop(key, None)
        else:
            self.writes[key] = value

    def put_all(self, writes: Writes) -> None:
        for key, value in writes.items():
            self.put(key, value)
