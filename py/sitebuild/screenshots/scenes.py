"""Strips of a scene outside a game, drawn by the page's renderer without Pyodide.

With `py` on the path: `python -m sitebuild.screenshots.scenes "map?game=dachs" --won 7`.
"""

import argparse
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import cast
from urllib.parse import parse_qsl

import burrow
from burrow.cli.words import Words
from burrow.core.journey import journey_of
from burrow.core.setup import find_game, game_names
from burrow.documents.household import Household, holding
from burrow.household import journeys, people
from burrow.scenes.frames import SceneFrame, SceneInput, next_frame, open_scene
from burrow.table.frames import Frame
from burrow.table.playback import Size
from sitebuild.project import WORK
from sitebuild.screenshots.strips import Moment, Studio, studio


def household_with_child(won: int) -> tuple[Household, str]:
    """With one little child, who has won so many stops of each journey."""
    household = holding({})
    child = people.add(household, people.new_look(household, "little"))["id"]
    for game in (game for game in map(find_game, game_names()) if game.journey):
        for stop in journey_of(game).stops[:won]:
            journeys.record(household, child, game.name, stop.name, won=True)
    return household, child


def frames(
    name: str, household: Household, query: Mapping[str, str], size: Size, taps: Sequence[str] = ()
) -> Iterator[SceneFrame]:
    """Each with its backdrop, and those that follow by themselves too."""
    scene = open_scene(name, household, query, size)
    for told in (SceneInput(kind="enter"), *(SceneInput(kind="tap", what=tap) for tap in taps)):
        yield (frame := next_frame(scene, told))
        while follow := frame["follow"]:
            yield (frame := next_frame(scene, SceneInput(kind="tap", what=follow)))


def strip(into: Studio, frame: SceneFrame, size: Size, count: int) -> bytes:
    """A count of 1 gives the still picture."""
    timeline, words = frame["timeline"], Words(burrow.new_match(game_names()[0]), "en")
    shares = [index / (count - 1) for index in range(count)] if count > 1 else [1]
    moments = [Moment(frame["items"], timeline, timeline["length"] * it) for it in shares]
    return into.sheet(cast(Frame, frame), size, words, moments, 1 if count == 1 else 0.6)


def main() -> None:
    parser = argparse.ArgumentParser("python -m sitebuild.screenshots.scenes", description=__doc__)
    parser.add_argument("address", help="what follows #/scene/, without the person")
    parser.add_argument("taps", nargs="*", metavar="ACTION")
    parser.add_argument("--won", type=int, default=0, help="stops of each journey; default: 0")
    parser.add_argument("--size", default="360x640", help="default: 360x640")
    parser.add_argument("--frames", type=int, default=1, help="in each strip; default: 1")
    parser.add_argument("--out", type=Path, default=WORK / "strips")
    given = parser.parse_args()
    (name, _, search), (household, child) = (
        given.address.partition("?"),
        household_with_child(given.won),
    )
    width, height = map(int, given.size.split("x"))
    query = {"person": child, **dict(parse_qsl(search))}
    given.out.mkdir(parents=True, exist_ok=True)
    with studio() as into:
        for number, frame in enumerate(frames(name, household, query, (width, height), given.taps)):
            path = given.out / f"scene-{name}-{number}-{given.size}.png"
            path.write_bytes(strip(into, frame, (width, height), given.frames))
            print(path)


if __name__ == "__main__":
    main()
