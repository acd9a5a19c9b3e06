"""Computer players. A bot gets a view and its own seed, so it cannot cheat."""

from zlib import crc32

from burrow.core.chance import MAX_SEED, mix
from burrow.core.errors import IllegalMove
from burrow.core.game import Game, Strategy
from burrow.core.rules import View
from burrow.core.setup import check_level, find_game, seed_or_entropy


class Bot:
    """A computer player that keeps no state. Get one from `new_bot`."""

    def __init__(self, strategy: Strategy, seed: int) -> None:
        self._strategy = strategy
        self._seed = seed

    def choose(self, view: View) -> str:
        """One of `view.actions`: always the same one for the same view."""
        actions = view.actions
        if not actions:
            raise IllegalMove(f"seat {view.seat} has nothing to choose: it is not its turn")
        return actions[0] if len(actions) == 1 else self._strategy(view, self._seed)


def choose_at_random(view: View, seed: int) -> str:
    return view.actions[mix(seed, crc32(repr(view).encode())) % len(view.actions)]


def strategies(game: Game) -> dict[str, Strategy]:
    """A game's levels and baselines by name."""
    return {**game.bots, "random": choose_at_random}


def new_bot(game: str, level: str, seed: int | None = None) -> Bot:
    """A computer player. Without a seed, one comes from the system's entropy."""
    known = strategies(find_game(game))
    return Bot(known[check_level(level, list(known))], mix(seed_or_entropy(seed), 0))


def bot_seed(match_seed: int, seat: int) -> int:
    """The seed for a seat's bot, so that it plays alike after a reload and on another device."""
    return mix(match_seed, 1 + seat) & MAX_SEED


def seat_bot(game: str, level: str, match_seed: int, seat: int, strength: int = 0) -> Bot:
    """The computer in a seat. With a strength above 0 it is fitted, if its game can do that."""
    quick, seed = find_game(game).quick, bot_seed(match_seed, seat)
    if strength > 0 and quick and quick.fitted:
        return Bot(quick.fitted(level, strength), mix(seed, 0))
    return new_bot(game, level, seed)
