"""A kind of document is declared once. Its reader, its merge and its place in a backup follow."""

from collections.abc import Callable
from typing import Any, Generic, Literal, NamedTuple, TypeVar, cast

from burrow.documents import shapes
from burrow.documents.shapes import Damage, Misfit, shape_of
from burrow.documents.stamps import UNSTAMPED, Stamp, is_stamp, stamp_at

VERSION = 2

Document = TypeVar("Document")

Scope = Literal["family", "paired", "device", "derived"]
"""The family's documents go to paired devices and into backups, "paired" ones only to those
devices, and a device's stay on it. A derived one is replaced, and never merged."""


class Copy(NamedTuple, Generic[Document]):
    """A document, with the stamps of its choices."""

    fields: Document
    stamps: dict[str, Stamp]


class Kind(NamedTuple, Generic[Document]):
    name: str
    declared: type[Document]
    scope: Scope
    about: str = ""  # "person" or "box", if it is named by the id of one, and is erased with it
    # Gives a document of version 1 in today's fields. Without `stamps`, it was chosen all at once.
    upgrade: Callable[[dict[str, Any]], dict[str, Any]] = dict
    version: int = VERSION

    def empty(self) -> Document:
        return cast(Document, shape_of(self.declared).default())

    def is_later(self, stored: object) -> bool:
        return version_of(stored) > self.version

    def read(self, stored: object, damage: Damage | None = None) -> Copy[Document] | None:
        """Of any version. None if a needed field is missing or damaged."""
        damage = damage or Damage()
        damage.found |= not isinstance(stored, dict)
        given = stored if isinstance(stored, dict) else {}
        is_unstamped = version_of(given) == 1
        given = self.upgrade(given) if is_unstamped else given
        fields = shapes.read(self.declared, given, damage)
        if fields is None:
            return None
        if is_unstamped and "stamps" not in given:
            time = shapes.read(float, given.get("updated"))
            named = [name for name in cast(dict[str, object], fields) if name in given]
            return self.chosen(fields, named, stamp_at(time) if time and time > 0 else UNSTAMPED)
        stamps = given.get("stamps")
        listed = stamps.items() if isinstance(stamps, dict) else ()
        return Copy(fields, {path: stamp for path, stamp in listed if is_stamp(stamp)})

    def chosen(self, fields: Document, names: list[str], stamp: Stamp) -> Copy[Document]:
        """A copy in which all choices in the named fields have this stamp."""
        named = {name: cast(dict[str, object], fields)[name] for name in names}
        paths = shape_of(self.declared).choices(named, "") if stamp else ()
        return Copy(fields, dict.fromkeys(paths, stamp))

    def checked(self, fields: dict[str, object]) -> Document:
        """For what Burrow itself writes, where a misfit is a fault in the code."""
        damage = Damage()
        document = shapes.read(self.declared, fields, damage)
        if document is None or damage.found or fields.keys() - cast(dict[str, object], document):
            raise Misfit(f"{fields} is no {self.name}")
        return document

    def merge(self, ours: Copy[Document], theirs: Copy[Document]) -> Copy[Document]:
        stamps = ours.stamps, theirs.stamps
        fields = shape_of(self.declared).merge(ours.fields, theirs.fields, "", stamps)
        later = {path: it for path, it in theirs.stamps.items() if it > ours.stamps.get(path, "")}
        return Copy(fields, ours.stamps | later)

    def stored(self, copy: Copy[Document]) -> dict[str, object]:
        stamps = {"stamps": copy.stamps} if copy.stamps else {}
        return {"version": self.version, **cast(dict[str, object], copy.fields), **stamps}


def version_of(stored: object) -> int:
    version = stored.get("version") if isinstance(stored, dict) else None
    return version if type(version) is int and version > 1 else 1
