"""Finds a game by name, and checks what a match is set up with."""

import os
from collections.abc import Mapping
from functools import cache
from importlib import import_module
from pkgutil import iter_modules

import burrow.games
from burrow.core.chance import MAX_SEED
from burrow.core.errors import SetupError, one_of, quote
from burrow.core.game import Game, Option


def game_names() -> list[str]:
    return sorted(module.name for module in iter_modules(burrow.games.__path__) if module.ispkg)


def game_folder(name: str) -> str:
    return import_module(f"burrow.games.{name}").__path__[0]


def find_game(name: object) -> Game:
    if isinstance(name, str):
        return _import_game(name)
    raise _unknown_game(name)


@cache
def _import_game(name: str) -> Game:
    if name not in game_names():
        raise _unknown_game(name)
    game: Game = import_module(f"burrow.games.{name}").GAME
    return game


def _unknown_game(name: object) -> SetupError:
    return _unknown("game", name, game_names())


def _unknown(what: str, value: object, known: list[str]) -> SetupError:
    advice = f"use {one_of(known)}" if known else "this game has none"
    return SetupError(
        f"unknown {what} {quote(value)}: {advice}",
        f"unknown-{what}",
        value=quote(value),
        known=", ".join(known),
    )


def check_level(level: object, known: list[str]) -> str:
    if isinstance(level, str) and level in known:
        return level
    raise _unknown("level", level, known)


def check_players(game: Game, players: object) -> int:
    if type(players) is int and players in game.players:
        return players
    least, most = game.players[0], game.players[-1]
    raise SetupError(
        f"{game.name} takes {least} to {most} players, not {quote(players)}",
        "players",
        value=quote(players),
        least=least,
        most=most,
    )


def check_seed(seed: object) -> int:
    if type(seed) is int and 0 <= seed <= MAX_SEED:
        return seed
    raise SetupError(
        f"the seed must be a whole number from 0 to {MAX_SEED}, not {quote(seed)}",
        "seed",
        value=quote(seed),
    )


def seed_or_entropy(seed: object) -> int:
    return int.from_bytes(os.urandom(8)) & MAX_SEED if seed is None else check_seed(seed)


def check_options(game: Game, players: int, given: object) -> dict[str, str]:
    """Every option of the game, with defaults for those not given."""
    if not isinstance(given, Mapping):
        raise SetupError(f"options must map names to values, not be {quote(given)}")
    names = [option.name for option in game.options]
    for name in given:
        if name not in names:
            raise _unknown("option", name, names)
    return {
        option.name: _check_value(option, players, given.get(option.name, option.values[0]))
        for option in game.options
    }


def _check_value(option: Option, players: int, value: object) -> str:
    seats = "0123456789"[:players]
    if isinstance(value, str):
        if value in option.values:
            return value
        if option.takes_seats and value and value == "".join(s for s in seats if s in value):
            return value
    known = list(option.values)
    if option.takes_seats:
        known.append(f"seats from 0 to {players - 1} as rising digits")
    raise SetupError(
        f"option '{option.name}' cannot be {quote(value)}: use {one_of(known)}",
        "option-value",
        option=option.name,
        value=quote(value),
        known=", ".join((*option.values, "0", seats) if option.takes_seats else option.values),
    )
