"""From the faces and the way to play that were tapped to a game on the table."""

from collections.abc import Mapping, Sequence
from typing import Literal, NotRequired, TypedDict, cast

from burrow.core.errors import SetupError
from burrow.core.game import Game
from burrow.core.quick import AGES, LEVEL_FOR_AGE
from burrow.core.scene import COLOURS, Message, say
from burrow.core.setup import find_game, seed_or_entropy
from burrow.core.suggest import rulebook_minutes
from burrow.family import difficulty, people, settings
from burrow.family.device import Change, keep
from burrow.family.home import Home, Kind
from burrow.family.rows import Row
from burrow.family.settings import Choices
from burrow.journeys import progress
from burrow.play import new_game
from burrow.play.history import Guide
from burrow.play.ids import now
from burrow.play.new_game import NewGame, Style, kind
from burrow.play.save import identify
from burrow.play.seats import (
    HUMAN,
    VISITOR,
    Name,
    Seat,
    names,
    portrait,
    read_seat,
    read_seats,
    seat_keys,
)

Way = Literal["journey", "quick", "together", "rulebook", "house", "today"]

INVITED = "far"
# So long, a game in which nobody has moved may still be open in another tab.
UNBEGUN_LASTS_MS = 3_600_000
_STYLES: dict[Way, Style] = {"quick": "quick", "today": "quick", "together": "together"}

ROW = Kind("row", lambda stored: cast(Row, stored) if Row.__required_keys__ <= {*stored} else None)


class Choice(TypedDict):
    game: str
    # People's ids, `visitor:<age>:…` for somebody who joins in, `far:<age>:…` for one to invite.
    who: Sequence[str]
    date: str  # on the player's own calendar
    live: bool  # whether far players are reached through a relay
    box: NotRequired[Mapping[str, object]]  # the family's own, for this game


class Lineup(TypedDict):
    portraits: list[str]  # of the computers
    names: list[Name]
    minutes: dict[str, int]  # by way
    notes: dict[str, list[Message]]  # by way, what a grown-up has chosen for it
    hintsOff: bool


class Begun(TypedDict):
    change: Change
    open: str  # the id of the save
    address: NotRequired[tuple[str, dict[str, str]]]  # to go to in its place, with its parameters
    invite: NotRequired[bool]  # somebody is to be invited to it through a relay


def ways_for(game: Game, *, is_alone: bool, is_grown: bool) -> list[Way]:
    """For one person or several, all grown-ups or not. The way that suits them is first."""
    offered: dict[Way, object] = {
        "journey": game.journey and is_alone,
        "quick": game.quick,
        "together": game.quick and any(option.one_side for option in game.options),
        "rulebook": True,
        "today": game.daily,
    }
    ways = [way for way, is_offered in offered.items() if is_offered]
    return sorted(ways, key=lambda way: not (is_grown and way == "rulebook"))


def lineup(home: Home, choice: Choice) -> Lineup:
    """Which computers would join in, and how long each way to play would take."""
    game, chosen = find_game(choice["game"]), settings.choices(home, choice["game"])
    found = Lineup(
        portraits=[], names=[], minutes={}, notes=_notes(game, chosen), hintsOff=chosen["hintsOff"]
    )
    if not choice["who"] and len(people.own(home)) > 1:
        return found
    plan = plan_for(home, choice, "rulebook")
    seats = [read_seat(seat) for seat in plan["seats"]]
    minutes = {"rulebook": rulebook_minutes(game, list(map(kind, seats)))} if game.quick else {}
    for way in ways_for(game, is_alone=False, is_grown=False) if game.quick else ():
        if way in _STYLES and not (way == "together" and "box" in choice):
            minutes[way] = new_game.fit(_fitted(home, plan_for(home, choice, way)), 0).minutes
    computers = [seat for seat in seats if seat.level != HUMAN]
    return found | {
        "portraits": [*map(portrait, computers)],
        "names": names(computers),
        "minutes": minutes,
    }


def _notes(game: Game, chosen: Choices) -> dict[str, list[Message]]:
    known = {option.name: f"{game.name}-option-{option.name}" for option in game.options}
    house = [
        say(known[name]) for name in (*chosen["options"], *chosen["favoured"]) if name in known
    ]
    quick = [say(f"{known[name]}-{it}") for name, it in chosen["quick"].items() if name in known]
    return {"house": house, "quick": quick}


def start(home: Home, choice: Choice, way: Way) -> Begun:
    if way == "journey":
        return _set_out(home, choice)
    return begin(home, plan_for(home, choice, way))


def begin(home: Home, plan: NewGame) -> Begun:
    """Any new game of the page's, with its people as they are now."""
    _open_household(home)
    if unfinished := _unfinished(home, plan):
        return Begun(change=home.change(), open=unfinished["id"])
    session = new_game.begin(_fitted(home, plan))
    if session.live:
        from burrow.live import friends

        friends.begin_game(home, session)
    save_id = identify(session.match)
    forgotten = [
        row["id"]
        for row in home.all(ROW).values()
        if not row["begun"] and row["updated"] < now() - UNBEGUN_LASTS_MS
    ]
    for name in forgotten:
        home.remove(ROW, name)
    change = home.change(keep(session, save_id) | {"dropped": forgotten})
    return Begun(change=change, open=save_id, invite=bool(session.live))


def house_guide(home: Home, game: str, box: Mapping[str, object] | None) -> Guide:
    """The rules of the game that the house rules and the family's box make."""
    seats = [Seat("", "", HUMAN).fields()] * find_game(game).players[0]
    options = settings.choices(home, game)["options"]
    plan = NewGame(
        game=game, style="rulebook", seats=seats, options=options, away=(), hintsOff=False
    )
    return new_game.begin(plan | {"box": box} if box else plan).history.guide()


def plan_for(home: Home, choice: Choice, way: Way) -> NewGame:
    game, chosen = find_game(choice["game"]), settings.choices(home, choice["game"])
    persons, away = company(home, choice["who"])
    computers = [] if way == "today" else chosen["computers"][: game.players[-1] - len(persons)]
    youngest = min(map(kind, persons), key=AGES.index)
    computers += [LEVEL_FOR_AGE[youngest]] * (game.players[0] - len(persons) - len(computers))
    seats = _in_own_colours([*persons, *(Seat("", "", level) for level in computers)])
    plan = NewGame(
        game=game.name,
        style=_STYLES.get(way, "rulebook") if game.quick else "rulebook",
        seats=[seat.fields() for seat in seats],
        options=chosen["quick"] if way == "quick" else {},
        away=away,
        hintsOff=chosen["hintsOff"],
        live=choice["live"] and bool(away),
        youngestFirst=True,
    )
    if way == "house":
        plan["options"] = chosen["options"] | _favours(home, chosen["favoured"], seats)
    if way in ("house", "together") and "box" in choice:
        plan["box"] = choice["box"]
    if way == "today":
        plan["daily"], plan["seed"] = choice["date"], int(choice["date"].replace("-", ""))
    return plan


def company(home: Home, who: Sequence[str]) -> tuple[list[Seat], list[int]]:
    """The people's seats, and which are far away. A household's first game brings its first."""
    persons = {key: people.must_find(home, key) for key in who if ":" not in key}
    seats: list[Seat] = []
    away = []
    for key in who:
        role, _, age = key.rpartition(":")[0].partition(":")
        if role == INVITED or (key in persons and persons[key]["friend"]):
            away.append(len(seats))
        if key in persons:
            seats.append(people.seat_of(persons[key]))
        else:
            look = people.unused_look([*map(people.seat_of, people.everybody(home)), *seats], age)
            seats.append(look._replace(person=VISITOR if role == VISITOR else ""))
    own = people.own(home)
    if own and len(away) < len(seats):
        return seats, away
    if len(own) > 1:
        raise SetupError("somebody must play on this device", "nobody-here")
    first = own[0] if own else people.add(home, AGES[0])
    return company(home, [first["id"], *who])


def _unfinished(home: Home, plan: NewGame) -> Row | None:
    """The day's game and a journey's stop are taken up again by the same people, not doubled."""
    which = plan["game"], plan.get("daily"), plan.get("stop")
    seats = [seat for number, seat in enumerate(plan["seats"]) if number not in plan["away"]]
    here = {seat["person"] for seat in seats if "person" in seat}
    for row in home.all(ROW).values() if any(which[1:]) else ():
        if (row["game"], row["daily"], row["stop"]) == which and set(row["players"]) == here:
            return row
    return None


def _set_out(home: Home, choice: Choice) -> Begun:
    _open_household(home)
    (seat, *_), _ = company(home, choice["who"])
    address = "scene/stop", {"person": seat.person, "game": choice["game"]}
    return Begun(change=home.change(), open="", address=address)


def _open_household(home: Home) -> None:
    """Its document is stored with the first game, so that the page looks for no earlier ones."""
    if settings.is_asleep(home):
        raise SetupError("the last game of the day has been played", "bedtime")
    settings.set_household(home, settings.household(home))


def _in_own_colours(seats: Sequence[Seat]) -> list[Seat]:
    """Of two with one colour the first keeps it, and nobody loses theirs to the other."""
    owners = {seat.colour: number for number, seat in reversed(list(enumerate(seats)))}
    free = iter([colour for colour in COLOURS if colour not in owners])
    return [
        seat if seat.colour and owners[seat.colour] == n else seat._replace(colour=next(free, ""))
        for n, seat in enumerate(seats)
    ]


def _favours(
    home: Home, favoured: Mapping[str, list[str]], seats: Sequence[Seat]
) -> dict[str, str]:
    """The house rules that name seats, for those of their people who are at the table."""
    ids = {key: person["id"] for key, person in people.by_key(people.everybody(home)).items()}
    named = {
        option: "".join(str(n) for n, seat in enumerate(seats) if seat.person in map(ids.get, keys))
        for option, keys in favoured.items()
    }
    return {option: digits for option, digits in named.items() if digits}


def _fitted(home: Home, plan: NewGame) -> NewGame:
    """A game with a given seed is the same for everybody. Any other follows its players."""
    if plan["style"] == "rulebook" or "seed" in plan:
        return plan
    seats = read_seats({"seats": plan["seats"]}, len(plan["seats"]))
    known = people.by_key(people.everybody(home))
    ids = [known[key]["id"] if key in known else "" for key in seat_keys(seats)]
    players = [seat._replace(person=person) for seat, person in zip(seats, ids, strict=True)]
    game, persons = plan["game"], [seat.person for seat in players if seat.level == HUMAN]
    grown = (difficulty.growth(home, game, it) + progress.growth(home, it, game) for it in persons)
    fitted = plan | {
        "lean": difficulty.lean(home, game, players, plan["style"] == "together"),
        "growth": min(grown, default=0),
    }
    land = progress.land_for(home, persons, game, seed_or_entropy(None))
    return fitted if land is None else fitted | {"land": land}
