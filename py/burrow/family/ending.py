"""All that the ending shows and offers."""

from collections.abc import Sequence
from typing import TypedDict

from burrow.core.game import LEVELS, Remark
from burrow.core.scene import Message, say
from burrow.family import burrows, difficulty
from burrow.family.burrows import Treasure
from burrow.family.results import KeptResult, opponent
from burrow.play import new_game
from burrow.play.new_game import NewGame
from burrow.play.save import identify
from burrow.play.seats import HUMAN
from burrow.play.session import Session

BAR_LENGTH = 10
_SQUARES = {"red": "🟥", "blue": "🟦", "purple": "🟪", "green": "🟩"}


class Finisher(TypedDict):
    score: int
    won: bool
    fate: tuple[Message, str | None] | None  # in words, and as a picture
    remark: Remark | None  # for a person: one, and kind
    details: Sequence[Remark]  # for grown-ups
    earned: list[Treasure]


class OtherLevel(TypedDict):
    level: str
    harder: bool
    plan: NewGame


class Ending(TypedDict):
    finishers: list[Finisher]  # by seat
    first: int  # the seat that it opens on
    rematch: NewGame
    shifts: list[Message]  # how the rematch differs, for grown-ups
    otherLevel: OtherLevel | None
    share: list[list[Message]]  # the lines of the day's result, which tell nothing of the table


def ending(session: Session, results: Sequence[KeptResult]) -> Ending:
    match, seats = session.match, session.history.seats
    assert match.result
    winners = match.result.winners
    counted = next((result for result in results if result["id"] == identify(match)), None)
    decides_alone = not (session.guest or session.live)  # other devices have other results
    games = difficulty.history_of(counted, results) if counted and decides_alone else []
    quick = session.history.game.quick
    fitted = new_game.rematch(session)["style"] != "rulebook"
    leans = games and fitted and quick and quick.leans
    steps = difficulty.leanings(games, seats, new_game.lean_of(session)) if leans else []
    rematch = new_game.rematch(session, steps)
    level = (
        None if leans or not games or games[-1].get("together") else difficulty.other_level(games)
    )
    return Ending(
        finishers=[_finisher(session, seat, results, counted) for seat in range(match.players)],
        first=next(
            (seat for seat in session.here if seat in winners), (*winners, *session.here, 0)[0]
        ),
        rematch=rematch,
        shifts=_shifts(steps, together=rematch["style"] == "together"),
        otherLevel=_other_level(opponent(seats), level, rematch) if level else None,
        share=_share(session, winners),
    )


def _finisher(
    session: Session, seat: int, results: Sequence[KeptResult], counted: KeptResult | None
) -> Finisher:
    history, result = session.history, session.match.result
    assert result
    review = history.review(seat) if history.seats[seat].level == HUMAN else None
    fate = history.game.fate(history.state, seat) if history.game.fate else None
    has_seat = counted and seat < len(counted["players"])
    return Finisher(
        score=result.scores[seat],
        won=seat in result.winners,
        fate=(fate.message, fate.picture) if fate else None,
        remark=review.kind if review else None,
        details=review.details if review else (),
        earned=burrows.newly_earned(results, counted, seat) if counted and has_seat else [],
    )


def _shifts(steps: Sequence[int], *, together: bool) -> list[Message]:
    if together and any(steps):
        return [say("shift-all-easier" if steps[0] > 0 else "shift-all-harder")]
    return [
        say("shift-easier" if step > 0 else "shift-harder", who=seat)
        for seat, step in enumerate(steps)
        if step
    ]


def _other_level(old: str, new: str, rematch: NewGame) -> OtherLevel:
    harder = LEVELS.index(new) > LEVELS.index(old)
    return OtherLevel(level=new, harder=harder, plan=new_game.with_level(rematch, old, new))


def _share(session: Session, winners: Sequence[int]) -> list[list[Message]]:
    match, date = session.match, session.match.meta.get("daily")
    if not (isinstance(date, str) and session.history.game.daily):
        return []
    outcome = say("today-result", date=date[:10], won=str(0 in winners).lower())
    lines = [[say(f"{match.game}-today"), outcome]]
    for seat, score in enumerate(match.scores):
        # Rounded down, so that only the best score fills its bar.
        full = BAR_LENGTH * score // max(1, *match.scores)
        bar = _SQUARES[session.history.seats[seat].colour] * full + "⬜" * (BAR_LENGTH - full)
        lines.append([say("today-bar", bar=bar, who=seat, score=score)])
    return lines
