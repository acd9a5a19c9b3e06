"""How long a game of Hallo Dachs! takes."""

from collections.abc import Sequence
from typing import NamedTuple

from burrow.core.quick import Duration, whole_minutes

PLACING = Duration(person=1.0, computer=1.0, taps=1)
TURN = Duration(person=5.4, computer=5.5, taps=3)  # with one tile turned
FURTHER_TILE = Duration(person=2.2, computer=2.3, taps=2)


class Pace(NamedTuple):
    """How one kind of player gets on in the rulebook's game, among others of that kind."""

    rounds: tuple[int, int, int]  # in a usual game of 2, 3 and 4
    flips: float  # in a turn


RULEBOOK = {
    "little": Pace((68, 44, 24), 1.7),
    "big": Pace((19, 15, 9), 1.8),
    "grown": Pace((13, 10, 6), 1.9),
    "easy": Pace((211, 122, 72), 1.3),
    "medium": Pace((32, 26, 15), 1.7),
    "hard": Pace((15, 11, 7), 1.9),
    "expert": Pace((12, 8, 5), 1.4),  # against people: two experts wait for each other
}
RACE = 6  # the higher, the more the fastest player alone decides how long a game lasts


def of_game(seats: Sequence[str], rounds: float, flips: Sequence[float]) -> int:
    return whole_minutes(
        sum(
            PLACING.seconds(seat)
            + rounds * (TURN.seconds(seat) + (tiles - 1) * FURTHER_TILE.seconds(seat))
            for seat, tiles in zip(seats, flips, strict=True)
        )
    )


def by_the_rulebook(seats: Sequence[str]) -> int:
    paces = [RULEBOOK[seat] for seat in seats]
    speed = sum(pace.rounds[len(seats) - 2] ** -RACE for pace in paces) / len(seats)
    return of_game(seats, speed ** (-1 / RACE), [pace.flips for pace in paces])
