"""Play a game in the terminal, with numbered choices."""

import argparse
import sys
from pathlib import Path

from rich.console import Console

from burrow.cli import bot_failure
from burrow.cli.arguments import UsageError, add_box_argument, add_option_argument, comma_list
from burrow.cli.entrants import BotFault, is_function, own_function
from burrow.cli.files import ChangedElsewhere, GameFile, file_to_save
from burrow.cli.shell import resume_arguments
from burrow.cli.words import Words, add_language_argument
from burrow.core.errors import quote
from burrow.core.game import LEVELS
from burrow.core.match import Match, new_match
from burrow.core.scene import COLOURS, Item, say
from burrow.core.setup import check_level, game_names
from burrow.play.seats import HUMAN, read_seats, stage_for
from burrow.play.session import Session, Turn

BOARD_SIZE = (1440, 840)  # only labels are read, and a large board leaves none out


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("game", nargs="?", metavar="GAME", help=", ".join(game_names()))
    parser.add_argument(
        "--seats",
        type=comma_list,
        metavar="A,B",
        help=f"{HUMAN}, {', '.join(LEVELS)} or FILE.py:FUNCTION; default: {HUMAN},{LEVELS[0]}",
    )
    parser.add_argument("--seed", type=int, metavar="N", help="the same seed gives the same game")
    add_option_argument(parser)
    add_box_argument(parser)
    parser.add_argument("--save", type=Path, metavar="FILE", help="save here after every move")
    parser.add_argument(
        "--resume", type=Path, metavar="FILE", help="go on with a game, and keep saving to its file"
    )
    add_language_argument(parser)


def run(arguments: argparse.Namespace) -> None:
    resumed = arguments.resume and GameFile(arguments.resume)
    session = _resume(resumed.load(), arguments) if resumed else _start(arguments)
    file = file_to_save(arguments.save, resumed)
    TerminalGame(session, file, Words(session.match, arguments.lang), arguments.seats or []).play()


def _start(arguments: argparse.Namespace) -> Session:
    if not arguments.game:
        raise UsageError(f"name a game ({', '.join(game_names())}), or give --resume FILE")
    levels, options = arguments.seats or [HUMAN, LEVELS[0]], dict(arguments.option)
    match = new_match(arguments.game, len(levels), arguments.seed, options, arguments.box)
    return _seated(match, levels)


def _resume(session: Session, arguments: argparse.Namespace) -> Session:
    match = session.match
    if arguments.game not in (None, match.game):
        raise UsageError(f"the file holds a game of {match.game}, not {quote(arguments.game)}")
    if arguments.seed not in (None, match.seed):
        raise UsageError("a resumed game keeps its seed: leave --seed out")
    if not dict(arguments.option).items() <= match.options.items():
        raise UsageError("a resumed game keeps its house rules: leave --option out")
    if arguments.box is not None and new_match(match.game, box=arguments.box).box != match.box:
        raise UsageError("a resumed game keeps its box: leave --box out")
    if not arguments.seats:
        return session
    if len(arguments.seats) != match.players:
        raise UsageError(f"the file has {match.players} players: --seats must name as many")
    return _seated(match, arguments.seats)


def _seated(match: Match, levels: list[str]) -> Session:
    """With every seat played here. A function's is stored as a person's: no file names code."""
    stored = [HUMAN if is_function(level) else level for level in levels]
    match.meta["seats"] = [
        seat._replace(
            level=check_level(level, [HUMAN, *LEVELS]),
            strength=seat.strength if level == seat.level else 0,
        ).fields()
        for seat, level in zip(read_seats(match.meta, match.players), stored, strict=True)
    ]
    return Session(match)


def _ask(question: str) -> str:
    if sys.stdin is None:  # closed, which is an end of input too
        raise EOFError
    answer = input(f"{question} ").strip()
    if not sys.stdin.isatty():  # no Enter was echoed
        print()
    return answer


class TerminalGame:
    def __init__(
        self, session: Session, file: GameFile | None, words: Words, seats: list[str]
    ) -> None:
        """`seats` are as they were typed, if they were."""
        self._session, self._file, self._words = session, file, words
        self._bots = {at: own_function(seat) for at, seat in enumerate(seats) if is_function(seat)}
        self._seats = seats if self._bots else []  # what a saved game cannot remember
        self._scene = session.history.game.scene
        self._console = Console(markup=False, highlight=False, emoji=False, soft_wrap=True)

    def play(self) -> None:
        self._save()
        self._console.print(
            self._words.text(say(f"{self._session.match.game}-title")), style="bold"
        )
        for number in self._bots:
            self._console.print(f"{self._words.names[number]}: {self._seats[number]}")
        try:
            while self._tell_news() in ("person", "computer"):
                if self._session.turn == "person":
                    self._session.play(self._next_action())
                else:
                    self._session.play_computer()
                self._save()
        except (EOFError, KeyboardInterrupt) as stop:
            self._save()  # Ctrl-C may have come between a move and its saving
            path = self._file and resume_arguments(self._file.path, self._seats)
            farewell = say("play-saved", file=path) if path else say("play-left")
            self._console.print("\n" + self._words.text(farewell))
            if isinstance(stop, KeyboardInterrupt):
                raise
            return
        if (seat := self._session.match.to_move) is None:
            self._print_prompt()
        else:
            self._console.print(self._words.text(say("play-far", who=seat)))

    def _save(self) -> None:
        """A move in a game that has gone on elsewhere is dropped, and never overwrites it."""
        try:
            if self._file:
                self._file.save(self._session)
        except ChangedElsewhere:
            assert self._file
            self._session = self._file.load()
            self._scene = self._session.history.game.scene
            self._words = Words(self._session.match, self._words.language)
            self._console.print(self._words.text(say("play-changed")), style="bold")

    def _tell_news(self) -> Turn:
        """Gives whose turn it is after that."""
        for end, event, caption in self._session.news():
            colour = COLOURS[self._session.history.seats[event.seat].colour]
            self._console.print(self._words.text(caption.message), style=colour)
            for phrases in caption.more:
                self._console.print(f"      {self._words.label(phrases)}")
            self._session.show_up_to(end)
        shown = self._session
        self._save()
        return shown.turn if self._session is shown else self._tell_news()

    def _next_action(self) -> str:
        match = self._session.match
        if match.to_move is None or match.to_move not in self._bots:
            return self._choose()
        try:
            return self._bots[match.to_move](match.view(match.to_move))
        except BotFault as fault:
            saved = self._file.path if self._file else None
            raise bot_failure.explained(str(fault), match, self._seats, saved) from None

    def _choose(self) -> str:
        history = self._session.history
        stage = stage_for(history.seats, BOARD_SIZE, (*self._session.away, *self._bots))
        items = self._scene.items(history.state, None, stage)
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

    def _print_choices(self, items: list[Item], numbers: dict[str, str]) -> None:
        """All that answers a tap on the page, so that a hand is seen whole."""
        for item in items:
            if "action" in item or "refusal" in item:
                mark = f"{numbers[item['action']]})" if "action" in item else "-"
                self._console.print(f"{mark:>5} {self._words.label(item['label'])}")

    def _print_prompt(self, with_scores: bool = True) -> None:
        prompt = self._scene.prompt(self._session.history.state)
        self._console.print()
        if with_scores:
            self._console.print(self._words.scores(self._session.history.standings()), style="dim")
        self._console.print(self._words.text(prompt.message), style="bold")
        for phrases in prompt.more:
            self._console.print(self._words.label(phrases))

    def _print_table(self, items: list[Item]) -> None:
        for item in items:
            if "label" in item:
                phrases = (*item["label"], *item.get("details", ()))
                self._console.print(f"      {self._words.label(phrases)}")
