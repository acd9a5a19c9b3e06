"""Games of every kind, and moments of every kind from them, for the conformance suite."""

from collections import defaultdict
from functools import cache
from random import Random

import burrow
from burrow.core.scene import COLOURS, Stage
from burrow.core.setup import find_game
from burrow.play.history import History
from support.boxes import extreme_boxes, random_box
from support.records import play_on

SIZES = [(360, 588), (640, 312), (390, 792), (844, 342), (820, 1116), (1440, 840)]
SIZE = SIZES[2]
LONGEST = 500  # actions; a game with an odd box need not end


def house_rules(game, players):
    def unusual(option):
        if option.numbers and not option.number_for_all:
            least, most = option.numbers
            return ",".join(map(str, (most, least, (least + most) // 3, least + 1)[:players]))
        return "1" if option.takes_seats else option.values[-1]

    return {option.name: unusual(option) for option in game.options}


def setups(name):
    """(players, options, box): by the rulebook, with every house rule, and with odd boxes."""
    game = find_game(name)
    for players in game.players:
        yield players, {}, None
        yield players, house_rules(game, players), None
    boxes = [*extreme_boxes(name).values(), *(random_box(name, n) for n in range(2))]
    for number, box in enumerate(filter(None, boxes)):
        players = game.players[number % len(game.players)]
        yield players, house_rules(game, players) if number % 2 else {}, box
    for option in (option for option in game.options if option.one_side):
        yield 1, {option.name: "3"}, None
        yield game.players[-1], {option.name: "99"}, boxes[0]


@cache
def histories(name):
    matches = (
        (burrow.new_match(name, players, seed, options, box), LONGEST if box else 20_000)
        for seed, (players, options, box) in enumerate(setups(name))
    )
    return [History(play_on(match, match.seed, most)) for match, most in matches]


@cache
def moments(name):
    """(players, state, event): a few of each kind from each game. At rest there is no event."""
    chosen = []
    for history in histories(name):
        kinds = defaultdict(list)
        for state in map(history.state_at, history.stops()):
            verbs = frozenset(action.split()[0] for action in history.game.rules.actions(state))
            kinds[verbs].append((history.match.players, state, None))
        for event in (event for step in history.steps for event in step.events):
            if history.game.scene.tell(event):
                kinds[type(event)].append((history.match.players, event.state, event))
        for alike in kinds.values():
            chosen += Random(1).sample(alike, min(4, len(alike)))
    return chosen


def stage(players, viewers=None, size=SIZE, secrets=False):
    viewers = range(players) if viewers is None else viewers
    return Stage(*size, tuple(COLOURS)[:players], tuple(viewers), secrets)
