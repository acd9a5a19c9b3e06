"""What the badger does. Each act is all that he does in its scene."""

from burrow.core import motions
from burrow.core.scene import Point, around
from burrow.core.timeline import Timeline
from burrow.games.dachs.scene import badger, effects
from burrow.games.dachs.scene.badger import BADGER, EARS, FEET, FIGURE, HEAD, MUZZLE, Mood, perform
from burrow.games.dachs.scene.close_up import WISH

CHEW_MS = 170
DANCE_STEP_MS = 290


def leap(timeline: Timeline, at: float, length: float) -> None:
    """From the board into the close-up, or back."""
    off, landing = at + 70, at + length
    start, goal = timeline.before[BADGER]["box"], timeline.after[BADGER]["box"]
    timeline.key(BADGER, "box", (off, start), (landing, goal))
    _jump(timeline, off, landing - off, 0.16)
    _stretch(timeline, (at, 1), (off, 0.86), (off + 90, 1.1), (landing - 30, 1.04))
    _stretch(timeline, (landing + 40, 0.88), (landing + 150, 1))
    perform(timeline, (off, badger.LEAPING), then=landing)


def wave(timeline: Timeline) -> None:
    motions.wiggle(timeline, badger.RIGHT_ARM, 0, 620, 26)


def think(timeline: Timeline, landed: float) -> None:
    """His eyes bounce with the die, and then he can almost taste it."""
    high, low = badger.HUNGRY._replace(mouth="oh", gaze=(1, -0.6), tilt=-3), badger.HUNGRY
    perform(timeline, (0, high), (landed / 2, low._replace(mouth="oh")), then=landed)
    motions.squash(timeline, FIGURE, landed, 280, -0.07)


def munch(timeline: Timeline, towards: Point, seen: float, caught: float, wriggly: bool) -> None:
    """What wriggles gives him a hiccup."""
    swallowed = caught + (2 if wriggly else 3) * CHEW_MS
    hiccup = [(swallowed, badger.STARTLED._replace(arms=(-105, -105)))] if wriggly else []
    cheeks_down = badger.CHEWING._replace(gaze=(0, 1))
    perform(
        timeline,
        (0, _watching(timeline, towards)),
        (seen, badger.CHEERING._replace(eyes="wide", arms=(60, 60))),
        (seen + 130, badger.GAPING),
        (caught, cheeks_down),
        *hiccup,
        then=swallowed + 260 * wriggly,
    )
    _stretch(timeline, (seen, 1), (seen + 100, 0.93), (caught - 40, 1.08), (caught + 70, 0.9))
    _stretch(timeline, (caught + 220, 1), (swallowed - 80, 1), (swallowed, 0.93))
    _stretch(timeline, (swallowed + 150, 1))
    for bite in range(round(caught), round(swallowed), CHEW_MS):
        motions.squash(timeline, HEAD, bite, CHEW_MS, 0.09)
    if wriggly:
        _jump(timeline, swallowed, 240, 0.1)
        timeline.sound("boing", swallowed)
    wag(timeline, caught, swallowed - caught)
    box = timeline.after[BADGER]["box"]
    effects.crumbs(timeline, around(box.at(*badger.MOUTH_AT), 0.05 * box.w), caught)
    timeline.sound("munch", caught)


def refuse(timeline: Timeline, towards: Point, seen: float, variety: int) -> None:
    """He peers at the wrong food and shakes his head. It happens a lot, so the rest varies."""
    watching, shaking = _watching(timeline, towards), seen + 380
    shaken, shrug = shaking + 850, shaking + 1650
    protest = (_point_at_wish, _rumble, _stamp)[variety % 3](timeline, shaken)
    perform(
        timeline,
        (0, watching),
        (seen, badger.PUZZLED._replace(gaze=watching.gaze)),
        (shaking, badger.REFUSING),
        (shaken, protest),
        then=shrug,
    )
    turns = [(shaking + 130 * n, side) for n, side in enumerate((0, -1, 1, -1, 1, -0.6, 0))]
    timeline.key(HEAD, "right", *((ms, 0.07 * side) for ms, side in turns))
    timeline.key(MUZZLE, "right", *((ms, 0.06 * side) for ms, side in turns))
    for ear in EARS:
        timeline.key(ear, "right", *((ms + 40, -0.16 * side) for ms, side in turns))
    _stretch(timeline, (shrug, 1), (shrug + 120, 1.05), (shrug + 320, 0.95), (shrug + 500, 1))
    timeline.sound("nope", shaking)


def _point_at_wish(timeline: Timeline, at: float) -> Mood:
    timeline.key(badger.RIGHT_ARM, "tall", *_back_and_forth(at + 150, 130, 4, 1, 1.3))
    motions.wiggle(timeline, WISH, at + 150, 550, 16)
    timeline.sound("pop", at + 280)
    return badger.WISHING._replace(mouth="oh", arms=(-30, 128))


def _rumble(timeline: Timeline, at: float) -> Mood:
    timeline.key(badger.TRUNK, "wide", *_back_and_forth(at + 60, 70, 10, 1, 1.14))
    timeline.key(FIGURE, "right", *_back_and_forth(at + 60, 50, 12, 0, 0.012))
    timeline.sound("grumble", at)
    return badger.RUMBLING


def _stamp(timeline: Timeline, at: float) -> Mood:
    for foot, start in zip(FEET, (at, at + 130), strict=True):
        timeline.key(foot, "up", *_back_and_forth(start, 130, 4, 0, 0.6))
    timeline.key(FIGURE, "up", *_back_and_forth(at + 65, 65, 8, 0, 0.025))
    for stamp in range(4):
        timeline.sound("step", at + 260 + 130 * stamp)
    return badger.REFUSING._replace(eyes="tight", mouth="full", arms=(35, 35))


def recoil(timeline: Timeline, towards: Point, seen: float) -> None:
    """One sniff is too many. Ah... ah... not yet."""
    watching, smelt = _watching(timeline, towards), seen + 520
    perform(
        timeline,
        (0, watching),
        (seen, badger.PUZZLED._replace(eyes="shut", gaze=watching.gaze)),
        (smelt, badger.DISGUSTED._replace(eyes="wide", arms=(110, 110))),
        (smelt + 380, badger.DISGUSTED),
        (smelt + 950, badger.TICKLISH),
        (smelt + 1250, badger.ABOUT_TO_SNEEZE._replace(eyes="heavy", tilt=-8, lean=-2)),
        then=smelt + 1650,
    )
    sniff(timeline, seen + 80)
    sniff(timeline, smelt + 950)
    _jump(timeline, smelt, 260, 0.09)
    motions.squash(timeline, FIGURE, smelt + 260, 260)
    motions.squash(timeline, FIGURE, smelt + 1250, 500, -0.07)
    timeline.sound("boing", smelt)
    timeline.sound("wonder", smelt + 1250)


def sneeze(timeline: Timeline) -> float:
    """Gives the moment of the blast."""
    blast = 340
    perform(timeline, (0, badger.ABOUT_TO_SNEEZE), (blast - 50, badger.SNEEZING), then=blast + 420)
    _stretch(timeline, (0, 1), (blast - 60, 1.13), (blast + 30, 0.76), (blast + 200, 1.06))
    _stretch(timeline, (blast + 350, 0.92), (blast + 520, 1))
    _jump(timeline, blast + 40, 300, 0.1)
    timeline.sound("sneeze", 0)
    return blast


def dance(timeline: Timeline, at: float, steps: int) -> float:
    """From foot to foot, with a twirl to end on."""
    left = badger.CHEERING._replace(arms=(150, 40), tilt=-10, lean=-9)
    right = badger.CHEERING._replace(arms=(40, 150), tilt=10, lean=9)
    beats = [(at + n * DANCE_STEP_MS, (left, right)[n % 2]) for n in range(steps)]
    twirl = at + steps * DANCE_STEP_MS
    landing = twirl + 380
    perform(timeline, *beats, then=twirl)
    for step, (start, _) in enumerate(beats):
        top, end = start + DANCE_STEP_MS / 2, start + DANCE_STEP_MS
        _jump(timeline, start, DANCE_STEP_MS, 0.06)
        timeline.key(FEET[1 - step % 2], "up", (start, 0), (top, 0.55, "out"), (end, 0, "in"))
        timeline.key(FIGURE, "tall", (start, 0.93 if step else 1), (top, 1.05))
    _jump(timeline, twirl, landing - twirl, 0.1)
    timeline.key(FIGURE, "wide", (twirl, 1), (twirl + 190, -1), (landing, 1))
    timeline.key(FIGURE, "tall", (twirl, 0.88), (twirl + 150, 1.06))
    wag(timeline, at, twirl - at)
    return motions.squash(timeline, FIGURE, landing, 200, 0.12)


def doze(timeline: Timeline, at: float, yawn: float) -> float:
    """A yawn as wide as he is. Gives the moment at which he drops off."""
    asleep = at + yawn
    perform(timeline, (at, badger.YAWNING), then=asleep)
    _stretch(timeline, (at, 1), (asleep - 80, 1.12), (asleep + 130, 0.87), (asleep + 480, 1))
    timeline.key(badger.NIGHTCAP, "up", (asleep, 0.5), (asleep + 160, 0, "in"))
    timeline.sound("snore", asleep)
    return asleep


def wake(timeline: Timeline) -> None:
    """With a start, which sends his nightcap flying."""
    perform(timeline, (0, badger.STARTLED._replace(nightcap=True)), then=300)
    timeline.key(badger.NIGHTCAP, "up", (0, 0), (300, 1.1, "out"))
    timeline.key(badger.NIGHTCAP, "angle", (0, 0), (300, -50))
    timeline.key(badger.NIGHTCAP, "opacity", (200, 1), (300, 0))
    _jump(timeline, 0, 260, 0.08)


def laugh(timeline: Timeline) -> None:
    perform(timeline, (0, badger.LAUGHING), (330, badger.LAUGHING._replace(tilt=8)), then=720)
    _stretch(timeline, *_back_and_forth(0, 90, 8, 1, 0.92))
    for foot, at in zip(FEET, (0, 140), strict=True):
        timeline.key(foot, "up", *_back_and_forth(at, 140, 4, 0, 0.4))
    timeline.sound("giggle")


def blink(timeline: Timeline, at: float) -> None:
    timeline.dress(badger.EYES, badger.drawing("eyes-shut"), at, at + 120)


def sniff(timeline: Timeline, at: float) -> None:
    for breath in (0, 190):
        motions.squash(timeline, badger.NOSE, at + breath, 190, 0.25)


def twitch_ear(timeline: Timeline, at: float, side: int) -> None:
    motions.wiggle(timeline, EARS[side], at, 480, 16)


def wag(timeline: Timeline, at: float, length: float = 800) -> None:
    timeline.key(badger.TAIL, "angle", *_back_and_forth(at, length / 6, 6, 0, 24))


def tap_foot(timeline: Timeline, at: float) -> None:
    timeline.key(FEET[1], "angle", *_back_and_forth(at, 140, 6, 0, -22))


def _back_and_forth(
    at: float, each: float, moves: int, rest: float, other: float
) -> list[tuple[float, float]]:
    return [(at + each * move, other if move % 2 else rest) for move in range(moves + 1)]


def _watching(timeline: Timeline, spot: Point) -> Mood:
    x, y = timeline.after[BADGER]["box"].at(*badger.NOSE_AT)
    way = complex(spot[0] - x, spot[1] - y)
    across, down = round(way.real / abs(way), 1), round(way.imag / abs(way), 1)
    return badger.WATCHING._replace(gaze=(across, down), tilt=8 * across, lean=3 * across)


def _jump(timeline: Timeline, at: float, length: float, height: float) -> None:
    timeline.key(FIGURE, "up", (at, 0), (at + length / 2, height, "out"), (at + length, 0, "in"))


def _stretch(timeline: Timeline, *keys: tuple[float, float]) -> None:
    """He gets thinner as he gets taller."""
    timeline.key(FIGURE, "tall", *keys)
    timeline.key(FIGURE, "wide", *((at, tall**-0.7) for at, tall in keys))
