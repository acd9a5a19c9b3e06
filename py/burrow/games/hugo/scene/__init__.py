"""The table of Hugo, as the people at one screen see it."""

from burrow.core import furniture, pawns
from burrow.core.scene import (
    CREAM,
    WHOLE,
    Backdrop,
    Box,
    Item,
    Part,
    Stage,
    around,
    picture,
    say,
)
from burrow.core.timeline import Timeline
from burrow.games.hugo import rules
from burrow.games.hugo.components import STANDARD
from burrow.games.hugo.events import (
    Cleared,
    Event,
    Finished,
    GoldMissed,
    GoldWon,
    KnockedOut,
    Laid,
    Opened,
    Rolled,
    RunEnded,
    Skipped,
    Spun,
)
from burrow.games.hugo.scene import cards, land, players, spinner
from burrow.games.hugo.scene.captions import prompt, sector_facts, sector_picture, tell
from burrow.games.hugo.scene.layout import CARD_ASPECT, CAVE, Layout, layout, regions
from burrow.games.hugo.state import State

__all__ = ["backdrop", "direct", "items", "prompt", "tell"]

BUBBLE = Part(shape="ellipse", fill=CREAM, shadow=True)
VERDICT = Box(-0.04, 0.56, 0.44, 0.44)
RUN_ENDINGS = {Finished: "hugo/troll", KnockedOut: "hugo/troll-dizzy"}


def _layout(stage: Stage) -> Layout:
    return layout(stage.width, stage.height, len(stage.colours))


def direct(timeline: Timeline, state: State, event: Event | None, stage: Stage) -> None:
    timeline.tell(0)


def backdrop(state: State, stage: Stage) -> Backdrop:
    plan = _layout(stage)
    gaps = [furniture.ornament(f"gap-{n}", box, "hugo/card-gap") for n, box in enumerate(plan.hand)]
    board = furniture.wooden_board("board", plan.board, planks=6)
    return Backdrop([*land.surroundings(stage, plan), board, *gaps], plan.dock)


def items(state: State, event: Event | None, stage: Stage) -> list[Item]:
    plan = _layout(stage)
    offered = () if event else rules.actions(state)
    in_play = land.region_in_play(state, event)
    boxes = regions(plan.land, None if plan.roomy else in_play)
    bubble, laid_at = _clear_spots(state, boxes, in_play)
    return [
        *(
            item
            for seat, box in enumerate(plan.cards)
            for item in players.card(state, seat, stage, box)
        ),
        *land.landscapes(state, stage, boxes, in_play, offered),
        *land.corners(state, boxes, in_play),
        *land.pieces(state, event, stage, plan, boxes),
        *land.doors(state, event, stage, boxes[CAVE], offered),
        _die(state, event, plan, offered),
        *_spinner(state, event, plan, in_play, offered),
        *cards.piles(state, event, stage, plan),
        *_bubble(state, event, stage, bubble),
        *cards.hand(state, event, stage, plan, laid_at),
        *(_flying_sack(event, plan, bubble) if event else ()),
    ]


def _clear_spots(state: State, boxes: dict[str, Box], in_play: str | None) -> tuple[Box, Box]:
    """Room for a bubble and a card in the landscape in play, on the side away from the piece."""
    box, player = boxes[in_play or CAVE], state.players[state.seat]
    on_left = player.status != "running" or (
        land.step_point(player.track, player.step, box)[0] < box.centre[0]
    )
    bubble, card = (0.66, 0.88) if on_left else (0.34, 0.12)
    return (
        around(box.at(bubble, 0.5), 0.48 * box.h),
        around(box.at(card, 0.56), 0.42 * box.h * CARD_ASPECT, 0.42 * box.h),
    )


def _die(state: State, event: Event | None, plan: Layout, offered: tuple[str, ...]) -> Item:
    die = Item(id="die", box=plan.die, parts=[picture("hugo/die-idle")])
    die["label"] = [say("hugo-label-die-idle")]
    if state.die:
        die["parts"] = [picture(f"hugo/die-{state.die}")]
        die["label"] = [say("hugo-label-die", steps=state.die)]
    if isinstance(event, Rolled):
        die["motion"] = "tumble"
    if "roll" in offered:
        die["action"] = "roll"
    return die


def _spinner(
    state: State, event: Event | None, plan: Layout, track: str | None, offered: tuple[str, ...]
) -> list[Item]:
    if track not in STANDARD.spinners:
        figure = "hugo/witch" if track == CAVE and not state.freed else "hugo/family"
        return [
            furniture.ornament(
                "figure", plan.spinner.scaled(0.9), figure if track else "hugo/troll"
            )
        ]
    spinning = isinstance(event, Spun)
    sectors = [
        say("hugo-label-sector", thing="gold" if gold else f"{track}-{symbol}", symbol=symbol)
        for gold, symbol in STANDARD.spinners[track]
    ]
    wheel = Item(
        id="spinner",
        box=plan.spinner,
        parts=spinner.wheel(track, None if spinning else state.sector),
        label=[say("hugo-label-spinner", track=track)],
        details=sectors,
        round=True,
    )
    if "spin" in offered:
        wheel["action"] = "spin"
    needle = furniture.ornament("needle", plan.spinner, "hugo/needle")
    needle["angle"] = spinner.SECTOR_DEGREES * (-0.5 if state.sector is None else state.sector)
    if spinning:
        needle["motion"] = "spin"
    return [wheel, needle]


def _bubble(state: State, event: Event | None, stage: Stage, box: Box) -> list[Item]:
    """A large picture of what the player has met, or of why they wait."""
    item = Item(id="bubble", box=box, parts=[], origin=box.scaled(0.2))
    if isinstance(event, RunEnded):
        item["box"] = box.scaled(1.3)
        item["parts"] = [BUBBLE, picture(RUN_ENDINGS[type(event)], WHOLE.scaled(0.84))]
    elif isinstance(event, Skipped):
        awaited = [pawns.portrait(stage, seat) for seat in rules.blockers(state, state.seat)]
        cells = around((0.5, 0.68), 0.27 * len(awaited), 0.38).grid(len(awaited))
        item["parts"] = [BUBBLE, picture("shell/hourglass", Box(0.3, 0.08, 0.4, 0.4))]
        item["parts"] = [*item["parts"], *map(picture, awaited, cells)]
    elif (not event and state.phase == "lay") or isinstance(event, Laid):
        facts = sector_facts(state)
        met = picture(sector_picture(state), Box(0.12, 0.08, 0.7, 0.7))
        item["parts"] = [
            BUBBLE,
            met | Part(opacity=0.3) if isinstance(event, GoldMissed) else met,
            picture(f"hugo/symbol-{facts['symbol']}", Box(0.54, 0.54, 0.48, 0.48)),
        ]
        item["label"] = [say("hugo-label-met", **facts)]
        if isinstance(event, Laid):
            fits = isinstance(event, GoldWon | Cleared)
            item["motion"] = "hop" if fits else "wiggle"
            return [item, _verdict(fits, box.part(*VERDICT))]
    return [item] if item["parts"] else []


def _verdict(fits: bool, box: Box) -> Item:
    sign = picture("shell/check" if fits else "shell/close", WHOLE.scaled(0.8))
    return Item(id="verdict", box=box, parts=[BUBBLE, sign], origin=box.scaled(0.2))


def _flying_sack(event: Event, plan: Layout, bubble: Box) -> list[Item]:
    start, end = bubble.scaled(0.7), plan.cards[event.seat].fit(1).scaled(0.7)
    if isinstance(event, KnockedOut) and event.sacks:
        start, end = end, start
    elif not isinstance(event, GoldWon) and not (
        isinstance(event, Opened) and event.state.opened[-1] == "gold"
    ):
        return []
    sack = [picture("hugo/sack")]
    return [Item(id="sack", box=end, parts=sack, origin=start, motion="hop", fleeting=True)]
