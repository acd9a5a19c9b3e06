"""Measures speed, size and memory, and prints a table. docs/performance.md gives the method."""

import argparse
import os
import platform
from collections.abc import Callable, Iterable

from rich.console import Console
from rich.table import Table

from sitebuild.bench import editing, engine, family, interaction, live, memory, sizes, start, waits
from sitebuild.bench.figures import Figure
from sitebuild.project import BuildError, announced

BENCHMARKS: dict[str, Callable[[], Iterable[Figure]]] = {
    "start": start.measure,
    "sizes": sizes.measure,
    "taps": interaction.taps,
    "frames": interaction.frames,
    "waits": waits.measure,
    "seek": interaction.seek,
    "bots": interaction.bots,
    "memory": memory.measure,
    "engine": engine.measure,
    "editing": editing.measure,
    "live": live.measure,
    "crowd": live.crowd,
    "family": family.measure,
}


def main(options: argparse.Namespace) -> None:
    if unknown := [name for name in options.only if name not in BENCHMARKS]:
        raise BuildError(f"there is no benchmark {unknown[0]}: use {', '.join(BENCHMARKS)}")
    machine = f"{os.cpu_count()} cores, {platform.machine()}, Python {platform.python_version()}"
    table = Table("what", "measured", "goal", "met", caption=machine)
    for name in options.only or BENCHMARKS:
        with announced(f"Measuring {name}"):
            for figure in BENCHMARKS[name]():
                print(f"  {figure.what}: {figure.measured}", flush=True)
                table.add_row(*figure[:3], {True: "yes", False: "NO", None: ""}[figure.met])
    Console(markup=False, width=max(Console().width, 130)).print(table)
