"""A box of Hugo as JSON data, and the limits that docs/hugo.md gives for it."""

from collections.abc import Mapping, Sequence

from burrow.core.box import (
    BoxData,
    Packing,
    bad_box,
    check_count,
    listed,
    named,
    require,
    whole_number,
    wrong_form,
)
from burrow.core.errors import one_of
from burrow.core.frozen import Frozen
from burrow.games.hugo.components import DOOR_PILES, STANDARD, SYMBOLS, TRACKS, Components, Sector

STEPS = range(3, 31)
SECTORS_IN_ALL = range(4, 13)
SECTORS = {str(it): it for it in (Sector(gold, s) for gold in (True, False) for s in SYMBOLS)}
CARDS_OF_A_SYMBOL = range(21)  # none only of a symbol that no spinner shows
CARDS_IN_ALL = range(15, 101)
DOORS_OF_A_KIND = range(31)
DOORS_IN_ALL = range(6, 31)
FEWEST_FREEING = 4  # doors: one for each player


def _pack(box: Components) -> BoxData:
    return {
        "steps": dict(box.steps),
        "spinners": {track: list(map(str, sectors)) for track, sectors in box.spinners.items()},
        "cards": dict(box.cards),
        "doors": {door: count for door, count in box.doors.items() if count},
    }


def _unpack(data: BoxData) -> Components:
    steps = {
        track: whole_number(f"steps.{track}", length, STEPS)
        for track, length in named("steps", data["steps"], TRACKS).items()
    }
    spinners = {
        track: _spinner(f"spinners.{track}", sectors)
        for track, sectors in named("spinners", data["spinners"], TRACKS).items()
    }
    spinners = {**STANDARD.spinners, **spinners}
    return Components(
        Frozen({**STANDARD.steps, **steps}),
        Frozen(spinners),
        Frozen(read_cards(data["cards"], spinners)),
        Frozen(read_doors(data["doors"])),
    )


def _spinner(key: str, value: object) -> tuple[Sector, ...]:
    entries = listed(key, value, '["gold grab", "obstacle up", …]')
    check_count(key, value, len(entries), SECTORS_IN_ALL)
    return tuple(_sector(key, entry) for entry in entries)


def _sector(key: str, entry: object) -> Sector:
    if isinstance(entry, str) and entry in SECTORS:
        return SECTORS[entry]
    raise wrong_form(key, entry, f"gold or obstacle, and then {one_of(SYMBOLS)}", '"gold grab"')


def read_cards(value: object, spinners: Mapping[str, Sequence[Sector]]) -> dict[str, int]:
    given = named("cards", value, SYMBOLS)
    cards = {
        s: whole_number(f"cards.{s}", given[s], CARDS_OF_A_SYMBOL) for s in SYMBOLS if s in given
    }
    require("cards", cards, SYMBOLS)
    for track, sectors in spinners.items():
        for symbol in (sector.symbol for sector in sectors if not cards[sector.symbol]):
            most = CARDS_OF_A_SYMBOL[-1]
            advice = f"the spinner of the {track} shows {symbol}, so use a number from 1 to {most}"
            key = f"cards.{symbol}"
            raise bad_box("box-symbol", key, 0, advice, symbol=symbol, track=track, most=most)
    check_count("cards", value, sum(cards.values()), CARDS_IN_ALL)
    return cards


def read_doors(value: object) -> dict[str, int]:
    given = named("doors", value, STANDARD.doors)
    doors = {
        door: whole_number(f"doors.{door}", given.get(door, 0), DOORS_OF_A_KIND)
        for door in STANDARD.doors
    }
    count = sum(doors.values())
    check_count("doors", value, count, DOORS_IN_ALL)
    if count % DOOR_PILES:
        advice = f"they lie in equal piles, so use a multiple of {DOOR_PILES} in all, not {count}"
        raise bad_box("box-piles", "doors", value, advice, count=count)
    if count - doors["fail"] < FEWEST_FREEING:
        advice = f"use at least {FEWEST_FREEING} that free the family, gold or free"
        raise bad_box("box-freeing", "doors", value, advice, least=FEWEST_FREEING)
    return doors


PACKING = Packing(STANDARD, _unpack, _pack)
