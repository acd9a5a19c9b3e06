"""What the page draws the box editor and the printed game from."""

from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple, NotRequired, TypedDict

from burrow.core.scene import Item, Message, Point, Rect


class Amount(TypedDict):
    """A field with a number, which for a list or a graph is its length."""

    key: str  # where in the box, such as `tiles.worm`
    label: Message
    picture: str
    count: int
    least: int
    most: int


class Quantity(Amount):
    kind: Literal["count"]


class Listing(Amount):
    """Each entry is one value from each column, joined by the separator."""

    kind: Literal["list"]
    resizable: bool
    separator: str
    columns: Sequence[tuple[Message, Sequence[tuple[str, Message]]]]  # a heading, and its values
    entries: Sequence[tuple[Message, Sequence[str], Sequence[str]]]  # name, pictures, values


class Graph(Amount):
    kind: Literal["graph"]
    pathsKey: str
    points: Sequence[Point]  # across and down, from 0 to 1
    paths: Sequence[tuple[int, int]]
    names: Sequence[Message]  # by point
    places: NotRequired[Sequence[Message]]  # by point, for a screen reader; a game leaves it out
    marked: Sequence[int]  # the points that the fault is about


class Shortcut(TypedDict):
    """A button that changes much at once."""

    kind: Literal["shortcut"]
    key: str
    label: Message
    picture: str


class Chapter(TypedDict):
    key: str
    title: Message
    picture: str
    help: Message
    fields: Sequence[Quantity | Listing | Graph | Shortcut]
    fault: Message | None


class Edit(TypedDict):
    key: str  # of a field; or, with the verb "name", the box's new name
    verb: Literal[
        "set", "step", "choose", "remove", "move", "nudge", "join", "press",  # of a field
        "name", "undo", "copy", "keep",  # of the whole box
    ]  # fmt: skip
    numbers: Sequence[float]


class Version(NamedTuple):
    """A box as it was before an edit."""

    name: str
    box: Mapping[str, object]


class Sheet(TypedDict):
    """One printed page, in millimetres."""

    title: Message
    note: Message
    items: Sequence[Item]
    window: Rect  # the items are cut off at its edges
    cuts: Sequence[Sequence[Point]]
    folds: Sequence[Sequence[Point]]
    flaps: Sequence[Sequence[Point]]  # for the glue
