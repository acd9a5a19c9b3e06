"""How long a game of Hugo takes."""

from collections.abc import Mapping, Sequence

from burrow.core.quick import AGES, Duration, whole_minutes
from burrow.games.hugo.components import STANDARD
from burrow.games.hugo.events import Opened, Rolled, Skipped, Started, Went

STARTING = Duration(person=1.0, computer=1.0, taps=1)
TURN = Duration(person=4.2, computer=4.1, taps=3)
TURN_AHEAD = Duration(person=3.9, computer=3.8, taps=3)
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

# In a quick game and on the journey the spin goes by itself, and a computer's turn passes aside.
BRISK = DURATIONS | {
    Rolled: Duration(person=4.2, computer=1.2, taps=2),
    Went: Duration(person=3.8, computer=1.2, taps=2),
    Opened: DOOR._replace(computer=1.2),
}
# A screen that changes hands still takes a tap before it shows the next hand.
BRISK_AND_SHARED = BRISK | {Went: BRISK[Went]._replace(taps=3)}

# What a player usually has.
STEPS_IN_A_TURN = 2.0  # with the die, and for those who look ahead with no thought of going slowly
CAREFUL_STEPS_IN_A_TURN = 1.5
HASTY = ("little", "easy")
OVERSHOOT = 0.3  # in turns, on each track
SAT_OUT = {2: 0.5, 3: 0.7, 4: 0.9}  # turns, by the number of players
SAT_OUT_RESTING = {2: 1.0, 3: 1.9, 4: 2.8}  # when a knockout means waiting for the others
DOORS_UNTIL_FREED = 1.3


def by_the_rulebook(seats: Sequence[str]) -> int:
    return _estimate(seats, {}, STANDARD.steps, DURATIONS)


def brisk_durations(seats: Sequence[str]) -> Mapping[type, Duration]:
    return BRISK_AND_SHARED if sum(seat in AGES for seat in seats) > 1 else BRISK


def estimate(seats: Sequence[str], options: Mapping[str, str], steps: Mapping[str, int]) -> int:
    """For a brisk game. `options` need hold only house rules, and `steps` has each track's."""
    return _estimate(seats, options, steps, brisk_durations(seats))


def _estimate(
    seats: Sequence[str],
    options: Mapping[str, str],
    steps: Mapping[str, int],
    durations: Mapping[type, Duration],
) -> int:
    ahead = options.get("ahead") == "on"
    sat_out = (SAT_OUT if options.get("wait") == "none" else SAT_OUT_RESTING)[len(seats)]
    doors = DOORS_UNTIL_FREED if options.get("witch") == "again" else 1
    seconds = 0.0
    for seat in seats:
        pace = CAREFUL_STEPS_IN_A_TURN if ahead and seat not in HASTY else STEPS_IN_A_TURN
        turns = sum(length / pace + OVERSHOOT for length in steps.values())
        moved = Went if ahead else Rolled
        counts: dict[type, float] = {Started: 1, moved: turns, Skipped: sat_out, Opened: doors}
        seconds += seconds_of(seat, counts, durations)
    return whole_minutes(seconds)


def seconds_of(
    seat: str, counts: Mapping[type, float], durations: Mapping[type, Duration] = DURATIONS
) -> float:
    """For a player who has the events of `durations` so many times each."""
    return sum(times * durations[event].seconds(seat) for event, times in counts.items())
