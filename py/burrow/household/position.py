"""Where a person stands on a journey, and the game that she plays at a stop."""

from typing import NamedTuple

from burrow.core.game import Game
from burrow.core.journey import MOST_EASE, Stop, journey_of
from burrow.documents.household import Household
from burrow.household.choices import choices
from burrow.household.journeys import Progress, progress_of
from burrow.household.people import Person, seat_of
from burrow.play.new_game import NewGame
from burrow.play.seats import Seat, read_seats

LOSSES_BEFORE_EASE = 2


class Position(NamedTuple):
    game: Game
    person: Person
    stops: tuple[Stop, ...]
    progress: Progress
    hints_off: bool
    next: int  # the stop at which she stands; she may play any up to it

    @property
    def land(self) -> int:
        return self.stops[self.next].land

    @property
    def is_finished(self) -> bool:
        return self.has_won(len(self.stops) - 1)

    def has_won(self, stop: int) -> bool:
        return self.stops[stop].name in self.progress["won"]

    def find(self, name: str | None) -> int | None:
        """The stop of that name, if she has come as far."""
        return next((at for at in range(self.next + 1) if self.stops[at].name == name), None)

    def stops_in(self, land: int) -> list[int]:
        return [at for at, stop in enumerate(self.stops) if stop.land == land]

    def ease(self, stop: int) -> int:
        losses = self.progress["losses"].get(self.stops[stop].name, 0)
        return min(max(0, losses - LOSSES_BEFORE_EASE + 1), MOST_EASE)

    def seats(self, *rivals: Seat) -> tuple[Seat, ...]:
        """Hers and theirs, each in a colour of its own."""
        seats = [seat.fields() for seat in (seat_of(self.person), *rivals)]
        return read_seats({"seats": seats}, len(seats))

    def new_game(self, stop: int, seed: int) -> NewGame:
        setup = self.stops[stop].setup(seed, self.ease(stop))
        rivals = (Seat("", "", rival.level, strength=rival.strength) for rival in setup.rivals)
        return NewGame(
            game=self.game.name,
            style="rulebook",
            seats=[seat.fields() for seat in self.seats(*rivals)],
            options=setup.options,
            box=setup.box,
            seed=seed,
            away=(),
            hintsOff=self.hints_off,
            stop=self.stops[stop].name,
            land=self.stops[stop].land,
        )


def position_of(household: Household, person: Person, game: Game) -> Position:
    """She is past the furthest stop that she has won, and never behind where her age begins."""
    journey, progress = journey_of(game), progress_of(household, person["id"], game.name)
    stops, begins = journey.stops, journey.begins.get(person["age"])
    places = [at + 1 for at, stop in enumerate(stops) if stop.name in progress["won"]]
    places += [at for at, stop in enumerate(stops) if stop.name == begins]
    if not {stop.name for stop in stops}.issuperset(progress["won"]):
        # A stop that she won has gone from the table, and must not take her land with it.
        places.append(sum(stop.land < progress["land"] for stop in stops))
    hints_off, last = choices(household, game.name)["hintsOff"], len(stops) - 1
    return Position(game, person, stops, progress, hints_off, min(max(places, default=0), last))
