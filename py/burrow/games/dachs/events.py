"""What can happen during a move of Hallo Dachs!"""

from typing import NamedTuple

from burrow.games.dachs.state import State


class Placed(NamedTuple):
    """A pawn is put into the forest."""

    state: State
    seat: int
    clearing: int
    reveals: bool = False


class Previewed(NamedTuple):
    """The first tiles are shown to everybody."""

    state: State
    seat: int
    places: tuple[int, ...]
    reveals: bool = True


class Passed(NamedTuple):
    """The player rests for a turn."""

    state: State
    seat: int
    points: int
    reveals: bool = False


class Moved(NamedTuple):
    """The pawn walks to a token, and the hunt begins."""

    state: State
    seat: int
    origin: int
    clearing: int
    reveals: bool = False


class Stayed(NamedTuple):
    """The hunt begins for the token under the pawn."""

    state: State
    seat: int
    clearing: int
    reveals: bool = False


class Wandered(NamedTuple):
    """The pawn walks to a clearing whose token is gone, which ends the turn."""

    state: State
    seat: int
    origin: int
    clearing: int
    reveals: bool = False


class Rolled(NamedTuple):
    """The die names the food to find."""

    state: State
    seat: int
    food: str
    reveals: bool = False


class Found(NamedTuple):
    """The tile shows the right food."""

    state: State
    seat: int
    place: int
    food: str
    reveals: bool = True


class Missed(NamedTuple):
    """The tile shows another food."""

    state: State
    seat: int
    place: int
    food: str  # the one on the tile
    reveals: bool = True


class MetRubbish(NamedTuple):
    """The tile shows rubbish."""

    state: State
    seat: int
    place: int
    reveals: bool = True


class Binned(NamedTuple):
    """The rubbish has left the game."""

    state: State
    seat: int
    place: int
    lost: int  # in points
    reveals: bool = False


class Won(NamedTuple):
    """The token is turned over. It is still in the forest, and its points not yet counted."""

    state: State
    seat: int
    clearing: int
    points: int
    reveals: bool = True


class DaylightUsed(NamedTuple):
    """A hunt of players on one side has failed, and the sun sinks by a step."""

    state: State
    seat: int
    left: int
    reveals: bool = False


class NightFell(NamedTuple):
    """The last step of daylight is gone: the game is over, and nobody wins."""

    state: State
    seat: int
    reveals: bool = False


class ForestEmptied(NamedTuple):
    """The last token is won before any target is reached: the game is over."""

    state: State
    seat: int  # who won that token
    winner: int
    reveals: bool = False


Walked = Placed | Moved | Stayed | Wandered
Turned = Found | Missed | MetRubbish
Ended = NightFell | ForestEmptied
Event = Walked | Previewed | Passed | Rolled | Turned | Binned | Won | DaylightUsed | Ended
