"""Each player's card: sacks, lives, tracks done, and what they are waiting for."""

from functools import lru_cache

from burrow.core import effects, furniture, motions, pawns
from burrow.core.scene import INK, Item, Part, Point, Rect, Stage, around, numeral, picture, say
from burrow.core.timeline import Timeline
from burrow.games.hugo import rules
from burrow.games.hugo.components import LIVES, TRACKS
from burrow.games.hugo.events import Event, Skipped
from burrow.games.hugo.scene.captions import outcome_pictures, waiting
from burrow.games.hugo.scene.layout import Seat
from burrow.games.hugo.scene.moment import Moment
from burrow.games.hugo.state import Player

WAITING, NEWS = "waiting", "news"
AT_THE_EDGES = ("player-", "held-")
_FATES = {
    "witch": ("hugo/badge-cave",),
    "freed": ("hugo/key", "hugo/family"),
    "failed": ("hugo/witch", "hugo/frog"),
}
_ONE_ROW = 3.4  # a room wider than this has no space for the tracks under the sacks
_NAME_ASPECT = 5.8  # a name's least width over its height, at which twelve letters fit
_FAN = [
    Part(picture="hugo/card-back", box=Rect(0.33 + 0.24 * n, 0.04, 0.34, 0.92), angle=10 * n)
    for n in (-1, 0, 1)
]


def cards(moment: Moment) -> list[Item]:
    """A head start is given when its player has chosen a track."""
    state, items = moment.state, []
    for seat, (player, place) in enumerate(zip(state.players, moment.plan.seats, strict=True)):
        items.append(card(moment, seat, 0 if player.status == "choosing" else player.sacks))
        on_the_tray = state.seat if moment.open_hand is None else moment.open_hand
        if place.held and state.hands[seat] and seat != on_the_tray:
            items.append(Item(id=f"held-{seat}", box=place.held, parts=_FAN, angle=place.angle))
    return items


def card(moment: Moment, seat: int, sacks: int) -> Item:
    state, place = moment.state, moment.plan.seats[seat]
    player = state.players[seat]._replace(step=0, sacks=sacks)
    queuing = player.status == "queuing"
    blockers = rules.blockers(state, seat) if queuing else ()
    in_turn = seat == moment.in_turn and (state.phase != "over" or bool(moment.event))
    item = _card(moment.stage, seat, place, player, blockers, in_turn)
    return {**item, "label": [*item["label"], waiting(state, seat)]} if queuing else item


def news(moment: Moment, event: Event) -> Item:
    """In the sky above Hugo: who has just played, what they met, and how that went."""
    drawings = [pawns.portrait(moment.stage, event.seat), *outcome_pictures(event)]
    height, window = 0.62 * moment.plan.troll_height, moment.plan.in_play
    return _speech(NEWS, (window.centre[0], window.y + 0.7 * height), height, drawings, window)


def bubble(moment: Moment, event: Skipped) -> Item:
    """Under their card, a player whose turn goes by dreams of those whom they wait for."""
    drawings = [pawns.portrait(moment.stage, event.seat), *_awaiting(moment.stage, event.blockers)]
    height = 0.55 * moment.plan.troll_height
    x, y = moment.plan.seats[event.seat].card.at(0.5, 1)
    return _speech(WAITING, (x, y + 0.6 * height), height, drawings, moment.plan.screen)


def _speech(name: str, centre: Point, height: float, drawings: list[str], room: Rect) -> Item:
    box = around(centre, 0.75 * height * len(drawings), height).kept_in(room.inset(4))
    cells = (cell.within(box) for cell in box.inset(0.1 * height).grid(len(drawings)))
    parts = [effects.DISC | Part(shape="rect", radius=0.4), *map(picture, drawings, cells)]
    return Item(id=name, box=box, parts=parts)


def pocket(timeline: Timeline, seat: int, start: Rect, at: float, sacks: int = 1) -> None:
    """Sacks fly to a player's card, which counts them as they arrive."""
    card, landed = f"player-{seat}", at
    purse = timeline.after[card]["box"].fit(1).scaled(0.6)
    for index in range(sacks):
        sack = furniture.ornament(f"pocketed-{index}", start, "hugo/sack")
        landed = motions.fly(timeline, sack, purse, at + 90 * index, 380)
    timeline.dress(card, timeline.before.get(card, timeline.after[card])["parts"], 0, landed)
    timeline.sound("coins", landed)
    motions.squash(timeline, card, landed, 200, -0.08)


def lose_life(timeline: Timeline, seat: int, at: float) -> None:
    """The player's card shakes, and a broken heart falls from it."""
    card = f"player-{seat}"
    heart = furniture.ornament("lost-life", timeline.after[card]["box"].fit(1), "hugo/heart-breaks")
    name = timeline.prop(heart, at, at + 600)
    timeline.key(name, "up", (at, 0), (at + 600, -1.2, "in"))
    timeline.key(name, "opacity", (at + 400, 1), (at + 600, 0))
    motions.wiggle(timeline, card, at, 400, 3)


def _awaiting(stage: Stage, blockers: tuple[int, ...]) -> list[str]:
    return ["shell/hourglass", *(pawns.portrait(stage, other) for other in blockers)]


def _tracks_done(player: Player) -> list[str]:
    if not player.track:
        return list(TRACKS[: player.runs])
    return [TRACKS[TRACKS.index(player.track) - back] for back in range(1, player.runs + 1)]


def _share_out(name: Rect, room: Rect) -> tuple[Rect, Rect, list[Rect]]:
    """The badges of the four tracks go wherever they take least from the name and the score."""
    if room.w <= _ONE_ROW * room.h:
        room, under = room.cut_top(0.6 * room.h)
        return name, room, under.grid(len(TRACKS))
    if name.w >= (_NAME_ASPECT + len(TRACKS)) * name.h:
        name, beside = name.cut_left(name.w - len(TRACKS) * name.h)
        return name, room, beside.grid(len(TRACKS))
    room, beside = room.cut_left(room.w - room.h)
    return name, room, beside.grid(2, 2)


@lru_cache(maxsize=32)
def _card(
    stage: Stage, seat: int, place: Seat, player: Player, blockers: tuple[int, ...], in_turn: bool
) -> Item:
    box = place.card
    parts, room = furniture.player_card(stage, seat, box, in_turn)
    name = next(part for part in parts if "name" in part)
    named, room, tracks = _share_out(box.part(*name["box"]), room)
    name["box"] = around(named.centre, named.w, min(named.h, named.w / _NAME_ASPECT)).within(box)
    purse, status = room.cut_left(0.42 * room.w)
    sack, count = (cell.fit(1).within(box) for cell in purse.fit(1.9).grid(2))
    faded = Part(opacity=0.35) if player.status == "failed" else Part()  # their gold cannot win
    parts += [picture("hugo/sack", sack) | faded, numeral(player.sacks, count, INK) | faded]
    if faded:
        stroke = [sack.at(0.05, 0.85), count.at(0.9, 0.15)]
        parts.append(Part(shape="line", points=stroke, stroke="#d9412f", width=0.04))
    done = _tracks_done(player)
    for track, cell in zip(TRACKS, tracks, strict=True):
        spot = cell.fit(1).within(box)
        blank = Part(shape="ellipse", box=spot.scaled(0.55), fill="#cdb583")
        parts.append(picture(f"hugo/badge-{track}", spot) if track in done else blank)

    label = [say("hugo-label-player", who=seat, sacks=player.sacks, runs=player.runs)]
    if player.status in _FATES:
        drawings = list(_FATES[player.status])
        label.append(say("hugo-label-fate", fate=player.status))
    elif player.status == "queuing":
        drawings = _awaiting(stage, blockers) + [f"hugo/badge-{player.track}"] * (not blockers)
    else:
        drawings = ["hugo/heart"] * player.lives + ["hugo/heart-lost"] * (LIVES - player.lives)
        label.append(say("hugo-label-lives", lives=player.lives))
    cells = status.fit(len(drawings)).grid(len(drawings))
    parts += [picture(name, cell.within(box)) for name, cell in zip(drawings, cells, strict=True)]
    label += [say("label-in-turn")] * in_turn
    return Item(id=f"player-{seat}", box=box, parts=parts, label=label, angle=place.angle)
