"""Hugo acts out the card that was laid, whether it is the right one or not."""

from burrow.core import effects, motions
from burrow.core.furniture import ornament
from burrow.core.timeline import Timeline
from burrow.games.hugo.events import Cleared, GoldMissed, GoldWon, Hit, Laid
from burrow.games.hugo.scene import encounter, players, troll, witch
from burrow.games.hugo.scene.actor import Actor
from burrow.games.hugo.scene.encounter import HOLDER, MAGPIE, ROPE, SIDES, THING, VERDICT, Meeting
from burrow.games.hugo.scene.moment import Moment
from burrow.games.hugo.scene.spots import Spot

GO = 300.0  # the card has landed, and he has wound up


def act_out(timeline: Timeline, moment: Moment, event: Laid) -> None:
    hugo, met = Actor(timeline), encounter.meeting(moment)
    if encounter.SIGN in timeline.before:
        effects.shrink_away(timeline, encounter.SIGN, GO - 120)
    hugo.wind_up(40, GO)
    match event:
        case Cleared():
            safe = _get_past(timeline, hugo, met)
            timeline.sound("good", safe)
            _rejoice(timeline, hugo, safe)
            witch.sulk(timeline, safe)
        case GoldWon():
            caught = _snatch(timeline, hugo, met)
            _rejoice(timeline, hugo, caught)
            players.pocket(timeline, event.seat, timeline.after[THING]["box"], caught + 120)
        case Hit():
            knock = (_fall_in if met.is_pit else _get_knocked)(timeline, hugo, met, event.card)
            timeline.tell(knock)
            effects.spring_up(timeline, VERDICT, knock + 250)
            players.lose_life(timeline, event.seat, knock)
            witch.cackle(timeline, knock + 150)
        case GoldMissed():
            _miss(timeline, hugo, met, event.card)


def _rejoice(timeline: Timeline, hugo: Actor, at: float) -> None:
    timeline.tell(at)
    effects.spring_up(timeline, VERDICT, at)
    hugo.finish(hugo.alternate(troll.DANCE, at + 40, at + 460, 210))


def _get_past(timeline: Timeline, hugo: Actor, met: Meeting) -> float:
    end = GO + 560
    match met.sector.symbol:
        case "up":
            timeline.sound("boing", GO)
            hugo.pose(troll.JUMP, GO)
            hugo.leap(met.goal, GO, 560, 0.62)
            motions.squash(timeline, THING, GO + 140, 380, 0.2)  # it ducks too
        case "down":
            timeline.sound("whoosh", GO)
            hugo.pose(troll.DUCK, GO - 60, 90)
            hugo.go(met.goal, GO, 540)
            hugo.stretch((GO + 40, 0.66), (end - 90, 0.66), (end + 20, 1.15), (end + 160, 1))
            effects.flash(timeline, "hugo/puff", met.start.box(0, 0.12, 0.4), GO + 60)
            motions.wiggle(timeline, THING, GO + 220, degrees=6)
            timeline.settle(GO, 540, THING)
        case "grab":
            timeline.sound("whoosh", GO + 120)
            hugo.pose(troll.HANG, GO)
            hugo.go(met.goal, GO, 560)
            hugo.rise((GO, 0, "linear"), (GO + 130, 0.34, "out"), (GO + 290, 0.2, "smooth"))
            hugo.rise((GO + 440, 0.36, "smooth"), (end, 0, "in"))
            hugo.stretch((GO + 100, 1.12), (end - 10, 1.05))
            hugo.land(end)
            sways = (GO - 200, 0), (GO + 130, 26), (GO + 440, -52), (end + 240, 16), (end + 520, 0)
            timeline.key(ROPE, "angle", *((at, by * met.middle.facing) for at, by in sways))
        case _:
            timeline.sound("whoosh", GO)
            hugo.pose(troll.DASH._replace(lean=-22), GO)
            hugo.leap(met.goal, GO, 320, 0.2)
            _rush(timeline, met, GO + 130, end - 120)
            effects.flash(timeline, "hugo/puff", met.middle.box(-0.22, 0.1, 0.4), end - 160)
            return end - 120
    return end


def _rush(timeline: Timeline, met: Meeting, at: float, until: float) -> None:
    """It rears up, charges at where he stood, and skids."""
    tilts = (0, 0), (at, 12), (until - 60, -6), (until + 60, -18), (until + 300, 0)
    timeline.key(THING, "angle", *((ms, by * met.middle.facing) for ms, by in tilts))
    timeline.settle(at, until - at, THING)


def _snatch(timeline: Timeline, hugo: Actor, met: Meeting) -> float:
    symbol = met.sector.symbol
    if symbol == "up":
        timeline.sound("boing", GO)
        hugo.pose(troll.JUMP, GO)
        landed, touch = hugo.leap(met.goal, GO, 480, 0.42), GO + 220
    elif symbol == "down":
        hugo.pose(troll.DUCK._replace(arms=(60, 75), lean=12), GO, 100)
        hugo.go(met.goal, GO, 160)
        hugo.stretch((GO + 140, 0.7), (GO + 300, 0.78), (GO + 400, 1.2), (GO + 560, 1))
        landed, touch = GO + 460, GO + 300
    elif symbol == "grab":
        hugo.pose(troll.REACH, GO, 100)
        hugo.go(met.goal, GO, 160)
        hugo.stretch((GO + 80, 1))
        _long_arm(timeline, GO, GO + 400)
        landed, touch = GO + 420, GO + 200
    else:
        timeline.sound("whoosh", GO)
        hugo.pose(troll.DASH, GO)
        landed = hugo.leap(met.goal, GO, 340, 0.18) + 100
        touch = landed - 130
    timeline.sound("pop", touch)
    timeline.settle(touch, landed - touch, THING)
    effects.fountain(timeline, "hugo/spark", met.middle.box(*met.marks.thing[:2], 0.17), touch)
    _let_go(timeline, met, touch)
    return landed


def _long_arm(timeline: Timeline, at: float, until: float) -> None:
    timeline.key("troll-front-arm", "tall", (at, 1), (at + 160, 1.6, "out"), (until, 1, "back"))


def _let_go(timeline: Timeline, met: Meeting, at: float) -> None:
    """The balloon floats off, or the mound crumbles."""
    if HOLDER not in timeline.before:
        return
    if met.sector.symbol == "down":
        effects.shrink_away(timeline, HOLDER, at)
        return
    balloon = timeline.depart(HOLDER, at + 500)
    timeline.key(balloon, "up", (at, 0), (at + 500, 0.9, "in"))
    timeline.key(balloon, "opacity", (at + 250, 1), (at + 500, 0))


def _show_off(timeline: Timeline, hugo: Actor, met: Meeting, card: str) -> Spot:
    """He makes the wrong move, and is very pleased with it. Gives where that leaves him."""
    spot = met.start
    if card == "up":
        timeline.sound("boing", GO)
        hugo.pose(troll.JUMP, GO)
        hugo.leap(None, GO, 360, 0.42)
    elif card == "down":
        timeline.sound("drop", GO)
        hugo.pose(troll.DUCK, GO - 60, 90)
        hugo.stretch((GO + 40, 0.7), (GO + 480, 0.7))
        return spot
    elif card == "grab":
        hugo.pose(troll.REACH, GO, 100)
        hugo.stretch((GO + 80, 1))
        _long_arm(timeline, GO, GO + 340)
        return spot
    else:
        ahead = SIDES[card] * spot.facing
        spot = spot.moved(0.28 * ahead)
        timeline.sound("whoosh", GO)
        hugo.pose(troll.DASH._replace(lean=22 * ahead), GO)
        hugo.leap(spot, GO, 280, 0.16)
    hugo.pose(troll.PROUD, GO + 300)
    return spot


def _pick_daisy(timeline: Timeline, hugo: Actor, spot: Spot, until: float) -> None:
    daisy = ornament("met-daisy", spot.box(0.33, 0.72, 0.36), "hugo/daisy")
    timeline.prop(daisy, GO + 150, until + 500)
    timeline.sound("pop", GO + 150)
    timeline.key(
        "met-daisy", "box", (GO + 170, spot.box(0.62, 0.5, 0.36)), (GO + 340, daisy["box"])
    )
    timeline.key("met-daisy", "up", (until, 0), (until + 500, 1.6, "out"))
    timeline.key("met-daisy", "angle", (until, 0), (until + 500, 400, "linear"))
    timeline.key("met-daisy", "opacity", (until + 300, 1), (until + 500, 0))
    hugo.pose(troll.SNIFF, GO + 220)


def _get_knocked(timeline: Timeline, hugo: Actor, met: Meeting, card: str) -> float:
    knock = GO + 600
    spot = _show_off(timeline, hugo, met, card)
    if card == "grab":
        _pick_daisy(timeline, hugo, spot, knock)
    home, (_, up, size) = timeline.after[THING]["box"], met.marks.thing
    flattens = card == "down"
    contact = spot.box(0.04, 0.45 * size + 0.1, size) if flattens else spot.box(0.42, up, size)
    lunge = knock - (260 if flattens else 150)
    timeline.key(THING, "box", (lunge, home), (knock, contact, "in"), (knock + 120, contact))
    timeline.key(THING, "box", (knock + 440, home))
    tilts = (GO, 0), (lunge, 14), (knock, -12), (knock + 440, 0)
    timeline.key(THING, "angle", *((at, by * spot.facing) for at, by in tilts))
    timeline.sound("bonk", knock)
    if flattens:
        timeline.key(THING, "up", (lunge, 0), (knock - 110, 0.6, "out"), (knock, 0, "in"))
        hugo.pose(troll.DAZED, knock, 60)
        hugo.stretch((knock - 30, 0.7), (knock + 30, 0.2), (knock + 380, 0.24))
        timeline.sound("boing", knock + 400)
        down = hugo.leap(met.tumbled, knock + 460, 240, 0.22)
    else:
        effects.flash(timeline, "hugo/bang", spot.box(0.2, 0.6, 0.7), knock - 20, 260)
        hugo.pose(troll.FLUNG, knock, 60)
        hugo.somersault(knock, 480, -1)
        down = hugo.leap(met.tumbled, knock, 480, 0.4)
    _see_stars(timeline, hugo, down)
    return knock


def _fall_in(timeline: Timeline, hugo: Actor, met: Meeting, card: str) -> float:
    """He runs out over the pit, and falls only when he looks down."""
    _show_off(timeline, hugo, met, card)
    out, splash = GO + 500, GO + 1050
    hugo.go(met.tumbled, out, 240)
    hugo.stretch((out + 80, 1), (splash - 120, 1), (splash - 10, 1.25))
    hugo.rise((out, 0, "linear"), (out + 200, 0.3, "out"), (splash - 110, 0.3, "linear"))
    hugo.rise((splash, 0, "in"))
    hugo.alternate(troll.SCRAMBLE, out, splash, 80)
    hugo.land(splash)
    timeline.sound("splash", splash)
    effects.fountain(timeline, "hugo/puff", met.tumbled.box(0, 0.05, 0.22), splash, ms=420)
    _see_stars(timeline, hugo, splash)
    return splash


def _see_stars(timeline: Timeline, hugo: Actor, at: float) -> None:
    hugo.finish(at - 60, 100)
    effects.spring_up(timeline, encounter.STARS, at)
    motions.wiggle(timeline, encounter.STARS, at, 420, 14)
    motions.wiggle(timeline, "troll-head", at + 60, 360, 12)


def _miss(timeline: Timeline, hugo: Actor, met: Meeting, card: str) -> None:
    """While he is busy, a magpie helps itself."""
    swoop, theft, gone = GO, GO + 480, GO + 1000
    _show_off(timeline, hugo, met, card)
    if card == "down":
        hugo.stretch((theft + 160, 1))
    if card == "grab":
        timeline.sound("pop", GO + 160)
        effects.spring_up(timeline, encounter.SOCK, GO + 160)
        motions.wiggle(timeline, encounter.SOCK, GO + 400, 600, 18)
    sack = met.middle.box(*met.marks.thing)
    if THING in timeline.before:
        timeline.depart(THING, theft)
    _let_go(timeline, met, theft)
    timeline.hide("met-loot", 0, theft)
    timeline.key(MAGPIE, "box", (swoop, met.middle.box(-0.9, 1.1, encounter.SACK_SIZE)))
    timeline.key(MAGPIE, "box", (theft, sack), (theft + 90, sack))
    flap_off(timeline, swoop, gone)
    timeline.sound("chirp", theft)
    timeline.tell(theft)
    hugo.pose(troll.STARTLED, theft + 60, 80)
    hugo.finish(theft + 420, 220)


def flap_off(timeline: Timeline, at: float, until: float) -> None:
    """The magpie comes into view, and flies to its place in the still."""
    timeline.hide(MAGPIE, 0, at)
    timeline.key(MAGPIE, "opacity", (at, 0), (at + 120, 1))
    timeline.key(MAGPIE, "box", (until, timeline.after[MAGPIE]["box"]))
    flaps = ((at + (until - at) * beat / 10, -75 * (beat % 2)) for beat in range(11))
    timeline.key("met-wing", "angle", *flaps)
