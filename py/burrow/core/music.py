"""Which piece of music belongs to a place. The notes are in `sitebuild.sound.tunes`."""

from typing import TypedDict

from burrow.core.game import Game

BURROW = "burrow"


class TableMusic(TypedDict):
    piece: str
    finale: str
    thinsOut: bool  # in a person's turn, since there is something to remember


def of_land(game: Game, land: int) -> str:
    return f"{game.music}-{land}"


def at_table(game: Game, land: int | None) -> TableMusic:
    return TableMusic(
        piece=of_land(game, land or 0),
        finale=f"{game.music}-finale",
        thinsOut=game.memory is not None,
    )
