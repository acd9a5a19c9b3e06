"""The table of Hugo, as the people at one screen see it."""

from burrow.games.hugo.scene.aside import skips
from burrow.games.hugo.scene.captions import fate, prompt, sits_out, tell
from burrow.games.hugo.scene.direction import direct
from burrow.games.hugo.scene.idle import fidget, poke
from burrow.games.hugo.scene.still import backdrop, finale, items

__all__ = [
    "backdrop",
    "direct",
    "fate",
    "fidget",
    "finale",
    "items",
    "poke",
    "prompt",
    "sits_out",
    "skips",
    "tell",
]
