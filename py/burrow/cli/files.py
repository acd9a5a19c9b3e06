"""Reads and writes saved games."""

import os
import shutil
from pathlib import Path

from burrow.cli.arguments import UsageError
from burrow.core.errors import RecordError
from burrow.core.record import MAX_BYTES
from burrow.exchange.transfer import read_file, write_file
from burrow.play.session import Session


class ChangedElsewhere(Exception):
    """Another program has written the file since this one read or wrote it."""


class GameFile:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._known: bytes | None = None  # what the file held when it was last read or written
        self._written = ""  # the same game, as this program would write it

    def load(self) -> Session:
        try:
            self._known = self._read()
            session = read_file(self._known).session()
        except OSError as error:
            raise UsageError(f"cannot read {self.path}: {error.strerror}") from None
        except RecordError as error:
            raise UsageError(f"{self.path}: {error}") from None
        self._written = write_file(session)
        return session

    def save(self, session: Session) -> None:
        """Replaces the file in one step, so that an interruption leaves the old game or the new."""
        text = write_file(session)
        if text == self._written:
            return
        target = Path(os.path.realpath(self.path))
        draft = target.with_name(f".burrow-{os.getpid()}")
        try:
            try:
                draft.write_bytes(text.encode())
                if target.exists():
                    shutil.copymode(target, draft)
                    # What this program was about to write when Ctrl-C came is no conflict.
                    if self._read() not in (self._known, text.encode()):
                        raise ChangedElsewhere
                draft.replace(target)
            finally:
                draft.unlink(missing_ok=True)
        except OSError as error:
            raise UsageError(f"cannot write {self.path}: {error.strerror}") from None
        self._known, self._written = text.encode(), text

    def _read(self) -> bytes:
        with self.path.open("rb") as file:
            return file.read(MAX_BYTES + 1)


def file_to_save(path: Path | None, resumed: GameFile | None) -> GameFile | None:
    """Only the game that is being resumed may be overwritten."""
    if not path:
        return resumed
    try:
        path.stat()
        if resumed and path.samefile(resumed.path):
            return resumed
    except FileNotFoundError:
        return GameFile(path)
    except OSError as error:
        raise UsageError(f"cannot write {path}: {error.strerror}") from None
    if path.is_dir():
        raise UsageError(f"{path} is a folder: give --save the name of a file")
    raise UsageError(f"{path} exists already: go on with --resume, or save under another name")
