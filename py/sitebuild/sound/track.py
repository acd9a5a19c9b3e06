"""All sounds, one after another, in `assets/sounds.mp3`.

The file is in the repository, so that a build needs no encoder. After changing a recipe, install
`requirements/media.txt` and run `python -m sitebuild.sound.track` in the folder `py`.
"""

import json
from math import sin, tau
from pathlib import Path
from typing import NamedTuple

from sitebuild.project import ASSETS, fingerprint
from sitebuild.sound import mp3, synth

RECIPES, FILE = ASSETS / "sounds.json", ASSETS / "sounds.mp3"
RATE = 24000
KILOBITS = 40
GAP_MS = 80
# Decoders put different lengths of silence first. The page counts from this beep, as it finds it.
BEEP = [0.9 * sin(tau * 1000 * at / RATE) for at in range(RATE // 100)]


class Clip(NamedTuple):
    start: int  # ms after the beep begins
    length: int
    spread: float  # by how much its pitch may vary


def layers() -> dict[str, list[synth.Layer]]:
    recipes = json.loads(RECIPES.read_bytes())
    return {name: [synth.Layer(**it) for it in each["layers"]] for name, each in recipes.items()}


def clips() -> dict[str, Clip]:
    recipes, found, start = json.loads(RECIPES.read_bytes()), {}, 2 * GAP_MS
    for name, own in layers().items():
        # Tunes vary less, so that one is in tune with the next.
        found[name] = Clip(start, synth.length_ms(own), 0.004 if "tune" in recipes[name] else 0.05)
        start += found[name].length + GAP_MS
    return found


def tag() -> bytes:
    return mp3.tag(fingerprint([RECIPES, Path(synth.__file__), Path(__file__)]))


def main() -> None:
    samples = list(BEEP)
    for clip, own in zip(clips().values(), layers().values(), strict=True):
        samples += [0] * (clip.start * RATE // 1000 - len(samples)) + synth.render(own, RATE)
    FILE.write_bytes(mp3.encode([0] * (RATE // 10) + samples, RATE, KILOBITS) + tag())


if __name__ == "__main__":
    main()
