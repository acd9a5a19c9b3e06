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
        self.saves, self.results, self.home, self.boxes = {}, {}, {}, {}
        self.damaged, self.names = [], []  # the names are those in earlier releases' settings

    def device(self):
        lists = {name: list(getattr(self, name).values()) for name in ("saves", "results", "boxes")}
        return lists | {"damaged": self.damaged, "home": dict(self.home)}

    def commit(self, change, known, home=None):
        read = {save["id"]: save for save in known}
        for save in change["saves"]:
            _expect(self.saves.get(save["id"]), save, read.get(save["id"]))
        for box in change.get("boxes", ()):
            _expect(self.boxes.get(box["id"]), box, None)
        for key, document in change.get("home", {}).items() if home is not None else ():
            _expect(self.home.get(key), document, home.get(key))
        self.saves |= {save["id"]: save for save in change["saves"]}
        for name in change.get("dropped", ()):
            self.saves.pop(name, None)
        for result in change["results"]:
            if result["id"] not in self.results:
                self.results[result["id"]] = self.home[f"fresh:{result['id']}"] = result
        self.results |= {result["id"]: result for result in change.get("rewritten", ())}
        self.boxes |= {box["id"]: box for box in change.get("boxes", ())}
        self.home = {key: one for key, one in (self.home | change.get("home", {})).items() if one}

    def entries(self):
        """As the page has them in IndexedDB."""
        kept = {"game": self.saves, "result": self.results, "box": self.boxes, "home": self.home}
        return {f"{kind}:{key}": one for kind, ones in kept.items() for key, one in ones.items()}

    def erase(self, erasing):
        for name in ("saves", "results", "home"):
            for key in erasing[name]:
                getattr(self, name).pop(key, None)

    def documents(self, kind):
        return [one for key, one in self.home.items() if key.startswith(f"{kind}:")]


def _expect(stored, *allowed):
    if _untimed(stored) not in map(_untimed, allowed):
        raise Stale


def _untimed(save):
    return (save or {}) | {"updated": 0}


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
        self.store.commit(answer["change"], device["saves"], device["home"])
        return answer

    def settled_home(self):
        """As js/family/home.js makes it."""
        store = self.store
        if "household:here" not in store.home and (store.saves or store.results or store.names):
            self.change_device("migrate", names=store.names)
        if store.documents("fresh"):
            store.commit(self.ask("count_fresh", home=store.home)["change"], [], store.home)
        return store.home

    def change_home(self, method, **arguments):
        home = self.settled_home()
        answer = self.ask(method, home=home, **arguments)
        self.store.commit(answer["change"], [], home)
        return answer

    def add_person(self, **changes):
        added = self.change_home("add_person")["person"]
        self.change_home("change_person", person=added, changes=changes)
        return added

    def people(self):
        return self.ask("members", home=self.settled_home())["people"]

    def begin(self, plan):
        return self.open(self.change_home("begin", plan=plan)["open"])

    def start(self, game, way, *who, **more):
        choice = {"game": game, "who": who, "date": "2026-12-25", "live": False} | more
        return self.open(self.change_home("start", choice=choice, way=way)["open"])

    def restore(self, backup):
        """As js/family/backup.js does, but in one step."""
        device, results = self.store.device(), backup.get("results", [])
        counted = [one.get("id") for one in results if isinstance(one, dict)]
        saves = sorted(backup.get("saves", []), key=lambda save: save["id"] in counted)
        given = {"version": backup["version"], "saves": saves, "counted": counted}
        games = self.ask("restore_games", device=device, **given)
        new = [save["origin"] for save in games["change"]["saves"]]
        rest = self.ask("restore_people", fields=backup, away=games["away"], new=new, device=device)
        home = games["change"]["home"] | rest["change"]["home"]
        rest["change"] |= {"saves": games["change"]["saves"], "home": home}
        self.store.commit(rest["change"], device["saves"], device["home"])
        return rest | {"open": None}

    def receive(self, data, welcomed=True):
        """Text as if pasted, and bytes as a file. Opens the game that it leads to."""
        is_file = isinstance(data, bytes)
        given = {"isFile": is_file, "text": base64.b64encode(data).decode() if is_file else data}
        self.settled_home()
        receipt = self.change_device("receive", given=given)
        if "backup" in receipt:
            receipt = self.restore(receipt["backup"])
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
        self.settled_home()
        device = self.store.device()
        head = self.ask("backup_head", device=device, settings=settings)
        return json.dumps(head | {"results": device["results"], "saves": device["saves"]}).encode()

    def ending(self):
        return self.ask("ending", save=self.save, home=self.settled_home())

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
