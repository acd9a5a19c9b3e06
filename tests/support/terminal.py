"""Runs the `burrow` command: in this process, which is quick, or in one of its own."""

import io
import os
import subprocess
import sys
from contextlib import redirect_stderr, redirect_stdout
from pathlib import Path
from typing import NamedTuple
from unittest.mock import patch

from burrow.cli import main

COMMAND = (sys.executable, "-c", "import sys, burrow.cli; sys.exit(burrow.cli.main())")


class Outcome(NamedTuple):
    status: int
    out: str
    err: str


def run(*arguments, typed=""):
    out, err = io.StringIO(), io.StringIO()
    with redirect_stdout(out), redirect_stderr(err), patch("sys.stdin", io.StringIO(typed)):
        try:
            status = main([str(argument) for argument in arguments])
        except SystemExit as stop:
            status = stop.code
    return Outcome(status, out.getvalue(), err.getvalue())


def start(*arguments, **environment):
    """In a process group of its own, as a shell would start it."""
    source = {"PYTHONPATH": str(Path(__file__).parents[2] / "py"), "PYTHONUNBUFFERED": "1"}
    return subprocess.Popen(
        [*COMMAND, *map(str, arguments)],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        env=os.environ | source | environment,
        start_new_session=True,
    )


def read_until(stream, wanted):
    text = b""
    while wanted not in text:
        more = stream.read1()
        assert more, text
        text += more
