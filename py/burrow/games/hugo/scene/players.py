"""Each player's card: sacks, Hugo cards, tracks done, and what they are waiting for."""

from functools import lru_cache

from burrow.core import furniture, pawns
from burrow.core.scene import Box, Item, Part, Stage, numeral, picture, say
from burrow.games.hugo import rules
from burrow.games.hugo.components import LIVES, TRACKS
from burrow.games.hugo.scene.captions import waiting
from burrow.games.hugo.scene.layout import CARD_ASPECT
from burrow.games.hugo.state import Player, State

WIDEST = 3.2  # on a wider card the figures stay together in the middle
FATES = {"witch": "hugo/badge-cave", "freed": "hugo/family", "failed": "hugo/witch"}


def card(state: State, seat: int, stage: Stage, box: Box) -> list[Item]:
    player = state.players[seat]
    queuing = player.status == "queuing"
    blockers = rules.blockers(state, seat) if queuing else ()
    in_turn = seat == state.seat and state.phase != "over"
    item, *hugo_cards = _card(stage, seat, box, player._replace(step=0), blockers, in_turn)
    if queuing:
        item = {**item, "label": [*item["label"], waiting(state, seat)]}
    return [item, *hugo_cards]


def lives(name: str, player: Player, room: Box) -> list[Item]:
    return [
        Item(
            id=f"{name}-{index}",
            box=cell.scaled(0.94).fit(CARD_ASPECT),
            parts=[picture("hugo/life" if index < player.lives else "hugo/life-lost")],
            motion="flip",
        )
        for index, cell in enumerate(room.grid(LIVES))
    ]


def tracks_done(player: Player) -> list[str]:
    if not player.track:
        return list(TRACKS[: player.runs])
    return [TRACKS[TRACKS.index(player.track) - back] for back in range(1, player.runs + 1)]


@lru_cache(maxsize=32)
def _card(
    stage: Stage, seat: int, box: Box, player: Player, blockers: tuple[int, ...], in_turn: bool
) -> list[Item]:
    parts, room = furniture.player_card(stage, seat, box, in_turn)
    upper, lower = room.fit(min(room.w / room.h, WIDEST)).cut_top(0.6 * room.h)
    purse, status = upper.cut_left(0.48 * upper.w)
    sack, count = purse.grid(2)
    parts += [
        picture("hugo/sack", sack.fit(1).within(box)),
        numeral(player.sacks, count.fit(0.85).within(box)),
    ]
    done = tracks_done(player)
    for track, cell in zip(TRACKS, lower.grid(len(TRACKS)), strict=True):
        spot = cell.fit(1).scaled(0.95).within(box)
        parts.append(
            picture(f"hugo/badge-{track}", spot)
            if track in done
            else Part(shape="ellipse", box=spot.scaled(0.55), fill="#cdb583")
        )
    label = [say("hugo-label-player", who=seat, sacks=player.sacks, runs=player.runs)]
    hugo_cards = []
    if player.status in FATES:
        parts.append(picture(FATES[player.status], status.fit(1).scaled(1.1).within(box)))
        label.append(say("hugo-label-fate", fate=player.status))
    elif player.status == "queuing":
        awaited = [pawns.portrait(stage, other) for other in blockers]
        names = ["shell/hourglass", *(awaited or [f"hugo/badge-{player.track}"])]
        for name, cell in zip(names, status.grid(len(names)), strict=True):
            parts.append(picture(name, cell.fit(0.9).scaled(1.1).within(box)))
    else:
        label.append(say("hugo-label-lives", lives=player.lives))
        hugo_cards = lives(f"life-{seat}", player, status)
    if in_turn:
        label.append(say("label-in-turn"))
    return [Item(id=f"player-{seat}", box=box, parts=parts, label=label), *hugo_cards]
