"""The whole truth about a game of Hallo Dachs!, secrets included."""

from typing import Literal, NamedTuple

from burrow.core.rules import often_replaced
from burrow.games.dachs.components import Components, Token

Phase = Literal["tokens", "tiles", "place", "move", "roll", "die", "flip", "over"]


class Sighting(NamedTuple):
    """The last time that a tile was shown."""

    tile: str
    clock: int  # how many tiles had been shown before it


class Settings(NamedTuple):
    targets: tuple[int, ...]  # by seat; all alike for players on one side
    repair: bool
    preview: bool
    cubs: tuple[bool, ...]
    daylight: int | None  # the steps that a day has, for players on one side

    @property
    def together(self) -> bool:
        return self.daylight is not None


@often_replaced
class State(NamedTuple):
    box: Components
    settings: Settings
    scores: tuple[int, ...]
    repairable: tuple[int, ...]  # points that rubbish took and no pass has given back
    sightings: tuple[Sighting | None, ...]  # by place
    daylight: int | None  # the steps that are left
    phase: Phase = "tokens"
    seat: int = 0
    turn: int = 0
    pawns: tuple[int, ...] = ()
    tokens: tuple[Token | None, ...] = ()  # by clearing; None once won
    tiles: tuple[str | None, ...] = ()  # by place; None once rubbish has left the game
    face_up: tuple[int, ...] = ()
    food: str | None = None
    clock: int = 0
    winner: int | None = None
