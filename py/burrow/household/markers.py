"""How far a table has shown its saved moves, noted without storing the moves again.

Each table has a marker of its own, so a second tab cannot set the first one's back. The next
transaction moves what the markers say into the saves, before anything reads them.
"""

import json
from collections.abc import Sequence
from copy import copy
from typing import Annotated, TypedDict
from zlib import crc32

from burrow.documents.household import PREFIX, Household, key_of
from burrow.documents.kinds import Copy, Kind
from burrow.documents.shapes import NEEDED
from burrow.documents.store import Writes
from burrow.household import games
from burrow.play.history import Place, read_place
from burrow.play.save import Save
from burrow.play.session import Session


class Marker(TypedDict):
    save: Annotated[str, NEEDED]  # its id
    moves: Annotated[int, NEEDED]  # a checksum of those shown; the marker holds for no others
    place: Annotated[Place, NEEDED]


MARKER = Kind("marker", Marker, "derived")


def writes_for(name: str, save: Save, session: Session, place: Place) -> Writes:
    """What says that a game has been shown up to a place."""
    marker = Marker(save=save["id"], moves=_checksum(session.match.moves, place), place=place)
    writes = {PREFIX + key_of(MARKER, name): MARKER.stored(Copy(marker, {}))}
    if not session.away:
        return writes
    # The row of a far game tells whether there is news.
    seen = copy(session)
    seen.show_up_to(place)
    return {**writes, **games.row_writes(save, seen)}


def removal(name: str) -> Writes:
    return {PREFIX + key_of(MARKER, name): None}


def heeding(save: Save, writes: Writes) -> Save:
    """The save as it is once the marker among these writes has been moved into it."""
    for key, stored in writes.items():
        if key.startswith(PREFIX + key_of(MARKER, "")) and (marker := MARKER.read(stored)):
            save = _marked(save, marker.fields)
    return save


def move_into_saves(household: Household) -> None:
    store, markers = household.store, household.all(MARKER)
    store.fetch(games.PREFIX + marker["save"] for marker in markers.values())
    for name, marker in markers.items():
        key = games.PREFIX + marker["save"]
        if not store.has_read(key):
            continue  # storage does not answer, so the marker waits
        stored = store.peek(key)
        save = games.sound(marker["save"], stored)
        if save and isinstance(stored, dict) and (marked := _marked(save, marker)) is not save:
            store.put(key, stored | {"shown": marked["shown"]})
        household.remove(MARKER, name)


def _marked(save: Save, marker: Marker) -> Save:
    place = Place(*marker["place"])
    try:
        moves = json.loads(save["record"])["moves"]
        is_later = place > read_place(save.get("shown"), len(moves))
        holds = is_later and marker["moves"] == _checksum(moves, place)
    except (ValueError, LookupError, TypeError):
        return save  # a damaged save is set aside when it is opened
    return save | {"shown": place} if holds else save


def _checksum(moves: Sequence[str], place: Place) -> int:
    return crc32("\n".join(moves[: place.step + 1]).encode())
