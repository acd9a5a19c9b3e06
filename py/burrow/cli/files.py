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


def save(match: Match, path: Path) -> None:
    """Replace the file in one step, so that an interruption leaves the old game or the new."""
    target = path.resolve()
    draft = target.with_name(f".{target.name}.{os.getpid()}")
    try:
        try:
            draft.write_bytes(match.dumps().encode())
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise UsageError(f"cannot write {path}: {error.strerror}") from None
