"""The table: a card for each player, the die, and the pig that holds the pot."""

from burrow.core import furniture, motions
from burrow.core.scene import CREAM, WHOLE, Backdrop, Caption, Item, Part, numeral, picture, say

from . import rules

TILE = Part(shape="rect", radius=0.2, fill=CREAM, shadow=True)


def backdrop(state, stage):
    return Backdrop([furniture.meadow(stage.box)], stage.box.part(0, 0.82, 1, 0.16).fit(2.1))


def items(state, event, stage):
    strip = stage.box.cut_top(70)[0].grid(len(state.scores))
    left, right = (cell.fit(1).scaled(0.8) for cell in stage.box.part(0, 0.25, 1, 0.55).grid(2))
    face = numeral(state.die, WHOLE.scaled(0.7)) if state.die else picture("noto/game-die")
    die = Item(id="roll", box=left, parts=[TILE, face], label=[say("pig-die", face=state.die)])
    pig = picture("noto/pig-face", WHOLE.part(0.2, 0.05, 0.6, 0.6))
    pot = Item(id="hold", box=right, label=[say("pig-pot", pot=state.pot)], parts=[TILE, pig])
    pot["parts"].append(numeral(state.pot, WHOLE.part(0.2, 0.65, 0.6, 0.3)))
    for item in (die, pot):
        if not event and item["id"] in rules.actions(state):
            item["action"] = item["id"]
    return [*(_card(state, seat, stage, box.inset(4)) for seat, box in enumerate(strip)), die, pot]


def _card(state, seat, stage, box):
    parts, room = furniture.player_card(stage, seat, box, seat == rules.to_move(state))
    score = state.scores[seat]
    parts.append(numeral(f"{score} / {rules.TARGET}", room.within(box)))
    label = [say("pig-score", who=seat, score=score)]
    return Item(id=f"player-{seat}", box=box, parts=parts, label=label)


def direct(timeline, state, event, stage):
    if isinstance(event, rules.Rolled):
        timeline.sound("roll")
        timeline.tell(motions.tumble(timeline, "roll"))
    elif event:
        timeline.sound("point")
        motions.squash(timeline, "hold")


def tell(event):
    if isinstance(event, rules.Held):
        return Caption(say("pig-held", who=event.seat, pot=event.state.pot))
    return Caption(say("pig-rolled", who=event.seat, face=event.state.die))


def prompt(state):
    winner = rules.winner(state)
    if winner is None:
        return Caption(say("pig-ask", who=state.seat, pot=state.pot), "noto/game-die")
    return Caption(say("pig-winner", who=winner), "noto/pig-face")
