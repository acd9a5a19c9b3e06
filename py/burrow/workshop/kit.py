"""What a game brings to the workshop, as `KIT` in its package `workshop`."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from importlib import import_module
from typing import Any, NamedTuple

from burrow.core.box import BoxData
from burrow.core.errors import SetupError, quote
from burrow.core.game import Game, Page
from burrow.core.rules import Event
from burrow.core.scene import Message, say
from burrow.core.setup import check_options, find_game, game_names
from burrow.household.choices import Choices
from burrow.workshop.shapes import Chapter, Sheet

Seating = tuple[str, ...]  # the names of bots


class Tally(NamedTuple):
    """What came of one seating's games. Players count by their place in it, whoever starts."""

    winners: list[int | None]  # by game
    events: Counter[tuple[type[Event], int]]

    def per_game(self, *kinds: type[Event]) -> float:
        """For one player."""
        players = len({player for _, player in self.events})
        times = sum(count for (kind, _), count in self.events.items() if kind in kinds)
        return times / players / len(self.winners)

    def of_first(self, *kinds: type[Event]) -> int:
        return sum(self.events[kind, 0] for kind in kinds)

    def percent_won_by(self, player: int | None) -> int:
        return percent(self.winners.count(player), len(self.winners))


class Kit(NamedTuple):
    # A draft is a whole box in which each field is sound, though together they may not be.
    chapters: Callable[[BoxData], Sequence[Chapter]]
    # From a view and a chapter's key: an action that leads to a table which shows that chapter.
    leads_to: Callable[[Any, str], str | None]
    seatings: Sequence[Seating]
    findings: Callable[[Mapping[Seating, Tally]], Sequence[Message]]
    rules: Callable[[Any], Sequence[Page]]  # for playing on paper, from a state
    sheets: Callable[[Any], Sequence[Sheet]]  # from the components
    shortcuts: Mapping[str, Callable[[BoxData], BoxData]] = {}  # each gives the keys it replaces
    settle: Callable[[BoxData], BoxData] = lambda draft: {}  # the same, after every edit


def kit_of(game: Game) -> Kit:
    if not game.workshop:
        known = ", ".join(name for name in game_names() if find_game(name).workshop)
        message = f"{game.name} has no box to edit or print: use {known}"
        raise SetupError(message, "unknown-game", value=quote(game.name), known=known)
    kit: Kit = import_module(f"burrow.games.{game.name}.workshop").KIT
    return kit


def options_for(game: Game, players: int, chosen: Choices, young: str = "0") -> dict[str, str]:
    """The family's house rules, as far as so many can play them against each other.

    One that favours some of the family's people goes to the seats in `young`.
    """
    favouring = {name: young for name, people in chosen["favoured"].items() if people and young}
    wanted = chosen["options"] | favouring
    return {
        option.name: value
        for option in game.options
        if (value := wanted.get(option.name, option.values[0])) != option.values[0]
        if not option.one_side
        if not fault_in(partial(check_options, game, players, {option.name: value}))
    }


def fault_in(check: Callable[[], object]) -> Message | None:
    try:
        check()
    except SetupError as error:
        # The message for a file names the key, which the editor does not show.
        if error.code == "box-count":
            return say("box-fault-count", **error.details)
        return Message(f"error-{error.code}", error.details)
    return None


def percent(part: float, whole: float) -> int:
    return round(100 * part / whole) if whole else 0
