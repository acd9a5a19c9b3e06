"""The table of Hallo Dachs!, as everybody sees it."""

from burrow.games.dachs.scene.captions import fate, prompt, tell
from burrow.games.dachs.scene.direction import direct
from burrow.games.dachs.scene.idle import fidget, poke
from burrow.games.dachs.scene.still import backdrop, finale, items

__all__ = ["backdrop", "direct", "fate", "fidget", "finale", "items", "poke", "prompt", "tell"]
