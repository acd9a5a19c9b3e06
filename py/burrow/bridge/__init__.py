"""All that the page can ask of Python: JSON text in, JSON text out, and always synchronous.

Each public method is one request. The build writes the page's types from their annotations.
"""

import json
from functools import cache

from burrow.bridge.boxes import BoxRequests
from burrow.bridge.home import HomeRequests
from burrow.bridge.live import LiveRequests
from burrow.core.errors import BurrowError
from burrow.core.setup import find_game, game_names


class Bridge(BoxRequests, HomeRequests, LiveRequests):
    """One tab's Python."""

    def __call__(self, request: str) -> str:
        """Answers `[method, arguments]` with `{"value": …}` or `{"error": …}`."""
        method, arguments = json.loads(request)
        try:
            owner = self if hasattr(self, method) else _scenes() if method == "scene" else _corner()
            reply = {"value": getattr(owner, method)(**arguments)}
        except BurrowError as error:
            reply = {"error": {"message": str(error), "code": error.code, "details": error.details}}
        return json.dumps(reply, separators=(",", ":"), check_circular=False)


call = Bridge()


def _corner() -> object:
    """Its requests are imported only when one is made, so that no game waits for them."""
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
