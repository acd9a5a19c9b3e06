"""One gift a day, each way. No wrong calendar holds one back, or lets one in twice."""

import time
from collections.abc import Sequence

from burrow.core.errors import SetupError
from burrow.documents.household import Household
from burrow.documents.ids import now
from burrow.household import belongings, people
from burrow.household.things import THINGS
from burrow.live import cards
from burrow.live.documents import CONTACT, FRIEND, MOST_GIFTS, Friend, Gift, Received, far
from burrow.live.messages import REACTIONS


def today() -> int:
    """Days since 1970, on this device's calendar."""
    return (now() // 1000 + time.localtime().tm_gmtoff) // 86400


def can_give(household: Household, name: str, friend: Friend) -> bool:
    is_reached = bool(household.get(CONTACT, name)) and not far(household)["linksOnly"]
    return is_reached and friend["gaveOn"] != today()


def send(household: Household, person_id: str, thing: str, givers: Sequence[str]) -> None:
    """It is from the first of the `givers` whom the friend may see, or else from any."""
    name = people.must_find(household, person_id)["friend"]
    friend = household.get(FRIEND, name)
    if far(household)["linksOnly"]:
        raise SetupError("this household plays by links only", "links-only")
    if not friend or not can_give(household, name, friend):
        raise SetupError("a friend gets one gift a day", "one-gift-a-day")
    shared = cards.shared_with(household, friend)
    by = min(shared, key=lambda alias: shared[alias]["id"] not in givers, default="")
    day = max([today(), *(gift.day + 1 for gift in friend["ours"]["gifts"])])
    gift = Gift(day, person_id.removeprefix(name), thing, by)
    household.write(FRIEND, name, ours={"gifts": [gift]}, gaveOn=today())


def take(household: Household, name: str, friend: Friend) -> None:
    """Those on the friend's card that are new, as far as the days allow. The others wait."""
    taken = [it.gift for it in friend["received"]]
    new = [it for it in friend["theirs"]["gifts"] if it.day > friend["giftDay"] and it not in taken]
    if not new:
        return
    # Somebody who has been hidden since it was sent still gets it.
    once_shared = (it for it, switch in friend["shared"].items() if any(switch.values()))
    receivers = {cards.alias_of(friend, it): people.find(household, it) for it in once_shared}
    up_to = friend["giftsUpTo"] if friend["giftsUpTo"] <= today() + 1 else 0
    up_to = max(up_to, today() - MOST_GIFTS)
    faces = friend["theirs"]["faces"]
    for gift in new:
        person = receivers.get(gift.to)
        if person and up_to < today() and (gift.thing in THINGS or gift.thing in REACTIONS):
            belongings.give(household, person["id"], gift.thing)
            giver = [it for it in faces if it.alias == gift.by and not it.isHidden]
            up_to += 1
            household.write(FRIEND, name, received=[Received(gift, giver)], giftsUpTo=up_to)


def waiting(friend: Friend) -> list[Received]:
    return [it for it in friend["received"] if it.gift not in friend["putAway"]]


def put_away(household: Household, name: str) -> None:
    if friend := household.get(FRIEND, name):
        household.write(FRIEND, name, putAway=[it.gift for it in waiting(friend)[:1]])
