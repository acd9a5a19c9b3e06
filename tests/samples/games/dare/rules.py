"""Each roll adds to the pot, but a 1 loses it. Holding banks the pot. The first to 20 wins."""

from collections.abc import Mapping
from typing import NamedTuple

from burrow.core.chance import Chance, Roll
from burrow.core.rules import with_item

TARGET = 20
DIE = Roll(tuple(f"die {face}" for face in range(1, 7)))


class State(NamedTuple):
    scores: tuple[int, ...]
    seat: int = 0
    turn: int = 0
    pot: int = 0
    die: int = 0
    rolling: bool = False


class View(NamedTuple):
    """What a seat has seen, and all that its bot gets."""

    seat: int
    actions: tuple[str, ...]
    scores: tuple[int, ...]
    pot: int


class Rolled(NamedTuple):
    state: State
    seat: int
    reveals: bool = False


class Held(NamedTuple):
    state: State
    seat: int
    reveals: bool = False


Event = Rolled | Held


def start(players: int, options: Mapping[str, str], box: None) -> State:
    return State((0,) * players)


def chance(state: State) -> Chance | None:
    return DIE if state.rolling else None


def to_move(state: State) -> int | None:
    return state.seat if winner(state) is None else None


def turn(state: State) -> int:
    return state.turn


def actions(state: State) -> tuple[str, ...]:
    if state.rolling or to_move(state) is None:
        return ()
    return ("roll", "hold") if state.pot else ("roll",)


def apply(state: State, move: str) -> tuple[State, list[Event]]:
    seat = state.seat
    if move == "roll":
        return state._replace(rolling=True), []
    if move == "hold":
        state = state._replace(scores=with_item(state.scores, seat, state.scores[seat] + state.pot))
        return _end_turn(state), [Held(state, seat)]
    face = int(move.removeprefix("die "))
    state = state._replace(rolling=False, die=face, pot=0 if face == 1 else state.pot + face)
    return state if state.pot else _end_turn(state), [Rolled(state, seat)]


def scores(state: State) -> tuple[int, ...]:
    return state.scores


def winner(state: State) -> int | None:
    return next((seat for seat, score in enumerate(state.scores) if score >= TARGET), None)


def view(state: State, seat: int) -> View:
    return View(seat, actions(state) if seat == state.seat else (), state.scores, state.pot)


def _end_turn(state: State) -> State:
    return state._replace(seat=(state.seat + 1) % len(state.scores), turn=state.turn + 1, pot=0)
