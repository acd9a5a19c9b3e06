"""Requests for long work. Each names a job, whose steps the page then asks for one by one."""

from collections.abc import Mapping
from typing import Any

from burrow.core.errors import BurrowError
from burrow.documents.household import Household
from burrow.documents.ids import new_id
from burrow.keeping import backup, restore, sweep
from burrow.keeping.jobs import Errand, Job, Running


class JobRequests:
    def __init__(self) -> None:
        self._jobs: dict[str, Running[Any]] = {}

    def begin_backup(self, settings: Mapping[str, object]) -> str:
        return self._begin(backup.back_up(settings))

    def begin_restore(self, size: int) -> str:
        return self._begin(restore.restore(size))

    def begin_sweep(self) -> str:
        return self._begin(sweep.sweep())

    def step(self, household: Household, job: str, number: int, reply: object) -> Errand:
        if job not in self._jobs:
            raise BurrowError("Python has been started anew, and has forgotten the job", "engine")
        return self._jobs[job].step(household, number, reply)

    def end_job(self, job: str) -> None:
        self._jobs.pop(job, None)

    def _begin(self, job: Job[Any]) -> str:
        self._jobs[name := new_id()] = Running(job)
        return name
