"""The README's moving pictures: a few turns of each quick game. Needs `requirements/media.txt`.

With `py` on the path: `python -m sitebuild.screenshots.readme_animations`.
"""

from collections.abc import Iterator
from importlib import import_module
from io import BytesIO

import burrow
from burrow.cli.words import Words
from burrow.table.frames import Frame
from sitebuild.project import ROOT
from sitebuild.screenshots import strips
from sitebuild.site import headless_table

FRAME_MS = 70
LENGTH_MS = 12_000
THOUGHT_MS = 350
AT_ONCE = 5  # frames on one sheet, which is one row
# The seed, and how many frames go by before the film begins.
TAKES = {"dachs": (3, 30), "hugo": (4, 10)}


def moments(frames: list[Frame]) -> Iterator[strips.Moment]:
    for frame in frames:
        length = frame["timeline"]["length"] + THOUGHT_MS * (frame["next"] == "person")
        for time in range(0, length, FRAME_MS):
            yield strips.Moment(frame["items"], frame["timeline"], time)


def main() -> None:
    image = import_module("PIL.Image")
    width, height = headless_table.PHONE
    with strips.studio() as studio:
        for game, (seed, skipped) in TAKES.items():
            plan = burrow.suggest(game, ["little", "easy"], seed)
            match = burrow.new_match(game, 2, seed, plan.options, plan.box)
            match.meta["quick"] = {"options": {}}
            headless_table.seated(match, ["human", "easy"])
            frames = [frame for frame, _ in headless_table.play_through(match, people="expert")]
            shown = list(moments(frames[skipped:]))[: LENGTH_MS // FRAME_MS]
            pictures = []
            for first in range(0, len(shown), AT_ONCE):
                some = shown[first : first + AT_ONCE]
                png = studio.sheet(frames[0], headless_table.PHONE, Words(match, "en"), some)
                sheet = image.open(BytesIO(png)).convert("RGB")
                lefts = range(0, len(some) * (width + strips.GAP), width + strips.GAP)
                pictures += [sheet.crop((left, 0, left + width, height)) for left in lefts]
            how = {"save_all": True, "duration": FRAME_MS, "quality": 60, "kmax": 0}
            pictures[0].save(ROOT / "docs" / f"{game}.webp", append_images=pictures[1:], **how)


if __name__ == "__main__":
    main()
