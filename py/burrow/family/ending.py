"""All that the ending shows and offers."""

from collections.abc import Sequence
from typing import TypedDict

from burrow.core.game import Remark
from burrow.core.scene import Message, say
from burrow.family import people
from burrow.family.home import Home
from burrow.family.keepsakes import Treasure, newly_earned
from burrow.family.results import result_id
from burrow.family.settings import is_asleep
from burrow.play import new_game
from burrow.play.new_game import NewGame
from burrow.play.seats import HUMAN, seat_keys
from burrow.play.session import Session

BAR_LENGTH = 10
_SQUARES = {"red": "🟥", "blue": "🟦", "purple": "🟪", "green": "🟩"}


class Finisher(TypedDict):
    score: int
    won: bool
    fate: tuple[Message, str | None] | None  # in words, and as a picture
    remark: Remark | None  # for a person: one, and kind
    details: Sequence[Remark]  # for grown-ups
    person: str | None  # their id, if they are of this household
    earned: list[Treasure]


class Ending(TypedDict):
    finishers: list[Finisher]  # by seat
    first: int  # the seat that it opens on
    rematch: NewGame
    bedtime: bool  # it was the last game
    share: list[list[Message]]  # the lines of the day's result, which tell nothing of the table


def ending(session: Session, home: Home) -> Ending:
    match = session.match
    assert match.result
    winners = match.result.winners
    return Ending(
        finishers=[_finisher(session, seat, home) for seat in range(match.players)],
        first=next(
            (seat for seat in session.here if seat in winners), (*winners, *session.here, 0)[0]
        ),
        rematch=new_game.rematch(session),
        bedtime=is_asleep(home),
        share=_share(session, winners),
    )


def _finisher(session: Session, seat: int, home: Home) -> Finisher:
    history, result = session.history, session.match.result
    assert result
    review = history.review(seat) if history.seats[seat].level == HUMAN else None
    fate = history.game.fate(history.state, seat) if history.game.fate else None
    person = people.find(home, seat_keys(history.seats)[seat]) if seat in session.here else None
    return Finisher(
        score=result.scores[seat],
        won=seat in result.winners,
        fate=(fate.message, fate.picture) if fate else None,
        remark=review.kind if review else None,
        details=review.details if review else (),
        person=person["id"] if person else None,
        earned=newly_earned(person, history.game, result_id(session)) if person else [],
    )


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
