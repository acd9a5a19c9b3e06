"""A match: its moves with all that they did, its chance, undo, and loading and saving."""

from collections.abc import Callable, Mapping, Sequence
from copy import copy
from functools import partial
from typing import Any, NamedTuple

from burrow.core import record
from burrow.core.chance import mix
from burrow.core.errors import IllegalMove, SetupError, one_of, quote
from burrow.core.record import MAX_BYTES, MAX_MOVES, Record
from burrow.core.rules import AnyStep, Step
from burrow.core.setup import (
    check_box,
    check_options,
    check_players,
    find_game,
    on_one_side,
    seed_or_entropy,
)

_BYTES_AROUND_A_MOVE = len('"",')
# Nearly twice as quick as `Step(...)`, which counts in random play.
_step: Callable[[tuple[object, ...]], AnyStep] = partial(tuple.__new__, Step)


class Result(NamedTuple):
    winner: int | None
    scores: tuple[int, ...]

    @property
    def winners(self) -> tuple[int, ...]:
        return () if self.winner is None else (self.winner,)


class SharedResult(Result):
    """The result of players on one side."""

    __slots__ = ()

    @property
    def winners(self) -> tuple[int, ...]:
        return () if self.winner is None else tuple(range(len(self.scores)))


class Match:
    """A game being played. Get one from `new_match` or `loads`."""

    def __init__(self, saved: Record) -> None:
        self.meta: dict[str, Any] = saved.meta
        self._setup = saved._replace(moves=[], meta={})
        self._rules = saved.game.rules
        self._stream = mix(saved.seed, 0)
        self._state = self._rules.start(saved.players, saved.options, saved.components)
        self._actions = self._rules.actions(self._state)
        self._steps: list[AnyStep] = []
        self._undoable = 0  # how many of the last steps can be taken back
        self._spare_bytes = MAX_BYTES - len(record.write(saved._replace(moves=[])))
        self._spare_bytes += len(",")  # the last move has none after it

    @property
    def game(self) -> str:
        return self._setup.game.name

    @property
    def players(self) -> int:
        return self._setup.players

    @property
    def seed(self) -> int:
        return self._setup.seed

    @property
    def options(self) -> dict[str, str]:
        return dict(self._setup.options)

    @property
    def box(self) -> dict[str, Any]:
        """The whole box as new JSON data, standard parts included."""
        return self._setup.game.packing.pack(self._setup.components)

    @property
    def moves(self) -> list[str]:
        """Every move so far, chance included, as a new list."""
        return [step.move for step in self._steps]

    @property
    def to_move(self) -> int | None:
        """The seat that must act; None when the game is over."""
        return self._rules.to_move(self._state)

    @property
    def scores(self) -> tuple[int, ...]:
        return self._rules.scores(self._state)

    @property
    def result(self) -> Result | None:
        if self._actions:
            return None
        kind = SharedResult if on_one_side(self._setup.game, self._setup.options) else Result
        return kind(self._rules.winner(self._state), self.scores)

    @property
    def can_undo(self) -> bool:
        return self._undoable > 0

    def legal_actions(self) -> tuple[str, ...]:
        return self._actions

    def view(self, seat: int) -> Any:
        """What `seat` has seen, as an immutable value."""
        if type(seat) is not int or not 0 <= seat < self._setup.players:
            raise SetupError(f"unknown seat {quote(seat)}: use 0 to {self.players - 1}")
        return self._setup.game.view(self._state, seat)

    def play(self, action: str) -> None:
        """Make an action, and then every chance move that falls due."""
        if action not in self._actions:
            raise IllegalMove(f"cannot play {quote(action)}: {self._expected()}", "illegal")
        rules, state = self._rules, self._state
        after, events = rules.apply(state, action)
        steps = [_step((state, rules.to_move(state), action, after, events))]
        size = len(action) + _BYTES_AROUND_A_MOVE
        while chance := rules.chance(state := after):
            move = chance.draw(mix(self._stream, len(self._steps) + len(steps)))
            after, events = rules.apply(state, move)
            steps.append(_step((state, None, move, after, events)))
            size += len(move) + _BYTES_AROUND_A_MOVE
        if len(self._steps) + len(steps) > MAX_MOVES or size > self._spare_bytes:
            raise IllegalMove(f"the game cannot go on: {record.too_large()}", "too-large")
        self._adopt(steps, size)

    def undo(self) -> None:
        """Take back the last action, if it involved no chance and showed nothing new."""
        if not self._undoable:
            raise IllegalMove(
                "nothing to take back: only an action that involved no chance, showed nothing new "
                "and did not end the game can be undone",
                "illegal",
            )
        step = self._steps.pop()
        self._undoable -= 1
        self._state = step.before
        self._actions = self._rules.actions(self._state)
        self._spare_bytes += len(step.move) + _BYTES_AROUND_A_MOVE

    def dumps(self) -> str:
        """The record, as JSON text."""
        return record.write(self._setup._replace(moves=self.moves, meta=self.meta)).decode()

    def __repr__(self) -> str:
        return f"<Match of {self.game}, {self.players} players, {len(self._steps)} moves>"

    def _adopt(self, steps: list[AnyStep], size: int) -> None:
        _, seat, _, after, events = steps[-1]
        self._steps += steps
        self._spare_bytes -= size
        self._state = after
        self._actions = self._rules.actions(after)
        self._undoable = 0 if seat is None or not self._actions else self._undoable + 1
        for event in events:
            if event.reveals:
                self._undoable = 0

    def _replay(self, move: str | None) -> None:
        """Make a recorded move. None stands for the chance move that the seed gives."""
        index = len(self._steps)
        chance = self._rules.chance(self._state)
        if move is None:
            if not chance:
                raise record.bad_move(index, "", self._expected())
            move = chance.draw(mix(self._stream, index))
        elif chance and not chance.allows(move):
            raise record.bad_move(index, move, f"chance is due here: {chance.describe()}")
        elif not chance and move not in self._actions:
            raise record.bad_move(index, move, self._expected())
        seat = None if chance else self.to_move
        step = Step(self._state, seat, move, *self._rules.apply(self._state, move))
        self._adopt([step], len(move) + _BYTES_AROUND_A_MOVE)

    def _expected(self) -> str:
        if not self._actions:
            return "the game is over"
        return f"seat {self.to_move} must play {one_of(self._actions)}"


def new_match(
    game: str,
    players: int = 2,
    seed: int | None = None,
    options: Mapping[str, str] | None = None,
    box: Mapping[str, Any] | None = None,
) -> Match:
    """Set a game up. Without a seed, one comes from the system's entropy."""
    found = find_game(game)
    check_players(found, players, on_one_side(found, options))
    chosen = check_options(found, players, {} if options is None else options)
    components = None if box is None else check_box(found, box)
    return restore(Record(found, players, seed_or_entropy(seed), chosen, [], {}, components))


def loads(text: str | bytes) -> Match:
    """Read a record, checking every move against the rules."""
    return restore(record.read(text))


def restore(saved: Record, *, blanks_are_chance: bool = False) -> Match:
    match = Match(saved)
    for move in saved.moves:
        match._replay(None if blanks_are_chance and not move else move)
    while match._rules.chance(match._state):
        match._replay(None)
    if len(match._steps) > MAX_MOVES or match._spare_bytes < 0:
        raise record.too_large()
    return match


# For the package's own use. As methods, these would be part of the public API.


def steps_of(match: Match) -> Sequence[AnyStep]:
    """The match's own list, which follows every play and undo."""
    return match._steps


def state_of(match: Match) -> object:
    return match._state


def with_moves(match: Match, moves: Sequence[str]) -> Match:
    """Another match that was set up alike."""
    return restore(match._setup._replace(moves=list(moves), meta={}))


def fork(match: Match) -> Match:
    """The same match, to be played on without changing this one."""
    twin = copy(match)
    twin.meta, twin._steps = dict(match.meta), list(match._steps)
    return twin


def undo_depth(match: Match) -> int:
    """How many times in a row `undo()` would work."""
    return match._undoable


def blank_seeded_chance(match: Match) -> list[str]:
    """The moves, with a blank for each chance move that the seed would give anyway."""
    moves = []
    for index, step in enumerate(match._steps):
        chance = match._rules.chance(step.before)
        seeded = chance and chance.draw(mix(match._stream, index)) == step.move
        moves.append("" if seeded else step.move)
    return moves
