"""Stands in for the page: a device's store, and tabs that talk to the bridge in JSON text."""

import base64
import json

from burrow.bridge import Bridge
from support.hugo import TRACKS

SIZE = (390, 792)
# Parts of a plan that make a game end soon.
SHORT = {
    "dachs": {"box": {"tiles": {"worm": 3, "snail": 3, "rubbish": 1}}, "options": {"target": "2"}},
    "hugo": {"box": {"steps": dict.fromkeys(TRACKS, 3)}},
}


class Refused(Exception):
    def __init__(self, error):
        super().__init__(error["message"])
        self.code, self.details = error["code"], error["details"]


class Stale(Exception):
    """Another tab has changed the save."""


def seated(match, *levels, **meta):
    """The match's record, with a person or a level in each seat."""
    match.meta |= {"seats": [{"level": level} for level in levels], **meta}
    return match.dumps()


def person(name="", colour="red", age="big"):
    return {"name": name, "colour": colour, "level": "human", "age": age}


def computer(level="easy", colour="blue"):
    return {"name": "", "colour": colour, "level": level}


def plan(game, *seats, style="rulebook", **more):
    fields = {"game": game, "style": style, "seats": seats, "options": {}, "away": []}
    return fields | {"hintsOff": False} | more


def offered(frame):
    return {target["action"] for target in frame["targets"]} - {None}


def outcome(frame):
    """The cue at which a scene's event can be seen; None for the table at rest."""
    return next((cue for cue in frame["timeline"]["cues"] if cue.get("outcome")), None)


def told(frames):
    """Each event's message, in full."""
    cues = (cue for frame in frames if outcome(frame) for cue in frame["timeline"]["cues"])
    return [cue["announce"][0][0] for cue in cues if "announce" in cue]


class Store:
    """Commits as js/store/device.js does."""

    def __init__(self):
        self.saves, self.results, self.people, self.damaged = {}, {}, [], []
        self.boxes = {}

    def device(self):
        saves, results = list(self.saves.values()), list(self.results.values())
        rest = {"damaged": self.damaged, "people": self.people, "boxes": list(self.boxes.values())}
        return {"saves": saves, "results": results} | rest

    def commit(self, change, known):
        for save in change["saves"]:
            allowed = [_untimed(one) for one in (save, *known) if one["id"] == save["id"]]
            if save["id"] in self.saves and _untimed(self.saves[save["id"]]) not in allowed:
                raise Stale
        self.saves |= {save["id"]: save for save in change["saves"]}
        for result in change["results"]:
            if self.results.get(result["id"], {"version": 0})["version"] < result["version"]:
                self.results[result["id"]] = result
        self.people = change.get("people", self.people)
        for box in change.get("boxes", ()):
            if _untimed(self.boxes.setdefault(box["id"], box)) != _untimed(box):
                raise Stale


def _untimed(save):
    return save | {"updated": 0}


class Tab:
    def __init__(self, store=None):
        self.store = store or Store()
        self.bridge = Bridge()
        self.save = self.frame = self.note = None

    def ask(self, method, **arguments):
        reply = json.loads(self.bridge(json.dumps([method, arguments])))
        if "error" in reply:
            raise Refused(reply["error"])
        return reply["value"]

    def change_device(self, method, **arguments):
        device = self.store.device()
        answer = self.ask(method, device=device, **arguments)
        self.store.commit(answer["change"], device["saves"])
        return answer

    def begin(self, plan):
        begun = self.ask("begin", plan=plan, people=self.store.people)
        self.store.commit(begun["change"], [])
        return self.open(begun["open"])

    def receive(self, data, welcomed=True):
        """Text as if pasted, and bytes as a file. Opens the game that it leads to."""
        if isinstance(data, str):
            receipt = self.change_device("receive_text", text=data)
        else:
            receipt = self.change_device("receive_file", base64=base64.b64encode(data).decode())
        self.note = receipt["note"] and receipt["note"][0]
        if receipt["open"]:
            self.open(receipt["open"])
            if welcomed and len(self.save.get("offered", ())) == 1:
                self.reseat(self.save["away"])
        return receipt

    def open(self, save_id=None):
        """Without an id, it is a reload."""
        self.save = self.store.saves[save_id or self.save["id"]]
        self.laid = self.ask("open_game", save=self.save, size=SIZE)
        self.frame = self.laid["frame"]
        return self

    def step(self, method, **arguments):
        played = self.ask(method, **arguments)
        self.keep(played["change"])
        items = (*self.frame["items"], *played["frame"]["items"])
        known = {item["id"]: item for item in items}
        self.frame = played["frame"] | {"items": [known[name] for name in played["order"]]}
        return self.frame

    def keep(self, change):
        if change:
            self.store.commit(change, [self.save])
            (self.save,) = change["saves"]

    def watch(self):
        """The frame on show and those that follow by themselves. The last is the table at rest."""
        frames = [self.frame]
        while self.frame["next"] == "scene":
            frames.append(self.step("advance"))
        return frames

    def play(self, action):
        self.step("play", action=action, tapped=None)
        return self.watch()[-1]

    def play_on(self, choose=min):
        """Until the game is over, or a far player must act."""
        while (rest := self.watch()[-1])["next"] in ("person", "computer"):
            self.play(choose(sorted(offered(rest))) if rest["next"] == "person" else None)
        return self

    def reseat(self, away, name=""):
        save = self.store.saves[self.save["id"]]
        self.store.commit(self.ask("reseat", save=save, away=away, name=name), [save])
        return self.open()

    def send(self, carry=False):
        save = self.store.saves[self.save["id"]]
        sent = self.ask("send", save=save, carry=carry)
        self.store.commit(sent["change"], [save])
        if sent["change"]["saves"]:
            self.open()
        return f"https://example.org/burrow/{sent['link']}"

    def export(self):
        return self.ask("export_game", save=self.store.saves[self.save["id"]]).encode()

    def back_up(self, **settings):
        return self.ask("export_shelf", device=self.store.device(), settings=settings).encode()

    def ending(self):
        return self.change_device("ending", save=self.save)["ending"]

    def burrows(self):
        return self.change_device("shelf")["burrows"]

    @property
    def record(self):
        return json.loads(self.save["record"])


def opened(record, **label):
    """A new device's tab that has imported this record, with these keys added to it."""
    tab = Tab()
    tab.receive(json.dumps(json.loads(record) | label).encode())
    return tab


def refused(call, *arguments, **named):
    try:
        call(*arguments, **named)
    except Refused as error:
        return error
    raise AssertionError("it was not refused")
