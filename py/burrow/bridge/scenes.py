"""The one request of the screen for scenes outside a game."""

from collections.abc import Mapping

from burrow.core.scene import Rect
from burrow.documents.household import Household
from burrow.scenes.base_scene import BaseScene
from burrow.scenes.frames import SceneFrame, SceneInput, next_frame, open_scene
from burrow.table.frames import Size


class SceneRequests:
    _scene: BaseScene | None = None

    def scene(
        self,
        household: Household,
        name: str,
        query: Mapping[str, str],
        size: Size,
        painted: str,
        told: SceneInput,
    ) -> SceneFrame:
        """Every request says which scene it is for, so that a new Python can carry on."""
        if told["kind"] == "enter" or not self._scene:
            self._scene = open_scene(name, household, query, size)
        self._scene.household, self._scene.board = household, Rect(0, 0, *size)
        return next_frame(self._scene, told, painted)
