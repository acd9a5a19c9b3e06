"""Check a record, from the site or the terminal, and tell its story."""

import argparse
from itertools import pairwise
from pathlib import Path

from burrow.cli.files import GameFile
from burrow.cli.words import Words, add_language_argument
from burrow.core.scene import say
from burrow.play.history import History, Place


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="a saved or exported game")
    add_language_argument(parser)


def run(arguments: argparse.Namespace) -> None:
    match = GameFile(arguments.file).load().match
    history, words = History(match), Words(match, arguments.lang)
    title = words.text(say(f"{match.game}-title"))
    print(words.text(say("story-checked", title=title, moves=len(history.steps))))
    print(", ".join([*words.names, *(f"{name}={value}" for name, value in match.options.items())]))
    for turn, (first, last) in enumerate(pairwise(history.turn_starts()), 1):
        told = [words.text(each.caption.message) for each in history.told(Place(first), last)]
        print(f"{turn:4}. {' '.join(told)}")
    if not match.result:
        print(words.text(say("story-unfinished")))
    print(words.text(history.game.scene.prompt(history.state).message))
    print(words.scores(history.standings()))
