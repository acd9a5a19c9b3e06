"""Homes that play far games and make friends, through the stand-in for a relay."""

import base64
import json
import zlib

from support.page import SHORT, computer, person, plan
from support.relay import LiveTab

COLOURS = ("red", "blue", "purple", "green")


def host_of(relay, game="dachs", seating=(0, 1), seed=1, tab=None, **more):
    """`seating` has, by seat, the number of the device at which it is played, or None."""
    seats = [
        computer("medium", colour) if device is None else person("" if device else "Ida", colour)
        for device, colour in zip(seating, COLOURS, strict=False)
    ]
    away = [seat for seat, device in enumerate(seating) if device]
    small = SHORT[game] | more
    return (tab or LiveTab(relay)).begin(
        plan(game, *seats, seed=seed, away=away, live=True, **small)
    )


def guest_of(host, seat=1, name="Oma", tab=None, **face):
    guest = (tab or LiveTab(host.relay)).accept(host.invitation(seat), name, **face)
    for _ in range(240):
        if not guest.joining:
            return guest
        host.relay.run(1)
    raise AssertionError("the game never came")


def twin_of(host, seat=1):
    """A second device of the same person, who says so."""
    twin = guest_of(host, seat)
    return twin.reseat([other for other in range(len(twin.save["seats"])) if other != seat])


def gather(relay, game="dachs", seating=(0, 1), seed=1, **more):
    tabs = [host_of(relay, game, seating, seed, **more)]
    for device in sorted({*seating} - {0, None}):
        tabs.append(guest_of(tabs[0], seating.index(device), f"Guest {device}"))
        if seating.count(device) > 1:
            tabs[-1].reseat([seat for seat, at in enumerate(seating) if at != device])
    relay.run(2)
    return tabs


def finish(relay, *tabs):
    for _ in range(2000):
        for tab in tabs:
            tab.move(relay.random.choice)
        relay.run()
        if all(tab.frame["next"] == "over" for tab in tabs):
            return
    raise AssertionError("the game is stuck")


def befriended(relay, name="Oma", host=None):
    """Ida's home and another, at their first screens, with the game in which they met deleted."""
    host = host_of(relay, tab=host)
    guest = guest_of(host, name=name)
    relay.run(2)
    for tab in (host, guest):
        (offer,) = tab.go_home().overview["offers"]
        tab.decide("befriend", offer["id"])
        tab.erase_for_good(tab.ask("erasing_game", save=tab.save["id"]))
    relay.run(4)
    return host, guest


def start_with(tab, *names, game="dachs"):
    """A short game of the home's first person with these far faces."""
    faces = [tab.people()[0], *(tab.far_faces[name] for name in names)]
    seats = [
        person(face["name"], colour) | {"person": face["id"], "animal": face["animal"]}
        for face, colour in zip(faces, COLOURS, strict=False)
    ]
    away, seed = [*range(1, len(seats))], tab.relay.random.getrandbits(30)
    return tab.begin(plan(game, *seats, seed=seed, away=away, live=True, **SHORT[game]))


def packed(**fields):
    return base64.b64encode(zlib.compress(json.dumps(fields).encode())).decode()


def unpacked(payload):
    return json.loads(zlib.decompress(base64.b64decode(payload)))


def said_since(relay, time):
    return [unpacked(payload) for at, _, payload in relay.log if at > time]


def meet_to_pair(host, guest):
    guest.begin_pairing(host.begin_pairing(), "Tablet")
    host.relay.run(2)


def paired(host, guest=None):
    """Gives the guest, once both have everything."""
    meet_to_pair(host, guest := guest or LiveTab(host.relay).go_home())
    for tab in (host, guest):
        tab.in_dialog("agree_to_pairing")
    host.relay.run(6)
    assert host.handshake["stage"] == guest.handshake["stage"] == "done"
    return guest


def take_turns(*tabs, seconds=4):
    """Each is opened for a moment while all the others are closed."""
    for tab in tabs[0].relay.tabs:
        tab.close()
    for tab in tabs:
        tab.reopen()
        tab.relay.run(seconds)
        tab.close()


def friend_of(tab):
    (friend,) = tab.overview["friends"]
    return friend


def give(tab, name, thing, *givers):
    tab.decide("give", tab.far_faces[name]["id"], thing, *givers)
    tab.relay.run(3)


def gifts_at(tab):
    return [it["gift"]["name"] for it in friend_of(tab)["received"]]
