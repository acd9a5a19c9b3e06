"""Keeps the game in which somebody's own bot went wrong, and says how to see that again."""

from collections.abc import Sequence
from contextlib import suppress
from itertools import count
from pathlib import Path
from tempfile import gettempdir

from burrow.cli.arguments import UsageError
from burrow.cli.entrants import is_function
from burrow.cli.shell import resume_arguments
from burrow.core.game import LEVELS
from burrow.core.match import Match
from burrow.play.seats import HUMAN


def explained(fault: str, match: Match, seats: Sequence[str], file: Path | None) -> UsageError:
    """`match` stands where the bot had to choose. Unless it is in `file`, it gets one."""
    message = f"{fault.rstrip('.')}. It had seat {match.to_move}, and the seed is {match.seed}."
    if not (file := file or _keep(match)):
        return UsageError(f"{message} The record, which could not be saved: {match.dumps()}")
    # `play` knows no baselines.
    playable = [seat if is_function(seat) or seat in LEVELS else HUMAN for seat in seats]
    again = f"burrow play --resume {resume_arguments(file, playable)}"
    return UsageError(f"{message} To see it again: {again}")


def _keep(match: Match) -> Path | None:
    stem, record = f"{match.game}-{match.seed}", match.dumps().encode()
    with suppress(OSError):
        return _write_new(Path(), stem, record)
    with suppress(OSError):
        return _write_new(Path(gettempdir()), stem, record)
    return None


def _write_new(folder: Path, stem: str, record: bytes) -> Path:
    """The same fault twice leaves one file, and no other is overwritten."""
    paths = (folder / f"{stem}{f'-{number}' * (number > 1)}.json" for number in count(1))
    path = next(path for path in paths if not path.exists() or path.read_bytes() == record)
    path.write_bytes(record)
    return path
