"""Reads and writes saved games."""

import os
from pathlib import Path

from burrow.cli.arguments import UsageError
from burrow.core.errors import RecordError
from burrow.core.match import Match, loads
from burrow.core.record import MAX_BYTES


def load(path: Path) -> Match:
    try:
        with path.open("rb") as file:
            return loads(file.read(MAX_BYTES + 1))
    except OSError as error:
        raise UsageError(f"cannot read {path}: {error.strerror}") from None
    except RecordError as error:
        raise UsageError(f"{path}: {error}") from None


def check_free(path: Path, resumed: Path | None) -> None:
    """Only the game that is being resumed may be overwritten."""
    try:
        path.stat()
        if resumed and path.samefile(resumed):
            return
    except FileNotFoundError:
        return
    except OSError as error:
        raise UsageError(f"cannot write {path}: {error.strerror}") from None
    if path.is_dir():
        raise UsageError(f"{path} is a folder: give --save the name of a file")
    raise UsageError(f"{path} exists already: go on with --resume, or save under another name")


def save(match: Match, path: Path) -> None:
    """Replace the file in one step, so that an interruption leaves the old game or the new."""
    target = Path(os.path.realpath(path))
    draft = target.with_name(f".burrow-{os.getpid()}")
    try:
        try:
            draft.write_bytes(match.dumps().encode())
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise UsageError(f"cannot write {path}: {error.strerror}") from None
