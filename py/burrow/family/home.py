"""The household's documents: small, read together, and as many after years as after a week."""

from collections.abc import Callable, Mapping
from typing import Any, Generic, NamedTuple, TypeVar

from burrow.family.device import Change, Documents
from burrow.play.ids import now

VERSION = 1

Document = TypeVar("Document", bound=Mapping[str, object])


class Kind(NamedTuple, Generic[Document]):
    name: str
    # Gives a sound document from a stored one. It may raise a TypeError, KeyError or ValueError.
    read: Callable[[Any], Document | None]
    # Ours and theirs, of two devices or of two people who turn out to be one. None keeps ours.
    merge: Callable[[Document, Document], Document] | None = None


class Home:
    """Reads see the writes before them, and `change` gives those writes for the page to store."""

    def __init__(self, stored: Documents) -> None:
        self._stored = dict(stored)
        self._written: dict[str, object] = {}

    def get(self, kind: Kind[Document], name: str) -> Document | None:
        return read(kind, self._stored.get(key(kind, name)))

    def all(self, kind: Kind[Document]) -> dict[str, Document]:
        names = self._names(kind)
        return {name: found for name in names if (found := self.get(kind, name)) is not None}

    def put(self, kind: Kind[Document], name: str, document: Document) -> None:
        self._write(key(kind, name), {"version": VERSION, **document, "updated": now()})

    def merge(self, kind: Kind[Document], name: str, theirs: Document) -> None:
        ours = self.get(kind, name)
        merged = theirs if ours is None else kind.merge(ours, theirs) if kind.merge else ours
        if merged != ours:
            self.put(kind, name, merged)

    def remove(self, kind: Kind[Document], name: str) -> None:
        if self._stored.get(key(kind, name)) is not None:
            self._write(key(kind, name), None)

    def remove_all(self, kind: Kind[Document]) -> None:
        for name in self._names(kind):
            self.remove(kind, name)

    def change(self, other: Change | None = None) -> Change:
        """With another change, both as one."""
        change = other or Change(saves=[], results=[])
        return change | {"home": {**change.get("home", {}), **self._written}}

    def _names(self, kind: Kind[Document]) -> list[str]:
        prefix = key(kind, "")
        return [each.removeprefix(prefix) for each in self._stored if each.startswith(prefix)]

    def _write(self, name: str, value: object) -> None:
        self._stored[name] = self._written[name] = value


def key(kind: Kind[Document], name: str) -> str:
    return f"{kind.name}:{name}"


def read(kind: Kind[Document], stored: object) -> Document | None:
    """None for one that is missing or damaged."""
    try:
        return kind.read(stored) if isinstance(stored, dict) else None
    except (TypeError, KeyError, ValueError):
        return None
