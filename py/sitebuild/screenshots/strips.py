"""Strips of frames for each kind of event, drawn by the page's renderer without Pyodide.

`python build.py screenshots` writes them for the rulebook's games. For any other, with `py` on the
path: `python -m sitebuild.screenshots.strips dachs Found --size 640x312 --option together=9`.
"""

import argparse
import base64
import json
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from playwright.sync_api import Page

import burrow
from burrow.cli.arguments import add_option_argument, comma_list
from burrow.cli.words import Words
from burrow.core.scene import Item
from burrow.core.timeline import Script
from burrow.table.frames import Frame
from burrow.table.playback import Size
from sitebuild.project import WORK
from sitebuild.site import assemble, headless_table, pictures, scripts
from sitebuild.testing import driving

WIDEST_SHEET = 1900
GAP = 4  # between the pictures of a sheet
_PAGE = """<!doctype html><link rel="stylesheet" href="{styles}">
<script type="application/json" id="site">{site}</script>
<script type="module" src="{script}"></script>"""


class Moment(NamedTuple):
    items: Sequence[Item]
    timeline: Script
    time: float
    note: str = ""


class Studio:
    def __init__(self, page: Page) -> None:
        self._page = page

    def sheet(
        self, opening: Frame, size: Size, words: Words, moments: Sequence[Moment], scale: float = 1
    ) -> bytes:
        """The moments as one PNG, on the backdrop of the table's opening frame."""
        assert opening["backdrop"]
        job = {
            "backdrop": opening["backdrop"].items,
            "size": size,
            "names": words.names,
            "moments": [moment._asdict() for moment in moments],
            "columns": min(len(moments), max(1, int(WIDEST_SHEET / scale / size[0]))),
            "scale": scale,
            "gap": GAP,
        }
        picture = self._page.evaluate("(job) => strip(JSON.parse(job))", json.dumps(job))
        return base64.b64decode(picture)


@contextmanager
def studio() -> Iterator[Studio]:
    files = assemble.Files()
    for name, content in scripts.strips().files.items():
        files.add(name, name, content, hashed=name.endswith(".woff2"))
    for pack, content in pictures.packs(()).items():
        files.add(f"pictures-{pack}", f"pictures-{pack}.json", content)
    index = json.dumps({"files": files.index, "languages": {}, "relays": []})
    html = _PAGE.format(styles=files.url("styles.css"), script=files.url("strips.js"), site=index)
    with TemporaryDirectory() as folder:
        Path(folder, assemble.FOLDER).mkdir()
        for url, content in (files.contents | {"index.html": html.encode()}).items():
            Path(folder, url).write_bytes(content)
        with driving.served(Path(folder)) as server, driving.launched() as browser:
            page = browser.new_page()
            page.goto(server.url)
            yield Studio(page)


def moments(items: Sequence[Item], timeline: Script, words: Words, count: int) -> list[Moment]:
    """Evenly spaced, each with the sounds since the last and the line. One alone is the still."""
    found, line, cues = [], "", list(timeline["cues"])
    for index in range(count):
        time, sounds = timeline["length"] * (index / (count - 1) if count > 1 else 1), []
        while cues and cues[0]["at"] <= time:
            cue = cues.pop(0)
            sounds += [cue["sound"]] if "sound" in cue else []
            line = words.text(cue["line"]["message"]) if "line" in cue else line
        found.append(Moment(items, timeline, time, f"{time:.0f} ms  {' '.join(sounds)}\n{line}"))
    return found


def kinds(match: burrow.Match, size: Size) -> Iterator[tuple[str, Frame, Script]]:
    """Each frame of a game with the name of its kind, and what the table does while it waits."""
    last = "start"
    for frame, table in headless_table.play_through(match, size):
        if event := table.event:
            last = type(event).__name__
            yield f"{last}-{table.history.seats[event.seat].level}", frame, frame["timeline"]
            continue
        yield f"rest-{frame['next']}-after-{last}", frame, frame["timeline"]
        for number in (1, 2) if frame["next"] == "person" else ():
            idle = table.fidget(number)
            yield (
                f"fidget-{number}-after-{last}",
                frame | {"items": idle["items"]},
                idle["timeline"],
            )


def write(
    into: Studio, match: burrow.Match, size: Size, out: Path, only: Sequence[str], count: int = 10
) -> Iterator[Path]:
    """A strip of the first frame of each kind that has one of these words in its name."""
    words, opening, done = Words(match, "en"), None, set()
    for kind, frame, timeline in kinds(match, size):
        opening = opening or frame
        if kind in done or (only and not any(word in kind for word in only)):
            continue
        done.add(kind)
        shown = moments(frame["items"], timeline, words, count if timeline["tracks"] else 1)
        path = out / f"strip-{match.game}{match.players}-{kind}-{size[0]}x{size[1]}.png"
        scale = min(1, 900 / size[0]) if len(shown) > 1 else 2 if size[0] < 700 else 1
        path.write_bytes(into.sheet(opening, size, words, shown, scale))
        yield path


def main() -> None:
    parser = argparse.ArgumentParser(
        prog="python -m sitebuild.screenshots.strips", description=__doc__
    )
    parser.add_argument("game")
    parser.add_argument("only", nargs="*", metavar="WORD", help="only kinds with one in the name")
    parser.add_argument("--seats", type=comma_list, default="human,easy")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--box", type=Path, metavar="FILE")
    add_option_argument(parser)
    parser.add_argument("--size", default="360x588", help="of the board; default: 360x588")
    parser.add_argument("--frames", type=int, default=10, help="1 gives stills; default: 10")
    parser.add_argument("--out", type=Path, default=WORK / "strips")
    given = parser.parse_args()
    box = json.loads(given.box.read_bytes()) if given.box else None
    match = burrow.new_match(given.game, len(given.seats), given.seed, dict(given.option), box)
    width, height = map(int, given.size.split("x"))
    given.out.mkdir(parents=True, exist_ok=True)
    with studio() as into:
        match = headless_table.seated(match, given.seats)
        for path in write(into, match, (width, height), given.out, given.only, given.frames):
            print(path)


if __name__ == "__main__":
    main()
