"""Runs every linter, type checker and test."""

import argparse
import os
import sys
from pathlib import Path

from sitebuild.project import NODE_MODULES, ROOT, announced, run
from sitebuild.testing import browsers, mosquitto

PYTHON = (sys.executable, "-m")
CHECKS: dict[str, tuple[str | Path, ...]] = {
    "ruff": (*PYTHON, "ruff", "check"),
    "ruff's formatter": (*PYTHON, "ruff", "format", "--check"),
    "mypy": (*PYTHON, "mypy"),
    "Biome": (
        "node",
        NODE_MODULES / "@biomejs/biome/bin/biome",
        "ci",
        "--error-on-warnings",
        "--colors=off",
    ),
    "tsc": ("node", NODE_MODULES / "typescript/bin/tsc"),
    "the page's unit tests": ("node", "--test", *sorted(ROOT.glob("tests/js/*.test.js"))),
}
MOST_PROCESSES = 4


def main(options: argparse.Namespace) -> None:
    environment = {"PYTHONUTF8": "1"}  # the tests' files are UTF-8 on Windows too
    if not options.no_browser:
        # Found or installed here, once, and not by several test processes at the same time.
        environment[browsers.CHROMIUM_SETTING] = browsers.chromium()
        print(f"Live play is tested through {mosquitto.describe(mosquitto.install())}")
    if options.all_browsers:
        browsers.firefox()
        browsers.webkit()
    for name, command in CHECKS.items():
        with announced(f"Checking with {name}"):
            run(*command)
    processes = str(min(os.cpu_count() or 1, MOST_PROCESSES))
    wanted = {"tests/e2e": not options.no_browser, "tests/other_browsers": options.all_browsers}
    left_out = [f"--ignore={folder}" for folder in wanted if not wanted[folder]]
    pytest = (*PYTHON, "pytest", "--numprocesses", processes, "--dist", "loadfile", *left_out)
    run(*pytest, quiet=False, environment=environment)
