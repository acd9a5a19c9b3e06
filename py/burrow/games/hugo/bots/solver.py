"""Solves a track by dynamic programming, from its last step back to its arrow.

A position is the step, the lives and the two cards kept after laying one. The sacks at stake stay
out of it, which makes the tables ten times smaller: each entry holds the sacks still to come and
the chance of finishing, and `worth` puts the two together for any stake.
"""

from collections.abc import Mapping, Sequence
from functools import cache
from itertools import combinations_with_replacement

from burrow.games.hugo.components import (
    CARDS,
    DIE_FACES,
    HAND_SIZE,
    LIVES,
    NEXT_TRACK,
    SECTORS,
    SPINNERS,
    SYMBOLS,
    TRACK_LENGTH,
    TRACKS,
    Sector,
)

# The real part is the sacks to come, and the imaginary part the chance of finishing. It is a
# complex number only because Python then adds and scales both in one step, twice as fast.
Prospect = complex
Row = Sequence[Prospect]  # by pair of kept cards
Table = Sequence[Sequence[Row]]  # by step, then by lives

SACKS_PER_STEP = 0.17  # what a run usually wins: the stake by which the tables choose their cards

# Cards are sorted by name, like a view's hand.
_NAMES = sorted(SYMBOLS)
PAIRS = {pair: at for at, pair in enumerate(combinations_with_replacement(_NAMES, HAND_SIZE - 1))}
_HANDS = {hand: at for at, hand in enumerate(combinations_with_replacement(_NAMES, HAND_SIZE))}


def kept(hand: tuple[str, ...], card: str) -> int:
    """The pair that is left of a sorted hand when `card` is laid."""
    at = hand.index(card)
    return PAIRS[hand[:at] + hand[at + 1 :]]


_KEPT = [{card: kept(hand, card) for card in hand} for hand in _HANDS]
_DRAWN = [[_HANDS[tuple(sorted((*pair, card)))] for card in _NAMES] for pair in PAIRS]
_FULL_DECK = [
    [(CARDS.count(card) - pair.count(card)) / (len(CARDS) - len(pair)) for card in _NAMES]
    for pair in PAIRS
]


def worth(prospect: Prospect, stake: float) -> float:
    """The sacks to expect, with `stake` sacks won on this track so far."""
    return prospect.real + stake * prospect.imag


def after_laying(rows: Sequence[Row], lives: int, sector: Sector, card: str, pair: int) -> Prospect:
    """What laying a card leads to, given the rows of the step that the piece stands on."""
    if card != sector.symbol:
        return rows[lives if sector.gold else lives - 1][pair]
    prospect = rows[lives][pair]
    return prospect + prospect.imag if sector.gold else prospect


@cache
def solve(track: str, lay_any: bool, later_tracks: int) -> Table:
    """The prospects on a track and so many after it, when every draw is from a full deck."""
    knocked_out = [0j] * len(PAIRS)
    if later_tracks:
        onward = solve(NEXT_TRACK[track], lay_any, later_tracks - 1)[0][LIVES]
        knocked_out = [complex(prospect.real) for prospect in onward]
    finished = [prospect + 1j for prospect in knocked_out]
    table = {TRACK_LENGTH: [knocked_out, *[finished] * LIVES]}
    landed: dict[tuple[int, int], Row] = {}
    for step in reversed(range(TRACK_LENGTH)):
        table[step] = [knocked_out]
        for lives in range(1, LIVES + 1):
            stake = SACKS_PER_STEP * step
            hands = _spin(track, lay_any, table[step + 1], lives, stake)
            landed[step + 1, lives] = _draw(hands, _FULL_DECK)
            table[step].append(_roll([landed[end, lives] for end in _landings(step)]))
    return [table[step] for step in range(TRACK_LENGTH + 1)]


def usual_sacks(first_track: str, lay_any: bool) -> float:
    """What the best play wins on all four tracks, on average."""
    row = solve(first_track, lay_any, len(TRACKS) - 1)[0][LIVES]
    orders = [len(set(pair)) for pair in PAIRS]  # unlike cards can be dealt either way round
    return sum(ways * it.real for ways, it in zip(orders, row, strict=True)) / sum(orders)


def sharpen(
    table: Table,
    track: str,
    lay_any: bool,
    step: int,
    lives: int,
    stake: int,
    odds: Mapping[str, float],
) -> Row:
    """One row of the table, with its next turn worked out for the real stake and card odds."""
    if not lives or step == TRACK_LENGTH:
        return table[step][lives]
    hands = [_spin(track, lay_any, table[end], lives, stake) for end in _landings(step)]
    return _draw(_roll(hands), [[odds[card] for card in _NAMES]] * len(PAIRS))


def _landings(step: int) -> list[int]:
    return [min(TRACK_LENGTH, step + face) for face in DIE_FACES]


def _roll(by_face: Sequence[Sequence[Prospect]]) -> list[Prospect]:
    return [(one + two + three) / 3 for one, two, three in zip(*by_face, strict=True)]


def _draw(hands: Sequence[Prospect], odds_by_pair: Sequence[Sequence[float]]) -> list[Prospect]:
    """From the prospects of each hand to those of each pair that waits for its third card."""
    return [
        p * hands[a] + q * hands[b] + r * hands[c] + s * hands[d] + t * hands[e]
        for (a, b, c, d, e), (p, q, r, s, t) in zip(_DRAWN, odds_by_pair, strict=True)
    ]


@cache
def sector_counts(track: str) -> tuple[dict[str, int], dict[str, int]]:
    """How many gold sectors, and how many obstacles, ask for each symbol."""
    sectors = SPINNERS[track]
    return (
        {symbol: sectors.count(Sector(True, symbol)) for symbol in SYMBOLS},
        {symbol: sectors.count(Sector(False, symbol)) for symbol in SYMBOLS},
    )


def _spin(
    track: str, lay_any: bool, rows: Sequence[Row], lives: int, stake: float
) -> list[Prospect]:
    """Each hand's prospects before the spin. This is `after_laying` unrolled, for speed."""
    golds, obstacles = sector_counts(track)
    all_golds, all_obstacles = sum(golds.values()), sum(obstacles.values())
    safe, hurt = rows[lives], rows[lives - 1]
    safe_worth = [prospect.real + stake * prospect.imag for prospect in safe]
    hurt_worth = [prospect.real + stake * prospect.imag for prospect in hurt]
    hands = []
    for pairs in _KEPT:
        best_safe = best_hurt = -1
        for pair in pairs.values():
            if best_safe < 0 or safe_worth[pair] > safe_worth[best_safe]:
                best_safe = pair
            if best_hurt < 0 or hurt_worth[pair] > hurt_worth[best_hurt]:
                best_hurt = pair
        # First as if no card fitted any sector; then put right the sectors that one does fit.
        missed, hit = safe[best_safe], hurt[best_hurt]
        total = all_golds * missed + all_obstacles * hit
        for card, pair in pairs.items():
            fitted = safe[pair]
            if not lay_any or safe_worth[pair] + fitted.imag >= safe_worth[best_safe]:
                total += golds[card] * (fitted + fitted.imag - missed)
            if not lay_any or safe_worth[pair] >= hurt_worth[best_hurt]:
                total += obstacles[card] * (fitted - hit)
        hands.append(total / len(SECTORS))
    return hands
