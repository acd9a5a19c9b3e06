"""The whole truth about a game of Hallo Dachs!, secrets included."""

from typing import Literal, NamedTuple

from burrow.games.dachs.components import TILES

Phase = Literal["tokens", "tiles", "place", "move", "roll", "die", "flip", "over"]


class Token(NamedTuple):
    number: int
    points: int


class Sighting(NamedTuple):
    """The last time that a tile was shown."""

    tile: str
    clock: int  # how many tiles had been shown before it


class Settings(NamedTuple):
    target: int
    repair: bool
    preview: bool
    cubs: tuple[bool, ...]


class State(NamedTuple):
    settings: Settings
    scores: tuple[int, ...]
    repairable: tuple[int, ...]  # points that rubbish took and no pass has given back
    phase: Phase = "tokens"
    seat: int = 0
    turn: int = 0
    pawns: tuple[int, ...] = ()
    tokens: tuple[Token | None, ...] = ()  # by clearing; None once won
    tiles: tuple[str | None, ...] = ()  # by place; None once rubbish has left the game
    face_up: tuple[int, ...] = ()
    food: str | None = None
    sightings: tuple[Sighting | None, ...] = (None,) * len(TILES)
    clock: int = 0
