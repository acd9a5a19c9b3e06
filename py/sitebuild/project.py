"""Where things are, and how a step runs programs and remembers its work."""

import hashlib
import json
import os
import shutil
import subprocess
import sys
import time
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from contextlib import contextmanager
from difflib import get_close_matches
from pathlib import Path

import burrow.games

ROOT = Path(__file__).resolve().parents[2]
PACKAGE = ROOT / "py" / "burrow"
ASSETS = ROOT / "assets"
NODE_MODULES = ROOT / "node_modules"
NODE_SCRIPTS = Path(__file__).parent / "node"
WORK = ROOT / ".build"
DIST = ROOT / "dist"
LITTER = {"__pycache__", ".DS_Store", "Thumbs.db", "desktop.ini"}
MOST_CHOICES = 30


class BuildError(Exception):
    """A failure that is explained in full by its message."""


def no_such(kind: str, name: str, known: Collection[str]) -> str:
    """Names all the choices or, of very many, the most alike."""
    few = len(known) <= MOST_CHOICES
    choices = ", ".join(get_close_matches(name, known, MOST_CHOICES if few else 8, cutoff=0))
    return f"there is no {kind} {name!r}: {'use one of' if few else 'the nearest are'} {choices}"


def game_folders() -> dict[str, Path]:
    """By name, and without running any game's code."""
    found = (file for path in burrow.games.__path__ for file in Path(path).glob("*/__init__.py"))
    return {file.parent.name: file.parent for file in sorted(found)}


@contextmanager
def announced(what: str) -> Iterator[None]:
    print(f"{what} ...", flush=True)
    began = time.monotonic()
    yield
    if (seconds := time.monotonic() - began) >= 2:
        print(f"  done in {seconds:.0f} s", flush=True)


def run(
    *command: str | Path,
    quiet: bool = True,
    stdin: str | None = None,
    environment: Mapping[str, str] | None = None,
) -> str:
    """Run a program in the project's folder. A quiet one shows its output only if it fails."""
    done = subprocess.run(
        command,
        cwd=ROOT,
        input=stdin,
        capture_output=quiet,
        encoding="utf-8",
        errors="replace",
        env={**os.environ, **(environment or {})},
        check=False,
    )
    if done.returncode:
        if quiet:
            print(done.stdout, done.stderr, sep="", file=sys.stderr)
        raise BuildError(f"this failed: {' '.join(map(str, command))}")
    return done.stdout or ""


def run_node(script: str, job: Mapping[str, object]) -> str:
    """Run one of the scripts in node/, which reads its job as JSON."""
    return run("node", NODE_SCRIPTS / script, stdin=json.dumps(job, default=str))


def files_under(*folders: Path) -> list[Path]:
    found = (path for folder in folders for path in folder.rglob("*") if path.is_file())
    ours = (path for path in found if LITTER.isdisjoint(path.parts))
    return sorted(ours, key=lambda path: path.parts)  # paths themselves ignore case on Windows


def fingerprint(files: Iterable[Path]) -> str:
    digest = hashlib.sha256()
    for path in files:
        digest.update(path.relative_to(ROOT).as_posix().encode())
        digest.update(hashlib.sha256(path.read_bytes()).digest())
    return digest.hexdigest()


def cached(
    name: str,
    what: str,
    inputs: Iterable[Path],
    make: Callable[[Path], object],
    *,
    stale_will_do: bool = False,
) -> Path:
    """The folder that `make` fills, made again only when an input has changed."""
    folder, stamp = WORK / name, WORK / f"{name}.stamp"
    wanted = fingerprint(inputs)
    if not (folder.is_dir() and stamp.is_file() and (stale_will_do or stamp.read_text() == wanted)):
        stamp.unlink(missing_ok=True)
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir(parents=True)
        with announced(what):
            make(folder)
        stamp.write_text(wanted)
    return folder
