"""The tokens that are left in the forest, and the ways to them."""

from functools import lru_cache

from burrow.games.dachs.components import Token, distances
from burrow.games.dachs.view import View

Prizes = dict[int, tuple[tuple[int, float], ...]]  # by number: possible points, with their chances


def prizes(view: View) -> Prizes:
    """What a token of each number may be worth, now that some have been won."""
    return _prizes(view.box.tokens, view.won)


@lru_cache(maxsize=8)
def _prizes(in_box: tuple[Token, ...], won: tuple[Token, ...]) -> Prizes:
    left: dict[int, list[int]] = {number: [] for number in range(1, max(in_box).number + 1)}
    for token in in_box:
        left[token.number].append(token.points)
    for token in won:
        left[token.number].remove(token.points)
    return {
        number: tuple((points, kind.count(points) / len(kind)) for points in sorted(set(kind)))
        for number, kind in left.items()
    }


def mean_points(view: View, number: int) -> float:
    return sum(points * chance for points, chance in prizes(view)[number])


def together(view: View) -> bool:
    return view.daylight is not None


def foods_needed(view: View, seat: int, number: int) -> int:
    return 1 if view.settings.cubs[seat] else number


def points_needed(view: View, seat: int) -> int:
    return view.settings.targets[seat] - (sum(view.scores) if together(view) else view.scores[seat])


def pass_gain(view: View, seat: int) -> int:
    return 0 if together(view) or (view.settings.repair and not view.repairable[seat]) else 1


def pass_wins(view: View) -> bool:
    return pass_gain(view, view.seat) >= points_needed(view, view.seat)


def target_of(action: str) -> int:
    """The clearing or place that a `place`, `go` or `flip` names."""
    return int(action.partition(" ")[2])


def tokens_in_reach(view: View) -> list[int]:
    here = view.pawns[view.seat]
    return [clearing for clearing in (*view.box.neighbours[here], here) if view.numbers[clearing]]


def steps_to_a_token(view: View) -> list[int]:
    """The neighbouring clearings from which the nearest token is nearest."""
    tokens = [clearing for clearing, number in enumerate(view.numbers) if number]
    gaps, steps = (
        distances(view.box.neighbours, *tokens),
        view.box.neighbours[view.pawns[view.seat]],
    )
    least = min(gaps[step] for step in steps)
    return [step for step in steps if gaps[step] == least]
