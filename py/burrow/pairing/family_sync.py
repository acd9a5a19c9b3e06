"""Keeps this device in step with each other one of the family's.

Each two have a channel in either direction, which only they can read. A step may be cut short for
the page to read more, and is then done again. So it notes what it has sent only at its end.
"""

from collections.abc import Mapping
from math import inf

from burrow.documents import shapes
from burrow.documents.household import Household
from burrow.documents.ids import now as time_of_day
from burrow.household import paired
from burrow.household.paired import PAIRED, PEER
from burrow.live import messages
from burrow.live.courier import Courier
from burrow.live.messages import LiveMessage, Outgoing
from burrow.pairing import parcels, roster
from burrow.pairing.parcels import Letter
from burrow.play.live_state import KeyPair

HUSH = 0.75  # seconds in which the relay's letters come, one of which may tell of a removal
PROMPT = 10.0  # an answer within so many seconds shows how far the two clocks differ
_HOUR_MS, _MINUTE_MS = 3_600_000, 60_000
_SALT = "0" * 64  # the two devices' keys are all the secret


class Link:
    """With one other device."""

    def __init__(self, own: KeyPair, key: str) -> None:
        self.key = key
        channel, self.their_channel = messages.private_channels(_SALT, own, key)
        self.courier = Courier(channel, hush=HUSH)
        self.letter: Letter | None = None  # the last that came
        self.heard_at = -inf
        self.numbered = 0, -inf  # a parcel that is new in this visit, and when it first went
        self.sent_at = -inf
        self.answered: set[tuple[str, str]] = set()


class FamilySync:
    def __init__(self) -> None:
        self._links: dict[tuple[KeyPair, str], Link] = {}
        self.due_at = inf
        self.is_to_leave = False  # as soon as another device has all that this one has

    @property
    def channels(self) -> list[str]:
        links = self._links.values()
        return [it for link in links for it in (link.their_channel, link.courier.channel)]

    def hear(self, channel: str, note: LiveMessage, now: float) -> None:
        for link in self._links.values():
            if channel == link.courier.channel:
                link.courier.on_relay = note.has
            elif channel == link.their_channel and (letter := shapes.read(Letter, note.letter)):
                link.letter, link.heard_at = letter, now

    def step(
        self, household: Household, subscribed: Mapping[str, int], now: float
    ) -> list[Outgoing]:
        links = self._follow(household, subscribed, now)
        up = [link.courier for link in links if link.courier.is_up]
        self.due_at = now + HUSH / 3 if up else inf
        if not (up and all(courier.has_listened(now) for courier in up)):
            return []
        # Of two devices that have removed each other, only the first to do so counts.
        for link in sorted(links, key=_first_removal):
            if link.letter and link.key in paired.others(household):
                self._take(household, link, link.letter)
        if self.is_to_leave and parcels.is_all_delivered(household):
            roster.leave(household)
        own = paired.own_keys(household)
        is_removed = bool(own and household.joined(PAIRED, [own.public])["removed"])
        if own and is_removed and not roster.has_left_by_itself(household, own.public):
            roster.forget_pairing(household, was_removed=True)
            return [messages.clear(channel) for channel in self.channels]
        parcels.follow_last_game(household)
        return self._send(household, self._follow(household, subscribed, now), now, is_removed)

    def _follow(
        self, household: Household, subscribed: Mapping[str, int], now: float
    ) -> list[Link]:
        """A removed device is followed until the relay has the notice for it."""
        own, keys = paired.own_keys(household), [*paired.others(household), *household.names(PEER)]
        self._links = {
            (own, key): self._links.get((own, key)) or Link(own, key) for key in keys if own
        }
        for link in self._links.values():
            link.courier.follow(subscribed, now)
        return list(self._links.values())

    def _take(self, household: Household, link: Link, letter: Letter) -> None:
        peer = household.joined(PEER, [link.key])
        number, first_sent = link.numbered
        ahead = letter["at"] - time_of_day()
        is_prompt = letter["holds"] == number and link.heard_at - first_sent < PROMPT
        if is_prompt and peer["sent"]["outline"] and abs(ahead - peer["ahead"]) > _MINUTE_MS:
            peer |= {"ahead": ahead}
        heard = min(time_of_day(), max(1, letter["at"] - peer["ahead"]))
        if abs(heard - peer["heard"]) > _MINUTE_MS:
            peer |= {"heard": heard}
        household.replace(PEER, link.key, peer)
        parcels.confirm(household, link.key, letter)
        if letter["number"] not in (0, peer["holds"]):
            parcels.take(household, link.key, letter, link.answered)

    def _send(
        self, household: Household, links: list[Link], now: float, is_leaving: bool
    ) -> list[Outgoing]:
        shared, others = parcels.Shared(household), paired.others(household)
        due: list[tuple[Link, str, Letter]] = []
        send, times, is_all_on_relay = [], [inf], True
        for link in links:
            courier = link.courier
            parcel = parcels.pack(household, link.key, shared) if link.key in others else None
            version = self._version(household, link, parcel["number"] if parcel else 0)
            is_missing = courier.on_relay != version
            is_all_on_relay &= not is_missing
            if link.key not in others and (
                not is_missing or roster.has_left_by_itself(household, link.key)
            ):
                household.remove(PEER, link.key)
                send += [messages.clear(it) for it in [courier.channel] * is_missing]
                send.append(messages.clear(link.their_channel))
                continue
            is_missing |= bool(parcel) and link.heard_at > link.sent_at
            times.append(courier.due_at(version, is_missing=is_missing, is_confirmed=not parcel))
            if times[-1] > now:
                continue
            if link.key in others:
                due.append((link, version, parcels.letter_to(household, link.key, shared, parcel)))
            else:
                due.append((link, version, parcels.notice_of_removal(household, link.key)))
        if is_leaving and is_all_on_relay:
            roster.forget_pairing(household, was_removed=False)
        for link, version, letter in due:
            link.courier.sent(version, now)
            link.sent_at = now
            if letter["number"] != link.numbered[0] and time_of_day() - letter["number"] < 1000:
                link.numbered = letter["number"], now
            note = LiveMessage("", 0, has=version, letter=letter)
            send.append(messages.write(link.courier.channel, note))
        self.due_at = max(min(times), now + 1)
        return send

    def _version(self, household: Household, link: Link, number: int) -> str:
        """It changes each hour, so that the other device can say when this one was last in step."""
        if link.key not in paired.others(household):
            return "removed"
        holds = household.joined(PEER, [link.key])["holds"]
        return shapes.checksum([number, holds, parcels.wants(household), time_of_day() // _HOUR_MS])


def _first_removal(link: Link) -> str:
    stamps = parcels.removals_in(link.letter) if link.letter else {}
    return min((it for key, it in stamps.items() if key != link.key), default="~")
