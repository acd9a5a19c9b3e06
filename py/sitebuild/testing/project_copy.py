"""A copy of the project that a test or a benchmark may edit, and its own `build.py`."""

import re
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO, NamedTuple

from sitebuild.installing import VENV
from sitebuild.project import LITTER, NODE_MODULES, ROOT, WORK, BuildError

_FOLDERS = ("assets", "js", "py", "requirements", "tests")


class Serving(NamedTuple):
    url: str
    terminal: IO[str]


def copy_project(folder: Path) -> Path:
    for name in _FOLDERS:
        shutil.copytree(ROOT / name, folder / name, ignore=shutil.ignore_patterns(*LITTER))
    for path in ROOT.iterdir():
        if path.is_file() and not path.name.startswith("."):
            shutil.copy(path, folder)
    return equip(folder)


def equip(folder: Path) -> Path:
    """Lends it our packages, and our finished steps, which count wherever they still fit."""
    for stamp in WORK.glob("*.stamp"):
        shutil.copytree(stamp.with_suffix(""), folder / WORK.name / stamp.stem)
        shutil.copy(stamp, folder / WORK.name)
    for packages in (NODE_MODULES, VENV):
        (folder / packages.name).symlink_to(packages, target_is_directory=True)
    return folder


@contextmanager
def serving(project: Path) -> Iterator[Serving]:
    command = [sys.executable, str(project / "build.py"), "serve", "--port", "0"]
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, errors="replace"
    ) as process:
        try:
            assert process.stdout
            found = re.search(r"Play at (\S+)", read_until(process.stdout, "Play at"))
            assert found
            yield Serving(found[1], process.stdout)
        finally:
            process.terminate()


def read_until(terminal: IO[str], *wanted: str) -> str:
    """Up to the end of the next line that has one of these."""
    text = ""
    for line in terminal:
        text += line
        if any(words in line for words in wanted):
            return text
    raise BuildError(f"`serve` has ended:\n{text}")


def edit(path: Path, old: str, new: str) -> None:
    text = path.read_text(encoding="utf-8")
    if old not in text:
        raise BuildError(f"{path} does not hold {old!r}")
    path.write_text(text.replace(old, new), encoding="utf-8", newline="\n")
