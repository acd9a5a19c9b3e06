"""Hugo's journey, from two symbols to the rulebook's game. docs/hugo.md has its figures."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from typing import Any, NamedTuple

from burrow.core.box import BoxData
from burrow.core.game import LEVELS
from burrow.core.journey import Journey, Rival, Setup, Stop
from burrow.core.scene import say
from burrow.games.hugo import bots, minutes
from burrow.games.hugo.components import STANDARD
from burrow.games.hugo.small_boxes import DOORS, small_box


class Race(NamedTuple):
    """What is played at a stop. These values are the first stop's."""

    symbols: int = 2
    steps: int = 3
    obstacles: int = 0  # of eight sectors
    steep: tuple[str, ...] = ()  # tracks
    real_spinners: bool = False  # the standard spinners and cards, in place of all those
    doors: Mapping[str, int] = {"free": 6}
    ahead: str = "on"
    wait: str = "none"
    witch: str = "again"


class Row(NamedTuple):
    name: str
    picture: str
    new: Mapping[str, Any]  # the fields of `Race` that change here, and stay so
    strength: int  # of the rivals: 1 plays at random, 5 is easy, 9 medium, 13 hard and 17 expert
    head_start: int  # the child's, in sacks
    rivals: int = 1


# A guardian waits at the last stop of each land.
LANDS = (
    (
        Row("gold", "hugo/sack", {}, 1, 2),
        Row("jump", "hugo/forest-up", {"obstacles": 2}, 1, 2),
        Row("duck", "hugo/symbol-down", {"symbols": 3}, 1, 2),
        Row("gold-door", "hugo/door-gold", {"doors": {"gold": 1, "free": 8}}, 1, 2),
        Row("longer", "journey/hugo-steps-4", {"steps": 4}, 2, 2),
        Row("witch", "hugo/door-fail", {"doors": DOORS}, 4, 2),
    ),
    (
        Row("left", "hugo/symbol-left", {"symbols": 4}, 4, 1),
        Row("obstacles", "hugo/mine-down", {"obstacles": 3}, 5, 1),
        Row("right", "hugo/symbol-right", {"symbols": 5}, 5, 1),
        Row("two-rivals", "shell/level-medium", {}, 4, 1, rivals=2),
        Row("steep-mountain", "hugo/badge-mountain", {"steep": ("mountain",)}, 9, 1),
    ),
    (
        Row("steep-mine", "hugo/badge-mine", {"steep": ("mine", "mountain")}, 7, 0),
        Row("spinners", "journey/hugo-spinner", {"real_spinners": True}, 7, 0),
        Row("three-rivals", "shell/level-hard", {}, 5, 1, rivals=3),
        Row("six-steps", "journey/hugo-steps-6", {"steps": 6}, 8, 0),
        Row("die", "hugo/die-3", {"ahead": "off"}, 9, 1),
        Row("nine-steps", "journey/hugo-steps-9", {"steps": 9}, 13, 1),
    ),
    (
        Row("rest", "hugo/troll-dizzy", {"wait": "others"}, 13, 1),
        Row("gold-doors", "hugo/door-gold", {"doors": STANDARD.doors}, 13, 1),
        Row("one-door", "hugo/witch", {"witch": "once"}, 13, 1),
        Row("eleven-steps", "journey/hugo-steps-11", {"steps": 11}, 13, 0),
        Row("rulebook", "hugo/family", {"steps": 15}, 17, 0),
    ),
)
RULEBOOK = {"ahead": "off", "wait": "others", "witch": "once"}
STEPS_FOR_A_SACK_OF_EASE = 5  # luck counts for more on a longer track, and so must the help


def _stops() -> Iterator[Stop]:
    race = Race()
    for land, rows in enumerate(LANDS):
        for row in rows:
            race, guardian = race._replace(**row.new), row is rows[-1]
            # On the way she meets those whom she has beaten, and Pip from the start.
            first = land if guardian else max(0, land - row.rivals)
            setup = partial(_setup, row, race, LEVELS[first : first + row.rivals])
            message = say(f"hugo-stop-{row.name}")
            yield Stop(row.name, land, row.picture, message, setup, guardian)


def _setup(row: Row, race: Race, levels: Sequence[str], seed: int, ease: int) -> Setup:
    options = {name: it for name, it in race._asdict().items() if it != RULEBOOK.get(name, it)}
    if sacks := row.head_start + ease * max(1, race.steps // STEPS_FOR_A_SACK_OF_EASE):
        options["sacks"] = ",".join([str(sacks), *"0" * len(levels)])
    strength = max(bots.WEAKEST, row.strength - ease * bots.STEPS_TO_A_LEVEL)
    rivals, box = tuple(Rival(level, strength) for level in levels), _box(race)
    return Setup(options, box, rivals, minutes.estimate(("big", *levels), options, box["steps"]))


def _box(race: Race) -> BoxData:
    box = small_box(race.symbols, race.steps, race.obstacles, race.steep, race.doors)
    return {key: box[key] for key in ("steps", "doors")} if race.real_spinners else box


JOURNEY = Journey(tuple(_stops()), begins={"big": "left", "grown": "steep-mine"}, look="day")
