"""What a run of wins or losses suggests for the next game."""

from collections.abc import Sequence

from burrow.core.game import LEVELS
from burrow.core.quick import MOST_LEAN
from burrow.family.results import KeptResult, company, opponent, seats_of
from burrow.play.seats import HUMAN, Seat, identity

RUN = 3


def history_of(latest: KeptResult, results: Sequence[KeptResult]) -> list[KeptResult]:
    """The games of the same kind that these people have played, up to this one."""

    def kind(result: KeptResult) -> object:
        return result["game"], result.get("together", False), company(seats_of(result))

    return [one for one in results if kind(one) == kind(latest) and one["ended"] <= latest["ended"]]


def other_level(games: Sequence[KeptResult]) -> str | None:
    """After the computer has lost, or won, several games in a row."""
    run = games[-RUN:]
    levels = {opponent(seats_of(result)) for result in run}
    if len(run) < RUN or len(levels) > 1 or HUMAN in levels or not company(seats_of(run[0])):
        return None
    winners = [{one["level"] == HUMAN for one in result["players"] if one["won"]} for result in run]
    step = 1 if winners == [{True}] * RUN else -1 if winners == [{False}] * RUN else 0
    rank = LEVELS.index(levels.pop()) + step
    return LEVELS[rank] if step and 0 <= rank < len(LEVELS) else None


def leanings(games: Sequence[KeptResult], seats: Sequence[Seat], lean: Sequence[int]) -> list[int]:
    """By seat, 1 to make the next game easier and -1 to make it harder."""
    if games[-1].get("together"):
        steps = [_step([_has_won(game, seats[0]) for game in games], 2 * RUN, RUN - 1)] * len(seats)
    else:
        # At a larger table it takes longer to call losing a run.
        losses = RUN * (len(seats) - 1)
        steps = [_step([_has_won(game, seat) for game in games], RUN, losses) for seat in seats]
        if len(seats) == 2 and 1 in steps:  # one's wins are the other's losses: once is enough
            steps = [max(0, step) for step in steps]
    return [step * (abs(old + step) <= MOST_LEAN) for old, step in zip(lean, steps, strict=True)]


def _step(won: Sequence[bool], wins: int, losses: int) -> int:
    if list(won[-wins:]) == [True] * wins:
        return -1
    return int(list(won[-losses:]) == [False] * losses)


def _has_won(result: KeptResult, seat: Seat) -> bool:
    players = list(zip(seats_of(result), result["players"], strict=True))
    named = [(one, player) for one, player in players if identity(one) == identity(seat)]
    return any(
        player["won"] for one, player in named if len(named) == 1 or one.colour == seat.colour
    )
