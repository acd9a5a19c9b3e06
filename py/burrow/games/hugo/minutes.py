"""How long a game of Hugo takes."""

from collections.abc import Mapping, Sequence

from burrow.core.quick import Duration, whole_minutes
from burrow.games.hugo.components import STANDARD
from burrow.games.hugo.events import Opened, Rolled, Skipped, Started, Went

STARTING = Duration(person=1.0, computer=1.0, taps=1)
TURN = Duration(person=4.2, computer=4.1, taps=3)
TURN_AHEAD = Duration(person=4.2, computer=4.1, taps=3)
SITTING_OUT = Duration(person=1.0, computer=1.0, taps=0)
DOOR = Duration(person=4.0, computer=4.0, taps=1)

# Each of these events comes once in the part of a game that takes that long.
DURATIONS: dict[type, Duration] = {
    Started: STARTING,
    Rolled: TURN,
    Went: TURN_AHEAD,
    Skipped: SITTING_OUT,
    Opened: DOOR,
}

# What a player usually has.
STEPS_IN_A_TURN = 2.0  # with the die, and for those who look ahead with no thought of going slowly
CAREFUL_STEPS_IN_A_TURN = 1.5
HASTY = ("little", "easy")
OVERSHOOT = 0.3  # in turns, on each track
SAT_OUT = {2: 0.5, 3: 0.7, 4: 0.9}  # turns, by the number of players
SAT_OUT_RESTING = {2: 1.0, 3: 1.9, 4: 2.8}  # when a knockout means waiting for the others
DOORS_UNTIL_FREED = 1.3


def by_the_rulebook(seats: Sequence[str]) -> int:
    return estimate(seats, {}, STANDARD.steps)


def estimate(seats: Sequence[str], options: Mapping[str, str], steps: Mapping[str, int]) -> int:
    """`options` need hold only the house rules, and `steps` has each track's length."""
    ahead = options.get("ahead") == "on"
    sat_out = (SAT_OUT if options.get("wait") == "none" else SAT_OUT_RESTING)[len(seats)]
    doors = DOORS_UNTIL_FREED if options.get("witch") == "again" else 1
    seconds = 0.0
    for seat in seats:
        pace = CAREFUL_STEPS_IN_A_TURN if ahead and seat not in HASTY else STEPS_IN_A_TURN
        turns = sum(length / pace + OVERSHOOT for length in steps.values())
        moved = Went if ahead else Rolled
        seconds += seconds_of(seat, {Started: 1, moved: turns, Skipped: sat_out, Opened: doors})
    return whole_minutes(seconds)


def seconds_of(seat: str, counts: Mapping[type, float]) -> float:
    """For a player who has the events of `DURATIONS` so many times each."""
    return sum(times * DURATIONS[event].seconds(seat) for event, times in counts.items())
