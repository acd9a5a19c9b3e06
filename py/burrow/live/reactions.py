"""A reaction, acted out by its sender's pawn over whatever else the table is doing."""

from burrow.core import motions, pawns
from burrow.core.scene import CREAM, WHOLE, Item, Part, Rect, Stage, around, picture, say
from burrow.core.timeline import Cue, Script, Timeline

LENGTH = 2400
_BUBBLE = Part(shape="ellipse", fill=CREAM, shadow=True)


def act_out(name: str, seat: int, stage: Stage, card: Rect | None) -> Script:
    size = min(0.26 * min(stage.width, stage.height), 170)
    x, y = card.at(0.5, 1) if card else stage.box.centre
    room = around((x, y + 0.6 * size), 1.5 * size, 1.1 * size).kept_in(stage.box)
    timeline = Timeline([], [])
    pawn = pawns.pawn(stage, seat, room.part(0, 0.1, 0.5, 0.9).fit(pawns.ASPECT), "reacting")
    parts = [_BUBBLE, picture(f"live/{name}", WHOLE.scaled(0.72))]
    sign = Item(id="reaction", box=room.part(0.48, 0, 0.52, 0.75).fit(1), parts=parts)
    for item, at in ((pawn, 0), (sign, 150)):
        timeline.prop(item, 0, LENGTH)
        motions.pop(timeline, item["id"], at)
        timeline.key(item["id"], "opacity", (LENGTH - 250, 1), (LENGTH, 0))
    for at in (450, 1300):
        if name == "giggle":
            pawns.giggle(timeline, pawn["id"], at)
        else:
            pawns.cheer(timeline, pawn["id"], at)
        if name in ("wave", "giggle"):
            motions.wiggle(timeline, sign["id"], at, 700, 22)
        else:
            motions.squash(timeline, sign["id"], at, 500, -0.2)
    timeline.sound("chirp" if name == "wave" else "good" if name == "applause" else "pop", 150)
    timeline.cue(Cue(at=0, announce=[[say("reacted", who=seat, reaction=name)]]))
    return timeline.script()
