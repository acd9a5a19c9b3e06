"""Who sits at which edge of a screen that lies flat between the players."""

from collections.abc import Mapping, Sequence

from burrow.play.seats import VISITOR, Seat

CLOCKWISE = (0, 90, 180, 270)  # the bottom, left, top and right, as in `Stage.edges`

Places = Mapping[str, int]
"""The edges at which people have said that they sit, by `known_as`."""


def known_as(seat: Seat) -> str:
    """It is the same in a rematch, and in another game of the same people."""
    return seat.colour if seat.person in ("", VISITOR) else seat.person


def assign(seats: Sequence[Seat], here: Sequence[int], places: Places) -> tuple[int, ...]:
    """By seat, an edge each, whoever starts. One person alone needs none.

    Unless they have said otherwise, two face each other, and more sit in the order of their turns.
    Computers and far players get the edges that are left.
    """
    if len(here) < 2:
        return ()
    first = min(range(len(seats)), key=lambda at: (at not in here, known_as(seats[at])))
    order = [(first + step) % len(seats) for step in range(len(seats))]
    taken: dict[int, int] = {}
    for seat in order:
        if seat in here and (edge := places.get(known_as(seats[seat]))) in CLOCKWISE:
            taken |= {} if edge in taken.values() else {seat: int(edge or 0)}
    usual = (0, 180, 90, 270) if len(here) == 2 else CLOCKWISE
    free = (edge for edge in usual if edge not in list(taken.values()))
    for seat in sorted(order, key=lambda at: at not in here):
        taken[seat] = taken[seat] if seat in taken else next(free)
    return tuple(taken[seat] for seat in range(len(seats)))
