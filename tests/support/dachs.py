"""A known table for Hallo Dachs!, with the components copied from the rules and not the code."""

from support.records import load

FOODS = ("blueberries", "strawberry", "blackberry", "worm", "snail", "ladybird")
POINTS = {
    1: (1, 1, 2, 2, 2, 2),
    2: (3, 3, 3, 3, 4, 4),
    3: (4, 4, 5, 5, 5),
    4: (6, 6, 6, 7),
    5: (8, 8, 9, 9),
}
ALL_TOKENS = sorted((number, points) for number in POINTS for points in POINTS[number])

# Places 0 to 2 hold the die's first food, 3 to 5 its second, and so on; 18 to 22 hold rubbish.
TILES = [food for food in FOODS for _ in range(3)] + ["rubbish"] * 5
# The 1-tokens are on 0, 4, 6, 17, 20 and 24. Round clearing 6 (1:2) lie 1 (2:3), 2 (3:5),
# 7 (4:7), 10 (5:9), 11 (5:8) and 12 (2:4).
TOKENS = (
    "tokens 1:1 2:3 3:5 2:3 1:2 2:3 1:2 4:7 2:3 2:4 5:9 5:8 2:4 3:4 3:4 3:5 3:5 1:1 4:6 4:6 "
    "1:2 4:6 5:8 5:9 1:2"
)
DEAL = (TOKENS, " ".join(["tiles", *TILES]))
PLACES = ("place 6", "place 17", "place 0", "place 24")


def after(*moves, players=2, **options):
    """The known table with the pawns placed, and then these moves. Write `pass` as `pass_`."""
    options = {name.rstrip("_"): value for name, value in options.items()}
    return load("dachs", [*DEAL, *PLACES[:players], *moves], players, options)


def find(*places):
    """Roll the food of each of these tiles, and flip it."""
    return [move for at in places for move in ("roll", f"die {at // 3 + 1}", f"flip {at}")]


def miss(place):
    """Roll a food that this tile does not show, and flip it."""
    return ["roll", "die 2" if place < 3 else "die 1", f"flip {place}"]
