"""What the grown-ups have chosen for each game."""

from collections.abc import Mapping
from typing import TypedDict

from burrow.core.errors import SetupError
from burrow.core.game import LEVELS, Game
from burrow.core.setup import check_options, find_game
from burrow.documents.household import Household
from burrow.documents.kinds import Kind


class Choices(TypedDict):
    """For one game. None of it changes the rulebook's game, but for its computers and hints."""

    options: dict[str, str]  # house rules, which make a further way to play; "" for the usual
    favoured: dict[str, list[str]]  # by house rule that names seats, the people whom it names
    box: str  # the id of the family's own, or empty
    quick: dict[str, str]  # house rules for the quick game
    computers: list[str]  # the levels of those that always join in
    hintsOff: bool


CHOICES = Kind("choices", Choices, "family")


def choices(household: Household, game_name: str) -> Choices:
    """Those that this release can play. Any other stays stored."""
    stored = household.joined(CHOICES, [game_name])
    if not (stored["options"] or stored["favoured"] or stored["quick"] or stored["computers"]):
        return stored
    game = find_game(game_name)
    favours = [option.name for option in game.options if option.takes_seats]
    return stored | {
        "options": _playable(game, stored["options"]),
        "favoured": {rule: ids for rule in favours if (ids := stored["favoured"].get(rule))},
        "quick": _playable(game, stored["quick"]),
        "computers": [level for level in stored["computers"] if level in LEVELS],
    }


def choose(household: Household, game_name: str, changes: Mapping[str, object]) -> None:
    household.write(CHOICES, game_name, **changes)


def _playable(game: Game, rules: Mapping[str, str]) -> dict[str, str]:
    """Each must hold for any number of players, and along with the others."""
    playable: dict[str, str] = {}
    for rule, value in sorted(rules.items()):
        try:
            for players in game.players:
                check_options(game, players, playable | {rule: value})
        except SetupError:
            continue
        playable[rule] = value
    return playable
