"""The rules of Hallo Dachs!, as docs/dachs.md states them."""

from collections.abc import Mapping
from functools import cache, lru_cache

from burrow.core.box import laid_out
from burrow.core.chance import Chance, Roll, Shuffle
from burrow.core.rules import with_item
from burrow.games.dachs.box_format import CLEARINGS, TILES_IN_ALL
from burrow.games.dachs.components import (
    FOODS,
    FULL_TARGETS,
    PREVIEWED_TILES,
    RUBBISH,
    SHORT_TARGET,
    Components,
    Token,
)
from burrow.games.dachs.events import (
    Binned,
    DaylightUsed,
    Event,
    ForestEmptied,
    Found,
    MetRubbish,
    Missed,
    Moved,
    NightFell,
    Passed,
    Placed,
    Previewed,
    Rolled,
    Stayed,
    Wandered,
    Won,
)
from burrow.games.dachs.state import Settings, Sighting, State

GO = tuple(f"go {clearing}" for clearing in range(max(CLEARINGS)))
FLIP = tuple(f"flip {place}" for place in range(max(TILES_IN_ALL)))

Outcome = tuple[State, list[Event]]


def start(players: int, options: Mapping[str, str], box: Components) -> State:
    settings = Settings(
        targets=_targets(players, options["target"]),
        repair=options["pass"] == "repair",
        preview=options["preview"] == "on",
        cubs=tuple(str(seat) in options["cubs"] for seat in range(players)),
        daylight=None if options["together"] == "off" else int(options["together"]),
    )
    return State(
        box,
        settings,
        scores=(0,) * players,
        repairable=(0,) * players,
        sightings=(None,) * box.places,
        daylight=settings.daylight,
    )


def chance(state: State) -> Chance | None:
    match state.phase:
        case "die":
            return _die(state)
        case "tokens":
            return Shuffle("tokens", tuple(map(str, state.box.tokens)))
        case "tiles":
            return Shuffle("tiles", laid_out(state.box.tiles))
    return None


def to_move(state: State) -> int | None:
    return None if state.phase == "over" else state.seat


def turn(state: State) -> int:
    return state.turn


def actions(state: State) -> tuple[str, ...]:
    match state.phase:
        case "roll":
            return ("roll",)
        case "flip":
            return _flips(state.tiles, state.face_up)
        case "move":
            here = state.pawns[state.seat]
            around = state.box.neighbours[here]
            walks = [GO[at] for at in ((*around, here) if state.tokens[here] else around)]
            return tuple(walks) if state.settings.together else (*walks, "pass")
        case "place":
            return tuple(
                f"place {clearing}"
                for clearing, token in enumerate(state.tokens)
                if token and token.number == 1 and clearing not in state.pawns
            )
    return ()


def apply(state: State, move: str) -> Outcome:
    verb, _, rest = move.partition(" ")
    match verb:
        case "roll":
            return state._replace(phase="die"), []
        case "die":
            food = FOODS[int(rest) - 1]
            state = state._replace(phase="flip", food=food)
            return state, [Rolled(state, state.seat, food)]
        case "flip":
            return _flip(state, int(rest))
        case "go":
            return _go(state, int(rest))
        case "pass":
            return _pass(state)
        case "place":
            return _place(state, int(rest))
        case "tokens":
            tokens = tuple(Token(*map(int, token.split(":"))) for token in rest.split())
            return state._replace(phase="tiles", tokens=tokens), []
        case "tiles":
            return state._replace(phase="place", tiles=tuple(rest.split())), []
    raise ValueError(f"Hallo Dachs! has no move {move!r}")


def scores(state: State) -> tuple[int, ...]:
    return state.scores


def winner(state: State) -> int | None:
    return state.winner


def foods_needed(state: State) -> int:
    """How many foods win the token that the player in turn stands on."""
    token = state.tokens[state.pawns[state.seat]]
    assert token
    return 1 if state.settings.cubs[state.seat] else token.number


def pass_gain(state: State) -> int:
    return 0 if state.settings.repair and not state.repairable[state.seat] else 1


def points_to_go(state: State, seat: int) -> int:
    points = sum(state.scores) if state.settings.together else state.scores[seat]
    return state.settings.targets[seat] - points


def _targets(players: int, option: str) -> tuple[int, ...]:
    match option:
        case "full":
            return (FULL_TARGETS[players],) * players
        case "short":
            return (SHORT_TARGET,) * players
    targets = tuple(map(int, option.split(",")))
    return targets * players if len(targets) == 1 else targets


@lru_cache(maxsize=16)
def _flips(tiles: tuple[str | None, ...], face_up: tuple[int, ...]) -> tuple[str, ...]:
    return tuple([FLIP[at] for at, tile in enumerate(tiles) if tile and at not in face_up])


def _die(state: State) -> Roll:
    """A food with no face-down tile is rolled again, so its face never counts."""
    foods = state.box.foods
    if state.face_up:
        found = [state.tiles[place] for place in state.face_up]
        foods = tuple([food for food in foods if found.count(food) < state.box.tiles[food]])
    return _die_with(foods)


@cache
def _die_with(foods: tuple[str, ...]) -> Roll:
    return Roll(tuple(f"die {FOODS.index(food) + 1}" for food in foods))


def _place(state: State, clearing: int) -> Outcome:
    seat = state.seat
    state = state._replace(pawns=(*state.pawns, clearing))
    events: list[Event] = [Placed(state, seat, clearing)]
    if seat + 1 < len(state.scores):
        return state._replace(seat=seat + 1), events
    if state.settings.preview:
        for place in range(min(PREVIEWED_TILES, state.box.places)):
            state = _show(state, place)
        events.append(Previewed(state, seat, state.face_up))
    return state._replace(phase="move", seat=0, face_up=()), events


def _pass(state: State) -> Outcome:
    seat, gain = state.seat, pass_gain(state)
    state = state._replace(
        scores=with_item(state.scores, seat, state.scores[seat] + gain),
        repairable=with_item(state.repairable, seat, max(0, state.repairable[seat] - 1)),
    )
    return _end_turn(state), [Passed(state, seat, gain)]


def _go(state: State, clearing: int) -> Outcome:
    seat, origin = state.seat, state.pawns[state.seat]
    pawns = with_item(state.pawns, seat, clearing)
    if not state.tokens[clearing]:
        state = state._replace(pawns=pawns)
        return _end_turn(state), [Wandered(state, seat, origin, clearing)]
    state = state._replace(pawns=pawns, phase="roll")
    if clearing == origin:
        return state, [Stayed(state, seat, clearing)]
    return state, [Moved(state, seat, origin, clearing)]


def _flip(state: State, place: int) -> Outcome:
    seat, tile = state.seat, state.tiles[place]
    assert tile
    state = _show(state, place)
    if tile == RUBBISH:
        return _meet_rubbish(state, place)
    if tile != state.food:
        return _fail_hunt(state, [Missed(state, seat, place, tile)])
    found = Found(state, seat, place, tile)
    if len(state.face_up) < foods_needed(state):
        return state._replace(phase="roll", food=None), [found]
    return _win_token(state, found)


def _meet_rubbish(state: State, place: int) -> Outcome:
    seat = state.seat
    shown = MetRubbish(state, seat, place)
    lost = min(1, state.scores[seat])
    state = state._replace(
        scores=with_item(state.scores, seat, state.scores[seat] - lost),
        repairable=with_item(state.repairable, seat, state.repairable[seat] + lost),
        tiles=with_item(state.tiles, place, None),
        face_up=state.face_up[:-1],
    )
    return _fail_hunt(state, [shown, Binned(state, seat, place, lost)])


def _win_token(state: State, found: Found) -> Outcome:
    seat = state.seat
    clearing = state.pawns[seat]
    token = state.tokens[clearing]
    assert token
    won = Won(state, seat, clearing, token.points)
    state = state._replace(
        scores=with_item(state.scores, seat, state.scores[seat] + token.points),
        tokens=with_item(state.tokens, clearing, None),
    )
    if not any(state.tokens) and points_to_go(state, seat) > 0:
        return _empty_forest(state, [found, won])
    return _end_turn(state), [found, won]


def _show(state: State, place: int) -> State:
    tile = state.tiles[place]
    assert tile
    return state._replace(
        face_up=(*state.face_up, place),
        sightings=with_item(state.sightings, place, Sighting(tile, state.clock)),
        clock=state.clock + 1,
    )


def _fail_hunt(state: State, events: list[Event]) -> Outcome:
    """For players on one side it uses a step of daylight, and with the last one night falls."""
    if state.daylight is None:
        return _end_turn(state), events
    left = state.daylight - 1
    state = state._replace(daylight=left)
    events.append(DaylightUsed(state, state.seat, left))
    if left:
        return _end_turn(state), events
    state = _end_game(state, None)
    return state, [*events, NightFell(state, state.seat)]


def _empty_forest(state: State, events: list[Event]) -> Outcome:
    """Whoever has the fewest points to go wins. Of equals, min() takes the lowest seat."""
    nearest = min(range(len(state.scores)), key=lambda seat: points_to_go(state, seat))
    winner = state.seat if state.settings.together else nearest
    state = _end_game(state, winner)
    return state, [*events, ForestEmptied(state, state.seat, winner)]


def _end_turn(state: State) -> State:
    if points_to_go(state, state.seat) <= 0:
        return _end_game(state, state.seat)
    seat = (state.seat + 1) % len(state.scores)
    return state._replace(phase="move", seat=seat, turn=state.turn + 1, face_up=(), food=None)


def _end_game(state: State, winner: int | None) -> State:
    return state._replace(phase="over", winner=winner, face_up=(), food=None)
