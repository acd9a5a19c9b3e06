"""The whole truth about a game of Hugo, secrets included."""

from typing import Literal, NamedTuple

from burrow.core.rules import often_replaced, repr_without
from burrow.games.hugo.components import LIVES, Components

Phase = Literal[
    "doors", "start", "deal", "roll", "die", "spin", "sector", "go", "lay",
    "reshuffle", "door", "over"
]  # fmt: skip
Status = Literal["choosing", "running", "queuing", "witch", "freed", "failed"]


class Settings(NamedTuple):
    lay_any: bool
    must_wait: bool
    witch_again: bool
    ahead: bool = False
    head_starts: tuple[int, ...] = ()  # sacks by seat; empty without that house rule

    def __repr__(self) -> str:
        unused = (name for name in ("ahead", "head_starts") if not getattr(self, name))
        return repr_without(self, *unused)


class Player(NamedTuple):
    """All that everybody can see of a player."""

    status: Status = "choosing"
    track: str = ""  # the one being run or queued for
    step: int = 0
    lives: int = LIVES
    sacks: int = 0
    track_sacks: int = 0  # those of the sacks that a knockout would take
    runs: int = 0  # that are over
    waits_for: tuple[int, ...] = ()  # seats whose runs must end first


@often_replaced
class State(NamedTuple):
    box: Components
    settings: Settings
    players: tuple[Player, ...]
    hands: tuple[tuple[str, ...], ...]
    phase: Phase = "doors"
    seat: int = 0
    turn: int = 0
    deck: tuple[str, ...] = ()  # top first
    discards: tuple[str, ...] = ()  # top last
    piles: tuple[tuple[str, ...], ...] = ()  # of doors, top first
    opened: tuple[str, ...] = ()
    queue: tuple[int, ...] = ()  # seats that queue for any track, in the order they joined
    freed: tuple[int, ...] = ()  # seats in the order they freed the family
    die: int | None = None
    sector: int | None = None  # the one that the player meets
    ahead: tuple[int, ...] = ()  # the sectors spun in this turn to look ahead, the nearest first
