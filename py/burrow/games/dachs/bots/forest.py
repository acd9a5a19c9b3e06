"""The tokens that are left in the forest, and the ways to them."""

from functools import cache, lru_cache

from burrow.games.dachs.components import CLEARINGS, NEIGHBOURS, TOKEN_POINTS
from burrow.games.dachs.state import Token
from burrow.games.dachs.view import View

Prizes = dict[int, tuple[tuple[int, float], ...]]  # by number: possible points, with their chances


@lru_cache(maxsize=8)
def prizes(won: tuple[Token, ...]) -> Prizes:
    """What a token of each number may be worth, now that these have been won."""
    left = {number: list(points) for number, points in TOKEN_POINTS.items()}
    for token in won:
        left[token.number].remove(token.points)
    return {
        number: tuple((points, kind.count(points) / len(kind)) for points in sorted(set(kind)))
        for number, kind in left.items()
    }


def mean_points(view: View, number: int) -> float:
    return sum(points * chance for points, chance in prizes(view.won)[number])


def foods_needed(view: View, seat: int, number: int) -> int:
    return 1 if view.settings.cubs[seat] else number


def points_needed(view: View, seat: int) -> int:
    return view.settings.target - view.scores[seat]


def pass_gain(view: View, seat: int) -> int:
    return 0 if view.settings.repair and not view.repairable[seat] else 1


def pass_wins(view: View) -> bool:
    return pass_gain(view, view.seat) >= points_needed(view, view.seat)


def target_of(action: str) -> int:
    """The clearing or place that a `place`, `go` or `flip` names."""
    return int(action.partition(" ")[2])


def tokens_in_reach(view: View) -> list[int]:
    here = view.pawns[view.seat]
    return [clearing for clearing in (*NEIGHBOURS[here], here) if view.numbers[clearing]]


def steps_to_a_token(view: View) -> list[int]:
    """The neighbouring clearings from which the nearest token is nearest."""
    gaps = {
        step: min(far for far, number in zip(distances(step), view.numbers, strict=True) if number)
        for step in NEIGHBOURS[view.pawns[view.seat]]
    }
    return [step for step, gap in gaps.items() if gap == min(gaps.values())]


@cache
def distances(start: int) -> tuple[int, ...]:
    """How many paths lie between `start` and each clearing."""
    found = {start: 0}
    queue = [start]
    for clearing in queue:
        for neighbour in NEIGHBOURS[clearing]:
            if neighbour not in found:
                found[neighbour] = found[clearing] + 1
                queue.append(neighbour)
    return tuple(found[clearing] for clearing in CLEARINGS)
