#!/usr/bin/env python3
"""Builds, serves, tests and measures Burrow. Each command installs what it needs."""

import sys
from pathlib import Path

NEEDED_PYTHON = (3, 11)

if __name__ == "__main__":
    if sys.version_info < NEEDED_PYTHON:
        sys.exit("Burrow needs Python 3.11 or newer, and this is " + sys.version.split()[0])
    sys.path.insert(0, str(Path(__file__).resolve().parent / "py"))
    from sitebuild.commands import main

    sys.exit(main(sys.argv[1:]))
