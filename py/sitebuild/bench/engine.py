"""Random play through the public API, against OpenSpiel's Python dominoes; and its memory."""

import gc
import random
import sys
import time
from collections.abc import Callable, Iterator
from functools import partial
from importlib import import_module
from statistics import median
from typing import Any

import burrow
from burrow.cli.tournament import Tally, Tournament
from sitebuild.bench.figures import Figure

ROUNDS = 7
SECONDS = 0.7
MANY_GAMES = 100_000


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
    yield _growth()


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
