"""What follows a game: what it has brought each child, where to go on, and words for grown-ups."""

from collections.abc import Sequence
from typing import TypedDict

from burrow.core.game import Remark
from burrow.core.scene import Message, say
from burrow.family import belongings, people
from burrow.family.home import Home
from burrow.family.keepsakes import Treasure, newly_earned
from burrow.family.results import result_id
from burrow.family.settings import is_asleep
from burrow.play import new_game
from burrow.play.new_game import NewGame
from burrow.play.seats import seat_keys
from burrow.play.session import Session
from burrow.table.frames import Trophy

BAR_LENGTH = 10
_SQUARES = {"red": "🟥", "blue": "🟦", "purple": "🟪", "green": "🟩"}


class Finisher(TypedDict):
    facts: list[Message]  # the score, and how the game ended for them
    remarks: list[Remark]  # only for the people at this screen, since they say "you"
    person: str | None  # their id, if they are of this household
    earned: list[Treasure]


class Way(TypedDict):
    """A button that leads on."""

    name: str
    picture: str
    label: Message
    path: str
    parameters: dict[str, str]


class Ending(TypedDict):
    outcome: Message
    finishers: list[Finisher]  # by seat
    trophies: list[Trophy]
    ways: list[Way]  # the likeliest first
    rematch: NewGame
    bedtime: bool  # it was the last game
    share: list[list[Message]]  # the lines of the day's result, which tell nothing of the table


def ending(session: Session, home: Home) -> Ending:
    match, history = session.match, session.history
    assert match.result
    finishers = [_finisher(session, seat, home) for seat in range(match.players)]
    return Ending(
        outcome=history.game.scene.prompt(history.state).message,
        finishers=finishers,
        trophies=[
            Trophy(seat=seat, picture=treasure["picture"], name=treasure["name"])
            for seat, finisher in enumerate(finishers)
            for treasure in finisher["earned"]
        ],
        ways=_ways(session, home, [finisher["person"] for finisher in finishers]),
        rematch=new_game.rematch(session),
        bedtime=is_asleep(home),
        share=_share(session, match.result.winners),
    )


def _finisher(session: Session, seat: int, home: Home) -> Finisher:
    history, is_here = session.history, seat in session.here
    review = history.review(seat) if is_here else None
    fate = history.game.fate(history.state, seat) if history.game.fate else None
    person = people.find(home, seat_keys(history.seats)[seat]) if is_here else None
    score = say("ending-score", who=seat, score=history.standings()[seat])
    return Finisher(
        facts=[score, fate.message] if fate else [score],
        remarks=[review.kind, *review.details] if review else [],
        person=person["id"] if person else None,
        earned=newly_earned(person, history.game, result_id(session)) if person else [],
    )


def _ways(session: Session, home: Home, seated: Sequence[str | None]) -> list[Way]:
    """A link that is owed comes first, then the children's picks, and then the next game."""
    ways, match, game = [], session.match, result_id(session)
    if session.owes_link:
        ways.append(_way("send", "shell/send", say("send"), ""))
    if picking := [one for one in seated if one and belongings.owed(home, one, game)]:
        to = {"person": ",".join(picking)}
        ways.append(_way("pick", "shell/gift", say("ending-pick"), "scene/pick", to))
    stop, traveller = match.meta.get("stop"), seated[0]
    if is_asleep(home):
        return [*ways, _way("good-night", "shell/moon", say("ending-good-night"), "")]
    if not (isinstance(stop, str) and traveller):
        return [*ways, _way("rematch", "shell/rematch", say("rematch"), "start")]
    to = {"person": traveller, "game": match.game}
    if match.result and 0 in match.result.winners:
        to["from"] = stop
        onward = _way("next-stop", "shell/play", say("ending-next-stop"), "scene/stop", to)
    else:
        again = to | {"stop": stop}
        onward = _way("try-again", "shell/rematch", say("rematch"), "scene/stop", again)
    return [*ways, onward, _way("map", "shell/map", say("ending-map"), "scene/map", to)]


def _way(
    name: str, picture: str, label: Message, path: str, parameters: dict[str, str] | None = None
) -> Way:
    return Way(name=name, picture=picture, label=label, path=path, parameters=parameters or {})


def _share(session: Session, winners: Sequence[int]) -> list[list[Message]]:
    match, date = session.match, session.match.meta.get("daily")
    if not (isinstance(date, str) and session.history.game.daily):
        return []
    outcome = say("today-result", date=date[:10], won=str(0 in winners).lower())
    lines = [[say(f"{match.game}-today"), outcome]]
    scores = session.history.standings()
    for seat, score in enumerate(scores):
        # Rounded down, so that only the best score fills its bar.
        full = BAR_LENGTH * score // max(1, *scores)
        bar = _SQUARES[session.history.seats[seat].colour] * full + "⬜" * (BAR_LENGTH - full)
        lines.append([say("today-bar", bar=bar, who=seat, score=score)])
    return lines
