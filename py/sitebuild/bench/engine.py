"""Random play through the public API, against OpenSpiel's Python dominoes; thought; and memory."""

import gc
import random
import sys
import time
from collections.abc import Callable, Iterator
from functools import partial
from importlib import import_module
from itertools import combinations
from statistics import median
from typing import Any

import burrow
from burrow.cli.tournament import Tally, Tournament
from burrow.core.setup import find_game
from burrow.games.dachs.bots.odds import odds_for
from burrow.games.dachs.components import FOODS
from burrow.games.hugo.bots.solver import solve
from burrow.games.hugo.components import SYMBOLS, TRACKS
from sitebuild.bench.figures import Figure

ROUNDS = 7
SECONDS = 0.7
MANY_GAMES = 100_000
LONGEST_THOUGHT = 0.025  # in seconds; Pyodide takes about three times as long, and has 100 ms

HARDEST: dict[str, tuple[dict[str, str], dict[str, Any]]] = {
    "dachs": (
        {"target": "999", "pass": "repair"},
        {
            "tiles": dict(zip(FOODS, (4, 4, 3, 3, 2, 1), strict=True)) | {"rubbish": 8},
            "tokens": [f"{1 + n % 5}:{1 + n % 9}" for n in range(36)],
            "clearings": [[n % 6 / 5, n // 6 / 5] for n in range(36)],
            "paths": list(combinations(range(36), 2)),
        },
    ),
    "hugo": (
        {"lay": "any"},
        {
            "steps": dict.fromkeys(TRACKS, 30),
            "spinners": {
                track: [f"{('gold', 'obstacle')[n % 2]} {SYMBOLS[n % 5]}" for n in range(12)]
                for track in TRACKS
            },
        },
    ),
}


def measure() -> Iterator[Figure]:
    import_module("open_spiel.python.games")
    dominoes = import_module("pyspiel").load_game("python_block_dominoes")
    players = [partial(_dominoes, dominoes), partial(_ours, "dachs"), partial(_ours, "hugo")]
    rounds = [[_moves_a_second(play) for play in players] for _ in range(ROUNDS)]
    baseline, *rates = map(median, zip(*rounds, strict=True))
    for game, rate in zip(("Dachs", "Hugo"), rates, strict=True):
        measured = f"{rate / baseline:.1f}x ({rate:,.0f} a second against {baseline:,.0f})"
        yield Figure(
            f"random moves in {game}, against dominoes", measured, "2x", rate >= 2 * baseline
        )
        working = rate * _working_share(game.lower()) / baseline
        yield Figure("  without the moves that only call for chance", f"{working:.1f}x")
    yield from map(_longest_thought, HARDEST)
    yield _growth()


def _working_share(game: str) -> float:
    """Of random moves, those that do something: a `roll` or a `spin` only calls for chance."""
    match, chooser = burrow.new_match(game, 2, seed=1), random.Random(1)
    while actions := match.legal_actions():
        match.play(chooser.choice(actions))
    return 1 - sum(move in find_game(game).routine for move in match.moves) / len(match.moves)


def _longest_thought(game: str) -> Figure:
    """The expert's choice or a hint, whichever is slower, each with nothing solved beforehand."""
    match, expert = burrow.new_match(game, 4, 1, *HARDEST[game]), burrow.new_bot(game, "expert")
    hints, longest = find_game(game).hints, 0.0
    assert hints
    while (seat := match.to_move) is not None:
        view = match.view(seat)
        longest = max(longest, *(_cold_seconds(think, view) for think in (expert.choose, hints)))
        match.play(expert.choose(view))
    what = f"slowest expert's move or hint with the hardest box, in CPython: {game}"
    goal = f"{LONGEST_THOUGHT * 1000:.0f} ms"
    return Figure(what, f"{longest * 1000:.0f} ms", goal, longest < LONGEST_THOUGHT)


def _cold_seconds(think: Callable[[Any], object], view: object) -> float:
    """The best of three, since the slowest of hundreds would otherwise measure the machine."""
    times = []
    for _ in range(3):
        odds_for.cache_clear()
        solve.cache_clear()
        began = time.process_time()
        think(view)
        times.append(time.process_time() - began)
    return min(times)


def _moves_a_second(play: Callable[[random.Random], int]) -> float:
    chooser, moves, began = random.Random(1), 0, time.process_time()
    while (spent := time.process_time() - began) < SECONDS:
        moves += play(chooser)
    return moves / spent


def _ours(game: str, chooser: random.Random) -> int:
    match = burrow.new_match(game, 2, seed=chooser.getrandbits(53))
    while actions := match.legal_actions():
        match.play(chooser.choice(actions))
    return len(match.moves)


def _dominoes(game: Any, chooser: random.Random) -> int:
    state, moves = game.new_initial_state(), 0
    while not state.is_terminal():
        if state.is_chance_node():
            state.apply_action(chooser.choice(state.chance_outcomes())[0])  # all equally likely
        else:
            state.apply_action(chooser.choice(state.legal_actions()))
        moves += 1
    return moves


def _growth() -> Figure:
    tournament = Tournament("dachs", ["hard", "passer"], {"target": "short"}, 1, MANY_GAMES)
    tally, blocks = Tally(), []
    for batch in tournament.batches(jobs=1):
        tally.update(batch)
        if tally["games", 0] in (MANY_GAMES // 10, MANY_GAMES):
            gc.collect()
            blocks.append(sys.getallocatedblocks())
    ratio = blocks[1] / blocks[0]
    what = "live memory blocks after 100,000 simulated games, against after 10,000"
    return Figure(what, f"{ratio:.3f}x", "flat", ratio < 1.02)
