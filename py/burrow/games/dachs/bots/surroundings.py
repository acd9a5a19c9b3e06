"""Which numbers lie around each clearing.

Clearings with the same numbers around them are the same choice. Weighing each choice only once
keeps the expert quick in a forest with very many paths.
"""

from collections.abc import Sequence
from typing import NamedTuple

from burrow.core.rules import with_item


class Choice(NamedTuple):
    """A clearing to go to."""

    number: int  # 0 where the token is gone
    around: frozenset[int]


class Surroundings:
    def __init__(
        self,
        neighbours: Sequence[Sequence[int]],
        numbers: tuple[int, ...],
        by_clearing: list[Choice] | None = None,
    ) -> None:
        self.numbers = numbers
        self._neighbours = neighbours
        self._by_clearing = by_clearing or [
            Choice(number, frozenset([numbers[at] for at in beside]))
            for number, beside in zip(numbers, neighbours, strict=True)
        ]
        self._choices: dict[int, frozenset[Choice]] = {}

    def choices(self, here: int) -> frozenset[Choice]:
        if here not in self._choices:
            reach = (*self._neighbours[here], here)
            self._choices[here] = frozenset([self._by_clearing[at] for at in reach])
        return self._choices[here]

    def without_token(self, clearing: int) -> "Surroundings":
        number, numbers = self.numbers[clearing], with_item(self.numbers, clearing, 0)
        by_clearing = self._by_clearing.copy()
        by_clearing[clearing] = Choice(0, by_clearing[clearing].around)
        alike = (self._neighbours[at] for at, other in enumerate(numbers) if other == number)
        for at in set(self._neighbours[clearing]).difference(*alike):
            by_clearing[at] = Choice(numbers[at], by_clearing[at].around - {number} | {0})
        return Surroundings(self._neighbours, numbers, by_clearing)
