"""Games that end at once, for tests of what follows from them."""

from random import Random

import burrow
from burrow.household import belongings
from support import dachs
from support.page import SHORT, Tab, computer, plan

MIA = {"name": "Mia", "age": "little", "colour": "purple", "animal": "bear"}
SAM = {"name": "Sam", "age": "grown", "colour": "blue", "animal": "rabbit"}


def home_of(*looks):
    """A tab, and the ids of its people."""
    tab = Tab()
    return tab, *(tab.add_person(**look) for look in looks)


def seat(tab, person_id):
    (person,) = [one for one in tab.people() if one["id"] == person_id]
    fields = {key: person[key] for key in ("name", "age", "colour", "animal")}
    return fields | {"level": "human", "person": person_id}


def finished(tab, chance=None):
    """Ends the tab's game without drawing it, by good moves or by random ones."""
    match = burrow.loads(tab.save["record"])
    while (mover := match.to_move) is not None:
        good = None if chance else burrow.new_bot(match.game, "hard", 1).choose(match.view(mover))
        match.play(good or chance.choice(match.legal_actions()))
    tab.receive(match.dumps().encode())
    tab.settled_home()
    return tab


def play_short(tab, *seats, seed=1):
    seats = seats if len(seats) > 1 else (*seats, computer())
    return finished(tab.begin(plan("dachs", *seats, seed=seed, **SHORT["dachs"])), Random(seed))


def win_by_passing(tab, first, second, number, **meta):
    """The first seat wins."""
    match = dachs.after(*["pass"] * 48)
    match.meta = {"id": f"game{number}", "seats": [first, second], **meta}
    tab.receive(match.dumps().encode())
    tab.play("pass" if first["level"] == "human" else None)
    tab.play_on(max).settled_home()
    return tab


def pick(tab, person_id):
    """Her next pick, by the scene's own button."""
    scene = {"name": "pick", "query": {"person": person_id}, "size": (360, 640), "painted": ""}
    first, *_ = tab.transact("scene", told={"kind": "enter"}, **scene)["targets"]
    tab.transact("scene", told={"kind": "tap", "what": first["action"]}, **scene)
    return first["action"].split()[1]


def things(tab, person_id):
    return list(belongings.of(tab.household(), person_id)["things"])


def names(tab):
    return [one["name"] for one in tab.people()]


def earned(tab):
    """By name and age, how many keepsakes each person has."""
    return sorted((one["name"], one["age"], sum(one["finds"].values())) for one in tab.people())
