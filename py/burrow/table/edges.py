"""Who sits at which edge of a screen that lies flat between the players."""

from collections.abc import Sequence

CLOCKWISE = (0, 90, 180, 270)  # the bottom, left, top and right, as in `Stage.edges`


def assign(players: int, here: Sequence[int]) -> tuple[int, ...]:
    """By seat, an edge each. Two people face each other, and more sit in the order of their turns.

    Computers and far players get the edges that are left. One person alone needs none.
    """
    if len(here) < 2:
        return ()
    taken = dict(zip(here, CLOCKWISE[::2] if len(here) == 2 else CLOCKWISE, strict=False))
    free = (edge for edge in CLOCKWISE if edge not in taken.values())
    return tuple(taken[seat] if seat in taken else next(free) for seat in range(players))
