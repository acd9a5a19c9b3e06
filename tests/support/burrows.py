"""A household whose children finish games and pick things, without playing them."""

import json

from burrow.core.setup import find_game, game_names
from burrow.documents.household import holding
from burrow.household import belongings, first_screen, people
from burrow.household.keepsakes import TOTALS
from burrow.household.things import THINGS
from burrow.play.seats import HUMAN, Seat

CHILDREN = MIA, BEN, IDA, TOM = "mia", "ben", "ida", "tom"
_LOOKS = ("red", "cat"), ("blue", "hedgehog"), ("purple", "rabbit"), ("green", "frog")


def household():
    home = holding({})
    for child, (colour, animal) in zip(CHILDREN, _LOOKS, strict=True):
        seat = Seat(child.title(), colour, HUMAN, "little", animal=animal)
        people.add(home, seat, child)
    return reloaded(home)


def reloaded(home):
    """Everything that it holds, by way of JSON as the page stores it."""
    return holding(json.loads(json.dumps(home.entries())))


def has_gift(home):
    """Mia, as the first screen shows her."""
    first_screen.derive(home)
    return home.get(first_screen.FIRST_SCREEN, "here")["faces"][0]["hasGift"]


def finish(home, game, person=MIA):
    belongings.count(home, {"id": game, "players": [{"person": person}]}, 0)


def pick_first(home, person=MIA):
    source, choices = belongings.offer(home, person)
    return belongings.pick(home, person, source, choices[0].name)


def furnished(things=THINGS, finds=None):
    """Mia has picked these, and has every keepsake unless told which."""
    home = household()
    every = {f"{game}/{it.name}": 3 for game in game_names() for it in find_game(game).keepsakes}
    home.replace(TOTALS, MIA, {"finds": every if finds is None else finds, "games": {}})
    picked = {name: [at, f"g{at}"] for at, name in enumerate(things)}
    home.write(belongings.BURROW, MIA, things=picked)
    return reloaded(home)
