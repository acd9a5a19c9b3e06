"""Who plays a seat that no person does: a level, a baseline, or FILE.py:FUNCTION."""

import sys
import traceback
from collections.abc import Callable
from functools import cache
from pathlib import Path
from types import ModuleType

from burrow.cli.arguments import UsageError
from burrow.core.bots import new_bot
from burrow.core.errors import one_of, quote
from burrow.core.rules import View

Chooser = Callable[[View], str]


def is_function(entrant: str) -> bool:
    return entrant.endswith(".py") or ".py:" in entrant


def chooser(game: str, entrant: str, seed: int) -> Chooser:
    """Whatever goes wrong in somebody's own function is a `UsageError` that says where."""
    if not is_function(entrant):
        return new_bot(game, entrant, seed).choose
    path, function = _load(entrant)

    def choose(view: View) -> str:
        try:
            action = function(view)
        except (Exception, SystemExit) as error:
            raise _failure(entrant, path, error) from None
        if not isinstance(action, str) or action not in view.actions:
            raise UsageError(
                f"{entrant} chose {quote(action)}: it must give {one_of(view.actions)}"
            )
        return action

    return choose


@cache
def _load(entrant: str) -> tuple[str, Callable[[View], object]]:
    path, _, name = entrant.rpartition(":")
    if not (path.endswith(".py") and name):
        raise UsageError(f"name a function in the file, as in {entrant.rstrip(':')}:choose")
    if not Path(path).is_file():
        raise UsageError(f"cannot read {path}: there is no such file")
    sys.path.append(str(Path(path).resolve().parent))  # so that it can import its neighbours
    module = ModuleType(f"entrant_{len(sys.modules)}")
    module.__file__ = path
    sys.modules[module.__name__] = module  # dataclasses look their module up
    try:
        exec(compile(Path(path).read_bytes(), path, "exec"), vars(module))
    except (Exception, SystemExit) as error:
        raise _failure(entrant, path, error) from None
    function = getattr(module, name, None)
    if not callable(function):
        raise UsageError(f"{path} has no function {quote(name)}")
    return path, function


def _failure(entrant: str, path: str, error: BaseException) -> UsageError:
    lines = [it.lineno for it in traceback.extract_tb(error.__traceback__) if it.filename == path]
    where = f" in line {lines[-1]}" if lines else ""
    return UsageError(f"{entrant} failed{where}: {type(error).__name__}: {error}")
