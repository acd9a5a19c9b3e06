"""Records and whole games for any test. Standard library only, so that it also runs in Pyodide."""

import json
from pathlib import Path
from random import Random

import pytest

import burrow

SAMPLES = Path(__file__).parents[1] / "samples"
GAMES = ("dachs", "hugo", "pig")


def record(game, moves=(), players=2, options=None, **fields):
    fields = {"format": 1, "game": game, "players": players, "seed": 1} | fields
    return json.dumps(fields | {"options": options or {}, "moves": list(moves)})


def load(game, moves=(), players=2, options=None, **fields):
    return burrow.loads(record(game, moves, players, options, **fields))


def play_on(match, seed=0, actions=20_000):
    """Random actions, to the end of the game or up to a count."""
    random = Random(seed)
    for _ in range(actions):
        if match.result:
            break
        match.play(random.choice(match.legal_actions()))
    return match


def finished(game, players=2, seed=1, options=None):
    match = play_on(burrow.new_match(game, players, seed, options), seed)
    assert match.result
    return match


def snapshot(match):
    """All that a program can see of a match."""
    return {
        "record": match.dumps(),
        "moves": list(match.moves),
        "to_move": match.to_move,
        "actions": list(match.legal_actions()),
        "box": match.box,
        "scores": match.scores,
        "result": match.result,
        "can_undo": match.can_undo,
        "views": [match.view(seat) for seat in range(match.players)],
    }


def refusal(text):
    """The error that loading this gives."""
    with pytest.raises(burrow.RecordError) as caught:
        burrow.loads(text)
    return caught.value


def played_by(game, levels, seed, options=None, box=None, actions=20_000):
    """A game between these bots, to its end or up to a count."""
    match = burrow.new_match(game, len(levels), seed, options, box)
    bots = [burrow.new_bot(game, level, seed + seat) for seat, level in enumerate(levels)]
    for _ in range(actions):
        if (seat := match.to_move) is None:
            break
        match.play(bots[seat].choose(match.view(seat)))
    return match
