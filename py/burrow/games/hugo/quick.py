"""A quick game: a choice in every turn, short tracks, and a head start that evens out a family."""

from collections.abc import Sequence
from typing import NamedTuple

from burrow.core.quick import AGES, Quick, Suggestion, Wish
from burrow.games.hugo import minutes
from burrow.games.hugo.bots import STRENGTHS, STRONGEST, WEAKEST, fitted
from burrow.games.hugo.components import MOST_HEAD_START
from burrow.games.hugo.small_boxes import small_box

HOUSE_RULES = {"ahead": "on", "wait": "none", "witch": "again"}
OBSTACLES = 3  # of eight sectors
STEPS_WITH_THE_DIE = {2: 5, 3: 5, 4: 4}  # by the number of players


class Course(NamedTuple):
    steps: int
    gap: float  # the sacks that would make a little player the expert's equal


class Grade(NamedTuple):
    symbols: int
    steep: tuple[str, ...]  # tracks
    courses: dict[int, Course]  # by the number of players


# These were fitted to the model family: `python build.py bench hugo_family` checks them.
# A little player hurries, and on a longer track she would wait long for a careful one.
THREE_SYMBOLS = Grade(3, (), {2: Course(4, 3.6), 3: Course(3, 3.0), 4: Course(3, 3.0)})
FOUR_SYMBOLS = Grade(4, (), {2: Course(4, 3.0), 3: Course(3, 2.4), 4: Course(3, 2.4)})
_STEEP_COURSES = {2: Course(5, 2.4), 3: Course(4, 1.9), 4: Course(3, 1.5)}
STEEP = Grade(5, ("mine", "mountain"), _STEEP_COURSES)
STEEPER = Grade(5, ("mine", "mountain", "railway"), _STEEP_COURSES)
# How much of that gap each kind of player has.
SHARE_OF_THE_GAP = {
    "little": 1,
    "easy": 1,
    "medium": 0.5,
    "big": 0.1,
    "grown": 0.05,
    "hard": 0.05,
    "expert": 0,
}

GROWN_ENOUGH = 4  # the growth that brings the second grade of an age

SMALL_STEPS_IN_A_SACK = 3


def plan(wish: Wish) -> Suggestion:
    options, grade, players = {**HOUSE_RULES, **wish.options}, _grade(wish), len(wish.seats)
    with_the_die, plays_as = options["ahead"] != "on", _plays_as(wish.seats)
    steps, gap = grade.courses[players]
    steep = grade.steep
    if with_the_die:  # the die is dangerous enough, and all ages play about equally well with it
        steps, gap, steep = STEPS_WITH_THE_DIE[players], 0, ()
    box = small_box(grade.symbols, steps, OBSTACLES, steep)
    more_sacks, less_strength = _help(wish, plays_as, with_the_die)
    if any(seat in AGES for seat in wish.seats) and "sacks" not in options:
        options |= _head_starts([gap * SHARE_OF_THE_GAP[kind] for kind in plays_as], more_sacks)
    strengths = [
        0 if seat in AGES else _within_reach(STRENGTHS[kind] - less_strength)
        for seat, kind in zip(wish.seats, plays_as, strict=True)
    ]
    return Suggestion(options, box, minutes.estimate(wish.seats, options, box["steps"]), strengths)


def _grade(wish: Wish) -> Grade:
    """That of the youngest person. Computers by themselves play as big children do."""
    first, second = (THREE_SYMBOLS, FOUR_SYMBOLS) if "little" in wish.seats else (STEEP, STEEPER)
    return second if wish.growth >= GROWN_ENOUGH else first


def _plays_as(seats: Sequence[str]) -> list[str]:
    """No computer plays worse than the best person at its table, so that none needs a head start
    over somebody who plays alone."""
    people = [seat for seat in seats if seat in AGES]
    return [
        seat if seat in AGES else max([seat, *people], key=STRENGTHS.__getitem__) for seat in seats
    ]


def _help(wish: Wish, plays_as: Sequence[str], with_the_die: bool) -> tuple[Sequence[int], int]:
    """What the lean comes to: sacks by seat, and steps of strength that the computers give up.

    A person alone gets sacks only for the steps that the computers have no strength left for.
    """
    if not wish.alone:
        return wish.lean, 0
    (lean,) = (steps for seat, steps in zip(wish.seats, wish.lean, strict=True) if seat in AGES)
    room = 0 if with_the_die else min(STRENGTHS[kind] for kind in plays_as) - WEAKEST
    sacks = max(0, lean - room) // SMALL_STEPS_IN_A_SACK
    return [sacks * (seat in AGES) for seat in wish.seats], lean


def _within_reach(strength: int) -> int:
    return max(WEAKEST, min(STRONGEST, strength))


def _head_starts(behind: Sequence[float], extra: Sequence[int]) -> dict[str, str]:
    sacks = [round(own - min(behind)) + more for own, more in zip(behind, extra, strict=True)]
    sacks = [min(MOST_HEAD_START, own - min(sacks)) for own in sacks]
    return {"sacks": ",".join(map(str, sacks))} if any(sacks) else {}


QUICK = Quick(plan, minutes.by_the_rulebook, fitted=fitted)
