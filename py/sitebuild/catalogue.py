"""Asks the games what the menu must know, so that the menu needs no Python."""

from typing import Any

from burrow.core.game import LEVELS, Game
from burrow.core.scene import COLOURS
from burrow.core.setup import find_game, game_names


def catalogue() -> dict[str, Any]:
    games = [_describe(find_game(name)) for name in game_names()]
    return {"games": games, "levels": LEVELS, "colours": COLOURS}


def menu_pictures() -> list[str]:
    games = [find_game(name) for name in game_names()]
    return [name for game in games for name in (game.cover, *(o.picture for o in game.options))]


def _describe(game: Game) -> dict[str, Any]:
    return {
        "name": game.name,
        "players": (game.players[0], game.players[-1]),
        "cover": game.cover,
        "options": [option._asdict() for option in game.options],
        "youngestStarts": game.youngest_starts,
        "daily": game.daily,
        "hints": bool(game.hints),
        "lesson": bool(game.lesson),
    }
