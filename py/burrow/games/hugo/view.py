"""What one seat has seen: all that a bot or a hint gets."""

from typing import NamedTuple

from burrow.core.rules import repr_without
from burrow.games.hugo import rules
from burrow.games.hugo.components import Components, Sector
from burrow.games.hugo.state import Phase, Player, Settings, State


class View(NamedTuple):
    seat: int
    actions: tuple[str, ...]
    to_move: int | None
    phase: Phase
    turn: int
    settings: Settings
    players: tuple[Player, ...]
    hand: tuple[str, ...]  # this seat's own, sorted
    deck_size: int
    discards: tuple[str, ...]  # since the last shuffle, top last
    pile_sizes: tuple[int, ...]
    opened: tuple[str, ...]
    queue: tuple[int, ...]
    freed: tuple[int, ...]
    die: int | None
    sector: int | None
    box: Components
    ahead: tuple[int, ...] | None = None  # the sectors to choose from, the nearest first

    def __repr__(self) -> str:
        return repr_without(self, "box") if self.ahead else repr_without(self, "box", "ahead")


def view(state: State, seat: int) -> View:
    to_move = rules.to_move(state)
    return View(
        seat=seat,
        actions=rules.actions(state) if seat == to_move else (),
        to_move=to_move,
        phase=state.phase,
        turn=state.turn,
        settings=state.settings,
        players=state.players,
        hand=tuple(sorted(state.hands[seat])),
        deck_size=len(state.deck),
        discards=state.discards,
        pile_sizes=tuple([len(pile) for pile in state.piles]),
        opened=state.opened,
        queue=state.queue,
        freed=state.freed,
        die=state.die,
        sector=state.sector,
        box=state.box,
        ahead=state.ahead if state.phase == "go" else None,
    )


def spun(view: View) -> Sector:
    assert view.sector is not None
    return _spinner(view)[view.sector]


def sectors_ahead(view: View) -> list[Sector]:
    spinner = _spinner(view)
    return [spinner[sector] for sector in view.ahead or ()]


def playable(view: View) -> list[str]:
    return [card for card, action in rules.LAY.items() if action in view.actions]


def steps_left(view: View) -> int:
    player = view.players[view.seat]
    return view.box.steps[player.track] - player.step


def _spinner(view: View) -> tuple[Sector, ...]:
    return view.box.spinners[view.players[view.seat].track]
