"""The table: a card and a pawn for each player, the die, and the bank that holds the pot."""

from burrow.core import furniture, motions, pawns
from burrow.core.game import Page
from burrow.core.scene import (
    CREAM,
    DOCK_LENGTH,
    INK,
    TARGET,
    WHOLE,
    Backdrop,
    Box,
    Caption,
    Item,
    Part,
    Stage,
    around,
    numeral,
    picture,
    say,
)
from burrow.core.timeline import Timeline

from . import rules
from .rules import Event, Held, Rolled, State

BANK = "dare/bank"  # pictures/bank.svg
DIE = "noto/game-die"
TILE = Part(shape="rect", radius=0.2, fill=CREAM, shadow=True)
PIPS = {1: "4", 2: "26", 3: "246", 4: "0268", 5: "02468", 6: "023568"}  # cells of a 3 by 3 grid


def backdrop(state: State, stage: Stage) -> Backdrop:
    dock = Box(stage.width - DOCK_LENGTH - 8, stage.height - TARGET - 8, DOCK_LENGTH, TARGET)
    return Backdrop([furniture.meadow(stage.box)], dock)


def items(state: State, event: Event | None, stage: Stage) -> list[Item]:
    cards, lawn = stage.box.cut_top(70)
    left, right = (cell.fit(1).scaled(0.85) for cell in lawn.part(0, 0.03, 1, 0.55).fit(2).grid(2))
    buttons = [_die(state, left), _bank(state, right)]
    for item in buttons:
        if not event and item["id"] in rules.actions(state):
            item["action"] = item["id"]
    players = len(state.scores)
    spots = lawn.part(0.15, 0.6, 0.7, 0.28).grid(players)
    return [
        *(_card(state, seat, stage, box.inset(4)) for seat, box in enumerate(cards.grid(players))),
        *(pawns.pawn(stage, seat, box.fit(pawns.ASPECT)) for seat, box in enumerate(spots)),
        *buttons,
    ]


def direct(timeline: Timeline, state: State, event: Event | None, stage: Stage) -> None:
    match event:
        case Rolled(seat=seat):
            timeline.sound("roll")
            landed = motions.tumble(timeline, "roll")
            timeline.tell(landed)
            timeline.sound("coins" if state.pot else "nope", landed)
            motions.squash(timeline, "hold", landed)
            if not state.pot:
                pawns.droop(timeline, f"pawn-{seat}", landed)
        case Held(seat=seat):
            star = furniture.ornament("star", timeline.item("hold")["box"], "shell/star")
            card = timeline.item(f"player-{seat}")["box"]
            landed = motions.fly(timeline, star, card.fit(1))
            timeline.tell(landed)
            timeline.sound("point", landed)
            pawns.cheer(timeline, f"pawn-{seat}", landed)


def fidget(timeline: Timeline, state: State, stage: Stage, variety: int) -> None:
    pawns.fidget(timeline, f"pawn-{state.seat}", 0, variety)


def tell(event: Event) -> Caption:
    seat, state = event.seat, event.state
    if isinstance(event, Held):
        return Caption(say("dare-held", who=seat, pot=state.pot), BANK)
    return Caption(say("dare-rolled", who=seat, face=state.die), DIE)


def prompt(state: State) -> Caption:
    winner = rules.winner(state)
    if winner is None:
        return Caption(say("dare-ask", who=state.seat, pot=state.pot), DIE)
    return Caption(say("dare-winner", who=winner), "noto/pig-face")


def guide(state: State) -> list[Page]:
    return [
        Page(say("dare-rule-roll"), (DIE,)),
        Page(say("dare-rule-hold", target=rules.TARGET), (BANK, "shell/star")),
    ]


def _die(state: State, box: Box) -> Item:
    cells = WHOLE.inset(0.14).grid(3, 3)
    spots = [around(cells[int(cell)].centre, 0.17) for cell in PIPS.get(state.die, "")]
    face = [Part(shape="ellipse", box=spot, fill=INK) for spot in spots]
    parts = [TILE, *(face or [picture(DIE, WHOLE.scaled(0.8))])]
    label = [say("dare-die", face=state.die)]
    return Item(id="roll", box=box, parts=parts, label=label)


def _bank(state: State, box: Box) -> Item:
    parts = [TILE, picture(BANK), numeral(state.pot, Box(0.25, 0.42, 0.44, 0.28))]
    label = [say("dare-pot", pot=state.pot)]
    return Item(id="hold", box=box, parts=parts, label=label)


def _card(state: State, seat: int, stage: Stage, box: Box) -> Item:
    parts, room = furniture.player_card(stage, seat, box, seat == rules.to_move(state))
    score = state.scores[seat]
    parts.append(numeral(f"{score} / {rules.TARGET}", room.within(box)))
    label = [say("dare-score", who=seat, score=score)]
    return Item(id=f"player-{seat}", box=box, parts=parts, label=label)
