"""Fits a game to the people and computers who will play it."""

from collections.abc import Sequence

from burrow.core.errors import SetupError, quote
from burrow.core.game import LEVELS, Game
from burrow.core.quick import AGES, MOST_LEAN, Quick, Suggestion, Wish
from burrow.core.setup import check_level, check_players, find_game, seed_or_entropy


def suggest(
    game: str, seats: Sequence[str], seed: int | None = None, together: bool = False
) -> Suggestion:
    """A quick game. A seat is little, big, grown or a level; the seed picks the forest, if any."""
    return quick_game(find_game(game), seats, seed, together)


def quick_game(
    game: Game, seats: Sequence[str], seed: int | None, together: bool, lean: Sequence[int] = ()
) -> Suggestion:
    """`lean` has a small number for each seat: above 0 helps it, and below 0 holds it back."""
    quick, checked = _quick(game), _check_seats(game, seats, together)
    leans = [max(-MOST_LEAN, min(MOST_LEAN, steps)) for steps in lean] + [0] * len(checked)
    return quick.plan(Wish(checked, seed_or_entropy(seed), together, tuple(leans[: len(checked)])))


def rulebook_minutes(game: Game, seats: Sequence[str]) -> int:
    return _quick(game).rulebook_minutes(_check_seats(game, seats, together=False))


def _quick(game: Game) -> Quick:
    if not game.quick:
        raise SetupError(f"{game.name} has no quick game: start it with new_match", "no-quick")
    return game.quick


def _check_seats(game: Game, seats: object, together: object) -> tuple[str, ...]:
    if not isinstance(seats, list | tuple):
        raise SetupError(f"seats must be a list such as ['little', 'grown'], not {quote(seats)}")
    if not isinstance(together, bool):
        raise SetupError(f"together must be True or False, not {quote(together)}")
    if together and not any(option.one_side for option in game.options):
        raise SetupError(f"{game.name} cannot be played together", "not-together")
    check_players(game, len(seats), together)
    return tuple(check_level(seat, [*AGES, *LEVELS]) for seat in seats)
