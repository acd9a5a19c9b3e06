"""Runs seeds, and shrinks one that fails."""

import argparse
import traceback
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor

from sitebuild.project import BuildError
from sitebuild.simulation.family import Step, live, story
from sitebuild.simulation.ledger import Broken


def fault_in(seed: int, steps: Sequence[Step] | None = None) -> Exception | None:
    try:
        live(seed, story(seed) if steps is None else steps)
    except Exception as fault:  # a crash of Burrow's is a finding too
        return fault
    return None


def shrunk(seed: int) -> list[Step]:
    """The steps of a failing seed, with only those steps and faults that the failure needs."""
    steps, before = story(seed), list[Step]()
    kind = _kind_of(fault_in(seed))
    while steps != before:
        before = steps
        for at in reversed(range(len(steps))):
            calmer = [steps[at]._replace(fault="")] if steps[at].fault else []
            for middle in [[], calmer] if calmer else [[]]:
                if (
                    _kind_of(fault_in(seed, shorter := steps[:at] + middle + steps[at + 1 :]))
                    == kind
                ):
                    steps = shorter
                    break
    return steps


def main(options: argparse.Namespace) -> None:
    if options.seed is not None:
        _tell(options.seed)
        return
    with ProcessPoolExecutor() as pool:
        seeds = range(options.seeds)
        kinds = dict(zip(seeds, pool.map(_outcome, seeds, chunksize=10), strict=True))
    if failing := {seed: kind for seed, kind in kinds.items() if kind}:
        listed = "".join(f"\n  {seed}: {kind}" for seed, kind in list(failing.items())[:20])
        raise BuildError(f"{len(failing)} seeds fail. `simulate --seed N` shrinks one.{listed}")
    print(f"Every promise holds for {options.seeds} seeds.")


def _outcome(seed: int) -> str:
    return _kind_of(fault_in(seed))


def _kind_of(fault: Exception | None) -> str:
    return (
        str(fault.args[0]) if isinstance(fault, Broken) else type(fault).__name__ if fault else ""
    )


def _tell(seed: int) -> None:
    if not fault_in(seed):
        print(f"Every promise holds for seed {seed}.")
        return
    steps = shrunk(seed)
    for step in steps:
        fault = f", {step.fault} before access {step.access} to storage" if step.fault else ""
        print(f"device {step.device}, tab {step.tab}: {step.action}{fault}")
    traceback.print_exception(fault_in(seed, steps))
    raise BuildError(f"seed {seed} fails after these {len(steps)} steps")
