"""Installs the project's own virtual environment and its npm packages."""

import os
import re
import shutil
import sys
from pathlib import Path

from sitebuild.project import NODE_MODULES, ROOT, BuildError, announced, fingerprint, run

NEEDED_NODE = "20.19"  # as the @noble packages require
VENV = ROOT / ".venv"
VENV_PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def in_venv() -> bool:
    return Path(sys.prefix).resolve() == VENV.resolve()


def install(requirement_sets: list[str]) -> None:
    npm = _find_npm()
    _make_venv()
    for name in requirement_sets:
        requirements = ROOT / "requirements" / f"{name}.txt"
        pip = (VENV_PYTHON, "-m", "pip", "install", "--requirement", requirements)
        _once(VENV / f"{name}.stamp", requirements, f"Installing Python packages ({name})", pip)
    lock = ROOT / "package-lock.json"
    _once(NODE_MODULES / ".stamp", lock, "Installing npm packages", (npm, "ci", "--ignore-scripts"))


def version_of(text: str) -> tuple[int, ...]:
    """Gives the first version number in a text such as "v20.19.1" or ">= 18", as two numbers."""
    major, minor, *_ = *map(int, re.findall(r"\d+", text.split("||")[0])), 0
    return major, minor


def _find_npm() -> str:
    npm = shutil.which("npm")
    if not shutil.which("node"):
        raise BuildError(f"Node.js {NEEDED_NODE} or newer is needed, and `node` is not on the PATH")
    version = run("node", "--version").strip()
    if version_of(version) < version_of(NEEDED_NODE):
        raise BuildError(f"Node.js {NEEDED_NODE} or newer is needed, and this is {version}")
    if not npm:
        raise BuildError("npm is needed, and is not on the PATH. It comes with Node.js")
    return npm


def _make_venv() -> None:
    made = VENV / "made.stamp"
    if made.is_file() and VENV_PYTHON.exists():
        return
    for stamp in VENV.glob("*.stamp"):
        stamp.unlink()
    with announced("Making a virtual environment"):
        try:
            run(sys.executable, "-m", "venv", VENV)
        except BuildError:
            raise BuildError(
                "Python's venv module is needed. On Debian and Ubuntu, install python3-venv"
            ) from None
    made.touch()


def _once(stamp: Path, pins: Path, what: str, command: tuple[str | Path, ...]) -> None:
    wanted = fingerprint([pins])
    if not stamp.is_file() or stamp.read_text() != wanted:
        with announced(what):
            run(*command)
        stamp.write_text(wanted)
