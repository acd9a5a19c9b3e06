"""A model of a family, for tuning quick games. It is an assumption, not data about children."""

from typing import NamedTuple

from burrow.core.chance import fraction
from burrow.games.dachs.bots import forest
from burrow.games.dachs.bots.baselines import go_for_best
from burrow.games.dachs.bots.memory import Belief, choose_flip, pick
from burrow.games.dachs.view import View

_WHIM = 4  # keeps this stream of chance apart from those of memory.py


class Person(NamedTuple):
    remembers: int  # the last so many different tiles shown
    whim: int = 0  # up to so much is added to each token's number before comparing

    def choose(self, view: View, seed: int) -> str:
        match view.phase:
            case "flip":
                return choose_flip(view, self._recall(view), seed)
            case "move":
                liking = {at: self._liking(view, at, seed) for at in forest.tokens_in_reach(view)}
                return go_for_best(view, liking, seed)
        return pick(view.actions, view, seed)

    def _recall(self, view: View) -> list[Belief]:
        shown = [
            (seen.clock, place, seen.tile) for place, seen in enumerate(view.sightings) if seen
        ]
        return [Belief(place, tile) for _, place, tile in sorted(shown)[-self.remembers :]]

    def _liking(self, view: View, clearing: int, seed: int) -> float:
        """Low numbers are liked, but a cub likes high ones."""
        number: float = view.numbers[clearing]
        if self.whim:
            number += self.whim * fraction(seed, _WHIM, view.turn, clearing)
        return number if view.settings.cubs[view.seat] else -number


FAMILY = {"little": Person(3, whim=3), "big": Person(6), "grown": Person(10)}
