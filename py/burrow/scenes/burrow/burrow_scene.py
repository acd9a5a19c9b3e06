"""One child's burrow as a toy: what each tap, drag and idle moment leads to."""

from collections.abc import Mapping, Sequence

from burrow.core import effects, motions, pawns
from burrow.core.chance import fraction
from burrow.core.scene import Caption, Item, Message, Point, Rect, around, say
from burrow.core.sounds import Sound
from burrow.core.timeline import Timeline
from burrow.documents.household import Household
from burrow.household import belongings, people
from burrow.household.things import BED, Thing
from burrow.scenes.base_scene import Answer, BaseScene
from burrow.scenes.burrow import acts, animal, rooms, still
from burrow.scenes.burrow.contents import Contents, hat_of
from burrow.scenes.burrow.layout import Layout, backdrop, lay_out
from burrow.scenes.burrow.rooms import FLOOR, ROOMS
from burrow.scenes.burrow.still import ANIMAL, ANIMAL_HEIGHT, PERCHES, PRESENT, SPOTS, Visit

_ONLY_WHEN_POKED = "wear", "light", "sleep"
_DOOR = "door-"
_BEDTIME = 5  # after this many idle moments, the animal goes to bed by itself


class _Silent(Timeline):
    """For what happens by itself: a burrow that is left open makes no noise."""

    def sound(self, name: Sound, at: float = 0) -> None:
        pass


class BurrowScene(BaseScene):
    def __init__(self, household: Household, query: Mapping[str, str], board: Rect) -> None:
        super().__init__(household, query, board)
        self.visit = Visit()
        self.known = belongings.of(household, self.person()["id"])["places"]  # at her last visit
        self.names = [self._read().person["called"]]

    def title(self) -> Message:
        return say("burrow-title", who=0)

    def backdrop(self) -> list[Item]:
        return backdrop(self.board, self.layout)

    def items(self) -> list[Item]:
        self._read()
        return still.items(self.contents, self.layout, self.visit)

    def enter(self) -> Answer:
        """What has come since the last visit pops up."""
        contents = self._read()
        new = [name for name in contents.things if name not in self.known]
        used = {place.room for place in self.known.values()}
        wrapped = [name for name in contents.things if contents.is_wrapped(name)]
        news = [name for name in (*new, *wrapped) if contents.things[name].sort != "keepsake"]
        newest = contents.things[news[-1]] if news and news[-1] != BED.name else None
        timeline = self._show(
            contents.places[newest.name].room if newest else rooms.DEN, arriving=True
        )
        for index, name in enumerate(it for it in new if it in timeline.after and it != BED.name):
            effects.spring_up(timeline, name, 300 + 50 * index)
        if newest:
            box = timeline.item(newest.name)["box"]
            effects.burst(timeline, "rooms/sparkle", around(box.centre, 22), 400, 8, 3)
        room = self.visit.room
        if room > rooms.PANTRY and room not in used:
            timeline.sound("win")
            return Answer(timeline, _said(say("burrow-new-room"), f"rooms/{ROOMS[room].emblem}"))
        if wrapped or PRESENT in timeline.after:
            return Answer(timeline, _said(say("burrow-waiting"), still.WRAPPING))
        return Answer(timeline, Caption(self.title(), contents.person["portrait"]))

    def tap(self, action: str) -> Answer:
        contents, visit = self._read(), self.visit
        match action.split(" "):
            case ["play", name] if name in contents.things:
                visit.touched = name
                return self._unwrap(name) if contents.is_wrapped(name) else self._play(name)
            case ["stop", name] if name in contents.things:
                return self._stop(contents.things[name])
            case ["tickle"] if not still.is_asleep(contents, visit):
                timeline = self.timeline()
                pawns.giggle(timeline, ANIMAL, 0)
                return Answer(
                    timeline, _said(say("burrow-animal", who=0), contents.person["portrait"])
                )
            case ["tickle"]:
                return self._stop(contents.things[visit.perch])
            case ["go", room] if int(room) < contents.rooms:
                emblem = f"rooms/{ROOMS[int(room)].emblem}"
                return Answer(self._show(int(room)), _said(still.room_name(int(room)), emblem))
            case ["lift" | "leave" as verb] if visit.touched:
                visit.lifted = verb == "lift"
                where = _said(say("burrow-where"), contents.things[visit.touched].picture)
                return Answer(caption=where if visit.lifted else None)
            case ["carry" | "put", room, *spot] if visit.touched and int(room) < contents.rooms:
                return self._carry(visit.touched, int(room), SPOTS[spot[0]] if spot else None)
            case ["pick"]:
                parameters = {"person": self.child}
                return Answer(go={"path": "scene/pick", "parameters": parameters, "replace": True})
        return Answer()

    def poke(self, point: Point) -> Answer:
        self._read()
        self.visit.lifted = False
        self._stand(*self.layout.in_room(point))
        timeline = self.timeline()
        effects.flash(timeline, "rooms/sparkle", around(point, 28), 0, 400)
        animal.walk(timeline)
        return Answer(timeline)

    def takers(self, item: Item) -> Sequence[str]:
        contents, doors = self.contents, [f"{_DOOR}{it}" for it in range(self.contents.rooms)]
        if item["id"] == ANIMAL:
            return [*doors, *contents.things]
        if not (thing := contents.things.get(item["id"])):
            return ()
        is_hat = thing.act == "wear" and not still.is_on(contents, self.visit, thing)
        return [*doors, ANIMAL] if is_hat else doors

    def drop(self, item: str, centre: Point, onto: str) -> Answer:
        contents, visit = self._read(), self.visit
        door = onto.removeprefix(_DOOR) if onto.startswith(_DOOR) else ""
        room, (x, y) = self.layout.in_room(centre)
        if item == ANIMAL:
            return self.tap(f"go {door}" if door else f"play {onto}") if onto else self.poke(centre)
        if not (thing := contents.things.get(item)):
            return Answer()
        visit.touched = item
        if door:
            return self._carry(item, int(door), None)
        if onto == ANIMAL and not still.is_on(contents, visit, thing):
            return self._play(item)
        return self._put(thing, room, rooms.settled(thing, room, (x, y + thing.size[1] / 2)))

    def idle(self, count: int) -> Answer:
        contents, visit = self._read(), self.visit
        if visit.lifted:
            return Answer()
        if still.is_asleep(contents, visit):
            timeline = _Silent(self.shown, self.items())
            animal.snore(timeline, 0)
            return Answer(timeline)
        luck = fraction(count, *map(round, visit.foot))
        toys = [
            name
            for name, thing in contents.things.items()
            if contents.places[name].room in self.layout.rooms and not contents.is_wrapped(name)
            if (thing.act == "sleep" if count >= _BEDTIME else thing.act not in _ONLY_WHEN_POKED)
        ]
        if toys and (count % 2 == 0 or count >= _BEDTIME):
            return Answer(self._play(toys[int(luck * len(toys))], _Silent).timeline)
        self._stand_clear(visit.room, FLOOR.at(luck, 0)[0])
        timeline = _Silent(self.shown, self.items())
        pawns.fidget(timeline, ANIMAL, animal.walk(timeline) + 200, count)
        if PRESENT in timeline.after:
            motions.wiggle(timeline, PRESENT, 0, 800)
        return Answer(timeline)

    def next_up(self) -> list[Item]:
        """A place for what she has lifted, or else what is to be unwrapped, or else a toy."""
        offered = super().next_up()

        def of_kind(*verbs: str) -> list[Item]:
            return [item for item in offered if item["action"].split(" ")[0] in verbs]

        wrapped = [it for it in of_kind("play") if self.contents.is_wrapped(it["id"])]
        return of_kind("put") or of_kind("pick") or wrapped or of_kind("play", "tickle")

    def _read(self) -> Contents:
        """Another tab may have changed anything since the last answer."""
        contents = self.contents = Contents(self.household, self.person())
        self.child, visit = contents.person["id"], self.visit
        if new := {n: it for n, it in contents.places.items() if n not in contents.own["places"]}:
            belongings.keep_places(self.household, self.child, new)
        if not {visit.perch, visit.lamp, visit.touched} <= {"", *contents.things}:
            visit = self.visit = Visit()
        room = contents.places[visit.perch].room if visit.perch else visit.room
        visit.room = min(room, contents.rooms - 1)
        self.layout: Layout = lay_out(self.board, contents.rooms, visit.top, visit.room)
        visit.top = min(self.layout.rooms)
        self.page = f"{visit.top} {len(self.layout.rooms)}"
        return contents

    def _stand(self, room: int, foot: Point) -> None:
        spot = Rect(*foot, 0, 0).kept_in(FLOOR)
        self.visit.room, self.visit.foot, self.visit.perch = room, (spot.x, spot.y), ""

    def _stand_clear(self, room: int, near: float) -> None:
        """About there, where it hides as little as it can."""
        taken = rooms.boxes_in(room, self.contents.things, self.contents.places)

        def cost(foot: Point) -> float:
            return rooms.covered(pawns.standing(foot, ANIMAL_HEIGHT), taken) + 20 * abs(
                foot[0] - near
            )

        self._stand(room, min((cell.at(0.5, 0.85) for cell in FLOOR.grid(16)), key=cost))

    def _show(self, room: int, *, arriving: bool = False) -> Timeline:
        """Her animal goes into a room, which comes into view."""
        page = self.page
        self._stand_clear(room, FLOOR.centre[0])
        items = self.items()
        if arriving or page != self.page:
            self.shown = items
            self.carry(ANIMAL, self.layout.rooms[room].at(0.08, 0.78))
        timeline = Timeline(self.shown, items)
        pawns.wave(timeline, ANIMAL, animal.walk(timeline) + 170)
        return timeline

    def _play(self, name: str, kind: type[Timeline] = Timeline) -> Answer:
        thing, place, visit = self.contents.things[name], self.contents.places[name], self.visit
        if name in PERCHES:
            visit.room, visit.perch = place.room, name
        elif thing.act == "wear":
            people.put_on(self.household, self.child, hat_of(thing))
            if visit.perch or visit.room != place.room:
                self._stand_clear(place.room, place.x)
        else:
            side = 1 if place.x < FLOOR.centre[0] or thing.act == "slide" else -1
            self._stand(place.room, (place.x + side * (thing.size[0] / 2 + 44), place.y + 8))
            visit.lamp = name if thing.act == "light" else visit.lamp
        timeline = kind(self.shown, self.items())
        acts.perform(timeline, thing, self.layout.rooms[place.room])
        return Answer(timeline, _named(thing, say(f"burrow-does-{thing.act}", who=0)))

    def _stop(self, thing: Thing) -> Answer:
        if thing.act == "wear":
            people.put_on(self.household, self.child, "")
        elif thing.act == "light":
            self.visit.lamp = ""
        else:
            self._stand_clear(self.visit.room, self.contents.places[thing.name].x)
        timeline = self.timeline()
        timeline.sound("pop")
        if thing.act == "wear":
            animal.change_hat(timeline, None)
        else:
            pawns.cheer(timeline, ANIMAL, animal.walk(timeline))
        return Answer(timeline, _named(thing, say(f"burrow-stops-{thing.act}", who=0)))

    def _unwrap(self, name: str) -> Answer:
        thing, (_, room, x, y) = self.contents.things[name], self.contents.places[name]
        belongings.put(self.household, self.child, name, room, x, y)
        timeline = self.timeline()
        if name in timeline.before:
            effects.shrink_away(timeline, name, 0)
        effects.spring_up(timeline, name, 160)
        timeline.sound("prize", 160)
        box = around(timeline.item(name)["box"].centre, 40 * self.layout.unit)
        effects.burst(timeline, "rooms/heart", box, 160, 8, 3)
        pawns.cheer(timeline, ANIMAL, 200)
        return Answer(timeline, _named(thing, say("burrow-gift")))

    def _carry(self, name: str, room: int, near: Point | None) -> Answer:
        thing, contents = self.contents.things[name], self.contents
        return self._put(
            thing, room, rooms.free_spot(thing, room, contents.things, contents.places, near)
        )

    def _put(self, thing: Thing, room: int, foot: Point) -> Answer:
        """The view follows it into another room."""
        belongings.put(self.household, self.child, thing.name, room, *foot)
        self.visit.lifted = False
        if room in self.layout.rooms:
            timeline = self.timeline()
        else:
            self.contents = Contents(self.household, self.contents.person)
            timeline = self._show(room)
        timeline.sound("drop")
        motions.squash(timeline, thing.name)
        return Answer(
            timeline,
            Caption(
                thing.title,
                thing.picture,
                more=[[say("burrow-put"), still.room_name(room)]],
            ),
        )


def _said(message: Message, picture: str) -> Caption:
    return Caption(message, picture, voice=message)


def _named(thing: Thing, happens: Message) -> Caption:
    return Caption(thing.title, thing.picture, more=[[happens]], voice=thing.title)
