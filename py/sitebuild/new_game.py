"""Writes a new game: a copy of the starter, under another name."""

import re
import shutil
from keyword import iskeyword
from pathlib import Path

from sitebuild.project import PACKAGE, BuildError, files_under, game_folders
from sitebuild.site import pictures, words

STARTER = Path(__file__).parent / "starter" / "pig"
LONGEST = 16  # so that the starter's lines still fit
_NOT_ON_WINDOWS = re.compile(r"con|prn|aux|nul|com\d|lpt\d")
_STARTERS_NAME = re.compile(rf'(?:^|(?<=")){STARTER.name}(?=[-/"])', re.MULTILINE)


def write(name: str, games: Path = PACKAGE / "games") -> Path:
    _check(name)
    folder = games / name
    if files_under(folder):
        raise BuildError(f"{folder} exists already")
    shutil.rmtree(folder, ignore_errors=True)  # Python's caches outlive a game that git removes
    title = name.replace("_", " ").title()
    for source in files_under(STARTER):
        text = _STARTERS_NAME.sub(name, source.read_text(encoding="utf-8"))
        copy = folder / source.relative_to(STARTER)
        copy.parent.mkdir(parents=True, exist_ok=True)
        text = re.sub(r"(?<=-title = ).+", title, text)
        copy.write_text(text, encoding="utf-8", newline="\n")
    return folder


def _check(name: str) -> None:
    if not re.fullmatch(rf"[a-z][a-z0-9_]{{1,{LONGEST - 1}}}", name):
        raise BuildError(
            f"a game cannot be called {name!r}: use 2 to {LONGEST} small letters, digits or _, "
            "beginning with a letter, as in connect_four"
        )
    if name in game_folders():
        raise BuildError(f"there is a game called {name} already")
    # Its messages begin with `name-` and its pictures with `name/`, so nobody else's may.
    taken = {message.partition("-")[0] for message in words.ids() if "-" in message}
    taken |= {*pictures.folders(), *pictures.NOT_FOLDERS, STARTER.name, "conformance", "pictures"}
    taken |= {"build", "dist", "node_modules"}  # which tools skip
    if name in taken or iskeyword(name) or _NOT_ON_WINDOWS.fullmatch(name):
        raise BuildError(f"the name {name} is in use for something else: try {name[:11]}_game")


def main(name: str) -> None:
    folder = write(name)
    print(f"The game is in {folder}")
    print("Run `python build.py serve` to play it, and read docs/adding-a-game.md to change it.")
