"""The rules of Hallo Dachs!, as docs/dachs.md states them."""

from collections.abc import Mapping

from burrow.core.chance import Chance, Roll, Shuffle
from burrow.core.rules import with_item
from burrow.games.dachs.components import (
    CLEARINGS,
    FOODS,
    NEIGHBOURS,
    PREVIEWED_TILES,
    RUBBISH,
    SHORT_TARGET,
    TARGETS,
    TILES,
    TILES_PER_FOOD,
    TOKEN_POINTS,
)
from burrow.games.dachs.events import (
    Binned,
    Event,
    Found,
    MetRubbish,
    Missed,
    Moved,
    Passed,
    Placed,
    Previewed,
    Rolled,
    Stayed,
    Wandered,
    Won,
)
from burrow.games.dachs.state import Settings, Sighting, State, Token

GO = tuple(f"go {clearing}" for clearing in CLEARINGS)
FLIP = tuple(f"flip {place}" for place in range(len(TILES)))
DIE = Roll(tuple(f"die {face}" for face in range(1, len(FOODS) + 1)))
TOKENS = tuple(f"{number}:{points}" for number, kind in TOKEN_POINTS.items() for points in kind)


Outcome = tuple[State, list[Event]]


def start(players: int, options: Mapping[str, str]) -> State:
    settings = Settings(
        target=SHORT_TARGET if options["target"] == "short" else TARGETS[players],
        repair=options["pass"] == "repair",
        preview=options["preview"] == "on",
        cubs=tuple(str(seat) in options["cubs"] for seat in range(players)),
    )
    return State(settings, scores=(0,) * players, repairable=(0,) * players)


def chance(state: State) -> Chance | None:
    match state.phase:
        case "die":
            return _die(state)
        case "tokens":
            return Shuffle("tokens", TOKENS)
        case "tiles":
            return Shuffle("tiles", TILES)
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
            face_up = state.face_up
            return tuple(
                [FLIP[at] for at, tile in enumerate(state.tiles) if tile and at not in face_up]
            )
        case "move":
            here = state.pawns[state.seat]
            reach = (*NEIGHBOURS[here], here) if state.tokens[here] else NEIGHBOURS[here]
            return (*[GO[clearing] for clearing in reach], "pass")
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
    return state.seat if state.phase == "over" else None


def foods_needed(state: State) -> int:
    """How many foods win the token that the player in turn stands on."""
    token = state.tokens[state.pawns[state.seat]]
    assert token
    return 1 if state.settings.cubs[state.seat] else token.number


def pass_gain(state: State) -> int:
    return 0 if state.settings.repair and not state.repairable[state.seat] else 1


def _die(state: State) -> Roll:
    """A food whose tiles are all face up is rolled again, so its face never counts."""
    if len(state.face_up) < TILES_PER_FOOD:
        return DIE
    found = [state.tiles[place] for place in state.face_up]
    faces = zip(DIE.moves, FOODS, strict=True)
    return Roll(tuple(face for face, food in faces if found.count(food) < TILES_PER_FOOD))


def _place(state: State, clearing: int) -> Outcome:
    seat = state.seat
    state = state._replace(pawns=(*state.pawns, clearing))
    events: list[Event] = [Placed(state, seat, clearing)]
    if seat + 1 < len(state.scores):
        return state._replace(seat=seat + 1), events
    if state.settings.preview:
        for place in PREVIEWED_TILES:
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
        return _end_turn(state), [Missed(state, seat, place, tile)]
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
    return _end_turn(state), [shown, Binned(state, seat, place, lost)]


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
    return _end_turn(state), [found, won]


def _show(state: State, place: int) -> State:
    tile = state.tiles[place]
    assert tile
    return state._replace(
        face_up=(*state.face_up, place),
        sightings=with_item(state.sightings, place, Sighting(tile, state.clock)),
        clock=state.clock + 1,
    )


def _end_turn(state: State) -> State:
    if state.scores[state.seat] >= state.settings.target:
        return state._replace(phase="over", face_up=(), food=None)
    seat = (state.seat + 1) % len(state.scores)
    return state._replace(phase="move", seat=seat, turn=state.turn + 1, face_up=(), food=None)
