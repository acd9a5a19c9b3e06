"""One game in progress: its moves, its chance, undo, and loading and saving."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from burrow.core import record
from burrow.core.chance import mix
from burrow.core.errors import IllegalMove, SetupError, one_of, quote
from burrow.core.record import MAX_BYTES, MAX_MOVES, Record
from burrow.core.setup import check_options, check_players, find_game, seed_or_entropy

_BYTES_AROUND_A_MOVE = len('"",')


class Result(NamedTuple):
    winner: int | None
    scores: tuple[int, ...]


class Match:
    """A game being played. Get one from `new_match` or `loads`."""

    def __init__(self, saved: Record) -> None:
        self.meta: dict[str, Any] = saved.meta
        self._setup = saved._replace(moves=[], meta={})
        self._rules = saved.game.rules
        self._stream = mix(saved.seed, 0)
        self._state = self._rules.start(saved.players, saved.options)
        self._actions = self._rules.actions(self._state)
        self._moves: list[str] = []
        self._undo_states: list[Any] = []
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
    def moves(self) -> list[str]:
        """Every move so far, chance included, as a new list."""
        return list(self._moves)

    @property
    def to_move(self) -> int | None:
        """The seat that must act; None when the game is over."""
        return self._rules.to_move(self._state)

    @property
    def scores(self) -> tuple[int, ...]:
        return self._rules.scores(self._state)

    @property
    def result(self) -> Result | None:
        return None if self._actions else Result(self._rules.winner(self._state), self.scores)

    @property
    def can_undo(self) -> bool:
        return bool(self._undo_states)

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
        state, events = self._rules.apply(self._state, action)
        self._settle(state, [action], any(event.reveals for event in events))

    def undo(self) -> None:
        """Take back the last action, if it involved no chance and showed nothing new."""
        if not self._undo_states:
            raise IllegalMove(
                "nothing to take back: only an action that involved no chance, showed nothing new "
                "and did not end the game can be undone",
                "illegal",
            )
        self._state = self._undo_states.pop()
        self._actions = self._rules.actions(self._state)
        self._spare_bytes += len(self._moves.pop()) + _BYTES_AROUND_A_MOVE

    def dumps(self) -> str:
        """The record, as JSON text."""
        return record.write(self._setup._replace(moves=self._moves, meta=self.meta)).decode()

    def __repr__(self) -> str:
        return f"<Match of {self.game}, {self.players} players, {len(self._moves)} moves>"

    def _settle(self, state: Any, moves: list[str], final: bool) -> None:
        """Add the chance that is due to `moves`, then adopt them and `state` all at once."""
        rules = self._rules
        count = len(self._moves) + len(moves)
        while chance := rules.chance(state):
            move = chance.draw(mix(self._stream, count))
            state = rules.apply(state, move)[0]
            moves.append(move)
            count += 1
            final = True
        spare_bytes = self._spare_bytes
        for move in moves:
            spare_bytes -= len(move) + _BYTES_AROUND_A_MOVE
        if count > MAX_MOVES or spare_bytes < 0:
            raise IllegalMove(f"the game cannot go on: {record.too_large()}", "too-large")
        self._adopt(state, final)
        self._moves += moves
        self._spare_bytes = spare_bytes

    def _adopt(self, state: Any, final: bool) -> None:
        self._actions = self._rules.actions(state)
        if final or not self._actions:
            self._undo_states.clear()
        else:
            self._undo_states.append(self._state)
        self._state = state

    def _replay(self, move: str | None) -> None:
        """Make a recorded move. None stands for the chance move that the seed gives."""
        index = len(self._moves)
        chance = self._rules.chance(self._state)
        if move is None:
            if not chance:
                raise record.bad_move(index, "", self._expected())
            move = chance.draw(mix(self._stream, index))
        elif chance and not chance.allows(move):
            raise record.bad_move(index, move, f"chance is due here: {chance.describe()}")
        elif not chance and move not in self._actions:
            raise record.bad_move(index, move, self._expected())
        state, events = self._rules.apply(self._state, move)
        self._adopt(state, bool(chance) or any(event.reveals for event in events))
        self._moves.append(move)
        self._spare_bytes -= len(move) + _BYTES_AROUND_A_MOVE

    def _expected(self) -> str:
        if not self._actions:
            return "the game is over"
        return f"seat {self.to_move} must play {one_of(self._actions)}"


def new_match(
    game: str, players: int = 2, seed: int | None = None, options: Mapping[str, str] | None = None
) -> Match:
    """Set a game up. Without a seed, one comes from the system's entropy."""
    found = find_game(game)
    check_players(found, players)
    chosen = check_options(found, players, {} if options is None else options)
    return restore(Record(found, players, seed_or_entropy(seed), chosen, [], {}))


def loads(text: str | bytes) -> Match:
    """Read a record, checking every move against the rules."""
    return restore(record.read(text))


def restore(saved: Record, *, blanks_are_chance: bool = False) -> Match:
    match = Match(saved)
    for move in saved.moves:
        match._replay(None if blanks_are_chance and not move else move)
    while match._rules.chance(match._state):
        match._replay(None)
    if len(match._moves) > MAX_MOVES or match._spare_bytes < 0:
        raise record.too_large()
    return match


def blank_seeded_chance(match: Match) -> list[str]:
    """The moves, with a blank for each chance move that the seed would give anyway."""
    rules = match._rules
    state = rules.start(match.players, match.options)
    moves = []
    for index, move in enumerate(match._moves):
        chance = rules.chance(state)
        moves.append("" if chance and chance.draw(mix(match._stream, index)) == move else move)
        state = rules.apply(state, move)[0]
    return moves


def undo_depth(match: Match) -> int:
    """How many times in a row `undo()` would work."""
    return len(match._undo_states)
