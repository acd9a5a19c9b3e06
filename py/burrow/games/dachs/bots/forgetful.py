"""The levels below the expert. They always hunt, and go by what they think they remember."""

from burrow.games.dachs.bots import forest
from burrow.games.dachs.bots.memory import Belief, Memory, choose_flip, pick
from burrow.games.dachs.bots.odds import DIGITS, hunt_odds
from burrow.games.dachs.components import distances
from burrow.games.dachs.rules import GO
from burrow.games.dachs.view import View

# What is left of a token's appeal for each path on the way to it. Without that pull, a poor memory
# would stay for ever among tokens that it cannot win.
APPEAL_PER_PATH = 0.4


def choose(memory: Memory, view: View, seed: int) -> str:
    if view.phase == "flip":
        return choose_flip(view, memory.recall(view, seed), seed)
    if view.phase != "move":
        return pick(view.actions, view, seed)
    if forest.pass_wins(view):
        return "pass"
    appeals = _appeals(view, memory.recall(view, seed))
    best = max(appeals)
    if not best:  # every token is too far or too hard to draw the player at all
        steps = forest.tokens_in_reach(view) or forest.steps_to_a_token(view)
        return GO[pick(steps, view, seed)]
    goal = pick([at for at, appeal in enumerate(appeals) if appeal == best], view, seed)
    gaps = distances(view.box.neighbours, goal)
    steps = [forest.target_of(action) for action in view.actions if action != "pass"]
    # Of the steps towards the goal, one with a token gives a hunt on the way.
    return GO[min(steps, key=lambda step: (gaps[step], -appeals[step]))]


def _appeals(view: View, beliefs: list[Belief]) -> list[float]:
    """How much each clearing draws the player."""
    success = hunt_odds(view, beliefs).success
    needed = forest.points_needed(view, view.seat)
    worths = {
        number: success[forest.foods_needed(view, view.seat, number)]
        * min(needed, forest.mean_points(view, number))
        for number in set(view.numbers) - {0}
    }
    gaps = distances(view.box.neighbours, view.pawns[view.seat])
    return [
        round(worths[number] * APPEAL_PER_PATH ** max(0, gaps[at] - 1), DIGITS) if number else 0.0
        for at, number in enumerate(view.numbers)
    ]
