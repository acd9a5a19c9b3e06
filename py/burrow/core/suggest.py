"""Fits a game to the people and computers who will play it."""

from collections.abc import Mapping, Sequence

from burrow.core.bots import seat_bot
from burrow.core.errors import SetupError, quote
from burrow.core.game import LEVELS, Game
from burrow.core.quick import AGES, Quick, Suggestion, Wish, most_lean
from burrow.core.setup import (
    check_level,
    check_options,
    check_players,
    find_game,
    on_one_side,
    seed_or_entropy,
)


def suggest(
    game: str, seats: Sequence[str], seed: int | None = None, together: bool = False
) -> Suggestion:
    """A quick game. A seat is little, big, grown or a level; the seed picks the forest, if any."""
    return quick_game(find_game(game), seats, seed, together)


def quick_game(
    game: Game,
    seats: Sequence[str],
    seed: int | None,
    together: bool,
    lean: Sequence[int] = (),
    *,
    options: Mapping[str, str] | None = None,
    growth: int = 0,
    box: Mapping[str, object] | None = None,
) -> Suggestion:
    """The game to play, with the chosen house rules among its options. `Wish` explains the rest."""
    chosen = options or {}
    together = on_one_side(game, chosen) or together
    quick, checked = _quick(game), _check_seats(game, seats, together)
    check_options(game, len(checked), chosen)
    own = game.packing.pack(game.packing.read(box)) if together and box is not None else None
    leans = _leans(lean, len(checked), most_lean(checked, together))
    wish = Wish(checked, seed_or_entropy(seed), together, leans, chosen, max(0, growth), own)
    plan = quick.plan(wish)
    adapted = {name: plan.options[name] for name in quick.adapts if name in plan.options}
    suggestion = Suggestion(
        {**plan.options, **chosen, **adapted},
        own or plan.box,
        plan.minutes,
        plan.strengths or (0,) * len(checked),
    )
    suggestion.bots = tuple(
        seat_bot(game.name, level, wish.seed, seat, suggestion.strengths[seat])
        for seat, level in enumerate(checked)
        if level in LEVELS
    )
    return suggestion


def rulebook_minutes(game: Game, seats: Sequence[str]) -> int:
    return _quick(game).rulebook_minutes(_check_seats(game, seats, together=False))


def _quick(game: Game) -> Quick:
    if not game.quick:
        raise SetupError(f"{game.name} has no quick game: start it with new_match", "no-quick")
    return game.quick


def _leans(lean: Sequence[int], players: int, most: int) -> tuple[int, ...]:
    """Gives a lean for each seat, no further from 0 than `most`."""
    within = [int(max(-most, min(most, steps))) for steps in lean]
    return tuple((within + [0] * players)[:players])


def _check_seats(game: Game, seats: object, together: object) -> tuple[str, ...]:
    if not isinstance(seats, list | tuple):
        raise SetupError(f"seats must be a list such as ['little', 'grown'], not {quote(seats)}")
    if not isinstance(together, bool):
        raise SetupError(f"together must be True or False, not {quote(together)}")
    if together and not any(option.one_side for option in game.options):
        raise SetupError(f"{game.name} cannot be played together", "not-together")
    check_players(game, len(seats), together)
    return tuple(check_level(seat, [*AGES, *LEVELS]) for seat in seats)
