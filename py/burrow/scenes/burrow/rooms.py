"""The rooms, and where in them a thing comes to stand. All lengths are those of `ROOM`."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from burrow.core.chance import fraction
from burrow.core.scene import Point, Rect
from burrow.household.belongings import Belongings, Spot
from burrow.household.things import BED, Thing

ROOM = Rect(0, 0, 600, 400)
FLOOR = Rect(60, 318, 480, 66)  # where feet can stand, in any room
_INSIDE = Rect(14, 14, 572, 378)
_KEPT_FREE = Rect(262, 280, 76, 110)  # of what arrives, so that her animal has somewhere to stand
_SNAP = 16  # a thing that is dropped this near to a shelf stands on it
_LARGE = 9_000  # from this area on, a thing stands behind the small ones, and never on a shelf


class Shelf(NamedTuple):
    left: int
    right: int
    top: int


class Room(NamedTuple):
    name: str
    things: int  # it is dug once she has this many
    colour: str
    emblem: str
    shelves: tuple[Shelf, ...]  # as in its picture


ROOMS = (
    Room("den", 0, "#ffe2a0", "bed", (Shelf(300, 550, 160),)),
    Room("pantry", 0, "#f3bd90", "honey", tuple(Shelf(58, 542, top) for top in (108, 194, 280))),
    Room("playroom", 6, "#b5def4", "blocks", (Shelf(310, 556, 168),)),
    Room("garden", 16, "#cbe6a2", "mushroom", (Shelf(96, 260, 158), Shelf(350, 510, 158))),
    Room("grotto", 30, "#bba9e4", "drop", (Shelf(66, 240, 166), Shelf(360, 536, 166))),
    Room("lookout", 46, "#4854a6", "star", (Shelf(46, 206, 166), Shelf(394, 554, 166))),
)
DEN, PANTRY = 0, 1


def dug(own: Belongings) -> int:
    """How many rooms she has."""
    return sum(len(own["things"]) >= room.things for room in ROOMS)


def is_large(thing: Thing) -> bool:
    return thing.size[0] * thing.size[1] >= _LARGE or thing.size[0] > 120


def box_of(thing: Thing, foot: Point) -> Rect:
    width, height = thing.size
    return Rect(foot[0] - width / 2, foot[1] - height, width, height)


def settled(thing: Thing, room: int, foot: Point) -> Point:
    """Wholly inside the room, and on a shelf if it is nearly so."""
    x, y = box_of(thing, foot).kept_in(_INSIDE).at(0.5, 1)
    for shelf in ROOMS[room].shelves:
        if (
            shelf.left < x < shelf.right
            and abs(y - shelf.top) < _SNAP
            and shelf.top > thing.size[1]
        ):
            return x, shelf.top + 2
    return x, y


def arranged(things: Mapping[str, Thing], own: Belongings) -> dict[str, Spot]:
    """Every thing's place. One that has none yet gets a free one, in the emptiest room."""
    rooms = dug(own)
    places = {
        name: place
        for name, place in own["places"].items()
        if name in things and place.room < rooms
    }
    for name, thing in things.items():
        if name not in places:
            room = _room_for(thing, things, places, rooms)
            x, y = (130, 352) if thing == BED else free_spot(thing, room, things, places)
            places[name] = Spot(0, room, round(x), round(y))
    return places


def boxes_in(room: int, things: Mapping[str, Thing], places: Mapping[str, Spot]) -> list[Rect]:
    return [box_of(things[name], (at.x, at.y)) for name, at in places.items() if at.room == room]


def free_spot(
    thing: Thing,
    room: int,
    things: Mapping[str, Thing],
    places: Mapping[str, Spot],
    near: Point | None = None,
) -> Point:
    others = {name: place for name, place in places.items() if name != thing.name}
    taken = boxes_in(room, things, others) + [_KEPT_FREE] * (0 if near else 2)

    def cost(spot: tuple[Point, int]) -> float:
        (x, y), dislike = spot
        if near:
            dislike = round(25 * (abs(x - near[0]) + abs(y - near[1])))
        box = box_of(thing, (x, y))
        shared = ((covered(box, [it]), min(it.w * it.h, box.w * box.h)) for it in taken)
        # A corner of several things may be covered, rather than all of one.
        return dislike + sum(area * (1 + 6 * (area / least) ** 2) for area, least in shared if area)

    return settled(thing, room, min(_spots(thing, room), key=cost)[0])


def covered(box: Rect, others: Iterable[Rect]) -> float:
    """The area that it shares with them."""
    left, top, right, bottom = box.x, box.y, box.x + box.w, box.y + box.h
    return sum(
        (min(right, x + w) - max(left, x)) * (min(bottom, y + h) - max(top, y))
        for x, y, w, h in others
        if x < right and left < x + w and y < bottom and top < y + h
    )


def _room_for(
    thing: Thing, things: Mapping[str, Thing], places: Mapping[str, Spot], rooms: int
) -> int:
    if thing == BED:
        return DEN
    if thing.sort == "keepsake":
        return PANTRY
    return min(
        (room for room in range(rooms) if room != PANTRY),
        key=lambda room: sum(box.w * box.h for box in boxes_in(room, things, places)),
    )


def _spots(thing: Thing, room: int) -> list[tuple[Point, int]]:
    """Where it might stand, each with how little that suits it, as an area."""
    half, large = thing.size[0] / 2, is_large(thing)
    across = range(round(36 + half), round(565 - half), 26)
    rows = [(int(FLOOR.y), 0), (350, 300), (384, 900)] if large else [(384, 300), (322, 500)]
    if thing.act == "fly" or thing.name == "clock":
        rows = [(thing.size[1] + 44, -300), (256, 0), *rows]
    if thing.sort == "hat":
        rows = [(250, 100), (384, 900)]  # on the wall
    seed = len(thing.name) + sum(thing.name.encode())
    spots: list[tuple[Point, int]] = [
        ((x, y), dislike + int(200 * fraction(seed, x, y))) for y, dislike in rows for x in across
    ]
    if not large:
        dislike = 1500 if thing.sort == "visitor" or thing.act == "drive" else 0
        for left, right, top in ROOMS[room].shelves:
            cells = Rect(left, top, right - left, 0).grid((right - left) // 78)
            spots += [(cell.centre, dislike) for cell in cells]
    return spots
