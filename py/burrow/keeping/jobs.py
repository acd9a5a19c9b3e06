"""Long work in small steps, between which a game can be played.

A job is a generator. It yields an `Errand` for the page, and is sent the page's reply. Or it yields
a function of the household, and is sent what that gave once its writes have been stored.
"""

from collections.abc import Callable, Generator, Iterator, Sequence
from typing import Any, Generic, TypedDict, TypeVar

from burrow.documents.household import Household
from burrow.documents.store import KeyRange
from burrow.keeping.questions import Question

Outcome = TypeVar("Outcome")
Item = TypeVar("Item")


class Errand(TypedDict, total=False):
    share: float  # of the job that is done
    read: tuple[int, int, int]  # a file, and a range of its bytes; the reply is their Base64
    write: tuple[int, str]  # a file, and text to add to it
    ask: Sequence[Question]  # the reply has the keys of those that are agreed to, or is None
    outcome: object  # the last errand has it


Work = Callable[[Household], Any]
Job = Generator[Errand | Work, Any, Outcome]


class Running(Generic[Outcome]):
    def __init__(self, job: Job[Outcome]) -> None:
        self._job, self._number = job, -1
        self._step: Errand | Work = Errand()
        self._answer: object = None

    def step(self, household: Household, number: int, reply: object) -> Errand:
        """The same number does the same step again, as when another tab has come between."""
        if number != self._number:
            self._number, sent = number, self._answer if callable(self._step) else reply
            try:
                self._step = self._job.send(sent)
            except StopIteration as end:
                self._step = Errand(outcome=end.value)
        if not callable(self._step):
            return self._step
        household.store.require()
        self._answer = self._step(household)
        return Errand()


def durably(work: Work) -> Work:
    """Its writes are stored or the job fails. They are never just held in memory."""

    def durable(household: Household) -> object:
        household.store.is_durable = True
        return work(household)

    return durable


def page_of(span: KeyRange) -> Work:
    """Gives the entries of a span, and the span that follows it, if any does."""
    return lambda household: (household.store.scan(span), household.store.rest_of(span))


def in_batches(items: Sequence[Item], size: int) -> Iterator[Sequence[Item]]:
    return (items[at : at + size] for at in range(0, len(items), size))
