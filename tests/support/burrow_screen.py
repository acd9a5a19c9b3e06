"""The burrow and the pick, driven as the page drives them."""

from burrow.core.timeline import walk
from burrow.scenes.frames import next_frame, open_scene
from sitebuild.site import name_checks, pictures, words
from support.burrows import MIA, reloaded

KNOWN = {"picture": set(pictures.names()), "message": set(words.ids())}


def assert_sound(frame):
    """It names nothing that is missing, and directs nothing that is not there."""
    named = {(kind, name) for kind, name in name_checks.named_in(frame) if kind in KNOWN}
    assert [name for kind, name in named if name not in KNOWN[kind]] == []
    script = frame["timeline"]
    ids = [item["id"] for item in walk([*frame["items"], *(it.item for it in script["props"])])]
    assert len(ids) == len(set(ids))
    assert {entry.item for entry in (*script["tracks"], *script["spans"])} <= set(ids)


class Screen:
    """A scene as the page drives it: the household is read anew for every answer."""

    def __init__(self, name, home, size=(360, 640), **query):
        self.scene = open_scene(name, reloaded(home), {"person": MIA, **query}, size)
        self.tell("enter")

    @property
    def home(self):
        return self.scene.household

    @property
    def items(self):
        return {item["id"]: item for item in self.frame["items"]}

    @property
    def buttons(self):
        return {target["id"]: target for target in self.frame["targets"]}

    def tell(self, kind, **more):
        self.scene.household = reloaded(self.home)
        self.frame = next_frame(self.scene, {"kind": kind, **more})
        return self.frame

    def tap(self, item):
        return self.tell("tap", what=self.buttons[item]["action"])

    def drop(self, item, point, onto=""):
        assert self.buttons[item]["drag"] == "away"
        return self.tell("drop", what=item, point=point, onto=onto)

    def find(self, item):
        """Goes from room to room until it is in view."""
        for door in (name for name in self.buttons if name.startswith("door-")):
            if item not in self.items:
                self.tap(door)
        return self.items[item]
