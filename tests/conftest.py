"""Registers the third game, which is found like any other: as a folder on the games' path."""

from pathlib import Path

import pytest

import burrow.games

pytest.register_assert_rewrite("support")
burrow.games.__path__.append(str(Path(__file__).parent / "third_game"))
