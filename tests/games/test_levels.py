"""Every level, under every house rule: legal, stateless, and in order of strength."""

import pytest

import burrow
from burrow.cli.tournament import Tally, Tournament
from burrow.core.bots import seat_bot, strategies
from burrow.core.game import LEVELS
from burrow.core.setup import find_game
from burrow.games.dachs.bots import odds
from burrow.games.hugo.bots import solver
from support.boxes import extreme_boxes, some_boxes
from support.records import played_by

HOUSE_RULES = [
    ("dachs", {}),
    ("dachs", {"pass": "repair"}),
    ("dachs", {"preview": "on"}),
    ("dachs", {"target": "short"}),
    ("dachs", {"cubs": "0"}),
    ("dachs", {"pass": "repair", "preview": "on", "target": "short", "cubs": "01"}),
    ("dachs", {"target": "7"}),
    ("dachs", {"together": "30"}),
    ("hugo", {}),
    ("hugo", {"lay": "any"}),
    ("hugo", {"wait": "none"}),
    ("hugo", {"witch": "again"}),
    ("hugo", {"lay": "any", "wait": "none", "witch": "again"}),
    ("hugo", {"ahead": "on"}),
    ("hugo", {"sacks": "2,0,1,3"}),
    ("hugo", {"ahead": "on", "sacks": "0,3,0,1", "lay": "any", "wait": "none", "witch": "again"}),
]


def decisions(game, levels, seed, options=None):
    """Plays a game to its end, and gives each decision: level, view and action."""
    match = burrow.new_match(game, len(levels), seed, options or {})
    bots = [burrow.new_bot(game, level, seed) for level in levels]
    while (seat := match.to_move) is not None:
        assert len(match.moves) < 20_000, "the game does not end"
        view = match.view(seat)
        action = bots[seat].choose(view)
        yield levels[seat], view, action
        match.play(action)


def tally(game, entrants, games):
    return sum(Tournament(game, entrants, {}, 1, games).batches(1), Tally())


@pytest.mark.parametrize("game", ["dachs", "hugo"])
def test_every_house_rule_is_among_those_that_are_tried(game):
    tried = {name for other, options in HOUSE_RULES if other == game for name in options}
    assert tried == {option.name for option in find_game(game).options}


@pytest.mark.parametrize(("game", "options"), HOUSE_RULES)
@pytest.mark.parametrize("level", LEVELS)
def test_a_level_finishes_a_game_and_keeps_no_state(level, game, options):
    # So each level, and each house rule, meets each size of table.
    players = 4 - (LEVELS.index(level) + HOUSE_RULES.index((game, options))) % 3
    if "sacks" in options:  # a number for each seat
        options = options | {"sacks": ",".join(options["sacks"].split(",")[:players])}
    made = list(decisions(game, [level] * players, players, options))
    for _, view, action in reversed(made[-60:]):
        assert burrow.new_bot(game, level, players).choose(view) == action


@pytest.mark.parametrize("game", ["dachs", "hugo"])
def test_the_expert_chooses_alike_with_cold_caches_and_any_seed(game):
    for _, view, action in list(decisions(game, ["expert"] * 2, 5))[::3]:
        odds.odds_for.cache_clear()
        solver.solve.cache_clear()
        assert burrow.new_bot(game, "expert", 99).choose(view) == action


@pytest.mark.parametrize(
    ("better", "worse", "games", "share"),
    [
        ("medium", "easy", 14, 0.65),
        ("hard", "medium", 14, 0.65),
        ("expert", "hard", 14, 0.65),
        ("expert", "greedy", 100, 0.6),
        ("expert", "passer", 40, 0.95),
        ("last-three", "easy", 40, 0.55),
    ],
)
def test_dachs_levels_are_in_order(better, worse, games, share):
    assert tally("dachs", [better, worse], games)["wins", 0] >= share * games


def test_hugo_levels_win_more_sacks_in_order():
    totals = tally("hugo", list(LEVELS), 250)
    sacks = [totals["score", entrant] for entrant in range(len(LEVELS))]
    assert sacks == sorted(sacks)


def test_lower_dachs_levels_and_greedy_pass_only_for_the_last_point():
    for seed in range(8):
        for _, view, action in decisions("dachs", ["easy", "medium", "hard", "greedy"], seed):
            if view.phase == "move":
                assert (action == "pass") == (view.scores[view.seat] == view.settings.target - 1)


def test_the_dachs_expert_never_passes_for_nothing():
    for seed in range(4):
        for _, view, action in decisions("dachs", ["expert"] * 2, seed, {"pass": "repair"}):
            assert action != "pass" or view.repairable[view.seat]


def test_the_passer_always_passes_and_last_three_hunts_the_lowest_token():
    for name, view, action in decisions("dachs", ["passer", "last-three"], 3):
        if view.phase == "move" and name == "passer":
            assert action == "pass"
        elif view.phase == "move":
            numbers = {go: view.numbers[int(go.split()[1])] for go in view.actions[:-1]}
            assert numbers[action] == min(filter(None, numbers.values()), default=0)


@pytest.mark.parametrize(
    ("game", "options"),
    [
        ("dachs", {"target": "3,999,40", "cubs": "1"}),
        ("dachs", {"target": "999", "together": "40", "preview": "on"}),
        ("hugo", {"lay": "any", "witch": "again"}),
    ],
)
def test_every_bot_plays_any_box(game, options):
    names = list(strategies(find_game(game)))
    for seed, box in enumerate(some_boxes(game, 16).values()):
        levels = [names[(3 * seed + seat) % len(names)] for seat in range(3)]
        match = played_by(game, levels, seed, options, box, actions=150)
        assert match.result or len(match.moves) > 150


def test_a_fitted_computer_of_any_strength_plays_any_box_and_keeps_no_state():
    for seed, box in enumerate(some_boxes("dachs", 8).values()):
        match = burrow.new_match("dachs", 4, seed, {"cubs": "1"}, box)
        while (seat := match.to_move) is not None and len(match.moves) < 120:
            bots = (seat_bot("dachs", "easy", seed, seat, (1, 19, 70, 10**400)[seat]) for _ in "ab")
            (action,) = {bot.choose(match.view(seat)) for bot in bots}
            match.play(action)


def test_a_side_of_better_players_wins_more_often():
    def wins(level):
        games = (played_by("dachs", [level] * 2, n, {"together": "16"}) for n in range(20))
        return sum(bool(match.result.winners) for match in games)

    assert wins("easy") < wins("hard") < wins("expert")


def test_the_expert_does_not_end_the_game_from_behind_while_passing_gains():
    view = played_by("dachs", ["expert"] * 2, 1, None, extreme_boxes("dachs")["smallest"], 2).view(
        0
    )
    last = tuple(int(at == view.pawns[0]) for at in range(6))
    view = view._replace(numbers=last, won=view.box.tokens[:5])
    choose = burrow.new_bot("dachs", "expert").choose
    assert choose(view._replace(scores=(0, 5))) == "pass"
    assert choose(view._replace(scores=(5, 0))) == f"go {view.pawns[0]}"
