"""A quick game: few tiles, a new forest, and a race or a day that fits its players."""

from collections.abc import Sequence

from burrow.core.box import BoxData
from burrow.core.game import LEVELS
from burrow.core.quick import AGES, LEVEL_FOR_AGE, MOST_LEAN_ALONE, Quick, Suggestion, Wish
from burrow.games.dachs import minutes
from burrow.games.dachs.bots import fitted
from burrow.games.dachs.components import FULL_TARGETS, MOST_DAYLIGHT, SHORT_TARGET
from burrow.games.dachs.new_box import new_box
from burrow.games.dachs.quick_table import SIZES, SIZES_FOR_AGE, Form

LEAN = 0.1  # of a target, for each step at a table of several people
LEAN_ALONE = 0.035  # of the finish line, so that a game stays about as long for any child
LEVEL_STEP = 1.22  # how much longer each level remembers than the one below
STEEPNESS = 1.5  # more daylight is worth more than its share of points, since misses come early
LEAST_TARGET = 2

CLEARINGS = {2: 16, 3: 18, 4: 20}
CLEARINGS_TOGETHER = 18
MOST_CLEARINGS = 20
HIGHEST_NUMBER = 3
TURNS = {2: 19, 3: 21, 4: 24}  # in a usual game
TURNS_TOGETHER = 18


def plan(wish: Wish) -> Suggestion:
    """The youngest person decides the tiles, and the computers are fitted to keep her pace."""
    players, youngest = len(wish.seats), _youngest(wish.seats)
    sizes = SIZES_FOR_AGE[youngest]
    size = SIZES[sizes[min(wish.growth, len(sizes) - 1)]]
    ages = [seat if seat in AGES else youngest for seat in wish.seats]
    forms = [size.forms[age] for age in ages]
    clearings = CLEARINGS_TOGETHER if wish.together else CLEARINGS[players]
    box = wish.box or new_box(
        size.tiles, min(MOST_CLEARINGS, clearings + wish.growth), HIGHEST_NUMBER, wish.seed
    )
    options, turns = _one_side(wish, ages, forms, box) if wish.together else _race(wish, forms)
    strengths = [_strength(wish, seat, youngest, size.forms[youngest]) for seat in wish.seats]
    length = minutes.of_game(wish.seats, turns / players, [form.flips for form in forms])
    return Suggestion(options, box, length, strengths)


def _youngest(seats: Sequence[str]) -> str:
    """Among computers alone, a level counts as the age that it is offered to."""
    ages = [age for age in AGES if age in seats]
    return [*ages, *(age for age in AGES if LEVEL_FOR_AGE[age] in seats), AGES[-1]][0]


def _lean_alone(wish: Wish) -> int:
    people = (steps for steps, seat in zip(wish.lean, wish.seats, strict=True) if seat in AGES)
    return next(people) if wish.alone else 0


def _leans_at_a_table(wish: Wish) -> list[int]:
    """If the youngest is held back, so are the computers: none has a head start on a child."""
    seats, youngest = list(zip(wish.seats, wish.lean, strict=True)), _youngest(wish.seats)
    hers = min([0, *(steps for seat, steps in seats if seat == youngest)])
    return [steps if seat in AGES else hers for seat, steps in seats]


def _strength(wish: Wish, seat: str, youngest: str, form: Form) -> int:
    """The last step down leaves next to no memory, and the last step up one that lasts a game."""
    if seat in AGES:
        return 0
    lean, levels_up = _lean_alone(wish), LEVELS.index(seat) - LEVELS.index(LEVEL_FOR_AGE[youngest])
    share = 1 - abs(lean) / (MOST_LEAN_ALONE + 1)
    strength = form.strength * LEVEL_STEP**levels_up * (share if lean > 0 else 1 / share)
    return max(1, min(fitted.STRONGEST, round(strength)))


def _race(wish: Wish, forms: Sequence[Form]) -> tuple[dict[str, str], float]:
    """The seat plays no part: who starts has a turn more, but shows the others a tile."""
    players = len(forms)
    even = [form.targets[players - 2] for form in forms]
    if wish.alone:
        targets = [round(even[0] * (1 - LEAN_ALONE * _lean_alone(wish)))] * players
    else:
        leaning = zip(even, _leans_at_a_table(wish), strict=True)
        targets = [target - steps * max(1, round(LEAN * target)) for target, steps in leaning]
    usual, chosen = max(targets), wish.options.get("target", "")
    if chosen[:1].isdigit():
        targets = [int(target) for target in chosen.split(",")]
    else:
        # A good memory pays only once tiles have been seen, so a short race needs less head start.
        finish = _finish(wish, usual)
        scale = min(finish / usual, (finish / usual) ** 1.5)
        targets = [max(LEAST_TARGET, finish - round(scale * (usual - it))) for it in targets]
    target = ",".join(map(str, targets)) if len(set(targets)) > 1 else str(targets[0])
    # With `repair`, passing alone gains nothing.
    return {"pass": "repair", "target": target}, TURNS[players] * max(targets) / usual


def _finish(wish: Wish, usual: int) -> int:
    """Where the game ends, if a house rule names its length."""
    match wish.options.get("target"):
        case None:
            return usual
        case "short":
            return min(usual, SHORT_TARGET)
        case "full":
            return FULL_TARGETS[len(wish.seats)]
        case numbers:
            return max(map(int, numbers.split(",")))


def _one_side(
    wish: Wish, ages: Sequence[str], forms: Sequence[Form], box: BoxData
) -> tuple[dict[str, str], float]:
    basket = sum(form.basket for form in forms) / len(forms)
    daylight = sum(form.daylight for form in forms) / len(forms)
    steps, turns = round(daylight), TURNS_TOGETHER
    # Daylight comes in whole steps, so the target makes up for the rounding.
    target = round(basket * (steps / daylight) ** STEEPNESS)
    if wish.box or "target" in wish.options:
        from burrow.games.dachs.trial_games import Trials  # most games need not wait for this

        trials = Trials(ages, wish.options, box)
        target = _finish(wish, trials.usual_points(turns) if wish.box else target)
        steps, turns = trials.usual_day(target)
    steps += any(seat not in AGES for seat in wish.seats)  # a computer is a little the weaker
    steps += round(sum(wish.lean) / len(wish.lean))
    chosen = wish.options.get("together", "off")
    day = str(max(1, min(MOST_DAYLIGHT, steps))) if chosen == "off" else chosen
    return {"target": str(target), "together": day}, turns


QUICK = Quick(
    plan,
    minutes.by_the_rulebook,
    adapts=("target", "together"),
    fitted=fitted.strategy,
)
