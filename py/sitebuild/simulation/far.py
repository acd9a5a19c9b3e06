"""The family's relay, its pairing and its two friends, with the promises about them."""

import json
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import Any

from burrow.documents.household import PREFIX, Household, holding
from burrow.household import games, paired, people
from burrow.live import cards, friends, messages
from burrow.live.documents import CONTACT, FRIEND
from sitebuild.simulation.actions import SHORT
from sitebuild.simulation.checks import GAME
from sitebuild.simulation.devices import DAY, Device, Tab
from sitebuild.simulation.ledger import expect
from sitebuild.simulation.page import Refused, Storage
from sitebuild.simulation.relay import OnlinePage, Relay

# How often each is done
FAR_ACTIONS = {
    "visit": 14, "pair": 7, "forget": 3, "share": 4, "give": 3, "start_with_friend": 3,
    "remove_device": 1, "remove_friend": 1,
}  # fmt: skip
HIDDEN = "Hiddenchild"  # at first, she is shared with nobody


class Far:
    def __init__(self, relay: Relay, devices: Sequence[Device]) -> None:
        self.relay, self.devices, self.ledger = relay, devices, devices[0].ledger
        self.friends: dict[str, Tab] = {}  # by the name that the family knows each by
        self.removed: list[Device] = []
        self.parted: set[str] = set()
        self.gifts: set[tuple[str, int]] = set()  # to which friend, and on which day
        self.is_revealed = False  # a grown-up has shared somebody who is called HIDDEN
        relay.on_send = self._check_sent

    def make_friends(self) -> None:
        host = self.devices[0].tabs[0]
        own, hidden = (host.transact("add_person", draft={"name": it}) for it in ("Ida", HIDDEN))
        self.ledger.people |= {own, hidden}
        for name in ("Oma", "Opa"):
            guest, before = Tab(self.relay, Storage()), set(_stored(host).names(FRIEND))
            save_id = _begin(host, {"name": "Ida", "person": own}, {})
            link = host.ask("invitation", save=host.storage.entries[games.PREFIX + save_id], seat=1)
            invitation = guest.transact("receive", text=link, is_file=False)["invitation"]
            with self._online(host, guest):
                guest.joining = {"invitation": invitation, "name": name, "person": ""}
                guest.tell()
                self.relay.run(1.5)
                for tab in (host, guest):
                    _decide(tab, "befriend", tab.update["overview"]["offers"][0]["id"])
                    tab.transact("erase", subjects=[f"game/{save_id}"])
                self.relay.run(2.5)
            (key,) = set(_stored(host).names(FRIEND)) - before
            self.friends[key] = guest

    # Each of these is an action.

    def visit(self, device: Device, tab: Tab) -> None:
        """Burrow is open for a moment, perhaps elsewhere too, and the relay may lose messages."""
        random = self.relay.random
        others = [
            *(it.tabs[0] for it in self._staying() if it is not device),
            *self.friends.values(),
        ]
        self.relay.loss = random.choice([0, 0, 0.3])
        if device not in self.removed:
            with self._online(tab, *(it for it in others if random.random() < 0.3)):
                self.relay.run(random.choice([0.5, 2, 3]))

    def forget(self, _device: Device, _tab: Tab) -> None:
        self.relay.retained.clear()

    def pair(self, device: Device, tab: Tab) -> None:
        others = [it for it in self._staying() if not _are_paired(device, it) and it is not device]
        for other in others[:1] if device not in self.removed else ():
            other.storage.is_late = other.storage.is_full = False
            with self._online(tab, guest := other.tabs[0]):
                if link := tab.begin_pairing():
                    guest.begin_pairing(link)
                self.relay.run(1)
                self._allow_any_answer()
                for each in (tab, guest):
                    each.in_dialog("agree_to_pairing")
                self.relay.run(3)

    def share(self, _device: Device, tab: Tab) -> None:
        household, random = _stored(tab), self.relay.random
        if (names := list(friends.current(household))) and (own := people.own(household)):
            decision = random.choice(["share", "unshare"])
            with suppress(Refused):  # too many are shared
                _decide(tab, decision, random.choice(names), random.choice(own)["id"])

    def give(self, device: Device, tab: Tab) -> None:
        for face in self._far_faces(tab) if device not in self.removed else ():
            with suppress(Refused):  # today's has been sent
                _decide(tab, "give", face["id"], "heart")
                if not (device.was_upset or tab.held):
                    sent = _stored(tab).joined(FRIEND, [face["friend"]])["ours"]["gifts"]
                    self.gifts.add((face["friend"], sent[-1].day))

    def start_with_friend(self, _device: Device, tab: Tab) -> None:
        own = people.own(_stored(tab))
        for face in self._far_faces(tab) if own else ():
            person = self.relay.random.choice(own)
            tab.save = None
            _begin(tab, {"name": person["name"], "person": person["id"]}, {"person": face["id"]})

    def remove_device(self, device: Device, tab: Tab) -> None:
        """It is lost, and is not opened until the end."""
        others = [it for it in self._staying()[1:] if _are_paired(device, it)]
        for other in others[:1] if device not in self.removed else ():
            keys = paired.own_keys(_stored(other.tabs[0]))
            assert keys
            tab.transact("remove_device", key=keys.public, keys=tab.new_keys())
            self.removed.append(other)

    def remove_friend(self, device: Device, tab: Tab) -> None:
        for face in self._far_faces(tab) if device not in self.removed else ():
            self.parted.add(face["friend"])
            _decide(tab, "remove", face["friend"])

    # The promises

    def note_who_is_shared(self) -> None:
        for device in self.devices if not self.is_revealed else ():
            for tab in device.tabs:
                household = _stored(tab)
                shared = {
                    key
                    for it in household.all(FRIEND).values()
                    for key, on in it["shared"].items()
                    if "" in on
                }
                named = (it for it in people.with_erased(household) if it["name"] == HIDDEN)
                self.is_revealed |= any(shared & {*person["ids"]} for person in named)

    def _check_sent(self, sender: OnlinePage, channel: str, payload: str) -> None:
        is_family = channel in sender.family.get("channels", ())
        note = None if is_family or sender in self.friends.values() else messages.read(payload)
        if HIDDEN in repr(note):
            self.note_who_is_shared()
            expect(self.is_revealed, "somebody who is not shared is sent", note)

    def catch_up(self) -> list[Device]:
        """Gives the devices that have not been removed."""
        self.relay.loss, staying = 0, self._staying()
        for _ in staying[1:]:
            self.pair(staying[0], staying[0].tabs[0])
        tabs, theirs = [it.tabs[0] for it in staying], list(self.friends.values())
        for _ in range(2):
            self.relay.sleep(8 * DAY)
            with self._online(*tabs, *theirs):
                self.relay.run(5)
        household = _stored(tabs[0])
        for key, friend in self.friends.items():
            self._check_friend(household, key, _stored(friend))
        self._check_removed(tabs, theirs)
        return staying

    def _check_friend(self, household: Household, key: str, theirs: Household) -> None:
        friend = friends.current(household).get(key)
        expect(friend or key in self.parted, "a friend is lost", key)
        shared = cards.shared_with(household, friend).values() if friend else ()
        seen = sorted(it["name"] for it in people.everybody(theirs) if it["friend"])
        wanted = sorted(it["name"] for it in shared)
        expect(
            seen == wanted or len(wanted) > cards.MOST_SHARED, "a friend sees others", seen, wanted
        )
        if friend and not self.removed:
            (ours,) = theirs.all(FRIEND).values()
            sent = sorted(day for name, day in self.gifts if name == key)[-3:]
            got = {it.gift.day for it in ours["received"]}
            expect(got >= {*sent}, "a gift is lost", sent, got)

    def _check_removed(self, tabs: list[Tab], theirs: list[Tab]) -> None:
        if not self.removed:
            return
        self.relay.retained.clear()  # so that it does not learn of its removal
        self.ledger.people.add(tabs[0].transact("add_person", draft={"name": "Afterwards"}))
        for tab in theirs:
            person = people.own(_stored(tab))[0]["id"]
            tab.transact("change_person", person=person, changes={"name": "Afterwards"})
        with self._online(*tabs, *theirs, *(it.tabs[0] for it in self.removed)):
            self.relay.run(3)
        for device in self.removed:
            expect(
                "Afterwards" not in json.dumps(device.storage.entries), "a removed device reads on"
            )

    @contextmanager
    def _online(self, *tabs: Tab) -> Iterator[None]:
        try:
            for tab in tabs:
                tab.come_online()
            yield
        finally:
            for tab in tabs:
                tab.close()

    def _staying(self) -> list[Device]:
        return [device for device in self.devices if device not in self.removed]

    def _far_faces(self, tab: Tab) -> list[people.Person]:
        """One at most, of a friend who is connected."""
        household = _stored(tab)
        faces = [it for it in people.everybody(household) if household.get(CONTACT, it["friend"])]
        return self.relay.random.sample(faces, min(1, len(faces)))

    def _allow_any_answer(self) -> None:
        """A pairing's questions may erase somebody, or bring them back."""
        for person in self.ledger.people:
            for is_erased in (True, False):
                self.ledger.choose((f"person/{person}", "erased"), is_erased, ())


def _stored(tab: Tab) -> Household:
    entries = tab.storage.entries | {key: value for key, value, _ in tab.held}
    documents = {key: it for key, it in entries.items() if key.startswith(PREFIX) and it}
    return holding({key.removeprefix(PREFIX): it for key, it in documents.items()})


def _are_paired(one: Device, other: Device) -> bool:
    ours, theirs = _stored(one.tabs[0]), _stored(other.tabs[0])
    keys = paired.own_keys(ours), paired.own_keys(theirs)
    return bool(
        keys[0]
        and keys[1]
        and keys[1].public in paired.others(ours)
        and keys[0].public in paired.others(theirs)
    )


def _decide(tab: Tab, decision: str, subject: str, *choices: str) -> None:
    tab.transact("decide", decision=decision, subject=subject, choices=choices)


def _begin(tab: Tab, own: dict[str, Any], far: dict[str, Any]) -> str:
    seats = [{"level": "human", "name": "", "colour": colour} for colour in ("red", "blue")]
    plan = {"game": GAME, "style": "rulebook", "away": [1], "hintsOff": False, "live": True}
    plan |= {"seats": [seats[0] | own, seats[1] | far], **SHORT}
    return str(tab.transact("begin", plan=plan)["open"])
