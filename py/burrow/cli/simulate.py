"""Let computer players play many games, and report how they did."""

import argparse
import json
import os
import sys
from typing import Any

from rich.console import Console
from rich.progress import Progress
from rich.table import Table

from burrow import loads
from burrow.cli import bot_failure
from burrow.cli.arguments import add_box_argument, add_option_argument, comma_list, positive
from burrow.cli.entrants import chooser
from burrow.cli.tournament import (
    Stopped,
    Tally,
    Tournament,
    mean_with_interval,
    share_with_interval,
)
from burrow.core.bots import strategies
from burrow.core.match import new_match
from burrow.core.setup import find_game, game_names

MAX_JOBS = 60 if sys.platform == "win32" else 256  # Windows cannot wait on many more at once


def add_arguments(parser: argparse.ArgumentParser) -> None:
    names = game_names()
    players = "; ".join(f"{name}: {', '.join(strategies(find_game(name)))}" for name in names)
    parser.add_argument("game", metavar="GAME", help=", ".join(names))
    parser.add_argument(
        "--seats",
        required=True,
        type=comma_list,
        metavar="A,B",
        help=f"who plays: FILE.py:FUNCTION, or a name ({players})",
    )
    parser.add_argument("--games", type=positive, default=1000, metavar="N", help="default: 1000")
    parser.add_argument("--seed", type=int, metavar="N", help="default: a new one, which is shown")
    add_option_argument(parser)
    add_box_argument(parser)
    parser.add_argument(
        "--fixed-seats", action="store_true", help="do not move the players round after each game"
    )
    parser.add_argument("--jobs", type=positive, metavar="N", help="processes; default: all cores")
    parser.add_argument("--json", action="store_true", help="print one JSON object")


def run(arguments: argparse.Namespace) -> None:
    # Setting one game up checks all the input before any process starts.
    seats, box = arguments.seats, arguments.box
    trial = new_match(arguments.game, len(seats), arguments.seed, dict(arguments.option), box)
    for entrant in seats:
        chooser(trial.game, entrant, trial.seed)
    tournament = Tournament(
        trial.game, seats, trial.options, trial.seed, arguments.games, box, arguments.fixed_seats
    )
    try:
        tally = _play(tournament, min(arguments.jobs or os.cpu_count() or 1, MAX_JOBS))
    except Stopped as stop:
        raise bot_failure.explained(stop.fault, loads(stop.record), stop.seats, None) from None
    report = _report(tournament, tally)
    if arguments.json:
        print(json.dumps(report))
    else:
        _print(report)


def _play(tournament: Tournament, jobs: int) -> Tally:
    tally = Tally()
    console = Console(stderr=True)
    with Progress(console=console, transient=True, disable=not console.is_terminal) as progress:
        task = progress.add_task("Playing", total=tournament.games)
        tenths = 0
        for batch in tournament.batches(jobs):
            tally.update(batch)
            played = tally["games", 0]
            progress.update(task, completed=played)
            if progress.disable and played * 10 // tournament.games > tenths:
                tenths = played * 10 // tournament.games
                console.out(f"{played} of {tournament.games} games", highlight=False)
    return tally


def _report(tournament: Tournament, tally: Tally) -> dict[str, Any]:
    seats = range(len(tournament.entrants))
    wins = [tally["wins", entrant] for entrant in seats]
    seat_wins = [tally["seat wins", seat] for seat in seats]
    decided, unfinished = tally["decided", 0], tally["unfinished", 0]
    return {
        "game": tournament.game,
        "seats": tournament.entrants,
        "options": tournament.options,
        "seed": tournament.seed,
        "games": tournament.games,
        "wins": wins,
        "no_winner": tournament.games - decided - unfinished,
        "unfinished": unfinished,
        "win_rates": [_figure(share_with_interval(count, decided)) for count in wins],
        "scores": [_figure(mean_with_interval(tally, "score", entrant)) for entrant in seats],
        "moves": _figure(mean_with_interval(tally, "moves", 0)),
        "wins_by_position": seat_wins,
        "win_rates_by_position": [_figure(share_with_interval(n, decided)) for n in seat_wins],
    }


def _figure(estimate: tuple[float, float, float]) -> dict[str, float]:
    return dict(zip(("mean", "low", "high"), (round(value, 4) for value in estimate), strict=True))


def _show(figure: dict[str, float], style: str) -> str:
    return f"{figure['mean']:{style}} ({figure['low']:{style}} to {figure['high']:{style}})"


def _print(report: dict[str, Any]) -> None:
    console = Console(markup=False, highlight=False)
    options = "".join(f", {name}={value}" for name, value in report["options"].items())
    console.out(f"{report['games']} games of {report['game']}, seed {report['seed']}{options}")
    table = Table("player", "wins", "share of decided games", "mean score")
    columns = (report[name] for name in ("seats", "wins", "win_rates", "scores"))
    for name, wins, rate, score in zip(*columns, strict=True):
        table.add_row(name, str(wins), _show(rate, ".1%"), _show(score, ".2f"))
    console.print(table)
    for seat, rate in enumerate(report["win_rates_by_position"]):
        console.out(f"Won from seat {seat}: {_show(rate, '.1%')}")
    console.out(f"Moves in a game, chance included: {_show(report['moves'], '.1f')}")
    console.out(f"No winner: {report['no_winner']}. Stopped unfinished: {report['unfinished']}.")
    console.out("Brackets hold 95% intervals.")
