"""The expert's best hunt, with a reason that a child can follow."""

from collections.abc import Sequence

from burrow.core.game import Hint
from burrow.core.scene import Message, say
from burrow.games.dachs.bots import expert, forest
from burrow.games.dachs.bots.memory import pick, remember_all
from burrow.games.dachs.bots.odds import hunt_odds
from burrow.games.dachs.components import FOODS
from burrow.games.dachs.view import View

GOOD_CHANCE = 0.5
FEWEST_MARKED = 3  # a smaller patch would give the tile away

_PATCH_SEED = 1


def hints(view: View) -> Sequence[Hint]:
    if not view.actions:
        return ()
    match view.phase:
        case "flip":
            return _flip_hints(view, expert.choose(view))
        case "move":
            return _move_hints(view)
        case "place":
            return (Hint((expert.choose(view),), say("dachs-hint-place")),)
    return (Hint(view.actions, say("dachs-hint-roll")),)


def _move_hints(view: View) -> Sequence[Hint]:
    """The expert often passes, but a child has come to hunt."""
    action = expert.best_hunt(view)
    hunt = Hint((action,), _reason_to_go(view, view.numbers[forest.target_of(action)]))
    if forest.pass_wins(view):
        return hunt, Hint(("pass",), say("dachs-hint-pass-wins"))
    return (hunt,)


def _reason_to_go(view: View, number: int) -> Message:
    if not number:
        return say("dachs-hint-walk")
    least = min(points for points, _ in forest.prizes(view)[number])
    foods = forest.foods_needed(view, view.seat, number)
    if least >= forest.points_needed(view, view.seat):
        return say("dachs-hint-go-wins")
    if _has_seen_enough(view, foods):
        return say("dachs-hint-go-sure", points=least)
    if hunt_odds(view, remember_all(view)).success[foods] >= GOOD_CHANCE:
        return say("dachs-hint-go-likely", points=least)
    return say("dachs-hint-go-try", foods=foods)


def _has_seen_enough(view: View, foods: int) -> bool:
    """Whatever the die shows. A hunt can also be sure by elimination, which is not having seen."""
    seen = [belief.tile for belief in remember_all(view)]
    return all(seen.count(food) >= min(foods, view.box.tiles[food]) for food in FOODS)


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
