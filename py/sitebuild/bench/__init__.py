"""Measures speed, size and memory, and prints a table. docs/performance.md gives the method."""

import argparse
import inspect
import os
import pkgutil
import platform
from collections.abc import Callable, Iterable
from importlib import import_module
from typing import get_args

from rich.console import Console
from rich.table import Table

from sitebuild.bench.figures import Figure
from sitebuild.project import BuildError, announced, no_such


def benchmarks() -> dict[str, Callable[[], Iterable[Figure]]]:
    """Every public function in this folder that takes nothing and yields figures.

    It goes by its own name or, if that is `measure`, by its module's.
    """
    found: dict[str, Callable[[], Iterable[Figure]]] = {}
    for file in pkgutil.iter_modules(__path__):
        module = import_module(f"{__name__}.{file.name}")
        for name, function in inspect.getmembers(module, inspect.isfunction):
            signature = inspect.signature(function)
            is_own = function.__module__ == module.__name__ and not name.startswith("_")
            yields_figures = get_args(signature.return_annotation) == (Figure,)
            if is_own and yields_figures and not signature.parameters:
                found[file.name if name == "measure" else name] = function
    return found


def main(options: argparse.Namespace) -> None:
    known = benchmarks()
    if unknown := [name for name in options.only if name not in known]:
        raise BuildError(no_such("benchmark", unknown[0], known))
    machine = f"{os.cpu_count()} cores, {platform.machine()}, Python {platform.python_version()}"
    table = Table("what", "measured", "goal", "met", caption=machine)
    for name in options.only or known:
        with announced(f"Measuring {name}"):
            for figure in known[name]():
                print(f"  {figure.what}: {figure.measured}", flush=True)
                table.add_row(*figure[:3], {True: "yes", False: "NO", None: ""}[figure.met])
    Console(markup=False, width=max(Console().width, 130)).print(table)
