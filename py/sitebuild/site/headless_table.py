"""Runs a game's table without a browser, with bots standing in for the people."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import burrow
from burrow.core.bots import bot_seed
from burrow.play.seats import HUMAN
from burrow.play.session import Session
from burrow.table.frames import Frame
from burrow.table.game_table import GameTable, lay
from burrow.table.playback import Size

PHONE = (360, 588)


class Take(NamedTuple):
    frame: Frame
    table: GameTable  # as it stands while the frame is on show


def seated(match: burrow.Match, levels: Sequence[str]) -> burrow.Match:
    match.meta["seats"] = [{"level": level} for level in levels]
    return match


def play_through(match: burrow.Match, size: Size = PHONE, people: str = "medium") -> Iterator[Take]:
    """Every frame from here to the end. `people` is the level that plays the people's seats."""
    table = lay(Session(match), size)
    frame = table.open()
    while True:
        yield Take(frame, table)
        if frame["next"] == "scene":
            frame = table.advance()
        elif (seat := match.to_move) is None:
            return
        elif table.history.seats[seat].level != HUMAN:
            frame = table.play(None)
        else:
            bot = burrow.new_bot(match.game, people, bot_seed(match.seed, seat))
            action = bot.choose(match.view(seat))
            tapped = next(each["id"] for each in frame["targets"] if each["action"] == action)
            frame = table.play(action, tapped)
