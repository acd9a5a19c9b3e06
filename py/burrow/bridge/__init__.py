"""All that the page can ask of Python: JSON text in, JSON text out, and always synchronous.

Each public method is one request. The build writes the page's types from their annotations.
"""

import json
from functools import cache, cached_property

from burrow.bridge.boxes import BoxRequests
from burrow.bridge.home import HomeRequests
from burrow.bridge.table import TableRequests
from burrow.core.errors import BurrowError
from burrow.core.setup import find_game, game_names

LIVE_REQUESTS = (
    "keep_in_step",
    "invitation",
    "seat_taken",
    "rematch_by_link",
    "presents",
    "decide",
)


class Bridge(BoxRequests, HomeRequests, TableRequests):
    """One tab's Python."""

    def __call__(self, request: str) -> str:
        """Answers `[method, arguments]` with `{"value": …}` or `{"error": …}`."""
        method, arguments = json.loads(request)
        try:
            reply = {"value": getattr(self._owner(method), method)(**arguments)}
        except BurrowError as error:
            reply = {"error": {"message": str(error), "code": error.code, "details": error.details}}
        return json.dumps(reply, separators=(",", ":"), check_circular=False)

    def _owner(self, method: str) -> object:
        """Further requests are imported only when one is made, so that no game waits for them."""
        if hasattr(self, method):
            return self
        if method == "scene":
            return _scenes()
        return self._live if method in LIVE_REQUESTS else _corner()

    @cached_property
    def _live(self) -> object:
        from burrow.bridge.live import LiveRequests

        return LiveRequests(self)


call = Bridge()


def _corner() -> object:
    from burrow.bridge.corner import CornerRequests

    return CornerRequests()


@cache
def _scenes() -> object:
    from burrow.bridge.scenes import SceneRequests

    return SceneRequests()


def import_games() -> None:
    """So that a snapshot of Python's memory holds them too."""
    for name in game_names():
        find_game(name)
