"""Who plays a seat that no person does: a level, a baseline, or FILE.py:FUNCTION."""

import sys
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stdout
from functools import cache
from inspect import isfunction
from pathlib import Path
from types import ModuleType

from burrow.cli.arguments import UsageError
from burrow.core.bots import new_bot
from burrow.core.errors import one_of, quote
from burrow.core.rules import View

Chooser = Callable[[View], str]


class BotFault(UsageError):
    """Somebody's own function raised, exited, or chose what is not legal."""


def is_function(entrant: str) -> bool:
    return ":" in entrant or entrant.lower().endswith(".py")


def chooser(game: str, entrant: str, seed: int) -> Chooser:
    return own_function(entrant) if is_function(entrant) else new_bot(game, entrant, seed).choose


def own_function(entrant: str) -> Chooser:
    """Only ever for a seat that was typed on the command line, since it runs the file."""
    path, function = _load(entrant)

    def choose(view: View) -> str:
        with _guarded(entrant, path):
            action = function(view)
        if not isinstance(action, str) or action not in view.actions:
            raise BotFault(f"{entrant} chose {quote(action)}: it must give {one_of(view.actions)}")
        return action

    return choose


@cache
def _load(entrant: str) -> tuple[str, Callable[[View], object]]:
    path, _, name = entrant.rpartition(":")  # an earlier colon follows the letter of a drive
    if not (path.lower().endswith(".py") and name):
        file = entrant.rstrip(":")
        example = file if file.lower().endswith(".py") else "mybot.py"
        raise UsageError(f"name a Python file and a function in it, as in {example}:choose")
    try:
        source = Path(path).read_bytes()
    except FileNotFoundError:
        raise UsageError(f"cannot read {path}: there is no such file") from None
    except OSError as error:
        raise UsageError(f"cannot read {path}: {error.strerror}") from None
    sys.path.append(str(Path(path).resolve().parent))  # so that it can import its neighbours
    module = ModuleType(f"entrant_{len(sys.modules)}")
    module.__file__ = path
    sys.modules[module.__name__] = module  # dataclasses look their module up
    with _guarded(entrant, path):
        exec(compile(source, path, "exec"), vars(module))
    function = getattr(module, name, None)
    if not callable(function):
        known = [key for key, value in vars(module).items() if isfunction(value)]
        advice = f": use {one_of(known)}" if known else ""
        raise UsageError(f"{path} has no function {quote(name)}{advice}")
    return path, function


@contextmanager
def _guarded(entrant: str, path: str) -> Iterator[None]:
    try:
        with redirect_stdout(sys.stderr):  # what a bot prints must not spoil --json
            yield
    except KeyboardInterrupt:
        raise
    except BaseException as error:
        frames = traceback.extract_tb(error.__traceback__)
        lines = [frame.lineno for frame in frames if frame.filename == path]
        where = f" in line {lines[-1]}" if lines else ""
        what = ": ".join(filter(None, (type(error).__name__, str(error))))
        raise BotFault(f"{entrant} failed{where}: {what}") from None
