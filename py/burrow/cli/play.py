"""Play a game in the terminal, with numbered choices."""

import argparse
import shlex
import sys
from pathlib import Path

from rich.console import Console

from burrow.cli import files
from burrow.cli.arguments import UsageError, add_option_argument, comma_list
from burrow.cli.words import Words, add_language_argument
from burrow.core.bots import bot_seed, new_bot
from burrow.core.errors import quote
from burrow.core.game import LEVELS
from burrow.core.history import History
from burrow.core.match import Match, new_match
from burrow.core.rules import Event
from burrow.core.scene import COLOURS, Item, Stage, say
from burrow.core.seats import HUMAN, read_seats
from burrow.core.setup import check_level, game_names

BOARD_SIZE = (1440, 840)  # only labels are read, and a large board leaves none out


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("game", nargs="?", metavar="GAME", help=", ".join(game_names()))
    parser.add_argument(
        "--seats",
        type=comma_list,
        metavar="A,B",
        help=f"each is {HUMAN} or a level: {', '.join(LEVELS)}; default: {HUMAN},{LEVELS[0]}",
    )
    parser.add_argument("--seed", type=int, metavar="N", help="the same seed gives the same game")
    add_option_argument(parser)
    parser.add_argument("--save", type=Path, metavar="FILE", help="save here after every move")
    parser.add_argument(
        "--resume", type=Path, metavar="FILE", help="go on with a game, and keep saving to its file"
    )
    add_language_argument(parser)


def run(arguments: argparse.Namespace) -> None:
    match = _resume(arguments) if arguments.resume else _start(arguments)
    path = arguments.save or arguments.resume
    if path:
        files.check_free(path, arguments.resume)
    TerminalGame(match, path, Words(match, arguments.lang)).play()


def _start(arguments: argparse.Namespace) -> Match:
    if not arguments.game:
        raise UsageError(f"name a game ({', '.join(game_names())}), or give --resume FILE")
    levels = arguments.seats or [HUMAN, LEVELS[0]]
    match = new_match(arguments.game, len(levels), arguments.seed, dict(arguments.option))
    _set_levels(match, levels)
    return match


def _resume(arguments: argparse.Namespace) -> Match:
    match = files.load(arguments.resume)
    if arguments.game not in (None, match.game):
        raise UsageError(f"the file holds a game of {match.game}, not {quote(arguments.game)}")
    if arguments.seed not in (None, match.seed):
        raise UsageError("a resumed game keeps its seed: leave --seed out")
    if not dict(arguments.option).items() <= match.options.items():
        raise UsageError("a resumed game keeps its house rules: leave --option out")
    if arguments.seats:
        if len(arguments.seats) != match.players:
            raise UsageError(f"the file has {match.players} players: --seats must name as many")
        _set_levels(match, arguments.seats)
    return match


def _set_levels(match: Match, levels: list[str]) -> None:
    match.meta["seats"] = [
        seat._replace(level=check_level(level, [HUMAN, *LEVELS]))._asdict()
        for seat, level in zip(read_seats(match.meta, match.players), levels, strict=True)
    ]


def _ask(question: str) -> str:
    if sys.stdin is None:  # closed, which is an end of input too
        raise EOFError
    answer = input(f"{question} ").strip()
    if not sys.stdin.isatty():  # no Enter was echoed
        print()
    return answer


class TerminalGame:
    def __init__(self, match: Match, path: Path | None, words: Words) -> None:
        self._match, self._path, self._words = match, path, words
        self._history = History(match)
        self._seats = read_seats(match.meta, match.players)
        self._stage = Stage(
            *BOARD_SIZE,
            colours=tuple(seat.colour for seat in self._seats),
            viewers=tuple(n for n, seat in enumerate(self._seats) if seat.level == HUMAN),
        )
        self._console = Console(markup=False, highlight=False, emoji=False, soft_wrap=True)

    def play(self) -> None:
        self._save()
        self._console.print(self._words.text(say(f"{self._match.game}-title")), style="bold")
        try:
            while (seat := self._match.to_move) is not None:
                known = len(self._history.steps)
                self._match.play(self._choose(seat))
                self._save()
                for step in self._history.steps[known:]:
                    for event in step.events:
                        self._tell(event)
        except (EOFError, KeyboardInterrupt) as stop:
            self._save()  # Ctrl-C may have come between a move and its saving
            file = shlex.quote(str(self._path))
            farewell = say("play-saved", file=file) if self._path else say("play-left")
            self._console.print("\n" + self._words.text(farewell))
            if isinstance(stop, KeyboardInterrupt):
                raise
            return
        self._print_prompt()

    def _save(self) -> None:
        if self._path:
            files.save(self._match, self._path)

    def _choose(self, seat: int) -> str:
        match, level = self._match, self._seats[seat].level
        if level != HUMAN:
            return new_bot(match.game, level, bot_seed(match.seed, seat)).choose(match.view(seat))
        items = self._history.game.scene.items(self._history.state, None, self._stage)
        actions = dict.fromkeys(item["action"] for item in items if "action" in item)
        numbered = {str(number): action for number, action in enumerate(actions, 1)}
        self._print_prompt(with_scores=len(numbered) > 1)
        self._print_choices(items, {action: number for number, action in numbered.items()})
        question = self._words.text(say("play-ask", count=len(numbered)))
        while (answer := _ask(question).lstrip("0")) not in numbered:
            if answer == "?":
                self._print_table(items)
            else:
                self._console.print(self._words.text(say("play-not-a-choice", count=len(numbered))))
        return numbered[answer]

    def _tell(self, event: Event) -> None:
        scene = self._history.game.scene
        if not (caption := scene.tell(event)):
            return
        colour = COLOURS[self._seats[event.seat].colour]
        self._console.print(self._words.text(caption.message), style=colour)
        if caption.hold == "study":  # more is shown for a moment than one line can tell
            at_rest = scene.items(self._history.state, None, self._stage)
            drawn = {item["id"]: item["parts"] for item in at_rest}
            shown = scene.items(event.state, event, self._stage)
            turned = (item for item in shown if item.get("motion") == "flip")
            self._print_table([item for item in turned if item["parts"] != drawn.get(item["id"])])

    def _print_choices(self, items: list[Item], numbers: dict[str, str]) -> None:
        """All that answers a tap on the page, so that a hand is seen whole."""
        for item in items:
            if "action" in item or "refusal" in item:
                mark = f"{numbers[item['action']]})" if "action" in item else "-"
                self._console.print(f"{mark:>5} {self._words.label(item['label'])}")

    def _print_prompt(self, with_scores: bool = True) -> None:
        prompt = self._history.game.scene.prompt(self._history.state)
        self._console.print()
        if with_scores:
            self._console.print(self._words.scores(self._match.scores), style="dim")
        self._console.print(self._words.text(prompt.message), style="bold")

    def _print_table(self, items: list[Item]) -> None:
        for item in items:
            if "label" in item:
                phrases = (*item["label"], *item.get("details", ()))
                self._console.print(f"      {self._words.label(phrases)}")
