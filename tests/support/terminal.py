"""Runs the `burrow` command: in this process, which is quick, or in one of its own."""

import io
import os
import signal
import subprocess
import sys
from contextlib import redirect_stderr, redirect_stdout
from pathlib import Path
from typing import NamedTuple
from unittest.mock import patch

from burrow.cli import main

# Whatever started the tests may ignore Ctrl-C, and that is inherited.
PROGRAM = """
import ctypes, signal, sys, burrow.cli
signal.signal(signal.SIGINT, signal.default_int_handler)
if sys.platform == "win32":
    ctypes.windll.kernel32.SetConsoleCtrlHandler(None, False)
{preparation}
sys.exit(burrow.cli.main())
"""
# Windows sends Ctrl-C only to the sender's own console, and delivers it a moment later.
CTRL_C_ON_WINDOWS = """
import ctypes, sys, time
kernel = ctypes.windll.kernel32
kernel.FreeConsole()
assert kernel.AttachConsole(int(sys.argv[1]))
kernel.SetConsoleCtrlHandler(None, True)
assert kernel.GenerateConsoleCtrlEvent(0, 0)
time.sleep(1)
"""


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


def start(*arguments, preparation="", **environment):
    """As from a terminal of its own, with the system's own encoding."""
    source = str(Path(__file__).parents[2] / "py")
    settings = {"PYTHONPATH": source, "PYTHONUNBUFFERED": "1", "PYTHONUTF8": "0"}
    if sys.platform == "win32":
        apart = {"creationflags": subprocess.CREATE_NO_WINDOW}
    else:
        apart = {"start_new_session": True}
    return subprocess.Popen(
        [sys.executable, "-c", PROGRAM.format(preparation=preparation), *map(str, arguments)],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        env=os.environ | settings | environment,
        **apart,
    )


def press_ctrl_c(process):
    """Reaches the process and all that it has started, as the keys do."""
    if sys.platform == "win32":
        subprocess.run([sys.executable, "-c", CTRL_C_ON_WINDOWS, str(process.pid)], check=True)
    else:
        os.killpg(process.pid, signal.SIGINT)


def read_until(stream, wanted):
    text = b""
    while wanted not in text:
        more = stream.read1()
        assert more, text
        text += more
