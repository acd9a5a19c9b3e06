"""All that a new game starts from: set-up's form, an address, a rematch or the day's game."""

import time
from collections.abc import Mapping, Sequence
from typing import Literal, NotRequired, TypedDict

from burrow.core.errors import SetupError, quote
from burrow.core.game import LEVELS, Game
from burrow.core.match import new_match
from burrow.core.quick import AGES
from burrow.core.setup import (
    check_level,
    check_players,
    find_game,
    on_one_side,
    reseat_options,
    seed_or_entropy,
)
from burrow.core.suggest import quick_game
from burrow.play.ids import new_id
from burrow.play.live_state import new_live
from burrow.play.save import Save
from burrow.play.seats import HUMAN, Seat, SeatFields, identity, read_seat, read_seats
from burrow.play.session import Session

Style = Literal["rulebook", "quick", "together"]

LIVE = "live"
DAILY_LEVEL = LEVELS[1]
UNKNOWN_AGE = AGES[1]
# What chat apps and mail programs add to any address.
_TRACKERS = (
    "fbclid", "gclid", "dclid", "gbraid", "wbraid", "msclkid", "yclid", "twclid", "ttclid",
    "igshid", "igsh", "mc_cid", "mc_eid", "mibextid", "srsltid", "si", "_ga", "_gl",
)  # fmt: skip


class NewGame(TypedDict):
    game: str
    style: Style
    seats: Sequence[SeatFields]
    options: Mapping[str, str]  # house rules, which win over those of a quick game
    away: Sequence[int]
    hintsOff: bool
    live: NotRequired[bool]  # the far seats are reached through a relay, and not by link
    youngestFirst: NotRequired[bool]  # the seats are in no order yet
    lean: NotRequired[Sequence[int]]  # by seat, how much easier a quick game is made
    box: NotRequired[Mapping[str, object]]
    seed: NotRequired[int]
    daily: NotRequired[str]


def begin(plan: NewGame) -> Session:
    game = find_game(plan["game"])
    if plan.get("youngestFirst") and game.youngest_starts:
        plan = _starting_at(plan, _youngest(plan["seats"]))
    together = plan["style"] == "together"
    players = check_players(
        game, len(plan["seats"]), together or on_one_side(game, plan["options"])
    )
    seats = read_seats({"seats": plan["seats"]}, players)
    seed, options, box = seed_or_entropy(plan.get("seed")), plan["options"], plan.get("box")
    meta: dict[str, object] = {
        "id": new_id(),
        "date": time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime()),
        "seats": [seat.fields() for seat in seats],
    }
    if plan["style"] != "rulebook":
        lean = plan.get("lean", ())
        fitted = quick_game(game, [kind(seat) for seat in seats], seed, together, lean)
        meta["fitted"] = {"options": options, "lean": lean}
        options, box = {**fitted.options, **options}, fitted.box
    if plan["hintsOff"]:
        meta["hintsOff"] = True
    if "daily" in plan:
        meta["daily"] = plan["daily"]
    match = new_match(game.name, len(seats), seed, options, box)
    match.meta = meta
    session = Session(match)
    if plan["away"]:
        session.reseat(plan["away"])
        if plan.get("live"):
            joined = [(int(at in session.here), seat.name) for at, seat in enumerate(seats)]
            session.live = new_live(joined)
    return session


def kind(seat: Seat) -> str:
    """An age or a level: what a quick game is fitted to."""
    return (seat.age or UNKNOWN_AGE) if seat.level == HUMAN else seat.level


def from_address(parameters: Sequence[tuple[str, str]]) -> NewGame:
    """The plan that `#/play?…` gives."""
    given: dict[str, str] = {}
    for name, value in parameters:
        if name.startswith("utm_") or name in _TRACKERS:
            continue
        if name in given:
            raise SetupError(f"{quote(name)} is given twice", "repeated", value=quote(name))
        given[name] = value
    game, hints = find_game(given.pop("game", "")), given.pop("hints", "on")
    if hints not in ("on", "off"):
        raise _bad_parameter("hints", hints, "on, off")
    ages, levels, seed = given.pop("ages", None), given.pop("seats", None), given.pop("seed", None)
    plan = NewGame(
        game=game.name,
        style="rulebook" if ages is None else _fitted_style(game, given),
        seats=_address_seats(levels, ages),
        options=given,
        away=[seat for seat, level in enumerate(_listed(levels or "")) if level == LIVE],
        hintsOff=hints == "off",
    )
    plan["live"] = bool(plan["away"])
    if seed is not None:
        whole = seed.isascii() and seed.isdigit() and len(seed) < 20
        plan["seed"] = seed_or_entropy(int(seed) if whole else seed)
    return plan


def rematch(session: Session, lean_by: Sequence[int] = ()) -> NewGame:
    """The next player starts, and whatever belongs to a seat moves with its player."""
    match, fitted = session.match, session.match.meta.get("fitted")
    plan = NewGame(
        game=match.game,
        style="rulebook",
        seats=[seat.fields() for seat in session.history.seats],
        options=match.options,
        away=session.away if session.here else (),
        hintsOff=match.meta.get("hintsOff") is True,
    )
    if isinstance(fitted, dict) and session.history.game.quick:
        chosen = fitted.get("options")
        plan["style"] = _fitted_style(session.history.game, match.options)
        plan["options"] = {
            name: value
            for name, value in match.options.items()
            if isinstance(chosen, dict) and name in chosen
        }
        steps = lean_by or [0] * match.players
        plan["lean"] = [old + step for old, step in zip(lean_of(session), steps, strict=True)]
    else:
        plan["box"] = match.box
    return _starting_at(plan, 1 % match.players)


def lean_of(session: Session) -> list[int]:
    fitted, players = session.match.meta.get("fitted"), session.match.players
    lean = fitted.get("lean") if isinstance(fitted, dict) else None
    sound = isinstance(lean, list) and [type(steps) for steps in lean] == [int] * players
    return list(lean) if lean and sound else [0] * players


def with_level(plan: NewGame, old: str, new: str) -> NewGame:
    seats = [seat | {"level": new} if seat["level"] == old else seat for seat in plan["seats"]]
    return plan | {"seats": seats}


def daily(game: Game, date: str, person: SeatFields) -> NewGame:
    """The same for everybody on that day."""
    return NewGame(
        game=game.name,
        style="rulebook",
        seats=[person, Seat("", "", DAILY_LEVEL).fields()],
        options={},
        away=(),
        hintsOff=False,
        seed=int(date.replace("-", "")),
        daily=date,
    )


def begun(plan: NewGame, saves: Sequence[Save]) -> Save | None:
    """The day's game, if this person has begun it already."""
    person = identity(read_seat(plan["seats"][0]))
    for save in saves:
        same_day = (save["game"], save["daily"]) == (plan["game"], plan.get("daily", ""))
        if same_day and not save["guest"] and identity(read_seat(save["seats"][0])) == person:
            return save
    return None


def _fitted_style(game: Game, options: Mapping[str, str]) -> Style:
    return "together" if on_one_side(game, options) else "quick"


def _youngest(seats: Sequence[SeatFields]) -> int:
    ranks = (*AGES, *LEVELS)
    kinds = [kind(read_seat(seat)) for seat in seats]
    return kinds.index(min(kinds, key=ranks.index))


def _starting_at(plan: NewGame, first: int) -> NewGame:
    players = len(plan["seats"])
    order = [(first + seat) % players for seat in range(players)]
    turned = plan | {
        "seats": [plan["seats"][before] for before in order],
        "options": reseat_options(find_game(plan["game"]), plan["options"], order),
        "away": [seat for seat, before in enumerate(order) if before in plan["away"]],
    }
    if "lean" in plan:
        turned["lean"] = [plan["lean"][before] for before in order]
    return turned


def _address_seats(levels: str | None, ages: str | None) -> list[SeatFields]:
    given = [check_level(one, [HUMAN, LIVE, *LEVELS]) for one in _listed(levels or "human,easy")]
    by_level = [HUMAN if level == LIVE else level for level in given]
    if ages is None:
        return [Seat("", "", level).fields() for level in by_level]
    kinds = [check_level(one, [*AGES, *LEVELS]) for one in _listed(ages)]
    seats = [Seat("", "", HUMAN, one) if one in AGES else Seat("", "", one) for one in kinds]
    if levels is not None and by_level != [seat.level for seat in seats]:
        raise _bad_parameter("seats", levels, ",".join(seat.level for seat in seats))
    return [seat.fields() for seat in seats]


def _listed(text: str) -> list[str]:
    return [entry.strip() for entry in text.split(",")]


def _bad_parameter(name: str, value: str, known: str) -> SetupError:
    message = f"'{name}' cannot be {quote(value)}: use {known}"
    return SetupError(message, "option-value", option=name, value=quote(value), known=known)
