"""The household's documents. They are small, and are all read for each transaction.

Nothing here replaces a document, unless it is derived. A tap, a backup, another tab's writes and
Take back all end in `merge`.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable
from functools import reduce
from typing import Any, TypedDict, TypeVar, cast

from burrow.documents.ids import new_id
from burrow.documents.kinds import Copy, Document, Kind
from burrow.documents.shapes import canonical, checksum
from burrow.documents.stamps import UNSTAMPED, Clock, Stamp
from burrow.documents.store import KeyRange, NotKnown, Store, Stored

PREFIX = "home:"
DOCUMENTS = KeyRange(PREFIX)
HERE = "here"  # the name of a document of which a device has one
_ASIDE = "~"  # in the key of a further copy

Derived = TypeVar("Derived")


class ClockDocument(TypedDict):
    device: str
    latest: int  # of all the stamps that it has made or seen
    revision: str  # new with each change, so that two tabs never both change what they read


CLOCK = Kind("clock", ClockDocument, "derived")


class Household:
    def __init__(self, store: Store) -> None:
        self.store = store
        # Otherwise it has only what has been written since storage stopped answering.
        self.is_known = store.has_read(DOCUMENTS)
        self.has_news_for_others = False  # paired devices lack something that has been written
        self._stored: dict[str, dict[str, dict[str, object]]] = defaultdict(dict)
        self._copies: dict[tuple[str, str], Copy[Any] | None] = {}
        self._derived: dict[object, object] = {}
        for key, value in store.peek_at(DOCUMENTS).items():
            self._note(key.removeprefix(PREFIX), value)
        clock = self.get(CLOCK, HERE) or CLOCK.empty()
        self._clock = Clock(clock["device"] or new_id()[:8], clock["latest"])

    # Reading

    @property
    def device(self) -> str:
        """The id in this device's stamps."""
        return self._clock.device

    def require(self) -> None:
        """For work that must not take a household that is not known for an empty one."""
        if not self.is_known:
            raise NotKnown

    def get(self, kind: Kind[Document], name: str) -> Document | None:
        copy = self.copy(kind, name)
        return None if copy is None else copy.fields

    def all(self, kind: Kind[Document]) -> dict[str, Document]:
        names = self.names(kind)
        return {name: found for name in names if (found := self.get(kind, name)) is not None}

    def joined(self, kind: Kind[Document], names: Iterable[str]) -> Document:
        """Those documents as one, or an empty one."""
        copies = [copy for name in names if (copy := self.copy(kind, name))]
        return reduce(kind.merge, copies).fields if copies else kind.empty()

    def names(self, kind: Kind[Any]) -> list[str]:
        return list(self._stored[kind.name])

    def copy(self, kind: Kind[Document], name: str) -> Copy[Document] | None:
        if (kind.name, name) not in self._copies:
            stored = self._stored[kind.name].get(name, {}).values()
            copies = [copy for copy in map(kind.read, stored) if copy]
            self._copies[kind.name, name] = reduce(kind.merge, copies) if copies else None
        return self._copies[kind.name, name]

    def entries(self) -> dict[str, object]:
        """Every document as it is stored, by its key without the prefix."""
        copies = (each for names in self._stored.values() for each in names.values())
        return {key: stored for each in copies for key, stored in each.items()}

    def derived(self, derive: Callable[["Household"], Derived]) -> Derived:
        """What that function gives, which is worked out once until something is written."""
        if derive not in self._derived:
            self._derived[derive] = derive(self)
        return cast(Derived, self._derived[derive])

    def scratch(self) -> "Household":
        """A copy to try something on."""
        return holding(self.entries())

    # Writing

    def stamp(self) -> Stamp:
        return self._clock.tick()

    def write(self, kind: Kind[Any], name: str, /, **fields: object) -> None:
        """Chooses these values, or adds them to what grows. A `dict` keeps its other entries."""
        if ours := self.copy(kind, name):
            self._observe(ours)
        self._merge_fields(kind, name, fields, self.stamp())

    def suggest(self, kind: Kind[Any], name: str, /, **fields: object) -> None:
        """As `write`, for values that nobody has chosen. Any choice on any device wins."""
        self._merge_fields(kind, name, fields, UNSTAMPED)

    def merge(self, kind: Kind[Document], name: str, theirs: Copy[Document]) -> None:
        self._observe(theirs)
        ours, key = self.copy(kind, name), key_of(kind, name)
        merged = kind.merge(ours, theirs) if ours else theirs
        if merged != ours:
            if kind.is_later(self._stored[kind.name].get(name, {}).get(key)):
                key = f"{key}{_ASIDE}{kind.version}"
            self._write(key, kind.stored(merged))
            self._copies[kind.name, name] = merged
            self.has_news_for_others |= kind.scope != "device"

    def keep_as_it_is(self, key: str, stored: object) -> None:
        """For what a later release wrote. It is read with our own copy, and never written to."""
        kind, name = parts_of(key)
        copies = self._stored[kind].get(name, {})
        if stored not in copies.values():
            aside = _ASIDE + checksum(stored) if copies else ""
            self._write(f"{kind}:{name}{aside}", stored)

    def replace(self, kind: Kind[Document], name: str, document: Document) -> None:
        assert kind.scope == "derived"
        key, stored = key_of(kind, name), kind.stored(Copy(document, {}))
        if canonical(stored) != canonical(self.store.peek(PREFIX + key)):
            self._write(key, stored)

    def remove(self, kind: Kind[Any], name: str) -> None:
        for key in list(self._stored[kind.name].get(name, ())):
            self._write(key, None)

    def put_all(self, writes: Iterable[tuple[str, object]]) -> None:
        """By their keys in the store, whether or not they are documents."""
        for key, value in writes:
            if key.startswith(PREFIX):
                self._write(key.removeprefix(PREFIX), value)
            else:
                self.store.put(key, value)

    def close(self) -> None:
        """The last write of a transaction that has changed anything."""
        device, latest = self._clock.device, self._clock.latest
        self.replace(CLOCK, HERE, ClockDocument(device=device, latest=latest, revision=new_id()))

    def _merge_fields(
        self, kind: Kind[Any], name: str, fields: dict[str, object], stamp: Stamp
    ) -> None:
        document = kind.checked((self.get(kind, name) or {}) | fields)
        self.merge(kind, name, kind.chosen(document, list(fields), stamp))

    def _observe(self, copy: Copy[Any]) -> None:
        self._clock.observe(max(copy.stamps.values(), default=UNSTAMPED))

    def _write(self, key: str, stored: object) -> None:
        self.store.put(PREFIX + key, stored)
        self._note(key, stored)
        self._copies.pop(parts_of(key), None)
        self._derived.clear()

    def _note(self, key: str, stored: object) -> None:
        kind, name = parts_of(key)
        copies = self._stored[kind].setdefault(name, {})
        copies[key] = stored
        if stored is None:
            del copies[key]
        if not copies:
            del self._stored[kind][name]


def key_of(kind: Kind[Any], name: str) -> str:
    return f"{kind.name}:{name}"


def parts_of(key: str) -> tuple[str, str]:
    """The names of a document's kind and of the document."""
    kind, _, name = key.partition(":")
    return kind, name.partition(_ASIDE)[0]


def holding(documents: dict[str, object]) -> Household:
    """A household that has these documents, and is stored nowhere."""
    entries = {PREFIX + key: stored for key, stored in documents.items()}
    stored = Stored(keys={}, spans=[(DOCUMENTS, entries)], answers=True, held=[], names=[])
    return Household(Store(stored))
