"""The burrow at rest: her things, her animal, and the buttons."""

from typing import NamedTuple

from burrow.core import pawns
from burrow.core.effects import badge
from burrow.core.furniture import ornament
from burrow.core.scene import (
    COLOURS,
    CREAM,
    INK,
    WHOLE,
    Item,
    Message,
    Part,
    Point,
    Rect,
    Stage,
    around,
    numeral,
    picture,
    say,
)
from burrow.household import belongings
from burrow.household.people import Person
from burrow.household.things import Thing
from burrow.scenes.burrow.contents import GUEST, GUEST_COLOURS, Contents, hat_of
from burrow.scenes.burrow.layout import Layout
from burrow.scenes.burrow.rooms import DEN, ROOMS, box_of, free_spot, is_large

ANIMAL, PRESENT = "animal", "present"
ANIMAL_HEIGHT = 124
WRAPPING = "shell/gift"
_PARCEL = Thing(PRESENT, "toy", "shine", "pop", (100, 100), WRAPPING, say("burrow-waiting"))
# Where a lifted thing can be put down, for somebody who cannot drag it.
SPOTS = {
    f"{height}-{side}": (x, y)
    for height, y in (("high", 160), ("low", 360))
    for side, x in (("left", 120), ("middle", 300), ("right", 480))
}


class Perch(NamedTuple):
    """How her animal stays in or on a thing."""

    foot: Point  # in fractions of the thing
    scale: float
    angle: float = 0
    covered: bool = False  # the thing has a picture `-front`, which is drawn over the animal


PERCHES = {
    "bed": Perch((0.58, 0.62), 0.88, -62, covered=True),
    "tent": Perch((0.5, 0.93), 0.62),
    "armchair": Perch((0.5, 0.7), 0.8),
    "sofa": Perch((0.5, 0.7), 0.8),
    "bath": Perch((0.5, 0.6), 0.85, covered=True),
    "horse": Perch((0.45, 0.48), 0.68),
    "swing": Perch((0.5, 0.77), 0.72),
}
SWING_PIVOT = (0.5, 0.07)


class Visit:
    """What lasts only while the burrow is open."""

    room: int = DEN  # the animal's, which is always in view
    foot: Point = (330, 372)
    top: int = 0  # the first room in view
    perch: str = ""  # the thing that the animal is in or on
    lamp: str = ""  # the thing that shines in a darkened room
    touched: str = ""  # the last thing that she played with, which the tool lifts
    lifted: bool = False


def items(contents: Contents, layout: Layout, visit: Visit) -> list[Item]:
    places = contents.places
    shown = [thing for name, thing in contents.things.items() if places[name].room in layout.rooms]
    shown.sort(key=lambda it: (places[it.name].room, not is_large(it), places[it.name].y))
    lit = visit.lamp, visit.perch if is_asleep(contents, visit) else ""
    scene = [
        *(_thing(contents, layout, visit, it) for it in shown if it.name not in lit),
        *_darkness(contents, layout, visit),
        *(_thing(contents, layout, visit, it) for it in shown if it.name in lit),
        _animal(contents, layout, visit),
    ]
    if visit.perch and PERCHES[visit.perch].covered:
        box = screen_box(contents, layout, visit.perch)
        scene.append(ornament("cover", box, f"rooms/{visit.perch}-front"))
    if visit.lifted:
        scene = [_inert(item) for item in scene] + _spots(layout)
    elif picks := len(belongings.picks(contents.own)):
        scene.append(_present(contents, layout, picks))
    return scene + _buttons(contents, layout, visit)


def screen_box(contents: Contents, layout: Layout, name: str) -> Rect:
    _, room, x, y = contents.places[name]
    return layout.on_screen(room, box_of(contents.things[name], (x, y)))


def is_asleep(contents: Contents, visit: Visit) -> bool:
    return bool(visit.perch) and contents.things[visit.perch].act == "sleep"


def is_on(contents: Contents, visit: Visit, thing: Thing) -> bool:
    """Whether a tap would end what it does."""
    worn = thing.act == "wear" and hat_of(thing) == contents.person["hat"]
    return worn or thing.name == visit.lamp or (thing.name == visit.perch and thing.act == "sleep")


def figure(person: Person, box: Rect, name: str) -> Item:
    """A person's animal."""
    stage = Stage(0, 0, (person["colour"],), (), animals=(person["animal"],), hats=(person["hat"],))
    return pawns.pawn(stage, 0, box, name)


def drawing(thing: Thing, box: Rect, name: str) -> Item:
    """A thing, with the limbs that it moves."""
    if level := thing.name.partition(GUEST)[2]:
        return pawns.pawn(
            Stage(0, 0, (GUEST_COLOURS[level],), (), computers=(level,)), 0, box, name
        )
    item = Item(id=name, box=box, parts=[picture(thing.picture)], pivot=(0.5, 1))
    if thing.act in ("kick", "fly"):
        item["pivot"] = (0.5, 0.5)
    if thing.act == "swing":
        seat = ornament(f"{name}-limb", WHOLE, f"{thing.picture}-limb")
        item["children"] = [seat | {"pivot": SWING_PIVOT}]
    return item


def _thing(contents: Contents, layout: Layout, visit: Visit, thing: Thing) -> Item:
    name = thing.name
    box, where = screen_box(contents, layout, name), room_name(contents.places[name].room)
    if contents.is_wrapped(name):
        side = min(*box[2:], 90 * layout.unit)
        parcel = ornament(name, around(box.at(0.5, 1 - side / box.h / 2), side), WRAPPING)
        return parcel | {"label": [say("burrow-gift"), where], "action": f"play {name}"}
    item, label = drawing(thing, box, name), [thing.title, where]
    if (count := contents.finds.get(name, 0)) > 1:
        item["parts"] = [*item["parts"], *_count(count)]
        label.insert(1, say("burrow-count", count=count))
    if thing.sound == "prize" and thing.sort == "keepsake":
        item["parts"] = [picture("rooms/glow", WHOLE.scaled(1.3)), *item["parts"]]
    verb = "stop" if is_on(contents, visit, thing) else "play"
    if verb == "stop" and thing.act == "wear":
        item["opacity"] = 0.3  # its place stays marked, and a tap there takes it off
        label.insert(1, say("burrow-worn"))
    return item | {"label": label, "action": f"{verb} {name}", "drag": "away"}


def _count(count: int) -> list[Part]:
    disc = Rect(0.62, 0.66, 0.42, 0.34)
    plate = Part(shape="rect", box=disc, radius=0.17, fill=CREAM, stroke="#965e31", width=0.025)
    return [plate, numeral(count, disc.scaled(0.76))]


def _animal(contents: Contents, layout: Layout, visit: Visit) -> Item:
    label = [say("burrow-animal", who=0), room_name(visit.room)]
    if visit.perch:
        perch, seat = PERCHES[visit.perch], screen_box(contents, layout, visit.perch)
        box = pawns.standing(seat.at(*perch.foot), ANIMAL_HEIGHT * layout.unit * perch.scale)
        item = figure(contents.person, box, ANIMAL) | {"parts": [], "angle": perch.angle}
        label.append(say(f"burrow-does-{contents.things[visit.perch].act}", who=0))
    else:
        box = layout.on_screen(visit.room, pawns.standing(visit.foot, ANIMAL_HEIGHT))
        item = figure(contents.person, box, ANIMAL)
    if is_asleep(contents, visit):
        item = _with_eyes_shut(item)
    return item | {"label": label, "action": "tickle", "drag": "away"}


def _with_eyes_shut(item: Item) -> Item:
    if item["id"] == f"{ANIMAL}-eyes":
        return item | {"parts": [picture("pawns/eyes-shut")]}
    if "children" not in item:
        return item
    return item | {"children": [_with_eyes_shut(child) for child in item["children"]]}


def _darkness(contents: Contents, layout: Layout, visit: Visit) -> list[Item]:
    dark = {visit.room} if is_asleep(contents, visit) else set()
    glow = []
    if visit.lamp and (room := contents.places[visit.lamp].room) in layout.rooms:
        dark.add(room)
        light = around(screen_box(contents, layout, visit.lamp).at(0.5, 0.35), 230 * layout.unit)
        glow.append(ornament("glow", light, "rooms/glow"))
    return [ornament(f"night-{it}", layout.rooms[it], "rooms/night") for it in sorted(dark)] + glow


def _present(contents: Contents, layout: Layout, picks: int) -> Item:
    room = min(layout.rooms)
    foot = free_spot(_PARCEL, room, contents.things, contents.places)
    box = layout.on_screen(room, box_of(_PARCEL, foot))
    parts = [
        picture("rooms/glow", WHOLE.scaled(1.5)),
        picture(WRAPPING),
        *_count(picks) * (picks > 1),
    ]
    label = [say("burrow-present", count=picks)]
    return Item(id=PRESENT, box=box, parts=parts, pivot=(0.5, 1), label=label, action="pick")


def _inert(item: Item) -> Item:
    inert = item.copy()
    inert.pop("action", None)
    inert.pop("drag", None)
    return inert


def _spots(layout: Layout) -> list[Item]:
    ring = Part(shape="ellipse", fill="#fff6e0b0", stroke=INK, width=0.05)
    return [
        Item(
            id=f"spot-{room}-{spot}",
            box=layout.on_screen(room, around((x, y - 30), 84)),
            parts=[ring, picture("rooms/move", WHOLE.scaled(0.5))],
            label=[say(f"burrow-spot-{spot}"), room_name(room)],
            action=f"put {room} {spot}",
            round=True,
        )
        for room in layout.rooms
        for spot, (x, y) in SPOTS.items()
    ]


def _buttons(contents: Contents, layout: Layout, visit: Visit) -> list[Item]:
    buttons = []
    for index, (room, box) in enumerate(zip(ROOMS, layout.doors, strict=False)):
        seen = index in layout.rooms
        rim = COLOURS[contents.person["colour"]] if index == visit.room else CREAM
        disc = Part(shape="ellipse", fill=room.colour, stroke=rim, width=0.08, shadow=True)
        parts = [disc, picture(f"rooms/{room.emblem}", WHOLE.scaled(0.66))]
        verb, asks = ("carry", "burrow-carry") if visit.lifted else ("go", "burrow-go")
        door = Item(
            id=f"door-{index}", box=box.scaled(1 if seen else 0.86), parts=parts, round=True
        )
        buttons.append(door | {"label": [say(asks), room_name(index)], "action": f"{verb} {index}"})
    if visit.touched:
        thing = contents.things[visit.touched]
        tool = badge("tool", layout.tool, "shell/close" if visit.lifted else "rooms/move")
        tool["parts"] = [*tool["parts"], picture(thing.picture, Rect(0.5, -0.12, 0.56, 0.56))]
        asks, action = ("burrow-leave", "leave") if visit.lifted else ("burrow-lift", "lift")
        buttons.append(tool | {"label": [say(asks), thing.title], "action": action, "round": True})
    return buttons


def room_name(room: int) -> Message:
    return say(f"burrow-room-{ROOMS[room].name}")
