"""How long a game of Hugo takes."""

from collections.abc import Sequence

from burrow.core.quick import Duration, whole_minutes
from burrow.games.hugo.components import TRACKS

STARTING = Duration(person=1.0, computer=1.0, taps=1)
TURN = Duration(person=4.2, computer=4.1, taps=3)
SITTING_OUT = Duration(person=1.0, computer=1.0, taps=0)
DOOR = Duration(person=4.0, computer=4.0, taps=1)

# What a player usually has. The die averages 2, and the last roll overshoots.
OVERSHOOT = 1 / 3  # in turns, on each track
RULEBOOK_TURNS = 30.2  # a few fewer than the tracks need, for the knockouts
RULEBOOK_SAT_OUT = {2: 1.0, 3: 1.9, 4: 2.8}
QUICK_SAT_OUT = 0.5
QUICK_DOORS = 1.3


def of_quick_game(seats: Sequence[str], steps: int) -> int:
    return of_game(seats, len(TRACKS) * (steps / 2 + OVERSHOOT), QUICK_SAT_OUT, QUICK_DOORS)


def by_the_rulebook(seats: Sequence[str]) -> int:
    return of_game(seats, RULEBOOK_TURNS, RULEBOOK_SAT_OUT[len(seats)], doors=1)


def of_game(seats: Sequence[str], turns: float, sat_out: float, doors: float) -> int:
    parts = ((STARTING, 1), (TURN, turns), (SITTING_OUT, sat_out), (DOOR, doors))
    return whole_minutes(sum(times * part.seconds(seat) for part, times in parts for seat in seats))
