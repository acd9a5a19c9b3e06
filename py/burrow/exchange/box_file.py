"""A box in a file: bare, or with its game and its name. See docs/formats.md."""

import re
from typing import NamedTuple

from burrow.core.box import BoxData
from burrow.core.errors import RecordError

KIND = "burrow-box"
VERSION = 1


class BoxFile(NamedTuple):
    game: object  # None if the file does not say
    name: object
    box: object  # not checked yet


def write(game: str, name: str, box: BoxData) -> dict[str, object]:
    return {"kind": KIND, "version": VERSION, "game": game, "name": name, "box": box}


def read(given: BoxData) -> BoxFile:
    fields = {key.strip().lower(): value for key, value in given.items()}
    if _tidy(fields.get("kind")) != KIND:
        return BoxFile(None, "", _tidy(given))
    version = _tidy(fields.get("version"))
    if type(version) is int and version > VERSION:
        raise RecordError("the box needs a newer Burrow", "newer")
    return BoxFile(_tidy(fields.get("game")), fields.get("name"), _tidy(fields.get("box")))


def _tidy(value: object) -> object:
    """Letter case, stray spaces, `6.0` and `"6"` make no difference."""
    if isinstance(value, dict):
        tidied = {key.strip().lower(): _tidy(each) for key, each in value.items()}
        return tidied if len(tidied) == len(value) else value  # neither of two may win unseen
    if isinstance(value, list):
        return [_tidy(each) for each in value]
    if isinstance(value, str):
        text = ":".join(" ".join(side.split()) for side in value.lower().split(":"))
        return _tidy(float(text)) if re.fullmatch(r"\d{1,9}(\.\d+)?", text, re.ASCII) else text
    return int(value) if isinstance(value, float) and value.is_integer() else value
