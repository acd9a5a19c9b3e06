"""A household whose children finish games and pick things, without playing them."""

import json

from burrow.core.setup import find_game, game_names
from burrow.family import belongings, people
from burrow.family.home import Home
from burrow.family.things import THINGS
from burrow.play.seats import HUMAN, Seat

CHILDREN = MIA, BEN, IDA, TOM = "mia", "ben", "ida", "tom"
_LOOKS = ("red", "cat"), ("blue", "hedgehog"), ("purple", "rabbit"), ("green", "frog")


def household():
    home = Home({})
    for child, (colour, animal) in zip(CHILDREN, _LOOKS, strict=True):
        seat = Seat(child.title(), colour, HUMAN, "little", animal=animal)
        people.store(home, people.from_seat(seat, child))
    return reloaded(home)


def reloaded(home):
    """Everything that it holds, by way of JSON as the page stores it."""
    return Home(json.loads(json.dumps(home._stored)))


def stored(home):
    """Mia's burrow as the first screen reads it, without Python."""
    return home._stored[f"burrow:{MIA}"]


def finish(home, game, person=MIA):
    belongings.count(home, {"id": game, "players": [{"person": person}]}, 0)


def pick_first(home, person=MIA):
    source, choices = belongings.offer(home, person)
    return belongings.pick(home, person, source, choices[0].name)


def furnished(things=THINGS, finds=None):
    """Mia has picked these, and has every keepsake unless told which."""
    home = household()
    every = {f"{game}/{it.name}": 3 for game in game_names() for it in find_game(game).keepsakes}
    people.store(home, people.find(home, MIA) | {"finds": every if finds is None else finds})
    picked = {name: [at, f"g{at}"] for at, name in enumerate(things)}
    home.put(belongings.KIND, MIA, belongings.KIND.read({"things": picked}))
    return reloaded(home)
