"""Finds a game by name, and checks what a match is set up with."""

import os
import re
from collections.abc import Mapping, Sequence
from functools import cache
from importlib import import_module
from pkgutil import iter_modules

import burrow.games
from burrow.core.chance import MAX_SEED
from burrow.core.errors import SetupError, one_of, quote
from burrow.core.game import Game, Option

_DIGITS = "0123456789"


def game_names() -> list[str]:
    return list(_names_in(*burrow.games.__path__))


@cache
def _names_in(*folders: str) -> list[str]:
    return sorted(module.name for module in iter_modules(folders) if module.ispkg)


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


def check_players(game: Game, players: object, together: bool = False) -> int:
    least, most = 1 if together else game.players[0], game.players[-1]
    if type(players) is int and least <= players <= most:
        return players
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
    chosen = {
        option.name: _check_value(option, players, given.get(option.name, option.values[0]))
        for option in game.options
    }
    if on_one_side(game, chosen):
        for option in game.options:
            if option.number_per_seat and "," in (value := chosen[option.name]):
                raise SetupError(
                    f"option '{option.name}' cannot be {quote(value)} for players on one side: "
                    "use a single value",
                    "option-shared",
                    option=option.name,
                    value=quote(value),
                )
    return chosen


def check_box(game: Game, given: object) -> object:
    """The components that `given` describes, or None if they are the standard ones."""
    components = game.packing.read(given)
    return None if components == game.packing.standard else components


def on_one_side(game: Game, options: object) -> bool:
    """Whether these options, checked or not, have everybody play together."""
    return isinstance(options, Mapping) and any(
        option.one_side and options.get(option.name, option.values[0]) != option.values[0]
        for option in game.options
    )


def options_in_checksums(game: Game, options: Mapping[str, str]) -> dict[str, str]:
    """A record without an id must always get the same one. So a house rule that was added since
    that rule began, as all but `together` were, is left out while it has its default."""
    unsaid = [(it.name, it.values[0]) for it in game.options if it.added and it.name != "together"]
    return dict(option for option in options.items() if option not in unsaid)


def reseat_options(game: Game, options: Mapping[str, str], order: Sequence[int]) -> dict[str, str]:
    """The same house rules for the same people, when seat N goes to who had seat `order[N]`."""
    reseated = dict(options)
    for option in game.options:
        value = options.get(option.name, option.values[0])
        if option.takes_seats and value not in option.values:
            seats = (str(seat) for seat, before in enumerate(order) if str(before) in value)
            reseated[option.name] = "".join(seats) or option.values[0]
        elif option.number_per_seat and "," in value:
            reseated[option.name] = ",".join(value.split(",")[before] for before in order)
    return reseated


def _check_value(option: Option, players: int, value: object) -> str:
    if isinstance(value, str) and (
        value in option.values
        or _names_seats(option, players, value)
        or _gives_numbers(option, players, value)
    ):
        return value
    in_words, examples = list(option.values), list(option.values)
    if option.takes_seats:
        in_words.append(f"seats from 0 to {players - 1} as rising digits")
        examples += dict.fromkeys(("0", _DIGITS[:players]))
    if option.numbers:
        least, most = option.numbers
        if option.number_for_all:
            in_words.append(f"a number from {least} to {most}")
            examples.append(f"{least}…{most}")
        else:
            in_words.append(f"{players} numbers from {least} to {most} with commas between them")
            examples.append(",".join([f"{least}…{most}"] * players))
    if option.number_per_seat and option.number_for_all and players > 1:
        in_words.append(f"{players} such numbers with commas between them")
    raise SetupError(
        f"option '{option.name}' cannot be {quote(value)}: use {one_of(in_words)}",
        "option-value",
        option=option.name,
        value=quote(value),
        known=", ".join(examples),
    )


def _names_seats(option: Option, players: int, value: str) -> bool:
    rising = "".join(seat for seat in _DIGITS[:players] if seat in value)
    return option.takes_seats and value == rising != ""


def _gives_numbers(option: Option, players: int, value: str) -> bool:
    if not option.numbers:
        return False
    least, most = option.numbers
    numbers = value.split(",", players)
    counts = [1] * option.number_for_all + [players] * option.number_per_seat
    return len(numbers) in counts and all(
        re.fullmatch("0|[1-9][0-9]{0,8}", number) and least <= int(number) <= most
        for number in numbers
    )
