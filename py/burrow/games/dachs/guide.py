"""The illustrated rules, and the lesson behind "Show me how"."""

from burrow.core.game import Beat, Lesson, Page
from burrow.core.scene import say

PAGES = (
    Page(say("dachs-rules-goal"), ("dachs/badger", "dachs/token-front", "shell/crown")),
    Page(say("dachs-rules-start"), ("shell/child", "shell/pawn-red", "dachs/token-back")),
    Page(say("dachs-rules-move"), ("shell/pawn-red", "dachs/token-back", "dachs/plate")),
    Page(say("dachs-rules-hunt"), ("dachs/die-idle", "dachs/tile-back", "dachs/snail")),
    Page(say("dachs-rules-miss"), ("dachs/worm", "shell/eye", "dachs/tile-back")),
    Page(say("dachs-rules-rubbish"), ("dachs/rubbish", "shell/minus", "dachs/point")),
    Page(say("dachs-rules-pass"), ("dachs/pass", "shell/plus", "dachs/point")),
    Page(say("dachs-rules-rulings"), ("dachs/tree-oak", "dachs/die-idle", "shell/check"), "ruling"),
    Page(
        say("dachs-rules-ours"), ("dachs/strawberry", "dachs/blackberry", "dachs/ladybird"), "ours"
    ),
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
_ROLL = Beat("roll", "dachs-lesson-roll")
_ROLL_AGAIN = Beat("roll", "dachs-lesson-roll-again")

LESSON = Lesson(
    {"target": "short"},
    (
        *(Beat(_TOKENS), Beat(_TILES), Beat("place 6", "dachs-lesson-place"), Beat("place 17")),
        Beat("go 6", "dachs-lesson-stay"),
        *(_ROLL, Beat("die 2"), Beat("flip 8", "dachs-lesson-guess")),
        *(Beat("go 17"), Beat("roll"), Beat("die 4"), Beat("flip 16")),
        Beat("go 11", "dachs-lesson-walk"),
        *(_ROLL, Beat("die 5"), Beat("flip 16", "dachs-lesson-remember-snail")),
        *(_ROLL_AGAIN, Beat("die 2"), Beat("flip 8", "dachs-lesson-remember-strawberry")),
        *(Beat("go 17"), Beat("roll"), Beat("die 6"), Beat("flip 1")),
        Beat("pass", "dachs-lesson-pass"),
        Beat("pass"),
        Beat("go 12", "dachs-lesson-last"),
        *(_ROLL, Beat("die 2"), Beat("flip 8", "dachs-lesson-remember-strawberry")),
        *(_ROLL_AGAIN, Beat("die 5"), Beat("flip 16", "dachs-lesson-remember-snail")),
    ),
)


def pages(state: object) -> tuple[Page, ...]:
    return PAGES
