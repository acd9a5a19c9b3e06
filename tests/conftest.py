"""Registers the starter game, which is found like any other: as a folder on the games' path."""

from pathlib import Path

import pytest

import burrow.games
from burrow.core.setup import game_names

burrow.games.__path__.append(str(Path(__file__).parents[1] / "py" / "sitebuild" / "starter"))
pytest.register_assert_rewrite(
    "support", *(f"burrow.games.{name}.conformance" for name in game_names())
)
