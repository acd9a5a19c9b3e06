"""The one request of the screen for scenes outside a game."""

from collections.abc import Mapping
from typing import TypedDict

from burrow.core.scene import Rect
from burrow.family.device import Change, Documents
from burrow.family.home import Home
from burrow.scenes.base_scene import BaseScene
from burrow.scenes.frames import SceneFrame, SceneInput, next_frame, open_scene
from burrow.table.frames import Size


class SceneAnswer(TypedDict):
    frame: SceneFrame
    change: Change


class SceneRequests:
    _scene: BaseScene | None = None

    def scene(
        self,
        name: str,
        query: Mapping[str, str],
        home: Documents,
        size: Size,
        painted: str,
        told: SceneInput,
    ) -> SceneAnswer:
        """Every request says which scene it is for, so that a new Python can carry on."""
        household = Home(home)
        if told["kind"] == "enter" or not self._scene:
            self._scene = open_scene(name, household, query, size)
        self._scene.home, self._scene.board = household, Rect(0, 0, *size)
        frame = next_frame(self._scene, told, painted)
        return SceneAnswer(frame=frame, change=household.change())
