"""Turns messages into text, from the same Fluent files that the page uses."""

import argparse
from collections.abc import Iterable
from functools import cache
from pathlib import Path

from fluent.runtime import FluentBundle, FluentResource
from fluent.syntax.ast import Resource

import burrow.core
from burrow.core.match import Match
from burrow.core.scene import Message
from burrow.core.setup import game_folder
from burrow.play.seats import names, read_seats

CORE_MESSAGES = Path(burrow.core.__file__).parent / "messages"


def add_language_argument(parser: argparse.ArgumentParser) -> None:
    languages = sorted(folder.name for folder in CORE_MESSAGES.iterdir() if folder.is_dir())
    parser.add_argument("--lang", choices=languages, default="en", help="default: en")


@cache
def _parsed(path: Path) -> Resource:
    return FluentResource(path.read_text(encoding="utf-8"))


class Words:
    def __init__(self, match: Match, language: str) -> None:
        self.language = language
        self._bundle = FluentBundle([language], use_isolating=False)
        for folder in (CORE_MESSAGES, Path(game_folder(match.game), "messages")):
            # The first definition counts, so English only fills gaps.
            for path in (*folder.glob(f"{language}/*.ftl"), *folder.glob("en/*.ftl")):
                self._bundle.add_resource(_parsed(path))
        seats = read_seats(match.meta, match.players)
        self.names = [" ".join(map(self.text, name)) for name in names(seats)]

    def text(self, message: Message) -> str:
        arguments = dict(message.args)
        if "who" in arguments:
            arguments["who"] = self.names[int(arguments["who"])]
        pattern = self._bundle.get_message(message.id).value
        assert pattern
        return str(self._bundle.format_pattern(pattern, arguments)[0])

    def label(self, phrases: Iterable[Message]) -> str:
        return ", ".join(map(self.text, phrases))

    def scores(self, scores: Iterable[int]) -> str:
        return ", ".join(f"{name} {score}" for name, score in zip(self.names, scores, strict=True))
