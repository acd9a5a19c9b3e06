"""What can happen during a move of Hugo."""

from typing import NamedTuple

from burrow.games.hugo.components import Sector
from burrow.games.hugo.state import State


class Started(NamedTuple):
    """The player takes their first track."""

    state: State
    seat: int
    track: str
    reveals: bool = False


class Entered(NamedTuple):
    """The player leaves the queue, and stands on the arrow of their next track."""

    state: State
    seat: int
    track: str
    reveals: bool = False


class Skipped(NamedTuple):
    """A queuing player's turn goes by."""

    state: State
    seat: int
    blockers: tuple[int, ...]  # the seats that keep them waiting
    reveals: bool = False


class Rolled(NamedTuple):
    """The piece moves by the die, but never past the end of its track."""

    state: State
    seat: int
    face: int
    origin: int  # the step that it stood on
    reveals: bool = False


class Spun(NamedTuple):
    """The spinner stops."""

    state: State
    seat: int
    sector: Sector
    reveals: bool = False


class LookedAhead(NamedTuple):
    """Three spins show what lies one, two and three steps on."""

    state: State
    seat: int
    sectors: tuple[Sector, ...]
    reveals: bool = False


class Went(NamedTuple):
    """The piece moves as far as the player chose, but never past the end of its track."""

    state: State
    seat: int
    distance: int  # as chosen
    origin: int  # the step that it stood on
    sector: Sector  # what it meets
    reveals: bool = False


class GoldWon(NamedTuple):
    """The right card wins a sack."""

    state: State
    seat: int
    card: str
    reveals: bool = True


class GoldMissed(NamedTuple):
    """Another card lets the sack go."""

    state: State
    seat: int
    card: str
    reveals: bool = True


class Cleared(NamedTuple):
    """The right card clears an obstacle."""

    state: State
    seat: int
    card: str
    reveals: bool = True


class Hit(NamedTuple):
    """Another card costs a life."""

    state: State
    seat: int
    card: str
    reveals: bool = True


class Reshuffled(NamedTuple):
    """The discards become the draw pile."""

    state: State
    seat: int
    reveals: bool = False


class Drew(NamedTuple):
    """The player takes the top card. Which one is their secret: the last of their hand."""

    state: State
    seat: int
    reveals: bool = True


class Finished(NamedTuple):
    """A run ends at the end of its track. The piece has already left it."""

    state: State
    seat: int
    track: str
    sacks: int  # won on this track, and kept
    reveals: bool = False


class KnockedOut(NamedTuple):
    """A run ends with the last life. The piece has already left the track."""

    state: State
    seat: int
    track: str
    step: int
    sacks: int  # won on this track, and given back
    reveals: bool = False


class Opened(NamedTuple):
    """The top card of one of the witch's piles is shown."""

    state: State
    seat: int
    pile: int
    door: str
    reveals: bool = True


Laid = GoldWon | GoldMissed | Cleared | Hit
RunEnded = Finished | KnockedOut
Moving = Rolled | Spun | LookedAhead | Went
Event = Started | Entered | Skipped | Moving | Laid | Reshuffled | Drew | RunEnded | Opened
