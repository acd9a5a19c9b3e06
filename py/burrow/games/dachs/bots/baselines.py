"""Plain players that the levels are measured against."""

from collections.abc import Mapping

from burrow.games.dachs.bots import forest
from burrow.games.dachs.bots.memory import Belief, Memory, choose_flip, pick, remember_all
from burrow.games.dachs.bots.odds import DIGITS, hunt_odds
from burrow.games.dachs.rules import GO
from burrow.games.dachs.view import View

LAST_THREE = Memory(shortest=3, longest=3, muddle=0)


def greedy(view: View, seed: int) -> str:
    """Remembers everything, and goes for the best chance of success times mean points."""
    if view.phase != "move":
        return _flip_or_place(view, remember_all(view), seed)
    if forest.pass_wins(view):
        return "pass"
    success = hunt_odds(view, remember_all(view)).success
    worths = {}
    for clearing in forest.tokens_in_reach(view):
        number = view.numbers[clearing]
        chance = success[forest.foods_needed(view, view.seat, number)]
        worths[clearing] = round(chance * forest.mean_points(view, number), DIGITS)
    return go_for_best(view, worths, seed)


def passer(view: View, seed: int) -> str:
    return "pass" if "pass" in view.actions else pick(view.actions, view, seed)


def last_three(view: View, seed: int) -> str:
    """Hunts the lowest token in reach, and remembers only the last three tiles shown."""
    if view.phase != "move":
        return _flip_or_place(view, LAST_THREE.recall(view, seed), seed)
    lowness = {clearing: -view.numbers[clearing] for clearing in forest.tokens_in_reach(view)}
    return go_for_best(view, lowness, seed)


def _flip_or_place(view: View, beliefs: list[Belief], seed: int) -> str:
    if view.phase == "flip":
        return choose_flip(view, beliefs, seed)
    return pick(view.actions, view, seed)


def go_for_best(view: View, worths: Mapping[int, float], seed: int) -> str:
    best = [clearing for clearing, worth in worths.items() if worth == max(worths.values())]
    return GO[pick(best or forest.steps_to_a_token(view), view, seed)]
