"""A quick game: short tracks, no long waits, and nobody put out by a wrong door."""

from burrow.core.quick import Quick, Suggestion, Wish
from burrow.games.hugo import minutes
from burrow.games.hugo.components import TRACKS

STEPS = {2: 5, 3: 5, 4: 4}  # by the number of players
# Short tracks give few sacks, so with the usual three gold doors the race would hardly count.
DOORS = {"gold": 1, "free": 6, "fail": 2}


def plan(wish: Wish) -> Suggestion:
    """Hugo is nearly all luck, so every age gets the same game."""
    steps = STEPS[len(wish.seats)]
    return Suggestion(
        {"wait": "none", "witch": "again"},
        {"steps": dict.fromkeys(TRACKS, steps), "doors": dict(DOORS)},
        minutes.of_quick_game(wish.seats, steps),
    )


QUICK = Quick(plan, minutes.by_the_rulebook, leans=False)
