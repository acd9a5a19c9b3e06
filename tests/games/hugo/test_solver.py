"""The solver against cases small enough to work out by hand, or by brute force."""

from functools import cache
from itertools import product

import pytest

import burrow
from burrow.games.hugo.bots import ahead_solver, expert
from burrow.games.hugo.bots.solver import PAIRS, SACKS_PER_STEP, Run, solve
from burrow.games.hugo.components import STANDARD, SYMBOLS, TRACKS
from burrow.games.hugo.rules import LAY
from burrow.games.hugo.state import Player, Settings
from support.boxes import random_box
from support.records import played_by


def laying(player, sector, hand, lay_any=False, **fields):
    symbol = STANDARD.spinners[player.track][sector].symbol
    cards = [symbol] if symbol in hand and not lay_any else [c for c in SYMBOLS if c in hand]
    fields = {"deck_size": 40, **fields}
    view = burrow.new_match("hugo", 2, 1).view(0)
    return view._replace(
        phase="lay",
        actions=tuple(LAY[card] for card in cards),
        settings=Settings(lay_any, True, False),
        players=(player, Player()),
        hand=tuple(sorted(hand)),
        sector=sector,
        **fields,
    )


def brute_force(track, lay_any, step, lives, sacks, pair):
    """The sacks to expect on a last track, straight from the rules."""
    if not lives or step >= 15:
        return sacks if lives else 0
    total = 0
    for drawn in SYMBOLS:
        hand = (*pair, drawn)
        for face in (1, 2, 3):
            for gold, symbol in STANDARD.spinners[track]:
                ends = []
                for card in {symbol} if symbol in hand and not lay_any else set(hand):
                    rest = list(hand)
                    rest.remove(card)
                    left = lives - (card != symbol and not gold)
                    won = sacks + (card == symbol and gold)
                    ends.append(brute_force(track, lay_any, step + face, left, won, rest))
                total += max(ends) * (10 - pair.count(drawn)) / 48 / 3 / 8
    return total


def test_the_last_step_by_hand():
    # Two grabs win on 2 of the forest's 8 sectors, and any other drawn card on 1 more.
    prospects = solve(Run(STANDARD, "forest", False, 0))[14]
    pair = PAIRS["grab", "grab"]
    assert [figures[pair] for figures in prospects[3]] == pytest.approx([(2 + 40 / 48) / 8, 1])
    # On the last life, each of the 2 obstacles is cleared only by the drawn card.
    assert prospects[1].finishing[pair] == pytest.approx(1 - 2 / 8 * 38 / 48)


@pytest.mark.parametrize("lay_any", [False, True])
@pytest.mark.parametrize("track", TRACKS)
def test_the_last_two_steps_match_brute_force(track, lay_any):
    stake = 13 * SACKS_PER_STEP
    for lives, pair in [(1, ("grab", "up")), (2, ("down", "left")), (3, ("right", "right"))]:
        solved = solve(Run(STANDARD, track, lay_any, 0))[13][lives].worths(stake)[PAIRS[pair]]
        assert solved == pytest.approx(brute_force(track, lay_any, 13, lives, stake, pair))


def test_the_expert_keeps_the_jump_card_on_the_mountain():
    player = Player("running", "mountain", step=8, lives=1, track_sacks=3, runs=3)
    assert expert.choose(laying(player, 0, ["up", "left", "down"])) == "lay down"


def test_at_the_end_of_a_track_the_expert_keeps_cards_for_the_next():
    # The mine has little use for a jump, but the mountain after it has more than for a duck.
    view = laying(Player("running", "mine", step=15), 2, ["up", "grab", "down"])
    worths = expert.card_worths(view)
    assert worths["down"] > worths["up"]


def test_the_expert_counts_the_cards_already_laid():
    player = Player("running", "forest", step=5, runs=3)
    hand = ["left", "right", "grab"]
    assert expert.choose(laying(player, 7, hand, discards=("left",) * 9)) == "lay right"
    assert expert.choose(laying(player, 7, hand, discards=("right",) * 9)) == "lay left"


def test_the_expert_lets_a_sack_go_to_guard_its_last_life():
    player = Player("running", "mountain", step=14, lives=1, track_sacks=8, runs=3)
    guarded = laying(player._replace(track="railway"), 2, ["left", "grab", "up"], lay_any=True)
    assert expert.choose(guarded) != "lay left"


def test_the_expert_clears_an_obstacle_even_when_it_no_longer_matters():
    player = Player("running", "forest", step=15, runs=3)
    assert expert.choose(laying(player, 5, ["up", "left", "down"], lay_any=True)) == "lay down"


def ways_to_deal(box, first, second):
    if first == second:
        return box.cards[first] * (box.cards[first] - 1)
    return 2 * box.cards[first] * box.cards[second]


@pytest.mark.parametrize("seed", [2, 5])
def test_the_usual_sacks_of_a_box_are_what_the_expert_wins(seed):
    box = random_box("hugo", seed) | {"steps": dict.fromkeys(TRACKS, 8), "doors": {"free": 6}}
    games = [played_by("hugo", ["expert"] * 4, n, {}, box) for n in range(15)]
    view = games[0].view(0)
    start = solve(Run(view.box, "forest", False, len(TRACKS) - 1))[0][-1]
    deals = [ways_to_deal(view.box, *pair) for pair in PAIRS]
    usual = sum(ways * sacks for ways, sacks in zip(deals, start.sacks, strict=True)) / sum(deals)
    assert sum(sum(match.scores) for match in games) / 60 == pytest.approx(usual, rel=0.15)


AHEAD_BOX = {
    "steps": dict.fromkeys(TRACKS, 3),
    "spinners": {
        track: ["gold up", "gold grab", "obstacle up", "obstacle down"] for track in TRACKS
    },
    "cards": {"up": 8, "left": 0, "grab": 5, "right": 0, "down": 2},
}


@cache
def brute_force_ahead(lay_any, steps_left, lives, sacks, pair):
    """The same for a player who looks ahead in that box, over every three spins."""
    if not lives or steps_left <= 0:
        return sacks if lives else 0

    def worth(hand, distance, sector):
        kind, symbol = sector.split()
        for card in {symbol} if symbol in hand and not lay_any else set(hand):
            rest = list(hand)
            rest.remove(card)
            left = lives - (card != symbol and kind != "gold")
            won = sacks + (card == symbol and kind == "gold")
            yield brute_force_ahead(lay_any, steps_left - distance, left, won, tuple(rest))

    total = 0
    for drawn, count in AHEAD_BOX["cards"].items():
        for spun in product(AHEAD_BOX["spinners"]["forest"], repeat=3) if count else ():
            best = max(max(worth((*pair, drawn), *step)) for step in enumerate(spun, 1))
            total += best * (count - pair.count(drawn)) / 13 / 4**3
    return total


@pytest.mark.parametrize("lay_any", [False, True])
def test_looking_ahead_on_a_whole_track_matches_brute_force(lay_any):
    box = burrow.new_match("hugo", box=AHEAD_BOX).view(0).box
    table = ahead_solver.solve(Run(box, "forest", lay_any, 0)).pairs
    for lives, pair in [(1, ("grab", "grab")), (2, ("down", "up")), (3, ("up", "up"))]:
        # The tables choose by a usual stake, which can only cost a little.
        best = brute_force_ahead(lay_any, 3, lives, 0, pair)
        assert best - 0.01 < table[0][lives].sacks[PAIRS[pair]] < best + 1e-9
