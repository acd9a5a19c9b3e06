"""Asks the games what the menu and set-up must know, so that those need no Python."""

import json
from collections.abc import Mapping, Sequence
from itertools import combinations_with_replacement
from pathlib import Path
from typing import TypedDict

from burrow.core.game import LEVELS, Game
from burrow.core.quick import AGES, LEVEL_FOR_AGE
from burrow.core.scene import COLOURS
from burrow.core.setup import find_game, game_folder, game_names
from burrow.core.suggest import quick_game, rulebook_minutes
from burrow.play.new_game import UNKNOWN_AGE, Style
from sitebuild.project import PACKAGE, cached
from sitebuild.site import pictures


class HouseRule(TypedDict):
    name: str
    values: Sequence[str]
    picture: str
    takesSeats: bool


class GameInfo(TypedDict):
    name: str
    players: tuple[int, int]
    cover: str
    houseRules: Sequence[HouseRule]
    styles: Sequence[Style]  # the ways to start it
    togetherPicture: str | None
    # For each style, by who plays: the places of their ages and levels in those lists, in order.
    minutes: Mapping[str, Sequence[int]]
    daily: bool
    hints: bool
    lesson: bool
    workshop: bool
    settings: Sequence[str]  # those of the page's settings that only some games have use for


class SiteFile(TypedDict):
    url: str
    bytes: int
    integrity: str


class Site(TypedDict):
    games: Sequence[GameInfo]
    levels: Sequence[str]
    ages: Sequence[str]
    unknownAge: str
    levelForAge: Mapping[str, str]
    colours: Mapping[str, str]
    languages: Mapping[str, str]
    files: Mapping[str, SiteFile]
    relays: Sequence[str]


def catalogue(
    languages: Mapping[str, str],
    files: Mapping[str, SiteFile],
    relays: Sequence[str],
    hasty: bool = False,
) -> Site:
    """A hasty one keeps the minutes that were last counted."""
    return Site(
        games=[_describe(find_game(name), hasty) for name in game_names()],
        levels=LEVELS,
        ages=AGES,
        unknownAge=UNKNOWN_AGE,
        levelForAge=LEVEL_FOR_AGE,
        colours=COLOURS,
        languages=languages,
        files=files,
        relays=relays,
    )


def menu_pictures() -> list[str]:
    games = [find_game(name) for name in game_names()]
    options = (option.picture for game in games for option in game.options)
    return [*map(pictures.cover, games), *options]


def _describe(game: Game, hasty: bool) -> GameInfo:
    together = next((option.picture for option in game.options if option.one_side), None)
    styles: list[Style] = ["quick", "rulebook"] if game.quick else ["rulebook"]
    if game.quick and together:
        styles.append("together")
    uses = {"look": game.looks, "auto": game.routine}
    return GameInfo(
        name=game.name,
        players=(game.players[0], game.players[-1]),
        cover=pictures.cover(game),
        houseRules=[
            HouseRule(name=o.name, values=o.values, picture=o.picture, takesSeats=o.takes_seats)
            for o in game.options
            if o.takes_seats or len(o.values) > 1
        ],
        styles=styles,
        togetherPicture=together,
        minutes=_minutes(game, styles, hasty) if game.quick else {},
        daily=game.daily,
        hints=bool(game.hints),
        lesson=bool(game.lesson),
        workshop=game.workshop,
        settings=[name for name, used in uses.items() if used],
    )


def _minutes(game: Game, styles: Sequence[Style], hasty: bool) -> dict[str, list[int]]:
    kinds = (*AGES, *LEVELS)

    def of(style: Style, seats: Sequence[str]) -> int:
        if len(seats) not in game.players and style != "together":
            return 0
        if style == "rulebook":
            return rulebook_minutes(game, seats)
        return quick_game(game, seats, 0, style == "together").minutes

    def make(folder: Path) -> None:
        table = {
            "".join(map(str, mix)): [of(style, [kinds[at] for at in mix]) for style in styles]
            for players in range(1, game.players.stop)
            for mix in combinations_with_replacement(range(len(kinds)), players)
            if mix[0] < len(AGES)
        }
        (folder / "minutes.json").write_text(json.dumps(table))

    sources = [Path(__file__), *(PACKAGE / "core").glob("*.py")]
    sources += Path(game_folder(game.name)).glob("*.py")
    folder = cached(
        f"minutes-{game.name}", f"Timing {game.name}", sorted(sources), make, stale_will_do=hasty
    )
    table: dict[str, list[int]] = json.loads((folder / "minutes.json").read_text())
    return table
