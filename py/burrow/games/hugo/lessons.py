"""The scripted games behind "Show me how": one with the die, and one for the quick game."""

from burrow.core.game import Beat, Lesson
from burrow.games.hugo import quick
from burrow.games.hugo.components import SYMBOLS
from burrow.games.hugo.events import Finished, KnockedOut
from burrow.games.hugo.small_boxes import small_box


def _told(moves: str) -> tuple[Beat, ...]:
    """Moves that the learner only watches."""
    return tuple(Beat(move) for move in moves.split(", "))


_START = (Beat("start forest", "hugo-lesson-start"), Beat("start mine"))
_DOOR = Beat("door 1", "hugo-lesson-door", after=(Finished, KnockedOut), free=True)
_ROLL = Beat("roll", "hugo-lesson-roll")
_SPIN = Beat("spin", "hugo-lesson-spin")
_LOOK = Beat("spin", "hugo-lesson-look")
_GRAB = Beat("lay grab", "hugo-lesson-gold")
_JUMP = Beat("lay up", "hugo-lesson-obstacle")

LESSON = Lesson(
    {},
    (
        # The computer is first at the doors, and meets the witch. Any door then frees the family.
        Beat("doors fail gold free free gold free fail free gold free fail free"),
        *_START,
        Beat(" ".join(("deck grab up left right left down right up grab down", *SYMBOLS * 8))),
        *(_ROLL, Beat("die 2"), _SPIN, Beat("sector 2"), _GRAB),
        *_told("roll, die 1, spin, sector 4, lay down"),
        *(_ROLL, Beat("die 3"), _SPIN, Beat("sector 1"), _JUMP),
        *_told("roll, die 2, spin, sector 0, lay left"),
        *(_ROLL, Beat("die 1"), _SPIN, Beat("sector 5")),
        Beat("lay left", "hugo-lesson-no-card", free=True),
        _DOOR,
    ),
    seed=8,
)

# The learner never holds a duck card, so all that asks for one is to be stepped round.
QUICK_LESSON = Lesson(
    quick.HOUSE_RULES,
    (
        # The computer is first at the doors, and takes one with no gold. So does the learner.
        Beat("doors free free fail free fail gold free free free"),
        *_START,
        Beat("deck grab up up down up up grab down grab down down grab" + " grab up down" * 6),
        *(
            _LOOK,
            *_told("sector 5, sector 0, sector 3"),
            Beat("go 2", "hugo-lesson-go-gold"),
            _GRAB,
        ),
        *_told("spin, sector 3, sector 5, sector 2, go 3, lay down"),
        *(
            _LOOK,
            *_told("sector 5, sector 2, sector 5"),
            Beat("go 2", "hugo-lesson-go-past"),
            _JUMP,
        ),
        *_told("spin, sector 3, sector 3, sector 5, go 3, lay up"),
        *(_LOOK, *_told("sector 3, sector 5, sector 5"), Beat("go 1", "hugo-lesson-go-safe")),
        Beat("lay up", "hugo-lesson-no-card", free=True),
        _DOOR,
    ),
    seed=13,
    box=small_box(symbols=3, steps=6, obstacles=quick.OBSTACLES),
)
