"""What one seat has seen: all that a bot or a hint gets."""

from functools import lru_cache
from typing import NamedTuple

from burrow.games.dachs import rules
from burrow.games.dachs.components import TOKEN_POINTS
from burrow.games.dachs.state import Phase, Settings, Sighting, State, Token


class View(NamedTuple):
    seat: int
    actions: tuple[str, ...]
    to_move: int | None
    phase: Phase
    turn: int
    settings: Settings
    scores: tuple[int, ...]
    repairable: tuple[int, ...]
    pawns: tuple[int, ...]
    numbers: tuple[int, ...]  # by clearing; 0 where the token is gone
    won: tuple[Token, ...]  # the tokens that have been won, sorted
    sightings: tuple[Sighting | None, ...]  # by place; None where never shown
    clock: int
    face_up: tuple[int, ...]
    gone: tuple[int, ...]
    food: str | None


def view(state: State, seat: int) -> View:
    to_move = rules.to_move(state)
    return View(
        seat=seat,
        actions=rules.actions(state) if seat == to_move else (),
        to_move=to_move,
        phase=state.phase,
        turn=state.turn,
        settings=state.settings,
        scores=state.scores,
        repairable=state.repairable,
        pawns=state.pawns,
        numbers=tuple([token.number if token else 0 for token in state.tokens]),
        won=_won_tokens(state.tokens),
        sightings=state.sightings,
        clock=state.clock,
        face_up=state.face_up,
        gone=tuple([place for place, tile in enumerate(state.tiles) if not tile]),
        food=state.food,
    )


@lru_cache(maxsize=4)
def _won_tokens(in_forest: tuple[Token | None, ...]) -> tuple[Token, ...]:
    tokens = [Token(number, points) for number, kind in TOKEN_POINTS.items() for points in kind]
    for token in filter(None, in_forest):
        tokens.remove(token)
    return tuple(tokens)
