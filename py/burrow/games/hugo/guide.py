"""The illustrated rules, and the lesson behind "Show me how"."""

from burrow.core.game import Beat, Lesson, Page
from burrow.core.scene import say
from burrow.games.hugo.components import STANDARD, SYMBOLS, TRACKS
from burrow.games.hugo.events import Finished, KnockedOut
from burrow.games.hugo.scene.captions import thing_picture
from burrow.games.hugo.state import State


def pages(state: State) -> list[Page]:
    """Only what can happen with this box and these house rules."""
    box, settings = state.box, state.settings
    sectors = [(track, sector) for track in TRACKS for sector in box.spinners[track]]
    obstacles = [thing_picture(*each) for each in sectors if not each[1].gold]
    doors = {door: box.doors.get(door, 0) for door in STANDARD.doors}
    lay = say("hugo-rules-lay-any" if settings.lay_any else "hugo-rules-lay-match")
    knockout = say("hugo-rules-knockout", wait="others" if settings.must_wait else "none")
    tries = say("hugo-rules-again" if settings.witch_again else "hugo-rules-once")

    found = [
        Page(say("hugo-rules-goal"), ("hugo/troll", "hugo/sack", "hugo/family")),
        Page(say("hugo-rules-turn"), ("hugo/die-2", "hugo/symbol-up", "hugo/card-up")),
        Page(lay, ("hugo/symbol-left", "hugo/card-left"), _source(settings.lay_any)),
    ]
    if len(obstacles) < len(sectors):
        found.append(
            Page(say("hugo-rules-gold"), ("hugo/symbol-grab", "hugo/card-grab", "hugo/sack"))
        )
    if obstacles:
        found += [
            Page(say("hugo-rules-obstacle"), (obstacles[0], "hugo/life", "hugo/life-lost")),
            Page(knockout, ("hugo/troll-dizzy", "hugo/sack"), _source(not settings.must_wait)),
        ]
    found.append(Page(say("hugo-rules-witch"), tuple(f"hugo/door-{d}" for d in doors if doors[d])))
    if doors["fail"]:
        found.append(
            Page(tries, ("hugo/witch", "hugo/frog"), _source(settings.witch_again, "ruling"))
        )
    ring = ("hugo/badge-forest", "hugo/badge-mine", "shell/hourglass")
    found.append(Page(say("hugo-rules-queue"), ring, "ruling"))
    if obstacles and settings.must_wait:
        found.append(Page(say("hugo-rules-recovery"), ("hugo/snore", "shell/hourglass"), "ruling"))
    steps = {track: box.steps[track] for track in TRACKS}
    contents = say("hugo-rules-ours", cards=sum(box.cards.values()), **steps, **doors)
    return [
        *found,
        Page(say("hugo-rules-rulings"), ("hugo/card-back", "hugo/sack", "shell/check"), "ruling"),
        Page(contents, ("hugo/badge-mountain", "hugo/badge-railway", "hugo/door"), "ours"),
    ]


def _source(is_house_rule: bool, otherwise: str = "rulebook") -> str:
    return "house" if is_house_rule else otherwise


# The computer is first at the doors, and meets the witch. Any door then frees the family.
_DOORS = "doors fail gold free free gold free fail free gold free fail free"
_DECK = " ".join(("deck grab up left right left down right up grab down", *SYMBOLS * 8))
_ROLL = Beat("roll", "hugo-lesson-roll")
_SPIN = Beat("spin", "hugo-lesson-spin")
_ANY_CARD = Beat("lay left", "hugo-lesson-no-card", free=True)

LESSON = Lesson(
    {},
    (
        *(Beat(_DOORS), Beat("start forest", "hugo-lesson-start"), Beat("start mine"), Beat(_DECK)),
        *(_ROLL, Beat("die 2"), _SPIN, Beat("sector 2"), Beat("lay grab", "hugo-lesson-gold")),
        *(Beat("roll"), Beat("die 1"), Beat("spin"), Beat("sector 4"), Beat("lay down")),
        *(_ROLL, Beat("die 3"), _SPIN, Beat("sector 1"), Beat("lay up", "hugo-lesson-obstacle")),
        *(Beat("roll"), Beat("die 2"), Beat("spin"), Beat("sector 0"), Beat("lay left")),
        *(_ROLL, Beat("die 1"), _SPIN, Beat("sector 5"), _ANY_CARD),
        Beat("door 1", "hugo-lesson-door", after=(Finished, KnockedOut), free=True),
    ),
    seed=8,
)
