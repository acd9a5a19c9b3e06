"""Legal boxes as JSON data, from each game's particulars."""

from random import Random

from support.particulars import particulars


def extreme_boxes(game):
    return dict(particulars(game).extreme_boxes)


def random_box(game, seed):
    """Any legal box, however odd. A game without components gets an empty one."""
    make = particulars(game).random_box
    return make(Random(seed)) if make else {}


def some_boxes(game, count):
    """The extreme boxes and so many random ones, by name."""
    return extreme_boxes(game) | {f"seed {n}": random_box(game, n) for n in range(count)}
