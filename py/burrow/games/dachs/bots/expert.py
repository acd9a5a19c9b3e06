"""The expert: it remembers every tile, and takes the turn with the best chance of winning."""

from math import exp

from burrow.core.rules import with_item
from burrow.games.dachs.bots import forest
from burrow.games.dachs.bots.memory import choose_flip, remember_all
from burrow.games.dachs.bots.odds import DIGITS, hunt_odds
from burrow.games.dachs.bots.outlook import Outlook
from burrow.games.dachs.rules import GO
from burrow.games.dachs.view import View

# Tuned on games against greedy, the passer, a greedy that waits, and the expert itself.
AFTER_A_MISS = 0.65  # a miss shows everybody a tile: the power that it raises all chances to
TEMPO = 2.5  # in points: the others move before this player does again
LOG_ODDS_PER_POINT = 0.18  # of winning, for each point of lead
THREAT_WEIGHT = 0.76  # below 1, since the lead already counts part of a rival's chance to finish

OPENING_SUCCESS = 0.65  # for each food: a starting place is judged by the chances of later turns


def choose(view: View, seed: int = 0) -> str:
    """The seed plays no part, so a hint always names the very action that the expert takes."""
    match view.phase:
        case "flip":
            return choose_flip(view, remember_all(view), 0)
        case "place":
            return _place(view)
        case "move":
            return "pass" if forest.pass_wins(view) else _Planner(view).best_move()
    return view.actions[0]


def _place(view: View) -> str:
    success = [OPENING_SUCCESS**foods for foods in range(view.box.highest_number + 1)]
    outlook = Outlook(view, view.seat, success)

    def worth(action: str) -> float:
        clearing = forest.target_of(action)
        return round(outlook.points(view.numbers, clearing, view.settings.target), DIGITS)

    return max(view.actions, key=worth)


class _Planner:
    """Weighs every way that a turn can end by the chance of then winning the game."""

    def __init__(self, view: View) -> None:
        self._view = view
        self._odds = hunt_odds(view, remember_all(view))
        seats = range(len(view.scores))
        shown = [chance**AFTER_A_MISS for chance in self._odds.success]
        self._as_now = [Outlook(view, seat, self._odds.success) for seat in seats]
        self._after_miss = [Outlook(view, seat, shown) for seat in seats]

    def best_move(self) -> str:
        view = self._view
        chances = {GO[at]: self._hunt(at) for at in forest.tokens_in_reach(view)} or {
            GO[at]: self._winning(at, 0, view.numbers, self._as_now)
            for at in forest.steps_to_a_token(view)
        }
        # A pass leaves it to the others to uncover tiles. But from behind it loses to a rival who
        # passes too, and one that gains nothing could go on for ever.
        if forest.pass_gain(view, view.seat) and view.scores[view.seat] == max(view.scores):
            chances["pass"] = self._winning(view.pawns[view.seat], 1, view.numbers, self._as_now)
        return max(chances, key=lambda action: round(chances[action], DIGITS))

    def _hunt(self, clearing: int) -> float:
        view, numbers = self._view, self._view.numbers
        foods = forest.foods_needed(view, view.seat, numbers[clearing])
        success, rubbish = self._odds.success[foods], self._odds.rubbish[foods]
        without_token = with_item(numbers, clearing, 0)
        chance = success * sum(
            share * self._winning(clearing, points, without_token, self._as_now)
            for points, share in forest.prizes(view)[numbers[clearing]]
        )
        if success < 1:
            lost = min(1, view.scores[view.seat])
            miss = 1 - success - rubbish
            chance += miss * self._winning(clearing, 0, numbers, self._after_miss)
            chance += rubbish * self._winning(clearing, -lost, numbers, self._as_now)
        return chance

    def _winning(
        self, clearing: int, gain: int, numbers: tuple[int, ...], outlooks: list[Outlook]
    ) -> float:
        """The chance of winning the game, after a turn that ends so."""
        view = self._view
        needed = forest.points_needed(view, view.seat) - gain
        if needed <= 0:
            return 1.0
        short = needed - outlooks[view.seat].points(numbers, clearing, needed) + TEMPO
        another_turn, odds_against = 1.0, 0.0
        for seat, rival in enumerate(outlooks):
            if seat != view.seat:
                pawn, rival_needs = view.pawns[seat], forest.points_needed(view, seat)
                rival_short = rival_needs - rival.points(numbers, pawn, rival_needs)
                odds_against += exp(LOG_ODDS_PER_POINT * (short - rival_short))
                another_turn *= 1 - THREAT_WEIGHT * rival.threat(numbers, pawn, rival_needs)
        return another_turn / (1 + odds_against)
