"""All that the page can ask of Python: JSON text in, JSON text out, and always synchronous.

Each public method is one request. One that takes the household is asked by way of `transact`. The
build writes the page's types from their annotations.
"""

import json
from collections.abc import Callable, Mapping
from functools import partial
from importlib import import_module

from burrow.bridge.starting import StartingRequests
from burrow.bridge.table import TableRequests
from burrow.core.errors import BurrowError
from burrow.core.setup import find_game, game_names
from burrow.documents.store import Stored
from burrow.keeping import transaction
from burrow.keeping.transaction import Reply

# By module, the class of further requests. No game's start waits for these: they are imported in
# this order, and only until one has the request that is made.
PARTS = {
    "endings": "EndingRequests",
    "scenes": "SceneRequests",
    "exchange": "ExchangeRequests",
    "boxes": "BoxRequests",
    "live": "LiveRequests",
    "corner": "CornerRequests",
    "jobs": "JobRequests",
    "pairing": "PairingRequests",
}
# Imported ahead while nobody taps, one at a time, so that a tap waits for one at most.
SOON_NEEDED = (
    "burrow.bridge.scenes",
    "burrow.scenes.journey.stop_scene",
    "burrow.scenes.burrow.burrow_scene",
    "burrow.scenes.burrow.pick_scene",
    "burrow.bridge.endings",
    "burrow.table.ending_table",
    "burrow.household.counting",
)


def part(module: str) -> type:
    requests: type = getattr(import_module(f"{__name__}.{module}"), PARTS[module])
    return requests


def _import_journey(game: str) -> object:
    return find_game(game).journey and import_module(f"burrow.games.{game}.journey")


class Bridge(StartingRequests, TableRequests):
    """One tab's Python."""

    def __init__(self) -> None:
        self._parts: dict[str, object] = {}

    def __call__(self, request: str) -> str:
        """Answers `[method, arguments]` with `{"value": …}` or `{"error": …}`."""
        method, arguments = json.loads(request)
        try:
            reply = {"value": getattr(self._owner(method), method)(**arguments)}
        except BurrowError as error:
            reply = {"error": {"message": str(error), "code": error.code, "details": error.details}}
        return json.dumps(reply, separators=(",", ":"), check_circular=False)

    def transact(self, request: str, given: Mapping[str, object], stored: Stored) -> Reply:
        work = getattr(self._owner(request), request)
        return transaction.transact(stored, lambda household: work(household, **given))

    def warm_up(self, step: int) -> bool:
        """Readies something that a child will soon need, and gives whether there is more."""
        games = game_names()
        loads: list[Callable[[], object]] = [
            *(partial(find_game, name) for name in games),
            *(partial(_import_journey, name) for name in games),
            *(partial(import_module, name) for name in SOON_NEEDED),
        ]
        if step < len(loads):
            loads[step]()
            return True
        from burrow.bridge import practice  # it needs those modules

        return practice.take_step(step - len(loads))

    def _owner(self, method: str) -> object:
        if hasattr(self, method):
            return self
        module = next(name for name in PARTS if hasattr(part(name), method))
        if module not in self._parts:
            self._parts[module] = part(module)(self) if module == "live" else part(module)()
        return self._parts[module]


call = Bridge()


def import_games(only: str = "") -> None:
    """So that a snapshot of Python's memory holds them too."""
    for name in game_names():
        if only in ("", name):
            find_game(name)
