"""What is in the box. Records depend on all of it, so none of it may change."""

FOODS = ("blueberries", "strawberry", "blackberry", "worm", "snail", "ladybird")  # die 1 to 6
RUBBISH = "rubbish"
TILES_PER_FOOD = 3
TILES = FOODS * TILES_PER_FOOD + (RUBBISH,) * 5
PREVIEWED_TILES = range(6)
TILE_COLUMNS = 6

# A token's number, and the points of the tokens with that number.
TOKEN_POINTS = {
    1: (1, 1, 2, 2, 2, 2),
    2: (3, 3, 3, 3, 4, 4),
    3: (4, 4, 5, 5, 5),
    4: (6, 6, 6, 7),
    5: (8, 8, 9, 9),
}

TARGETS = {2: 25, 3: 20, 4: 15}
SHORT_TARGET = 10

CLEARINGS = range(25)
# fmt: off
PATHS = (
    (0, 1), (0, 5), (1, 2), (1, 6), (1, 10), (2, 6), (2, 7), (3, 4), (3, 7), (3, 8), (4, 9),
    (5, 10), (5, 14), (6, 7), (6, 10), (6, 11), (6, 12), (7, 8), (7, 12), (8, 9), (8, 12),
    (8, 13), (9, 13), (10, 11), (10, 15), (11, 12), (11, 15), (11, 16), (12, 17), (13, 17),
    (13, 19), (14, 15), (14, 20), (15, 21), (16, 17), (16, 22), (16, 23), (17, 18), (18, 19),
    (18, 23), (18, 24), (19, 24), (20, 21), (21, 22), (22, 23),
)
# fmt: on
NEIGHBOURS = tuple(
    tuple(sorted(a if b == clearing else b for a, b in PATHS if clearing in (a, b)))
    for clearing in CLEARINGS
)
