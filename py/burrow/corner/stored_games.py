"""Every game on the device, a page at a time."""

import json
from collections.abc import Sequence
from typing import TypedDict

from burrow.documents import shapes
from burrow.documents.household import Household
from burrow.documents.store import KeyRange
from burrow.household import device, erasures, games
from burrow.play.seats import SeatFields

PAGE = 20
_TIMES = KeyRange(games.PREFIX, fields=("updated", "damaged"))


class _Times(TypedDict):
    updated: float
    damaged: bool


class StoredGame(TypedDict):
    game: str
    seats: Sequence[SeatFields]
    scores: Sequence[int]
    updated: float
    isOver: bool


class StoredGames(TypedDict):
    page: int
    pages: int
    games: list[tuple[str, StoredGame | None]]  # by id; None if it cannot be opened


def page_of(household: Household, wanted: int) -> StoredGames:
    """The damaged come first, and then the latest."""
    times = {
        key.removeprefix(games.PREFIX): shapes.read(_Times, stored)
        or _Times(updated=0, damaged=True)
        for key, stored in household.store.scan(_TIMES).items()
    }
    ids = sorted(times.keys() - _erased(household), key=lambda it: _order(it, times[it]))
    pages = max(1, -(-len(ids) // PAGE))
    page = min(wanted, pages - 1)
    ids = ids[PAGE * page : PAGE * (page + 1)]
    household.store.require(games.PREFIX + save_id for save_id in ids)
    return StoredGames(page=page, pages=pages, games=[(it, _shown(household, it)) for it in ids])


def rescue(household: Household, save_id: str) -> str:
    """Whatever can be had of a damaged save: its record, or else all of it."""
    stored = household.store.get(games.PREFIX + save_id)
    record = stored.get("record") if isinstance(stored, dict) else stored
    return record if isinstance(record, str) else json.dumps(stored)


def _order(save_id: str, times: _Times) -> tuple[bool, float, str]:
    return bool(times["updated"]) and not times["damaged"], -times["updated"], save_id


def _erased(household: Household) -> set[str]:
    """Who played each game is read only while somebody is in the trash."""
    subjects = [name for names in erasures.acts(household).values() for name in names]
    named = erasures.ids(household.names(erasures.ERASURE), "game")
    erased = {name for name in named if erasures.is_erased(household, "game", name)}
    if erasures.ids(subjects, "person") or device.of(household)["sweeps"]:
        saves = games.summaries(household).values()
        erased |= {save["id"] for save in saves if save and games.is_erased(household, save)}
    return erased


def _shown(household: Household, save_id: str) -> StoredGame | None:
    if not (save := games.sound(save_id, household.store.get(games.PREFIX + save_id))):
        return None
    return StoredGame(
        game=save["game"],
        seats=games.dressed(household, save)["seats"],
        scores=save["scores"],
        updated=save["updated"],
        isOver=save["toMove"] is None,
    )
