"""What one seat has seen: all that a bot or a hint gets."""

from functools import lru_cache
from typing import NamedTuple

from burrow.core.rules import repr_without
from burrow.games.dachs import rules
from burrow.games.dachs.components import Components, Token
from burrow.games.dachs.state import Phase, Sighting, State


class Settings(NamedTuple):
    target: int  # the viewing seat's
    repair: bool
    preview: bool
    cubs: tuple[bool, ...]
    targets: tuple[int, ...]

    def __repr__(self) -> str:
        return repr_without(self, "targets") if len(set(self.targets)) == 1 else repr_without(self)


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
    daylight: int | None  # the steps that are left, for players on one side
    box: Components

    def __repr__(self) -> str:
        return repr_without(self, "box", *(["daylight"] if self.daylight is None else []))


def view(state: State, seat: int) -> View:
    to_move = rules.to_move(state)
    targets, repair, preview, cubs, _ = state.settings
    return View(
        seat=seat,
        actions=rules.actions(state) if seat == to_move else (),
        to_move=to_move,
        phase=state.phase,
        turn=state.turn,
        settings=Settings(targets[seat], repair, preview, cubs, targets),
        scores=state.scores,
        repairable=state.repairable,
        pawns=state.pawns,
        numbers=tuple([token.number if token else 0 for token in state.tokens]),
        won=_won_tokens(state.box.tokens, state.tokens),
        sightings=state.sightings,
        clock=state.clock,
        face_up=state.face_up,
        gone=tuple([place for place, tile in enumerate(state.tiles) if not tile]),
        food=state.food,
        daylight=state.daylight,
        box=state.box,
    )


@lru_cache(maxsize=4)
def _won_tokens(
    in_box: tuple[Token, ...], in_forest: tuple[Token | None, ...]
) -> tuple[Token, ...]:
    tokens = sorted(in_box)
    for token in filter(None, in_forest):
        tokens.remove(token)
    return tuple(tokens)
