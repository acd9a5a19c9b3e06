"""The household and the few saves that one step has read.

A step changes what is known of each channel, so it cannot stop halfway for the page to read more.
It notes what it lacks, and the page has that ready for the next.
"""

from burrow.documents.household import Household
from burrow.documents.ids import new_id
from burrow.household import erasures, games
from burrow.live.documents import OUTBOX
from burrow.play.save import Save, identify, origin_of
from burrow.play.session import Session


class Stored:
    def __init__(self, household: Household) -> None:
        self.household = household
        self.wanted: set[str] = set()  # the saves that the next step needs
        self.saves: dict[str, Save] = {}
        self._erased: set[str] = set()
        for key in household.store.known(games.PREFIX):
            self._read(key.removeprefix(games.PREFIX))

    def has_looked_up(self, save_id: str) -> bool:
        """If not, the page will have by the next step."""
        self.wanted.add(save_id)
        return self.household.store.has_read(games.PREFIX + save_id)

    @property
    def lacks_saves(self) -> bool:
        return not all(map(self.has_looked_up, list(self.wanted)))

    def is_gone(self, save_id: str) -> bool:
        """For one that has been looked up."""
        return save_id in self._erased or self.household.store.peek(games.PREFIX + save_id) is None

    def playing(self, origin: str, seat: int) -> Save | None:
        """Another window of this browser may play another seat, and then has a save of its own."""
        saves = (save for save in self.saves.values() if origin_of(save) == origin)
        return next((save for save in saves if seat not in save["away"]), None)

    def add(self, session: Session, save_id: str = "") -> str:
        """Keeps a game that is new here, or has just become live. Gives the id of its save."""
        origin, household = identify(session.match), self.household
        is_taken = household.store.peek(games.PREFIX + origin) is not None
        is_taken |= erasures.is_erased(household, "game", origin)
        save_id = save_id or (new_id() if is_taken else origin)
        self.keep(session, save_id)
        if session.live and not household.get(OUTBOX, save_id):
            household.write(OUTBOX, save_id)
        return save_id

    def keep(self, session: Session, save_id: str) -> None:
        games.keep(self.household, session, save_id)
        self._read(save_id)

    def _read(self, save_id: str) -> None:
        save = games.sound(save_id, self.household.store.peek(games.PREFIX + save_id))
        if save and games.is_erased(self.household, save):
            self._erased.add(save_id)
        elif save:
            self.saves[save_id] = save
