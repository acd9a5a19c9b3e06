"""Pyodide looks up a few names in these modules as it starts, and Burrow never has it use them."""

from collections.abc import Callable
from typing import NoReturn


def __getattr__(name: str) -> Callable[..., NoReturn]:
    if name.startswith("__"):
        raise AttributeError(name)

    def missing(*_arguments: object, **_named: object) -> NoReturn:
        raise ImportError(f"{__name__}.{name} is shipped only if a module imports {__name__}")

    return missing


def getmodulename(path: str) -> str | None:
    """All that `pkgutil` asks of `inspect`."""
    stem, _, ending = path.rpartition("/")[2].rpartition(".")
    return stem if ending in ("py", "pyc") else None
