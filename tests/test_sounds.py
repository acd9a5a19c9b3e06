"""What a timeline may cue is what the page can play."""

import json
from typing import get_args

from burrow.core.sounds import Sound
from sitebuild.project import ASSETS


def test_every_sound_has_a_recipe_and_every_recipe_a_name():
    recipes = json.loads((ASSETS / "sounds.json").read_bytes())
    assert sorted(recipes) == sorted(get_args(Sound))
