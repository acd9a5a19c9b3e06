"""What a device has stored, and a change to it. The page reads the one and commits the other."""

from collections.abc import Mapping, Sequence
from typing import NotRequired, TypedDict

from burrow.family.results import KeptResult, result_of
from burrow.family.rows import row_of
from burrow.play.ids import new_id
from burrow.play.save import Save, write_save
from burrow.play.session import Session

Documents = Mapping[str, object]
"""Those of the household, by `<kind>:<name>`."""


class KeptBox(TypedDict):
    version: int
    id: str
    game: str
    name: str
    box: Mapping[str, object]  # whole, but perhaps not legal yet
    playable: bool
    updated: float


class Device(TypedDict):
    """Of the saves and results, it may hold only those that a request is about."""

    saves: Sequence[Save]
    damaged: Sequence[str]  # the ids of saves that cannot be read, and must not be overwritten
    results: Sequence[KeptResult]
    home: Documents
    boxes: NotRequired[Sequence[KeptBox]]


class Change(TypedDict):
    """It is stored whole or not at all, and not if another tab has changed what it replaces."""

    saves: list[Save]
    # Of games that have just ended. One that is new is also stored as the document `fresh:<id>`.
    results: list[KeptResult]
    rewritten: NotRequired[list[KeptResult]]  # these replace what is there, and are not fresh
    home: NotRequired[Documents]  # None removes one
    boxes: NotRequired[list[KeptBox]]  # new ones
    dropped: NotRequired[list[str]]  # the ids of saves to delete


def unchanged() -> Change:
    return Change(saves=[], results=[])


def free_id(origin: str, device: Device) -> str:
    """For a new save: the game's own, unless another save has that."""
    taken = (*device["damaged"], *(save["id"] for save in device["saves"]))
    return new_id() if origin in taken else origin


def keep(session: Session, save_id: str) -> Change:
    """A game's result is stored along with its last move, whatever becomes of the page then."""
    save = write_save(session, save_id)
    has_ended = session.turn == "over" and not session.has_result
    results = [result_of(session, save["updated"], session.here)] if has_ended else []
    return Change(saves=[save], results=results, home=rows(save, session))


def rows(save: Save, session: Session) -> Documents:
    """What the first screen is to show of this game from now on."""
    return {f"row:{save['id']}": row_of(save, session)}
