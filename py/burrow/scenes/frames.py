"""Passes what the page tells to a scene, and turns the scene's answer into a frame to show."""

from collections.abc import Mapping, Sequence
from importlib import import_module
from typing import Literal, NotRequired, TypedDict

from burrow.core.errors import SetupError, one_of, quote
from burrow.core.scene import Backdrop, Item, Message, Point, Rect
from burrow.core.timeline import Cue, Line, Script
from burrow.documents.household import Household
from burrow.play.seats import Name
from burrow.scenes.base_scene import Address, Answer, BaseScene
from burrow.table.frames import Size, Target, target

SCENES = {
    "map": "burrow.scenes.journey.map_scene.MapScene",
    "stop": "burrow.scenes.journey.stop_scene.StopScene",
    "burrow": "burrow.scenes.burrow.burrow_scene.BurrowScene",
    "pick": "burrow.scenes.burrow.pick_scene.PickScene",
}
IDLE_PAUSES_MS = (2500, 3500, 5000, *[6000] * 7)  # after about a minute, a scene lies still


class SceneInput(TypedDict):
    kind: Literal["enter", "resize", "tap", "poke", "drop", "idle"]
    what: NotRequired[str]  # the action that is tapped, or the item that is dropped
    point: NotRequired[Point]


class SceneFrame(TypedDict):
    title: Message
    names: Sequence[Name]
    page: str  # tells one backdrop from another
    backdrop: Backdrop | None  # unless the page has painted it
    items: Sequence[Item]
    timeline: Script
    targets: Sequence[Target]
    reading: Sequence[Sequence[Message]]  # in words, what can be seen and has no button
    keepsLine: bool  # the last one stays; otherwise there is none until a cue brings one
    busy: bool
    follow: str | None  # the answer's `then`
    address: Address | None
    idleAfter: int | None  # milliseconds from the timeline's end


def open_scene(name: str, household: Household, query: Mapping[str, str], size: Size) -> BaseScene:
    if name not in SCENES:
        message = f"unknown scene {quote(name)}: use {one_of(list(SCENES))}"
        raise SetupError(message, "address", value=quote(name))
    module, _, kind = SCENES[name].rpartition(".")
    scene: BaseScene = getattr(import_module(module), kind)(household, query, Rect(0, 0, *size))
    scene.shown = scene.items()
    return scene


def next_frame(scene: BaseScene, told: SceneInput, painted: str = "") -> SceneFrame:
    """`painted` is the `page` of the backdrop that is on the screen."""
    scene.idled = scene.idled + 1 if told["kind"] == "idle" else 0
    answer = _answer(scene, told)
    timeline = answer.timeline or scene.timeline()
    if caption := answer.caption:
        line = Line(message=caption.short or caption.message, picture=caption.picture, seat=None)
        cue = Cue(at=timeline.told, line=line, announce=[[caption.message], *caption.more])
        timeline.cue(cue | {"voice": caption.voice} if caption.voice else cue)
    items = scene.shown = list(timeline.after.values())
    page = f"{scene.board.w} {scene.board.h} {scene.page}"
    return SceneFrame(
        title=scene.title(),
        names=scene.names,
        page=page,
        backdrop=None if page == painted else Backdrop(scene.backdrop()),
        items=items,
        timeline=timeline.script(),
        targets=[target(it, it["id"] == scene.marked) for it in items if "action" in it],
        reading=[it["label"] for it in items if "label" in it and "action" not in it],
        keepsLine=told["kind"] == "resize" or scene.idled == 1,
        busy=bool(answer.busy or answer.then or answer.go),
        follow=answer.then,
        address=answer.go,
        idleAfter=next(iter(IDLE_PAUSES_MS[scene.idled :]), None),
    )


def _answer(scene: BaseScene, told: SceneInput) -> Answer:
    match told["kind"]:
        case "enter":
            return scene.enter()
        case "tap":
            return scene.tap(told["what"])
        case "poke":
            return scene.poke(told["point"])
        case "drop":
            scene.carry(told["what"], told["point"])
            return scene.drop(told["what"], told["point"])
        case "idle":
            return scene.idle(scene.idled)
        case "resize":
            return Answer()
