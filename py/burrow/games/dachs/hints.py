"""The expert's choice, with a reason that a child can follow."""

from collections.abc import Sequence

from burrow.core.game import Hint
from burrow.core.scene import Message, say
from burrow.games.dachs.bots import expert, forest
from burrow.games.dachs.bots.memory import pick, remember_all
from burrow.games.dachs.bots.odds import hunt_odds
from burrow.games.dachs.view import View

GOOD_CHANCE = 0.5
FEWEST_MARKED = 3  # a smaller patch would give the tile away

_PATCH_SEED = 1


def hints(view: View) -> Sequence[Hint]:
    if not view.actions:
        return ()
    action = expert.choose(view)
    match view.phase:
        case "flip":
            return _flip_hints(view, action)
        case "roll":
            reason = say("dachs-hint-roll")
        case "place":
            reason = say("dachs-hint-place")
        case _ if action == "pass":
            reason = _reason_to_pass(view)
        case _:
            reason = _reason_to_go(view, view.numbers[forest.target_of(action)])
    return (Hint((action,), reason),)


def _reason_to_pass(view: View) -> Message:
    if forest.pass_wins(view):
        return say("dachs-hint-pass-wins")
    numbers = [view.numbers[clearing] for clearing in forest.tokens_in_reach(view)]
    if numbers and _chance(view, min(numbers)) < GOOD_CHANCE:
        return say("dachs-hint-pass-hard")
    return say("dachs-hint-pass")


def _reason_to_go(view: View, number: int) -> Message:
    if not number:
        return say("dachs-hint-walk")
    least = min(points for points, _ in forest.prizes(view)[number])
    chance = _chance(view, number)
    if least >= forest.points_needed(view, view.seat):
        return say("dachs-hint-go-wins")
    if chance == 1:
        return say("dachs-hint-go-sure", points=least)
    if chance >= GOOD_CHANCE:
        return say("dachs-hint-go-likely", points=least)
    return say("dachs-hint-go-try", foods=forest.foods_needed(view, view.seat, number))


def _chance(view: View, number: int) -> float:
    return hunt_odds(view, remember_all(view)).success[forest.foods_needed(view, view.seat, number)]


def _flip_hints(view: View, action: str) -> Sequence[Hint]:
    assert view.food
    place = forest.target_of(action)
    if view.sightings[place]:
        return (
            Hint(_patch(view, place), say("dachs-hint-seen-near", food=view.food)),
            Hint((action,), say("dachs-hint-seen-here", food=view.food)),
        )
    unseen = tuple(flip for flip in view.actions if not view.sightings[forest.target_of(flip)])
    if any(seen and seen.tile == view.food for seen in view.sightings):
        nobody = say("dachs-hint-unseen-again", food=view.food)
    else:
        nobody = say("dachs-hint-unseen", food=view.food)
    if len(unseen) == 1:
        return (Hint(unseen, say("dachs-hint-last-tile", food=view.food)),)
    return Hint(unseen, nobody), Hint((action,), say("dachs-hint-guess"))


def _patch(view: View, place: int) -> tuple[str, ...]:
    """The face-down tiles of a small square, with `place` in any of its corners."""
    row, column = divmod(place, view.box.columns)
    spots = {flip: divmod(forest.target_of(flip), view.box.columns) for flip in view.actions}
    for size in range(2, view.box.columns):  # it grows where too many tiles are gone or face up
        squares = [
            tuple(
                flip
                for flip, (down, across) in spots.items()
                if 0 <= down - top < size and 0 <= across - left < size
            )
            for top in (row - size + 1, row)
            for left in (column - size + 1, column)
        ]
        if patches := [square for square in squares if len(square) >= FEWEST_MARKED]:
            return pick(patches, view, _PATCH_SEED)
    return view.actions
