"""The expert: it remembers every tile, and takes the turn with the best chance of winning."""

from math import exp

from burrow.core.rules import with_item
from burrow.games.dachs.bots import forest
from burrow.games.dachs.bots.lookahead import Lookahead
from burrow.games.dachs.bots.memory import choose_flip, remember_all
from burrow.games.dachs.bots.odds import DIGITS, hunt_odds
from burrow.games.dachs.bots.surroundings import Surroundings
from burrow.games.dachs.rules import GO
from burrow.games.dachs.view import View

# Tuned on games against greedy, the passer, a greedy that waits, and the expert itself.
AFTER_A_MISS = 0.65  # a miss shows everybody a tile: the power that it raises all chances to
TEMPO = 2.5  # in points: the others move before this player does again
LOG_ODDS_PER_POINT = 0.18  # of winning, for each point of lead
THREAT_WEIGHT = 0.76  # below 1, since the lead already counts part of a rival's chance to finish

OPENING_SUCCESS = 0.65  # for each food: a starting place is judged by the chances of later turns


WIDEST_LEAD = 30  # in points: beyond it, all chances would round alike

# With players on one side: the daylight that a sure hunt is taken to cost, so that points count.
SURE_HUNT = 0.05


def choose(view: View, seed: int = 0) -> str:
    """The seed plays no part, so a hint always names the very action that the expert takes."""
    match view.phase:
        case "flip":
            return choose_flip(view, remember_all(view), 0)
        case "place":
            return _place(view)
        case "move" if forest.together(view):
            return _for_the_basket(view)
        case "move":
            return "pass" if forest.pass_wins(view) else _Planner(view).best_move()
    return view.actions[0]


def best_hunt(view: View) -> str:
    """Where the expert would go if there were no passing."""
    return _for_the_basket(view) if forest.together(view) else _best(_Planner(view).walks())


def _best(chances: dict[str, float]) -> str:
    return max(chances, key=lambda action: round(chances[action], DIGITS))


def _place(view: View) -> str:
    success = [OPENING_SUCCESS**foods for foods in range(view.box.highest_number + 1)]
    lookahead = Lookahead(view, view.seat, success)
    tokens = Surroundings(view.box.neighbours, view.numbers)

    def worth(action: str) -> float:
        choices = tokens.choices(forest.target_of(action))
        return round(lookahead.points(choices, view.settings.target), DIGITS)

    return max(view.actions, key=worth)


def _for_the_basket(view: View) -> str:
    """Take the hunt that gives the most points for the daylight that it may use."""
    success = hunt_odds(view, remember_all(view)).success
    needed = forest.points_needed(view, view.seat)

    def worth(clearing: int) -> float:
        number = view.numbers[clearing]
        chance = success[forest.foods_needed(view, view.seat, number)]
        points = sum(share * min(needed, n) for n, share in forest.prizes(view)[number])
        return round(chance * points / (1 - chance + SURE_HUNT), DIGITS)

    in_reach = forest.tokens_in_reach(view)
    return GO[max(in_reach, key=worth) if in_reach else forest.steps_to_a_token(view)[0]]


class _Planner:
    """Weighs every way that a turn can end by the chance of then winning the game."""

    def __init__(self, view: View) -> None:
        self._view = view
        self._odds = hunt_odds(view, remember_all(view))
        self._tokens = Surroundings(view.box.neighbours, view.numbers)
        seats = range(len(view.scores))
        self._needs = [forest.points_needed(view, seat) for seat in seats]
        shown = [chance**AFTER_A_MISS for chance in self._odds.success]
        self._as_now = [Lookahead(view, seat, self._odds.success) for seat in seats]
        self._after_miss = [Lookahead(view, seat, shown) for seat in seats]

    def walks(self) -> dict[str, float]:
        view = self._view
        return {GO[at]: self._hunt(at) for at in forest.tokens_in_reach(view)} or {
            GO[at]: self._winning(at, 0, self._tokens, self._as_now)
            for at in forest.steps_to_a_token(view)
        }

    def best_move(self) -> str:
        view, chances = self._view, self.walks()
        # A pass leaves it to the others to uncover tiles. But from behind it loses to a rival who
        # passes too, and one that gains nothing could go on for ever.
        # The last token is another matter: who takes it from far behind has lost.
        in_front = self._needs[view.seat] == min(self._needs)
        if forest.pass_gain(view, view.seat) and (in_front or sum(map(bool, view.numbers)) == 1):
            chances["pass"] = self._winning(view.pawns[view.seat], 1, self._tokens, self._as_now)
        return _best(chances)

    def _hunt(self, clearing: int) -> float:
        view, tokens, number = self._view, self._tokens, self._view.numbers[clearing]
        foods = forest.foods_needed(view, view.seat, number)
        success, rubbish = self._odds.success[foods], self._odds.rubbish[foods]
        without_token = tokens.without_token(clearing)
        chance = success * sum(
            share * self._winning(clearing, points, without_token, self._as_now)
            for points, share in forest.prizes(view)[number]
        )
        if success < 1:
            lost = min(1, view.scores[view.seat])
            miss = 1 - success - rubbish
            chance += miss * self._winning(clearing, 0, tokens, self._after_miss)
            chance += rubbish * self._winning(clearing, -lost, tokens, self._as_now)
        return chance

    def _winning(
        self, clearing: int, gain: int, tokens: Surroundings, outlooks: list[Lookahead]
    ) -> float:
        """The chance of winning the game, after a turn that ends so."""
        view = self._view
        needed = self._needs[view.seat] - gain
        if needed <= 0:
            return 1.0
        if not any(tokens.numbers):
            needs = with_item(tuple(self._needs), view.seat, needed)
            return float(needs.index(min(needs)) == view.seat)
        short = needed - outlooks[view.seat].points(tokens.choices(clearing), needed) + TEMPO
        another_turn, odds_against = 1.0, 0.0
        for seat, rival in enumerate(outlooks):
            if seat != view.seat:
                choices, rival_needs = tokens.choices(view.pawns[seat]), self._rival_needs(seat)
                rival_short = rival_needs - rival.points(choices, rival_needs)
                odds_against += exp(LOG_ODDS_PER_POINT * (short - rival_short))
                another_turn *= 1 - THREAT_WEIGHT * rival.threat(choices, rival_needs)
        return another_turn / (1 + odds_against)

    def _rival_needs(self, seat: int) -> int:
        own = self._needs[self._view.seat]
        return min(own + WIDEST_LEAD, max(own - WIDEST_LEAD, self._needs[seat]))
