"""The pick after a game. Every child at the table has her three things at once, so none waits."""

from collections.abc import Mapping
from math import ceil

from burrow.core import effects, motions, pawns
from burrow.core.scene import (
    COLOURS,
    CREAM,
    TARGET,
    WHOLE,
    Caption,
    Item,
    Message,
    Part,
    Point,
    Rect,
    around,
    say,
)
from burrow.documents.household import Household
from burrow.household import belongings, people
from burrow.household.things import Thing
from burrow.scenes.base_scene import BAR, Address, Answer, BaseScene
from burrow.scenes.burrow import animal, still
from burrow.scenes.burrow.contents import hat_of
from burrow.scenes.burrow.layout import outdoors

# Columns and rows, and in those the middles of the three things and of her animal.
_ARRANGEMENTS: tuple[tuple[float, float, tuple[Point, ...]], ...] = (
    (3, 1.9, ((0.5, 0.5), (1.5, 0.5), (2.5, 0.5), (1.5, 1.42))),
    (4, 1, ((1.5, 0.5), (2.5, 0.5), (3.5, 0.5), (0.5, 0.5))),
    (2, 2.9, ((1, 0.5), (0.5, 1.47), (1.5, 1.47), (1, 2.42))),
)
_STRIP = TARGET + 16  # for the button that leads on
_PLATE = Part(
    shape="ellipse", box=WHOLE.scaled(0.92), fill="#d6f0fb", stroke="#fff", width=0.04, shadow=True
)


class PickScene(BaseScene):
    def __init__(self, household: Household, query: Mapping[str, str], board: Rect) -> None:
        super().__init__(household, query, board)
        asked = [self.person(it)["id"] for it in query.get("person", "").split(",")]
        self.onward = Address(path="scene/burrow", parameters={"person": asked[0]}, replace=True)
        if "back" in query:
            self.onward = Address(path=query["back"], replace=True)
        owed = [it for it in dict.fromkeys(asked) if belongings.offer(household, it)]
        self.children = owed[: len(COLOURS)]
        self.names = [self.person(child)["called"] for child in self.children]
        self.picked: dict[str, Thing] = {}  # one each: any more wait in her burrow

    def title(self) -> Message:
        return say("pick-title")

    def backdrop(self) -> list[Item]:
        items = outdoors(self.board, BAR + 8, [panel for panel, _ in self._panels()])
        for child, (panel, cells) in zip(self.children, self._panels(), strict=True):
            items.append(_panel(f"panel-{child}", panel, cells[-1], self.person(child)["colour"]))
        return items

    def items(self) -> list[Item]:
        items = []
        for seat, (child, (_, cells)) in enumerate(zip(self.children, self._panels(), strict=True)):
            *spots, own = cells
            box = pawns.standing(own.at(0.5, 0.83), 0.8 * own.h)
            items.append(still.figure(self.person(child), box, f"animal-{seat}"))
            if thing := self.picked.get(child):
                if thing.sort != "treat":
                    middle = around(_middle(spots), 1.05 * own.w)
                    items.append(
                        _plate(seat, thing, middle)
                        | {"label": [say("pick-done", who=seat), thing.title]}
                    )
            elif offer := belongings.offer(self.household, child):
                for thing, spot in zip(offer.choices, spots, strict=False):
                    label = [thing.title, say("pick-for", who=seat)]
                    action = f"{child} {thing.name} {offer.source}"
                    items.append(
                        _plate(seat, thing, spot.scaled(0.97))
                        | {"label": label, "action": action, "inviting": True}
                    )
        corner = self.board.w - _STRIP / 2, self.board.h - _STRIP / 2
        later = effects.badge("later", around(corner, TARGET + 4), "shell/step-on")
        return [*items, later | {"label": [say("pick-later")], "action": "later", "round": True}]

    def enter(self) -> Answer:
        if not self.children:
            return Answer(go=self.onward)
        timeline = self.timeline()
        for index, name in enumerate(it for it in timeline.after if it.startswith("thing-")):
            timeline.sound("pop", motions.pop(timeline, name, 150 + 160 * (index % 3)) - 200)
        return Answer(timeline, Caption(self.title(), still.WRAPPING, voice=self.title()))

    def tap(self, action: str) -> Answer:
        if action == "later":
            return Answer(go=self.onward)
        child, name, source = action.split(" ", 2)
        if child not in self.children or not (
            thing := belongings.pick(self.household, child, source, name)
        ):
            return Answer(go=self._onward_if_done())
        seat, self.picked[child] = self.children.index(child), thing
        wears = thing.act == "wear" and not self.person(child)["hat"]
        if wears:
            people.put_on(self.household, child, hat_of(thing))
        timeline, figure = self.timeline(), f"animal-{seat}"
        for gone in sorted(timeline.before.keys() - timeline.after):
            effects.shrink_away(timeline, gone, 0, 220)
        plate = f"thing-{seat}-{name}"
        box = (timeline.after.get(plate) or timeline.before.get(plate) or timeline.item(figure))[
            "box"
        ]
        timeline.sound("prize")
        if thing.sort == "treat":
            end = animal.eat(timeline, thing.picture, box.scaled(0.7), 0, figure)
        elif wears:
            end = animal.change_hat(timeline, box.scaled(0.7), 350, figure)
        else:
            effects.burst(timeline, "rooms/star", box.scaled(0.2), 300, 10, 3.6)
            end = pawns.cheer(timeline, figure, pawns.cheer(timeline, figure, 100))
        timeline.hold(end + 300)
        caption = Caption(
            thing.title, thing.picture, more=[[say("pick-done", who=seat)]], voice=thing.title
        )
        return Answer(timeline, caption, go=self._onward_if_done())

    def idle(self, count: int) -> Answer:
        timeline = self.timeline()
        for index, name in enumerate(it for it, item in timeline.after.items() if "action" in item):
            if name != "later":
                motions.wiggle(timeline, name, 250 * (index % 3), degrees=7)
        return Answer(timeline)

    def _onward_if_done(self) -> Address | None:
        choosing = (
            it not in self.picked and belongings.offer(self.household, it) for it in self.children
        )
        return None if any(choosing) else self.onward

    def _panels(self) -> list[tuple[Rect, list[Rect]]]:
        """Each child's panel and its four cells, arranged so that the things are largest."""
        board, count = self.board, len(self.children)
        if not count:
            return []
        area = board.cut_top(BAR + 16)[1]
        area = (
            area.cut_top(area.h - _STRIP)[0]
            if board.h > board.w
            else area.cut_left(area.w - _STRIP)[0]
        )
        ways = [
            [
                _arranged(cell.inset(7), *way)
                for cell in area.grid(across, ceil(count / across))[:count]
            ]
            for across in range(1, count + 1)
            for way in _ARRANGEMENTS
        ]
        return max(ways, key=lambda panels: panels[0][1][0].w)


def _arranged(
    panel: Rect, columns: float, rows: float, middles: tuple[Point, ...]
) -> tuple[Rect, list[Rect]]:
    inner = panel.inset(0.04 * min(panel.w, panel.h)).fit(columns / rows)
    return panel, [around(inner.at(x / columns, y / rows), inner.w / columns) for x, y in middles]


def _panel(name: str, box: Rect, own: Rect, colour: str) -> Item:
    """A room with striped walls, and a rug in the cell where her animal stands."""
    rug = own.part(0, 0.76, 1, 0.22).within(box)
    floor, unit = min(rug.y - 0.03, 0.85), min(box.w, box.h)
    stripes = Rect(0.06, 0, 0.88, floor).grid(2 * round(box.w / (40 + 0.1 * unit)) + 1)[::2]
    parts = [
        Part(shape="rect", radius=0.12, fill="#cf9455"),
        Part(shape="rect", radius=0.12, fill="#fbd993", box=Rect(0, 0, 1, floor)),
        Part(shape="rect", fill="#fbd993", box=Rect(0, floor / 2, 1, floor / 2)),
        *(Part(shape="rect", fill="#ffe5ae", box=stripe) for stripe in stripes),
        Part(shape="rect", fill="#965e31", box=Rect(0, floor, 1, 0.02 * unit / box.h)),
        Part(shape="ellipse", box=rug, fill="#f59a2c"),
        Part(shape="ellipse", box=rug.scaled(0.8), fill="#ffcb3d", stroke=CREAM, width=0.008),
        Part(shape="rect", radius=0.12, stroke=COLOURS[colour], width=7 / unit),
    ]
    return Item(id=name, box=box, parts=parts)


def _middle(boxes: list[Rect]) -> Point:
    across, down = zip(*(box.centre for box in boxes), strict=True)
    return sum(across) / len(boxes), sum(down) / len(boxes)


def _plate(seat: int, thing: Thing, box: Rect) -> Item:
    name = f"thing-{seat}-{thing.name}"
    inner = WHOLE.scaled(0.7).fit(thing.size[0] / thing.size[1])
    if thing.sort == "hat":
        inner = Rect(0.1, 0.12, 0.8, 0.64)  # their pictures have room above them
    shown = still.drawing(thing, inner, f"{name}-shown")
    return Item(id=name, box=box, parts=[_PLATE], children=[shown], round=True)
