"""Arguments that several commands share, and errors that fit on one line."""

import argparse
from pathlib import Path
from typing import NoReturn

from burrow.core.box import MAX_BOX_BYTES
from burrow.core.errors import RecordError, quote
from burrow.core.record import parse_json
from burrow.exchange import box_file


class UsageError(Exception):
    """Something that the user can put right."""


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise UsageError(f"{message} (see '{self.prog} --help')")


def comma_list(text: str) -> list[str]:
    return [entry.strip() for entry in text.split(",")]


def positive(text: str) -> int:
    if not (text.isascii() and text.isdigit() and 0 < int(text) <= 10**9):
        raise argparse.ArgumentTypeError(f"use a whole number from 1 to 10^9, not {quote(text)}")
    return int(text)


def add_option_argument(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--option",
        action="append",
        default=[],
        type=_name_and_value,
        metavar="NAME=VALUE",
        help="a house rule; may be given several times",
    )


def add_box_argument(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--box", type=_box_in_file, metavar="FILE", help="other components, as a JSON object"
    )


def _box_in_file(name: str) -> dict[str, object]:
    try:
        with Path(name).open("rb") as file:
            data = file.read(MAX_BOX_BYTES + 1)
        if len(data) > MAX_BOX_BYTES:
            raise UsageError(f"{name}: a box may hold at most 1 MB")
        box = parse_json(data, "box")
        box = box_file.read(box).box if isinstance(box, dict) else box
    except OSError as error:
        raise UsageError(f"cannot read {name}: {error.strerror}") from None
    except RecordError as error:
        raise UsageError(f"{name}: {error}") from None
    if not isinstance(box, dict):
        raise UsageError(f"{name}: a box is a JSON object, in curly brackets")
    return box


def _name_and_value(text: str) -> tuple[str, str]:
    name, equals, value = text.partition("=")
    if not equals:
        raise argparse.ArgumentTypeError(f"write NAME=VALUE, not {quote(text)}")
    return name.strip(), value.strip()
