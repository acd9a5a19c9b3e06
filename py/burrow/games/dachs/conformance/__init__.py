"""What tests/conformance must know about this game."""

from collections import Counter
from collections.abc import Sequence
from random import Random
from typing import TypeVar

from burrow.core.box import BoxData
from burrow.core.conformance import Particulars
from burrow.core.match import Match
from burrow.core.rules import AnyStep
from burrow.games.dachs.conformance import boxes
from burrow.games.dachs.events import Event
from burrow.games.dachs.state import State

Thing = TypeVar("Thing")


def _mixed(things: Sequence[Thing], places: Sequence[int], random: Random) -> tuple[Thing, ...]:
    mixed, values = list(things), [things[place] for place in places]
    random.shuffle(values)
    for place, value in zip(places, values, strict=True):
        mixed[place] = value
    return tuple(mixed)


def _check(state: State, steps: Sequence[AnyStep], box: BoxData) -> None:
    dealt = [tuple(map(int, token.split(":"))) for token in steps[0].move.split()[1:]]
    tiles = steps[1].move.split()[1:]
    assert (sorted(steps[0].move.split()[1:]), Counter(tiles)) == (
        sorted(box["tokens"]),
        box["tiles"],
    )
    assert all(now in (token, None) for now, token in zip(state.tokens, dealt, strict=True))
    flipped = {int(step.move[5:]) for step in steps if step.move.startswith("flip")}
    left = [None if at in flipped and tile == "rubbish" else tile for at, tile in enumerate(tiles)]
    assert list(state.tiles) == left
    won = sum(token[1] for now, token in zip(state.tokens, dealt, strict=True) if not now)
    passes = sum(step.move == "pass" for step in steps)
    assert won - left.count(None) <= sum(state.scores) <= won + passes
    assert min(state.scores) >= 0


def _harmless(action: str, match: Match) -> bool:
    if action.startswith("place"):
        return match.options["preview"] == "off" or len(match.moves) < 2 + match.players
    return action.split()[0] in ("go", "pass")


def _other_points(state: State, random: Random) -> State:
    tokens = state.tokens
    for number in range(1, 6):
        alike = [at for at, token in enumerate(tokens) if token and token.number == number]
        tokens = _mixed(tokens, alike, random)
    return state._replace(tokens=tokens)


def _unseen(state: State, seat: int, random: Random) -> State:
    places = [at for at, sighting in enumerate(state.sightings) if not sighting]
    return _other_points(state, random)._replace(tiles=_mixed(state.tiles, places, random))


def _hidden(state: State, event: Event | None, viewers: Sequence[int], random: Random) -> State:
    """A tile that has been turned back is as secret as any other, and so is its having been up."""
    places = [at for at, tile in enumerate(state.tiles) if tile and at not in state.face_up]
    return _other_points(state, random)._replace(
        tiles=_mixed(state.tiles, places, random),
        sightings=_mixed(state.sightings, places, random),
    )


PARTICULARS = Particulars(_check, _harmless, _unseen, _hidden, boxes.EXTREME, boxes.random_box)
