"""The table of Hallo Dachs!: what it shows, when, and for how long."""

import math
from functools import cache
from itertools import combinations, islice, pairwise, product

import pytest

import burrow
from burrow.core.match import with_moves
from burrow.core.scene import COLOURS, TARGET, Stage
from burrow.core.timeline import Timeline, walk
from burrow.games.dachs import GAME, events, guide, scene
from burrow.games.dachs.scene import scenery
from burrow.games.dachs.scene.layout import layout
from burrow.play.history import History
from burrow.play.session import Session
from burrow.table.frames import LOOK_MS, duration
from burrow.table.game_table import lay
from sitebuild.site import headless_table
from support.boxes import extreme_boxes, some_boxes
from support.records import play_on

PHONE = (360, 588)
SIZES = [PHONE, (640, 312), (820, 1110), (1440, 830)]
# The lesson's deal, with the pawns on two 1-tokens. The token on clearing 6 is worth 2 points.
DEALT = [*(beat.move for beat in guide.LESSON.script[:2]), "place 6", "place 17"]
WANTS_A_STRAWBERRY = [*DEALT, "go 6", "roll", "die 2"]
STRAWBERRY, SNAIL, RUBBISH = 8, 7, 1


def after(moves, options=None):
    return with_moves(burrow.new_match("dachs", 2, 1, options), moves)


def stage(players=2, size=PHONE):
    return Stage(*size, tuple(COLOURS)[:players], tuple(range(players)))


def table_for(match):
    table = lay(Session(headless_table.seated(match, ["human"] * match.players)), PHONE)
    table.open()
    return table


def frames_of(match, action):
    """By the kind of their event; the last is the table at rest."""
    table, frames = table_for(match), {}
    frame = table.play(action)
    while table.event:
        frames[type(table.event)] = frame
        frame = table.advance()
    return frames | {None: frame}


def pictures(items):
    return [part["picture"] for item in walk(items) for part in item["parts"] if "picture" in part]


def named(frame, name):
    return next(item for item in walk(frame["items"]) if item["id"] == name)


def texts(item):
    return [part["text"] for part in item["parts"] if "text" in part]


def seen_at(frame, time):
    """For each item in view: its parts, and the move that each of its channels is making."""
    script, seen = frame["timeline"], {}
    for item in walk([*frame["items"], *(prop.item for prop in script["props"])]):
        spans = [s for s in script["spans"] if s.item == item["id"] and s.start <= time < s.end]
        parts = spans[-1].parts if spans else item["parts"]
        moves = [
            (track.channel, start, end)
            for track in script["tracks"]
            if track.item == item["id"]
            for start, end in pairwise(track.keys)
            if start[0] <= time < end[0] and start[1] != end[1]
        ]
        if parts is not None:
            seen[item["id"]] = parts, sorted(moves, key=str)
    return seen


def told(frame):
    return next(cue["at"] for cue in frame["timeline"]["cues"] if cue.get("outcome"))


def turning(place, options=None):
    return frames_of(after(WANTS_A_STRAWBERRY, options), f"flip {place}")


@cache
def ending(options, box=None, seed=1):
    match = burrow.new_match("dachs", 2, seed, dict(options), box and extreme_boxes("dachs")[box])
    return History(play_on(match, seed, 5000)).state


# Suspense, and the look


def test_the_badger_does_not_know_a_tile_before_it_has_turned():
    tiles = DEALT[1].split()
    frames = []
    for other in (STRAWBERRY, SNAIL, RUBBISH):
        dealt = list(tiles)
        dealt[1], dealt[other + 1] = dealt[other + 1], dealt[1]
        match = after([DEALT[0], " ".join(dealt), *WANTS_A_STRAWBERRY[2:]])
        frames.append(next(iter(frames_of(match, "flip 0").items())))
    assert [kind for kind, _ in frames] == [events.Found, events.Missed, events.MetRubbish]
    (seen,) = {told(frame) for _, frame in frames}
    for time in range(0, seen, 20):
        first, *others = (seen_at(frame, time) for _, frame in frames)
        if time >= seen / 2:  # its face is coming into view
            for moment in (first, *others):
                del moment["tile-0"]
        assert others == [first, first], time


def test_the_badger_thinks_of_the_food_only_when_the_die_has_landed():
    frame = frames_of(after([*DEALT, "go 6"]), "roll")[events.Rolled]
    food = named(frame, "close-die")["parts"][-1]["picture"]
    before, then = (seen_at(frame, told(frame) + ms)["close-wish"][0] for ms in (-1, 0))
    assert [parts[0]["picture"] for parts in (before, then)] == ["dachs/wonder", food]


@pytest.mark.parametrize(("place", "face"), [(SNAIL, "dachs/snail"), (RUBBISH, "dachs/rubbish")])
def test_a_wrong_tile_lies_face_up_and_still_for_the_whole_look(place, face):
    frame, following, *_ = turning(place).values()
    assert duration(frame) - told(frame) == LOOK_MS
    for time in range(told(frame), told(frame) + LOOK_MS, 50):
        parts, moves = seen_at(frame, time)[f"tile-{place}"]
        assert face in [part["picture"] for part in parts]
        assert not moves
    assert face not in pictures(it for it in following["items"] if it["id"].startswith("tile-"))


def test_a_pass_and_a_computers_miss_are_brisk():
    match = headless_table.seated(burrow.new_match("dachs", 2, 1), ["human", "easy"])
    waits, time, shown = [], 0, []
    for frame, table in islice(headless_table.play_through(match, people="passer"), 120):
        time += duration(frame)
        shown += [type(table.event)] if table.event else []
        if frame["next"] == "person":
            if shown[:1] == [events.Passed] and shown[2:] == [events.Rolled, events.Missed]:
                waits.append(time)
            time, shown = 0, []
    assert 0 < max(waits) <= 7300


# Stills


def test_each_outcome_has_a_face_of_its_own():
    frames = turning(STRAWBERRY) | turning(SNAIL) | turning(RUBBISH)
    frames |= frames_of(after(DEALT), "pass")
    faces = {tuple(pictures([named(frame, "badger-head")])) for frame in frames.values()}
    assert len(faces) == len(frames) == 7


def test_a_won_token_shows_its_points_and_they_are_counted_once():
    frames = turning(STRAWBERRY)
    assert pictures([named(frames[events.Won], "close-token")]).count("dachs/point") == 2
    assert [texts(named(frame, "player-0")) for frame in frames.values()] == [
        ["0 / 25"],
        ["2 / 25"],
        ["2 / 25"],
    ]


def test_a_target_each_is_shown_as_one_race_with_a_head_start():
    match = after([*DEALT, "pass", "pass"], {"target": "4,8"})
    cards = [named(table_for(match).resize(PHONE), f"player-{seat}") for seat in (0, 1)]
    assert [texts(card) for card in cards] == [["5 / 8"], ["1 / 8"]]
    bars = [[part for part in card["parts"] if part.get("radius") == 1] for card in cards]
    shares = [[part["box"].w / way["box"].w for part in filled] for way, *filled in bars]
    assert shares == [pytest.approx([5 / 8, 4 / 8], abs=0.01), pytest.approx([1 / 8], abs=0.06)]
    assert [it.args for it in cards[0]["label"][:2]] == [
        {"who": 0, "points": 5, "target": 8},
        {"points": 4},
    ]


@pytest.mark.parametrize("target", ["4,9", "9,4", "30,60"])
def test_whoever_wins_is_shown_with_the_most_points(target):
    for seed in range(10):
        state = ending((("target", target), ("pass", "repair")), "smallest", seed)
        assert GAME.standings(state)[state.winner] == max(GAME.standings(state))
        assert scene.prompt(state).message.args == {"who": state.winner}


def test_together_a_miss_sinks_the_sun_and_the_last_brings_bedtime():
    frames = turning(SNAIL, {"together": "2"})
    before, sunk = (
        named(frames[kind], "close-sun") for kind in (events.Missed, events.DaylightUsed)
    )
    assert sunk["box"].y > before["box"].y
    assert "dachs/yes" not in pictures(frames[events.DaylightUsed]["items"])
    night = turning(SNAIL, {"together": "1"})
    assert list(night) == [events.Missed, events.NightFell, None]
    assert {"dachs/moon", "dachs/badger-quilt"} <= set(pictures(night[None]["items"]))


def test_the_preview_names_its_tiles_for_a_screen_reader():
    history = History(after(DEALT, {"preview": "on"}))
    labels = scene.tell(history.steps[-1].events[-1]).more
    assert [food.args["food"] for _, food in labels] == DEALT[1].split()[1:7]


@pytest.mark.parametrize(
    ("options", "box", "prompt"),
    [
        ({"target": "3"}, "smallest", "dachs-winner"),
        ({"target": "999", "pass": "repair"}, "smallest", "dachs-nearest"),
        ({"target": "3", "together": "99"}, "smallest", "dachs-basket-full"),
        ({"target": "999", "together": "99"}, "smallest", "dachs-all-found"),
        ({"together": "1"}, None, "dachs-good-night"),
    ],
)
def test_the_ending_says_why_the_game_is_over(options, box, prompt):
    assert scene.prompt(ending(tuple(options.items()), box)).message.id == prompt


def test_any_scene_can_follow_any_other_as_after_a_jump():
    options = {"preview": "on", "together": "3"}
    box = extreme_boxes("dachs")["smallest"]
    matches = (
        burrow.new_match("dachs", 2, 1, options),
        burrow.new_match("dachs", 2, 2, {"target": "99", "pass": "repair"}, box),
        burrow.new_match("dachs", 2, 3, {"target": "4"}),
    )
    for match in matches:
        history = History(play_on(match, 1, 2000))
        moments = {s.phase: (s, None) for s in map(history.state_at, reversed(history.stops()))}
        moments |= {type(e): (e.state, e) for step in history.steps for e in step.events}
        for old, new in product(moments.values(), repeat=2):
            timeline = Timeline(scene.items(*old, stage()), scene.items(*new, stage()))
            scene.direct(timeline, *new, stage())
            script = timeline.script()
            there = walk([*timeline.after.values(), *(prop.item for prop in script["props"])])
            assert {track.item for track in script["tracks"]} <= {item["id"] for item in there}


# Any box


@pytest.mark.parametrize("size", SIZES, ids="{0[0]}x{0[1]}".format)
def test_tiles_lie_in_the_rows_and_columns_of_their_box(size):
    for name, box in some_boxes("dachs", 8).items():
        state = History(burrow.new_match("dachs", 4, 1, box=box)).state
        plan = layout(state, stage(4, size))
        rows, columns = (sorted({tile[axis] for tile in plan.tiles}) for axis in (1, 0))
        places = [(rows.index(tile.y), columns.index(tile.x)) for tile in plan.tiles]
        assert places == [divmod(n, state.box.columns) for n in range(state.box.places)], name
        assert min(math.dist(a[:2], b[:2]) for a, b in combinations(plan.tiles, 2)) >= TARGET, name


def test_nothing_is_planted_on_a_clearing():
    for name, box in some_boxes("dachs", 8).items():
        state = History(burrow.new_match("dachs", 2, 1, box=box)).state
        forest = layout(state, stage()).forest
        for plant in scenery.plants(forest, state.box.paths):
            nearest = min(math.dist(plant.box.centre, at) for at in forest.clearings)
            assert nearest > forest.tokens[0].w / 2, name


# Waiting


def poked(state, point):
    items = scene.items(state, None, stage())
    timeline = Timeline(items, items)
    scene.poke(timeline, state, stage(), point)
    return timeline.script()


@pytest.mark.parametrize("moves", [DEALT[:2], DEALT, WANTS_A_STRAWBERRY], ids=len)
def test_every_poke_is_answered(moves):
    state = History(after(moves)).state
    for cell in stage().box.grid(12, 20):
        script = poked(state, cell.centre)
        assert script["tracks"], cell
        assert any("sound" in cue for cue in script["cues"]), cell


def test_a_frog_lives_in_the_pond():
    state = History(after(DEALT)).state
    plants = scenery.plants(layout(state, stage()).forest, state.box.paths)
    (pond,) = (plant.box for plant in plants if plant.kind == "pond")
    assert "dachs/frog" in pictures(prop.item for prop in poked(state, pond.centre)["props"])


def test_fidgets_are_short_and_varied():
    table = table_for(after(DEALT))
    scripts = [table.fidget(count)["timeline"] for count in range(1, 7)]
    assert max(script["length"] for script in scripts) <= 2000
    assert len({str(script) for script in scripts}) == 6


# The rules pages


def rules_for(options, box=None):
    state = History(burrow.new_match("dachs", 2, 1, options, box)).state
    return {page.message.id.removeprefix("dachs-rules-"): page for page in GAME.guide(state)}


def test_the_rules_give_the_target_in_force():
    rulebook, lesson = rules_for({})["goal"], rules_for(guide.LESSON.options)["goal"]
    assert (rulebook.message.args, rulebook.source) == ({"target": 25}, "rulebook")
    assert (lesson.message.args, lesson.source) == ({"target": 9}, "house")
    uneven = rules_for({"target": "14,6"})
    assert uneven["goal"].message.args == {"target": 14}
    assert uneven["head-start"].message.args == {"who": 1, "points": 8}


def test_the_rules_leave_out_what_this_game_has_not():
    rulebook = set(rules_for({}))
    together = set(rules_for({"together": "5"}, extreme_boxes("dachs")["smallest"]))
    assert rulebook - together == {"goal", "rubbish", "pass", "ruling-pass"}
    assert together - rulebook == {"goal-together", "daylight", "last-token-together"}


def test_the_lesson_shows_each_cost_just_before_it_says_so():
    script = guide.LESSON.script
    steps = History(after([beat.move for beat in script], guide.LESSON.options)).steps
    before = {beat.ask: step.events[-1:] for beat, step in zip(script[1:], steps, strict=False)}
    assert isinstance(*before["dachs-lesson-walk"], events.Missed)
    assert before["dachs-lesson-last"][0].lost == 1
