"""The illustrated rules."""

from collections.abc import Iterator

from burrow.core.game import Page
from burrow.core.scene import say
from burrow.games.hugo.components import STANDARD, TRACKS
from burrow.games.hugo.scene.captions import thing_picture
from burrow.games.hugo.state import State


def pages(state: State) -> list[Page]:
    """Only what can happen with this box and these house rules."""
    goal = Page(say("hugo-rules-goal"), ("hugo/troll", "hugo/sack", "hugo/family"))
    return [goal, *_head_starts(state), *_turn(state), *_witch(state), *_fine_print(state)]


def _head_starts(state: State) -> Iterator[Page]:
    for seat, sacks in enumerate(state.settings.head_starts):
        if sacks:
            yield Page(
                say("hugo-rules-head-start", who=seat, sacks=sacks), ("hugo/head-start",), "house"
            )


def _turn(state: State) -> Iterator[Page]:
    settings, box = state.settings, state.box
    sectors = [(track, sector) for track in TRACKS for sector in box.spinners[track]]
    symbol = sectors[0][1].symbol
    shown, card = f"hugo/symbol-{symbol}", f"hugo/card-{symbol}"
    if settings.ahead:
        yield Page(say("hugo-rules-turn-ahead"), ("hugo/ahead", shown, card), "house")
    else:
        yield Page(say("hugo-rules-turn"), ("hugo/die-2", shown, card))
    lay = say("hugo-rules-lay-any" if settings.lay_any else "hugo-rules-lay-match")
    yield Page(lay, (shown, card), _source(settings.lay_any))
    if golds := [sector.symbol for _, sector in sectors if sector.gold]:
        pictures = (f"hugo/symbol-{golds[0]}", f"hugo/card-{golds[0]}", "hugo/sack")
        yield Page(say("hugo-rules-gold"), pictures)
    if obstacles := _obstacles(state):
        yield Page(say("hugo-rules-obstacle"), (obstacles[0], "hugo/life", "hugo/life-lost"))
        knockout = say("hugo-rules-knockout", wait="others" if settings.must_wait else "none")
        yield Page(knockout, ("hugo/troll-dizzy", "hugo/sack"), _source(not settings.must_wait))


def _witch(state: State) -> Iterator[Page]:
    doors, again = state.box.doors, state.settings.witch_again
    yield Page(say("hugo-rules-witch"), tuple(f"hugo/door-{door}" for door in doors if doors[door]))
    if doors["fail"]:
        tries = say("hugo-rules-again" if again else "hugo-rules-once")
        yield Page(tries, ("hugo/witch", "hugo/frog"), _source(again, "ruling"))


def _fine_print(state: State) -> Iterator[Page]:
    box, settings = state.box, state.settings
    ring = ("hugo/badge-forest", "hugo/badge-mine", "shell/hourglass")
    yield Page(say("hugo-rules-queue"), ring, "ruling")
    if _obstacles(state) and settings.must_wait:
        yield Page(say("hugo-rules-recovery"), ("hugo/snore", "shell/hourglass"), "ruling")
    if settings.ahead:
        yield Page(say("hugo-rules-finish-ahead"), ("hugo/ahead", "shell/check"), "house")
    else:
        yield Page(say("hugo-rules-finish"), ("hugo/die-3", "shell/check"), "ruling")
    yield Page(say("hugo-rules-rulings"), ("hugo/card-back", "hugo/sack"), "ruling")
    doors = {door: box.doors[door] for door in STANDARD.doors}
    contents = say("hugo-rules-ours", cards=sum(box.cards.values()), **box.steps, **doors)
    yield Page(contents, ("hugo/badge-mountain", "hugo/badge-railway", "hugo/door"), "ours")


def _obstacles(state: State) -> list[str]:
    spinners = state.box.spinners
    return [thing_picture(track, it) for track in TRACKS for it in spinners[track] if not it.gold]


def _source(is_house_rule: bool, otherwise: str = "rulebook") -> str:
    return "house" if is_house_rule else otherwise
