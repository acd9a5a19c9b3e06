"""The illustrated rules, and the lesson behind "Show me how"."""

from burrow.core.game import Beat, Lesson, Page
from burrow.core.scene import say
from burrow.games.hugo.components import SYMBOLS
from burrow.games.hugo.events import Finished, KnockedOut

PAGES = (
    Page(say("hugo-rules-goal"), ("hugo/troll", "hugo/sack", "hugo/family")),
    Page(say("hugo-rules-turn"), ("hugo/die-2", "hugo/symbol-up", "hugo/card-up")),
    Page(say("hugo-rules-gold"), ("hugo/symbol-grab", "hugo/card-grab", "hugo/sack")),
    Page(say("hugo-rules-obstacle"), ("hugo/forest-up", "hugo/life", "hugo/life-lost")),
    Page(say("hugo-rules-knockout"), ("hugo/troll-dizzy", "hugo/sack", "shell/hourglass")),
    Page(say("hugo-rules-witch"), ("hugo/door-gold", "hugo/door-free", "hugo/door-fail")),
    Page(
        say("hugo-rules-queue"),
        ("hugo/badge-forest", "hugo/badge-mine", "shell/hourglass"),
        "ruling",
    ),
    Page(say("hugo-rules-rulings"), ("hugo/card-back", "hugo/witch", "shell/check"), "ruling"),
    Page(
        say("hugo-rules-ours"), ("hugo/badge-mountain", "hugo/badge-railway", "hugo/door"), "ours"
    ),
)

_DOORS = "doors fail free free gold gold free fail free free gold fail free"
_DECK = " ".join(("deck grab up left right left down right up grab down", *SYMBOLS * 8))
_ROLL = Beat("roll", "hugo-lesson-roll")
_SPIN = Beat("spin", "hugo-lesson-spin")

LESSON = Lesson(
    {},
    (
        *(Beat(_DOORS), Beat("start forest", "hugo-lesson-start"), Beat("start mine"), Beat(_DECK)),
        *(_ROLL, Beat("die 2"), _SPIN, Beat("sector 2"), Beat("lay grab", "hugo-lesson-gold")),
        *(Beat("roll"), Beat("die 1"), Beat("spin"), Beat("sector 4"), Beat("lay down")),
        *(_ROLL, Beat("die 3"), _SPIN, Beat("sector 1"), Beat("lay up", "hugo-lesson-obstacle")),
        *(Beat("roll"), Beat("die 2"), Beat("spin"), Beat("sector 0"), Beat("lay left")),
        *(_ROLL, Beat("die 1"), _SPIN, Beat("sector 5"), Beat("lay left", "hugo-lesson-no-card")),
        Beat("door 1", "hugo-lesson-door", after=(Finished, KnockedOut)),
    ),
    seed=8,
)


def pages(state: object) -> tuple[Page, ...]:
    return PAGES
