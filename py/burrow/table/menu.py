"""What a game's menu offers, and which of it is for grown-ups only."""

from typing import Literal, NamedTuple

from burrow.play.session import Session


class MenuEntry(NamedTuple):
    name: Literal["send", "export-game", "link-who", "invite"]  # also the id of its message
    picture: str
    gated: bool = True


EXPORT = MenuEntry("export-game", "shell/export")


def game_menu(session: Session) -> list[MenuEntry]:
    """A child may send her turn of a game that is already played far away, and do nothing else."""
    entries = [MenuEntry("send", "shell/send", gated=not session.away), EXPORT]
    if not session.match.result and (len(session.people) > 1 or session.away):
        entries.append(MenuEntry("link-who", "shell/device"))
    if session.live and session.away:
        entries.append(MenuEntry("invite", "shell/far"))
    return entries
