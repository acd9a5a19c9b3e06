"""The household and the few saves that the page has read for one step, and what becomes of them."""

from collections.abc import Collection

from burrow.family.device import Change, Device, keep
from burrow.family.home import Home
from burrow.live.documents import OUTBOX, new_outbox
from burrow.play.ids import new_id
from burrow.play.save import Save, identify, origin_of
from burrow.play.session import Session


class Stored:
    def __init__(self, device: Device, looked_up: Collection[str]) -> None:
        self.home = Home(device["home"])
        self.saves = {save["id"]: save for save in device["saves"]}
        self.wanted: set[str] = set()  # the saves that the next step needs
        self._damaged = device["damaged"]
        self._looked_up = {*looked_up, *self.saves}
        self._changes: dict[str, Change] = {}

    def has_looked_up(self, save_id: str) -> bool:
        """If not, the page will have by the next step."""
        self.wanted.add(save_id)
        return save_id in self._looked_up

    @property
    def lacks_saves(self) -> bool:
        return not self.wanted <= self._looked_up

    def playing(self, origin: str, seat: int) -> Save | None:
        """Another window of this browser may play another seat, and then has a save of its own."""
        saves = (save for save in self.saves.values() if origin_of(save) == origin)
        return next((save for save in saves if seat not in save["away"]), None)

    def add(self, session: Session, save_id: str = "") -> str:
        """Keeps a game that is new here, or has just become live. Gives the id of its save."""
        origin = identify(session.match)
        save_id = save_id or (new_id() if origin in (*self.saves, *self._damaged) else origin)
        self.keep(session, save_id)
        if session.live and not self.home.get(OUTBOX, save_id):
            self.home.put(OUTBOX, save_id, new_outbox())
        return save_id

    def keep(self, session: Session, save_id: str) -> None:
        self._changes[save_id] = keep(session, save_id)
        self.saves[save_id] = self._changes[save_id]["saves"][0]
        self._looked_up.add(save_id)

    def change(self) -> Change:
        changes = self._changes.values()
        saves = [save for one in changes for save in one["saves"]]
        results = [result for one in changes for result in one["results"]]
        rows = {name: row for one in changes for name, row in one.get("home", {}).items()}
        return self.home.change(Change(saves=saves, results=results, home=rows))
