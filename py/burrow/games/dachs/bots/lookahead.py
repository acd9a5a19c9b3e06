"""The points that a player can hope for in their next two turns."""

from collections.abc import Iterable, Sequence
from functools import cache

from burrow.games.dachs.bots import forest
from burrow.games.dachs.bots.surroundings import Choice
from burrow.games.dachs.view import View

# Tuned together with the constants of expert.py.
# More tiles are known with every turn, so a hunt's chance is raised to these powers.
NEXT_TURN = 0.85
TURN_AFTER = 0.65
FINISH_BONUS = 5.5  # in points, for each turn by which the target is reached early
LATE_PASS = 0.3  # a pass in the second turn counts for less, so that standing well matters


class Lookahead:
    """One seat's view of the forest, given the chance of finding each number of foods."""

    def __init__(self, view: View, seat: int, success: Sequence[float]) -> None:
        self._prizes = forest.prizes(view)
        self._pass_gain = forest.pass_gain(view, seat)
        self._chances = {n: success[forest.foods_needed(view, seat, n)] for n in self._prizes}
        # The planner asks the same few questions many times over.
        self.threat, self.points = cache(self._threat), cache(self._points)
        self._going, self._last_hunts = cache(self._go), cache(self._second_turn)

    def _threat(self, choices: frozenset[Choice], needed: int) -> float:
        """The best chance of winning the game in one turn."""
        if self._pass_gain >= needed:
            return 1.0
        return max(
            (
                self._chances[number]
                * sum(share for n, share in self._prizes[number] if n >= needed)
                for number in {choice.number for choice in choices} - {0}
            ),
            default=0.0,
        )

    def _points(self, choices: frozenset[Choice], needed: int) -> float:
        """For a pawn that has these choices, and is `needed` points short of the target."""
        passing = self._after_gaining(self._pass_gain, needed, [it.number for it in choices])
        return max(passing, *[self._going(choice, needed) for choice in choices])

    def _go(self, choice: Choice, needed: int) -> float:
        number, around = choice
        worth = self._after_gaining(0, needed, [*around, number])
        if number:
            chance = self._chances[number] ** NEXT_TURN
            worth *= 1 - chance
            for points, share in self._prizes[number]:
                worth += chance * share * self._after_gaining(points, needed, around)
        return worth

    def _after_gaining(self, points: int, needed: int, in_reach: Iterable[int]) -> float:
        """The first turn's points, and the best second turn among tokens with these numbers."""
        if points >= needed:
            return needed + 2 * FINISH_BONUS
        worths = self._last_hunts(needed - points)
        return points + max([worths[number] for number in in_reach])

    def _second_turn(self, needed: int) -> list[float]:
        """The better of a hunt and a pass, by the token's number; 0 is for no token."""
        finish = needed + FINISH_BONUS
        passing = finish if self._pass_gain >= needed else LATE_PASS * self._pass_gain
        worths = [passing]
        for number, prizes in self._prizes.items():
            prize = sum([share * (finish if n >= needed else n) for n, share in prizes])
            worths.append(max(passing, self._chances[number] ** TURN_AFTER * prize))
        return worths
