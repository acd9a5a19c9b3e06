"""Scripted races for Hugo, with the components copied from the rules and not the code."""

from support.records import load

TRACKS = ("forest", "mine", "mountain", "railway")
SYMBOLS = ("up", "left", "grab", "right", "down")
_SPINNER_TABLE = """
    gold left     | gold grab      | gold right    | gold up
    obstacle up   | obstacle left  | obstacle up   | obstacle right
    gold grab     | gold right     | gold grab     | gold left
    gold right    | gold up        | gold down     | gold grab
    gold down     | obstacle down  | obstacle left | obstacle down
    obstacle down | gold grab      | gold right    | gold up
    gold grab     | obstacle right | obstacle up   | obstacle left
    gold up       | gold left      | gold grab     | gold right
"""
SPINNERS = {
    track: [tuple(row.split("|")[column].split()) for row in _SPINNER_TABLE.strip().splitlines()]
    for column, track in enumerate(TRACKS)
}
DOORS = "doors free free gold free gold free free gold fail fail fail free"
OUTCOMES = {  # the kind of sector, and whether the card fits it
    "nothing": ("gold", False),
    "sack": ("gold", True),
    "hit": ("obstacle", False),
}


def deck(*top):
    """The chance move for a deck that begins with these cards."""
    rest = list(SYMBOLS * 10)
    for card in top:
        rest.remove(card)
    return " ".join(["deck", *top, *rest])


def opening(tracks=TRACKS[:2], top=(), doors=DOORS):
    return [doors, *(f"start {track}" for track in tracks), deck(*top)]


def turn(die, sector, card):
    return ["roll", f"die {die}", "spin", f"sector {sector}", f"lay {card}"]


class Race:
    """Plays turns with chosen outcomes. It uses `lay=any`, so that any hand can miss or be hit."""

    def __init__(self, *tracks, doors=DOORS, **options):
        self._players, self._options = len(tracks), {"lay": "any"} | options
        self._load(opening(tracks, doors=doors))

    def _load(self, moves):
        self.match = load("hugo", moves, self._players, self._options)

    def player(self, seat):
        return self.match.view(0).players[seat]

    def turn(self, seat, die=1, outcome="nothing"):
        assert self.match.to_move == seat
        kind, fits = OUTCOMES[outcome]
        sector, card = next(
            (index, card)
            for index, sector in enumerate(SPINNERS[self.player(seat).track])
            for card in self.match.view(seat).hand
            if sector[0] == kind and (card == sector[1]) == fits
        )
        self._load([*self.match.moves, *turn(die, sector, card)])

    def rounds(self, count, *plans):
        """Each plan is the arguments of one turn."""
        for _ in range(count):
            for plan in plans:
                self.turn(*plan)

    def to_the_witch(self, sacks_for=None):
        """Everybody runs all four tracks in step. One seat may win one sack on the way."""
        for lap in range(4 * 5):
            for seat in range(self._players):
                self.turn(seat, 3, "sack" if (lap, seat) == (0, sacks_for) else "nothing")
        return self.match
