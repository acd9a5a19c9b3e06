"""How hard a person's next quick game is. It follows their wins and losses from day to day."""

from collections.abc import Sequence
from typing import NamedTuple, TypedDict

from burrow.core.quick import most_lean
from burrow.documents.household import Household
from burrow.documents.kinds import Kind
from burrow.household import people
from burrow.household.results import KeptResult, seats_of
from burrow.play.new_game import kind
from burrow.play.seats import HUMAN, Seat

RUN = 3  # games in a row, after which a table of several people leans
# Alone against computers a loss weighs twice as much as a win, so she wins two games in three.
AFTER_WIN, AFTER_LOSS = -1, 2
WINS_TO_GROW = 2
MOST_NET_WINS = 16


class Standing(NamedTuple):
    lean: int = 0  # above 0 makes it easier
    run: int = 0  # wins in a row, or losses below 0
    net_wins: int = 0


class Skill(TypedDict):
    standings: dict[str, Standing]  # by `<game>/<company>`


SKILL = Kind("skill", Skill, "family", "person")


def lean(household: Household, game: str, seats: Sequence[Seat], together: bool) -> list[int]:
    name = _name(game, seats, together)
    return [_standing(household, seat.person, name).lean for seat in seats]


def growth(household: Household, game: str, person: str) -> int:
    """How many small steps larger their quick game has become by winning."""
    return _standing(household, person, f"{game}/alone").net_wins // WINS_TO_GROW


def count(household: Household, result: KeptResult, seat: int) -> None:
    if not result.get("fitted"):
        return
    seats, together = seats_of(result), result.get("together", False)
    name, won = _name(result["game"], seats, together), result["players"][seat]["won"]
    old = _standing(household, seats[seat].person, name)
    run = max(old.run, 0) + 1 if won else min(old.run, 0) - 1
    if name.endswith("/alone"):
        step = AFTER_WIN if won else AFTER_LOSS
    else:
        step = _step_after_run(run, len(seats), together)
    most = most_lean([kind(each) for each in seats], together)
    new = Standing(
        lean=max(-most, min(most, old.lean + step)),
        run=0 if step else run,
        net_wins=max(0, min(MOST_NET_WINS, old.net_wins - (AFTER_WIN if won else AFTER_LOSS))),
    )
    household.write(SKILL, seats[seat].person, standings={name: new})


def _step_after_run(run: int, players: int, together: bool) -> int:
    if together:
        return -1 if run >= 2 * RUN else int(-run >= RUN - 1)
    # One's wins are the other's losses, and once is enough. With more, losing is usual.
    return -1 if run >= RUN and players > 2 else int(-run >= RUN * (players - 1))


def _name(game: str, seats: Sequence[Seat], together: bool) -> str:
    is_alone = sum(seat.level == HUMAN for seat in seats) == 1
    return f"{game}/{'together' if together else 'alone' if is_alone else 'family'}"


def _standing(household: Household, person: str, name: str) -> Standing:
    skill = household.joined(SKILL, people.ids_of(household, person))
    return skill["standings"].get(name, Standing())
