"""Shows a target for each seat as one race: all run to the highest, and some have a head start.

So whoever shows more points has fewer to go. The rules, the records and the library know nothing
of this: their scores all begin at 0.
"""

from burrow.games.dachs.state import State


def finish(state: State) -> int:
    return max(state.settings.targets)


def head_starts(state: State) -> tuple[int, ...]:
    return tuple([finish(state) - target for target in state.settings.targets])


def standings(state: State) -> tuple[int, ...]:
    return tuple(map(sum, zip(state.scores, head_starts(state), strict=True)))
