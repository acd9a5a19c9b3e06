"""A tab that is online, and has a screen."""

from burrow.household import people
from sitebuild.simulation.page import Stale
from sitebuild.simulation.relay import OnlinePage
from support.page import Store, Tab, offered, outcome


class LiveTab(OnlinePage, Tab):
    def __init__(self, relay, store=None):
        super().__init__(relay, store or Store())
        self.notes, self.reactions, self.table = [], 0, None
        self.seen = []  # the place after each event that has been on show

    # Where the person is

    def open(self, save_id=None):
        self.at_table = False
        super().open(save_id)
        self.at_table = bool(self.save["live"]) and not self.save["live"]["paused"]
        self.at_table &= not self.save.get("offered")
        self.tell()
        return self

    def go_home(self):
        self.at_table = False
        self.settled_home()
        self.attend()
        return self

    def reopen(self):
        """At the first screen, with a new Python."""
        self.come_online()
        return self.go_home()

    # What they do

    def invitation(self, seat):
        return self.ask("invitation", save=self.save, seat=seat)

    def accept(self, link, name="", person=""):
        self.at_table, invitation = False, self.receive(link)["invitation"]
        if taken := self.transact("seat_taken", invitation=invitation):
            return self.open(taken)
        self.joining = {"invitation": invitation, "name": name, "person": person}
        self.tell()
        return self

    def decide(self, decision, subject="", *choices):
        self.transact("decide", decision=decision, subject=subject, choices=choices)
        self.tell()

    def move(self, choose=min):
        """Watches what there is to see, and makes one move if it is this device's."""
        rest = self.watch()[-1]
        if rest["next"] not in ("person", "computer"):
            return False
        action = choose(sorted(offered(rest))) if rest["next"] == "person" else None
        self.step("play", action=action, tapped=None)
        self.tell()
        return True

    def play_again(self, game=None):
        self.seen, last = [], self.save["id"]
        self.tell(next=game or self.save["game"])
        assert self.save["id"] != last
        return self

    # What the page does by itself

    def store_table(self, update):
        try:
            self.keep(update["table"] and update["table"]["writes"])
        except Stale:
            self.notes.append("toast-other-tab")
            self.open()
            return False
        return True

    def show(self, update):
        if update["open"]:
            self.open(update["open"])
        elif update["table"]:
            self._show(update["table"])

    def _show(self, table):
        self.table = table
        self.reactions += bool(table["reaction"])
        self.notes += [table["note"][0]] if table["note"] else []
        if table["isStale"]:
            self.open()
        elif table["news"]:
            self.coming = []
            if self.frame["next"] != "scene":
                self.step("advance")

    def step(self, method, **arguments):
        if outcome(self.frame):
            self.seen.append(self.bridge.feed.table.state.showing.told.end)
        return super().step(method, **arguments)

    # What they see

    @property
    def moves(self):
        return self.record["moves"]

    @property
    def overview(self):
        return self.update["overview"]

    @property
    def presence(self):
        shown = {seat: presence for seat, presence, *_ in self.table["badges"]}
        return [shown.get(seat) for seat in range(len(self.save["seats"]))]

    @property
    def notice(self):
        """What stands in the line's place, and what a tap on it does."""
        self.watch()
        self.tell()
        notice = self.table["notice"]
        return notice and (notice["message"][0], notice["tap"])

    @property
    def waiting(self):
        """The ids of the games that have a `button[data-waiting]`."""
        return [row["id"] for row in self.store.documents("row") if row["awaits"] == "answer"]

    @property
    def far_faces(self):
        return {one["name"]: one for one in people.everybody(self.household()) if one["friend"]}
