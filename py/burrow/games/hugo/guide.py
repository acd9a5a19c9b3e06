"""The illustrated rules, and the lesson behind "Show me how"."""

from burrow.core.game import Cue, Lesson, Page
from burrow.games.hugo.components import SYMBOLS

PAGES = (
    Page("hugo-rules-goal", ("hugo/troll", "hugo/sack", "hugo/family")),
    Page("hugo-rules-turn", ("hugo/die-2", "hugo/symbol-up", "hugo/card-up")),
    Page("hugo-rules-gold", ("hugo/symbol-grab", "hugo/card-grab", "hugo/sack")),
    Page("hugo-rules-obstacle", ("hugo/forest-up", "hugo/life", "hugo/life-lost")),
    Page("hugo-rules-knockout", ("hugo/troll-dizzy", "hugo/sack", "shell/hourglass")),
    Page("hugo-rules-witch", ("hugo/door-gold", "hugo/door-free", "hugo/door-fail")),
    Page("hugo-rules-queue", ("hugo/badge-forest", "hugo/badge-mine", "shell/hourglass"), "ruling"),
    Page("hugo-rules-rulings", ("hugo/card-back", "hugo/witch", "shell/check"), "ruling"),
    Page("hugo-rules-ours", ("hugo/badge-mountain", "hugo/badge-railway", "hugo/door"), "ours"),
)

_DOORS = "doors fail free free gold gold free fail free free gold fail free"
_DECK = " ".join(("deck grab up left right left down right up grab down", *SYMBOLS * 8))
_ROLL = Cue("roll", "hugo-lesson-roll")
_SPIN = Cue("spin", "hugo-lesson-spin")

LESSON = Lesson(
    {},
    (
        *(Cue(_DOORS), Cue("start forest", "hugo-lesson-start"), Cue("start mine"), Cue(_DECK)),
        *(_ROLL, Cue("die 2"), _SPIN, Cue("sector 2"), Cue("lay grab", "hugo-lesson-gold")),
        *(Cue("roll"), Cue("die 1"), Cue("spin"), Cue("sector 4"), Cue("lay down")),
        *(_ROLL, Cue("die 3"), _SPIN, Cue("sector 1"), Cue("lay up", "hugo-lesson-obstacle")),
        *(Cue("roll"), Cue("die 2"), Cue("spin"), Cue("sector 0"), Cue("lay left")),
        *(_ROLL, Cue("die 1"), _SPIN, Cue("sector 5"), Cue("lay left", "hugo-lesson-no-card")),
        Cue("door 1", "hugo-lesson-door", after=("finished", "knocked-out")),
    ),
    seed=8,
)
