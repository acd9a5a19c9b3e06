"""Stands in for the page: a device's store, and tabs that talk to the bridge in JSON text."""

import base64
import json
from collections.abc import MutableMapping

from burrow.documents.household import holding
from burrow.household import choices, keepsakes
from sitebuild.simulation.page import Page, Refused, Storage
from support.hugo import TRACKS

SIZE = (390, 792)
# Parts of a plan that make a game end soon.
SHORT = {
    "dachs": {"box": {"tiles": {"worm": 3, "snail": 3, "rubbish": 1}}, "options": {"target": "2"}},
    "hugo": {"box": {"steps": dict.fromkeys(TRACKS, 3)}},
}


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


class Under(MutableMapping):
    """The entries of a store whose keys begin alike, by the rest of each."""

    def __init__(self, entries, prefix):
        self._entries, self._prefix = entries, prefix

    def __getitem__(self, name):
        return self._entries[self._prefix + name]

    def __setitem__(self, name, value):
        self._entries[self._prefix + name] = value

    def __delitem__(self, name):
        del self._entries[self._prefix + name]

    def __iter__(self):
        keys = [key for key in self._entries if key.startswith(self._prefix)]
        return (key.removeprefix(self._prefix) for key in keys)

    def __len__(self):
        return len([*iter(self)])


class Store(Storage):
    def __init__(self, entries=None):
        super().__init__()
        self.entries = json.loads(json.dumps(entries or {}))
        self.saves, self.results, self.home = (
            Under(self.entries, prefix) for prefix in ("game:", "result:", "home:")
        )

    def documents(self, kind):
        return list(Under(self.home, f"{kind}:").values())


def likely(questions):
    return [question["key"] for question in questions if question["isLikely"]]


def yes(questions):
    return [question["key"] for question in questions]


class Tab(Page):
    def __init__(self, store=None):
        self.store = store or Store()
        super().__init__(self.store)
        self.save = self.frame = self.note = None
        self.asked, self.coming, self.index = [], [], 0

    def settled_home(self):
        self.transact("settle")
        return self.store.home

    def household(self):
        """To look at. What is written to it is stored nowhere."""
        return holding(dict(self.settled_home()))

    def add_person(self, **draft):
        return self.transact("add_person", draft=draft)

    def choose(self, game, **changes):
        household = self.household()
        choices.choose(household, game, changes)
        self.store.write(json.loads(json.dumps(household.store.writes)), {})

    def people(self):
        """Each with the totals of their keepsakes."""
        household, members = self.household(), self.transact("members")
        return [one | keepsakes.totals_of(household, one) for one in members["people"]]

    def boxes(self, game):
        return self.transact("game_form", game=game)["boxes"]

    def begin(self, plan):
        return self.open(self.transact("begin", plan=plan)["open"])

    def start(self, game, way, *who, **more):
        choice = {"game": game, "who": who, "live": False} | more
        return self.open(self.transact("start", choice=choice, way=way)["open"])

    def back_up(self, **settings):
        self.contents, (file,) = self.run(self.ask("begin_backup", settings=settings))
        return file

    def restore(self, file, answer=likely):
        def reply(questions):
            self.asked = questions
            return answer(questions)

        self.asked = []
        return self.run(self.ask("begin_restore", size=len(file)), [file], reply)[0]

    def erase(self, erasing):
        self.transact("erase", subjects=erasing["subjects"])
        return erasing["subjects"]

    def erase_for_good(self, erasing):
        self.transact("erase_for_good", subjects=self.erase(erasing))
        self.run(self.ask("begin_sweep"))

    def receive(self, data, welcomed=True):
        """Text as if pasted, and bytes as a file. Opens the game that it leads to."""
        is_file = isinstance(data, bytes)
        text = base64.b64encode(data).decode() if is_file else data
        receipt = self.transact("receive", text=text, is_file=is_file)
        self.note = receipt["note"] and receipt["note"][0]
        if receipt.get("isBackup"):
            return self.restore(data if is_file else data.encode())
        if receipt["open"]:
            self.open(receipt["open"])
            if welcomed and len(self.save.get("offered", ())) == 1:
                self.reseat(self.save["away"])
        return receipt

    def open(self, save_id=None):
        """Without an id, it is a reload."""
        self.save = self.transact("saved_game", id=save_id or self.save["id"])
        self.laid = self.ask("open_game", save=self.save, size=SIZE)
        self.frame, self.coming = self.laid["frame"], []
        return self

    def step(self, method, **arguments):
        """Shows the next frame. As in js/table/feed.js, `advance` asks only at the end of a run."""
        if method == "advance":
            self.see()
        if method == "advance" and self.coming:
            self.index += 1
            self.ask("stand_at", index=self.index, is_seen=False)
        else:
            run = self.ask(method, **arguments)
            self.keep(run["writes"])
            self.coming, self.index = run["frames"], 0
        frame, *self.coming = self.coming
        known = {item["id"]: item for item in (*self.frame["items"], *frame["items"])}
        self.frame = frame | {"items": [known[name] for name in frame["order"]]}
        return self.frame

    def see(self):
        """The outcome on show has been in view for long enough."""
        if self.frame["marker"]:
            self.keep(self.frame["marker"])
            self.ask("stand_at", index=self.index, is_seen=True)

    def keep(self, writes):
        if writes:
            self.commit_save(writes, key := f"game:{self.save['id']}", self.save)
            self.save = writes.get(key, self.save)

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
        self.transact("reseat", id=self.save["id"], away=away, name=name, person="")
        return self.open()

    def send(self, carry=False):
        before = self.store.saves[self.save["id"]]
        link = self.transact("send", id=self.save["id"], carry=carry)
        if self.store.saves[self.save["id"]] != before:
            self.open()
        return f"https://example.org/burrow/{link}"

    def export(self):
        return self.transact("export_game", id=self.save["id"])[1].encode()

    def ending(self):
        return self.transact("ending", save=self.save)

    def rematch(self):
        (way,) = [way for way in self.ending()["ways"] if way["name"] == "rematch"]
        return way["state"]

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
