"""The illustrated rules, and the lesson behind "Show me how"."""

from burrow.core.game import Cue, Lesson, Page

PAGES = (
    Page("dachs-rules-goal", ("dachs/badger", "dachs/token-front", "shell/crown")),
    Page("dachs-rules-start", ("shell/child", "shell/pawn-red", "dachs/token-back")),
    Page("dachs-rules-move", ("shell/pawn-red", "dachs/token-back", "dachs/plate")),
    Page("dachs-rules-hunt", ("dachs/die-idle", "dachs/tile-back", "dachs/snail")),
    Page("dachs-rules-miss", ("dachs/worm", "shell/eye", "dachs/tile-back")),
    Page("dachs-rules-rubbish", ("dachs/rubbish", "shell/minus", "dachs/point")),
    Page("dachs-rules-pass", ("dachs/pass", "shell/plus", "dachs/point")),
    Page("dachs-rules-rulings", ("dachs/tree-oak", "dachs/die-idle", "shell/check"), "ruling"),
    Page("dachs-rules-ours", ("dachs/strawberry", "dachs/blackberry", "dachs/ladybird"), "ours"),
)

_TOKENS = (
    "tokens 1:1 2:3 5:8 3:4 2:3 4:6 1:2 3:4 1:2 5:8 3:5 2:4 2:3 4:6 1:1 4:6 5:9 1:2 3:5 2:3 "
    "3:5 5:9 2:4 1:2 4:7"
)
_TILES = (
    "tiles worm rubbish ladybird blackberry blueberries worm "
    "blueberries snail strawberry rubbish ladybird blackberry "
    "rubbish strawberry blackberry worm snail rubbish "
    "ladybird blueberries rubbish snail strawberry"
)
_ROLL = Cue("roll", "dachs-lesson-roll")
_ROLL_AGAIN = Cue("roll", "dachs-lesson-roll-again")

LESSON = Lesson(
    {"target": "short"},
    (
        *(Cue(_TOKENS), Cue(_TILES), Cue("place 6", "dachs-lesson-place"), Cue("place 17")),
        Cue("go 6", "dachs-lesson-stay"),
        *(_ROLL, Cue("die 2"), Cue("flip 8", "dachs-lesson-guess")),
        *(Cue("go 17"), Cue("roll"), Cue("die 4"), Cue("flip 16")),
        Cue("go 11", "dachs-lesson-walk"),
        *(_ROLL, Cue("die 5"), Cue("flip 16", "dachs-lesson-remember-snail")),
        *(_ROLL_AGAIN, Cue("die 2"), Cue("flip 8", "dachs-lesson-remember-strawberry")),
        *(Cue("go 17"), Cue("roll"), Cue("die 6"), Cue("flip 1")),
        Cue("pass", "dachs-lesson-pass"),
        Cue("pass"),
        Cue("go 12", "dachs-lesson-last"),
        *(_ROLL, Cue("die 2"), Cue("flip 8", "dachs-lesson-remember-strawberry")),
        *(_ROLL_AGAIN, Cue("die 5"), Cue("flip 16", "dachs-lesson-remember-snail")),
    ),
)
