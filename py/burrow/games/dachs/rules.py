"""The rules of Hallo Dachs!, as docs/dachs.md states them."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from burrow.core.chance import Chance, Roll, Shuffle
from burrow.core.rules import Event, with_item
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

Phase = Literal["tokens", "tiles", "place", "move", "roll", "die", "flip", "over"]

GO = tuple(f"go {clearing}" for clearing in CLEARINGS)
FLIP = tuple(f"flip {place}" for place in range(len(TILES)))
DIE = Roll(tuple(f"die {face}" for face in range(1, len(FOODS) + 1)))
TOKENS = tuple(f"{number}:{points}" for number, kind in TOKEN_POINTS.items() for points in kind)


class Token(NamedTuple):
    number: int
    points: int


class Sighting(NamedTuple):
    """The last time that a tile was shown."""

    tile: str
    clock: int  # how many tiles had been shown before it


class Settings(NamedTuple):
    target: int
    repair: bool
    preview: bool
    cubs: tuple[bool, ...]


class State(NamedTuple):
    settings: Settings
    scores: tuple[int, ...]
    repairable: tuple[int, ...]  # points that rubbish took and no pass has given back
    phase: Phase = "tokens"
    seat: int = 0
    turn: int = 0
    pawns: tuple[int, ...] = ()
    tokens: tuple[Token | None, ...] = ()  # by clearing; None once won
    tiles: tuple[str | None, ...] = ()  # by place; None once rubbish has left the game
    face_up: tuple[int, ...] = ()
    food: str | None = None
    sightings: tuple[Sighting | None, ...] = (None,) * len(TILES)
    clock: int = 0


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
            state = state._replace(phase="flip", food=FOODS[int(rest) - 1])
            return state, [Event("rolled", state, state.seat)]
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
    return state._replace(phase="place", tiles=tuple(rest.split())), []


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
    events = [Event("placed", state, seat, clearing)]
    if seat + 1 < len(state.scores):
        return state._replace(seat=seat + 1), events
    if state.settings.preview:
        for place in PREVIEWED_TILES:
            state = _show(state, place)
        events.append(Event("previewed", state, seat, reveals=True))
    return state._replace(phase="move", seat=0, face_up=()), events


def _pass(state: State) -> Outcome:
    seat, gain = state.seat, pass_gain(state)
    state = state._replace(
        scores=with_item(state.scores, seat, state.scores[seat] + gain),
        repairable=with_item(state.repairable, seat, max(0, state.repairable[seat] - 1)),
    )
    return _end_turn(state), [Event("passed", state, seat, gain)]


def _go(state: State, clearing: int) -> Outcome:
    seat = state.seat
    kind = "stayed" if clearing == state.pawns[seat] else "moved"
    pawns = with_item(state.pawns, seat, clearing)
    if not state.tokens[clearing]:
        state = state._replace(pawns=pawns)
        return _end_turn(state), [Event("wandered", state, seat, clearing)]
    state = state._replace(pawns=pawns, phase="roll")
    return state, [Event(kind, state, seat, clearing)]


def _flip(state: State, place: int) -> Outcome:
    seat, tile = state.seat, state.tiles[place]
    state = _show(state, place)
    if tile == RUBBISH:
        return _meet_rubbish(state, place)
    if tile != state.food:
        return _end_turn(state), [Event("missed", state, seat, place, True)]
    found = Event("found", state, seat, place, True)
    if len(state.face_up) < foods_needed(state):
        return state._replace(phase="roll", food=None), [found]
    return _win_token(state, found)


def _meet_rubbish(state: State, place: int) -> Outcome:
    seat = state.seat
    shown = Event("rubbish", state, seat, place, True)
    lost = min(1, state.scores[seat])
    state = state._replace(
        scores=with_item(state.scores, seat, state.scores[seat] - lost),
        repairable=with_item(state.repairable, seat, state.repairable[seat] + lost),
        tiles=with_item(state.tiles, place, None),
        face_up=state.face_up[:-1],
    )
    return _end_turn(state), [shown, Event("binned", state, seat, lost)]


def _win_token(state: State, found: Event) -> Outcome:
    seat = state.seat
    clearing = state.pawns[seat]
    token = state.tokens[clearing]
    assert token
    won = Event("won", state, seat, token.points, True)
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
