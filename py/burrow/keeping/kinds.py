"""Every kind of document, and the one way in for documents that were written elsewhere."""

from collections.abc import Collection, Mapping, Sequence
from typing import Any

from burrow.core.setup import find_game, game_names
from burrow.documents.household import CLOCK, Household, parts_of
from burrow.documents.kinds import Copy, Kind, Scope
from burrow.documents.shapes import Damage
from burrow.household import erasures
from burrow.household.belongings import BURROW
from burrow.household.boxes import BOX
from burrow.household.choices import CHOICES
from burrow.household.device import DEVICE, LAST_GAME
from burrow.household.difficulty import SKILL
from burrow.household.erasures import ERASURE, FORGOTTEN
from burrow.household.first_screen import FIRST_SCREEN
from burrow.household.journeys import JOURNEYS
from burrow.household.keepsakes import NEW_FINDS, TOTALS
from burrow.household.markers import MARKER
from burrow.household.paired import OWN_KEY, PAIRED, PEER
from burrow.household.people import PERSON
from burrow.household.results import FRESH
from burrow.household.rows import ROW
from burrow.live.documents import CONTACT, FAR, FRIEND, OFFER, OUTBOX, PARTED

_ALL: list[Kind[Any]] = [
    *(PERSON, BURROW, JOURNEYS, SKILL, CHOICES, BOX, ERASURE, FAR, FRIEND, PARTED),
    *(PAIRED, CONTACT, LAST_GAME),
    *(DEVICE, FORGOTTEN, NEW_FINDS, OFFER, OUTBOX, OWN_KEY),
    *(CLOCK, FIRST_SCREEN, FRESH, MARKER, PEER, ROW, TOTALS),
]
KINDS = {kind.name: kind for kind in _ALL}


def merge_all(
    household: Household, documents: Mapping[str, object], scopes: Collection[Scope]
) -> list[str]:
    """Gives the keys of those that were damaged, and of which all that could be read was merged."""
    damaged = []
    # The erasures say which of the others may come in.
    for key in sorted(documents, key=lambda key: parts_of(key)[0] != ERASURE.name):
        (kind_name, name), stored, damage = parts_of(key), documents[key], Damage()
        kind = KINDS.get(kind_name)
        if kind and (
            kind.scope not in scopes or erasures.is_forgotten(household, kind.about, name)
        ):
            continue
        if not name or not isinstance(stored, dict):
            damage.found = True
        elif not kind or kind.is_later(stored):
            household.keep_as_it_is(key, stored)
        elif copy := _read(kind, stored, damage):
            household.merge(kind, name, copy)
        damaged += [key] if damage.found else []
    return damaged


def of_the_family(
    household: Household, scopes: Sequence[Scope] = ("family",)
) -> tuple[dict[str, object], list[str]]:
    """The documents to pass on, each of them sound, and the keys of those that were not."""
    documents, damaged = {}, []
    for key, stored in household.entries().items():
        kind_name, name = parts_of(key)
        kind, damage = KINDS.get(kind_name), Damage()
        if kind and (
            kind.scope not in scopes or erasures.is_forgotten(household, kind.about, name)
        ):
            continue
        if not kind or kind.is_later(stored):
            documents[key] = stored
        elif copy := _read(kind, stored, damage):
            documents[key] = kind.stored(copy)
        damaged += [key] if damage.found else []
    return documents, damaged


def _read(kind: Kind[Any], stored: object, damage: Damage) -> Copy[Any] | None:
    """Only its game's editor can tell whether a box's components are sound."""
    copy = kind.read(stored, damage)
    if copy and kind is BOX and copy.fields["game"] in game_names():
        from burrow.workshop import drafts

        game = find_game(copy.fields["game"])
        if not (game.workshop and drafts.is_draft(game, copy.fields["box"])):
            damage.found = True
            return None
    return copy
