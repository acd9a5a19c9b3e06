"""The one request of the screen for scenes outside a game."""

from collections.abc import Mapping
from time import time_ns

from burrow.core.scene import Rect
from burrow.documents.household import Household
from burrow.scenes.base_scene import BaseScene
from burrow.scenes.frames import SceneFrame, SceneInput, next_frame, open_scene
from burrow.table.playback import Size, by_id, without_known


class SceneRequests:
    _scene: BaseScene | None = None
    _last: SceneFrame | None = None  # the page may lack it, if its transaction failed

    def scene(
        self,
        household: Household,
        name: str,
        query: Mapping[str, str],
        size: Size,
        painted: str,
        told: SceneInput,
        has: int = 0,
    ) -> SceneFrame:
        """Every request says which scene it is for, so that a new Python can carry on.

        `has` is the number of the frame on show. Numbers begin with the time, so that a new
        Python's are not an earlier one's.
        """
        if told["kind"] == "enter" or not self._scene:
            self._scene = open_scene(name, household, query, size)
        self._scene.household, self._scene.board = household, Rect(0, 0, *size)
        last = self._last
        frame = self._last = next_frame(self._scene, told, painted)
        frame["number"] = last["number"] + 1 if last else time_ns() // 1000
        return without_known(frame, by_id(last["items"]) if last and last["number"] == has else {})
