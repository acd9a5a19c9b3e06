"""What every registered game must show at each kind of moment."""

import json
from functools import cache
from itertools import combinations, islice
from random import Random

import pytest
from fluent.runtime import FluentBundle, FluentResource

import burrow
from burrow.core.scene import Rect, around
from burrow.core.setup import find_game, game_names
from burrow.core.timeline import walk
from burrow.play.history import Place
from burrow.table.lesson_table import LessonTable
from sitebuild.project import no_such
from sitebuild.site import headless_table, name_checks, pictures, words
from support.moments import SIZE, SIZES, histories, moments, setups, stage

TARGET = 44
SLACK = 0.01  # of a pixel, for rounding
LESSONS = ("lesson", "quick_lesson")
every_game = pytest.mark.parametrize("game", game_names())


@cache
def takes(name):
    """The frames of a person's game against computers, each with what it does while it waits."""
    found = []
    every = list(setups(name))
    for seed, (players, options, box) in enumerate(every[1::3] if len(every) > 6 else every):
        match = burrow.new_match(name, players, seed, options, box)
        headless_table.seated(match, ["human", "easy", "expert", "human"][:players])
        if seed % 2:
            match.meta["quick"] = {"options": {}}
        size, random = SIZES[seed % len(SIZES)], Random(seed)
        for frame, table in islice(headless_table.play_through(match, size, "hard"), 250):
            shots = [frame]
            if frame["next"] == "person":
                spot = (random.random() * size[0], random.random() * size[1])
                shots += [table.fidget(1), table.fidget(2), table.poke(spot)]
            found.append((frame, shots, table.event))
    return found


@cache
def scenes(name):
    """The items of every moment, for one person, for several and with the secrets shown."""
    scene = find_game(name).scene
    return [
        scene.items(state, event, where)
        for players, state, event in moments(name)
        for where in (
            stage(players, [0]),
            stage(players, size=SIZES[-1]),
            stage(players, secrets=True),
        )
    ]


@cache
def backdrops(name):
    scene = find_game(name).scene
    return [
        scene.backdrop(history.state, stage(history.match.players, size=size)).items
        for history in histories(name)
        for size in (SIZES[0], SIZES[1], SIZES[-1])
    ]


@cache
def captions(name):
    game, found = find_game(name), []
    for history in histories(name):
        found += [game.scene.prompt(history.state_at(stop)) for stop in history.stops()]
        found += [told.caption for told in history.told(Place(0))]
        if game.fate and history.match.result:
            found += [game.fate(history.state, seat) for seat in range(history.match.players)]
    return list(filter(None, found))


@cache
def pages(name):
    guide = find_game(name).guide
    return [page for history in histories(name) for page in guide(history.state)] if guide else []


@cache
def remarks(name):
    ended = (history for history in histories(name) if history.match.result)
    reviews = (h.review(seat) for h in ended for seat in range(h.match.players))
    return [remark for review in reviews for remark in (review.kind, *review.details)]


@cache
def hints(name):
    game = find_game(name)
    seats = ((s, game.rules.to_move(s)) for _, s, event in moments(name) if not event)
    views = [game.view(state, seat) for state, seat in seats if seat is not None and game.hints]
    return [hint for view in views for hint in game.hints(view)]


# What can be tapped


@every_game
def test_the_legal_actions_are_offered_at_rest_and_nothing_during_an_event(game):
    found = find_game(game)
    for players, state, event in moments(game):
        for viewers in (range(players), [found.rules.to_move(state) or 0]):
            items = found.scene.items(state, event, stage(players, viewers))
            tappable = [item for item in items if "action" in item or "refusal" in item]
            legal = set() if event else set(found.rules.actions(state))
            assert {item["action"] for item in items if "action" in item} == legal
            assert all(item["label"] for item in tappable)
            assert legal or not tappable


@every_game
def test_the_page_is_offered_actions_only_when_a_person_must_act(game):
    match = burrow.new_match(game, find_game(game).players[0], 5)
    headless_table.seated(match, ["human", "easy", "easy", "easy"][: match.players])
    for frame, _ in islice(headless_table.play_through(match), 200):
        offered = {target["action"] for target in frame["targets"]} - {None}
        if frame["next"] != "scene":
            assert frame["next"] == {0: "person", None: "over"}.get(match.to_move, "computer")
        assert offered == (set(match.legal_actions()) if frame["next"] == "person" else set())


@every_game
def test_after_the_second_idle_moment_the_hand_points_at_a_legal_move(game):
    for frame, shots, _ in takes(game):
        if frame["next"] == "person":
            (pointed,) = (item["points"] for item in shots[2]["items"] if "points" in item)
            assert pointed in {target["id"] for target in frame["targets"] if target["action"]}


def overlap(one, other):
    across = min(one.x + one.w, other.x + other.w) - max(one.x, other.x)
    down = min(one.y + one.h, other.y + other.h) - max(one.y, other.y)
    return min(across, down) > SLACK


@every_game
@pytest.mark.parametrize("size", SIZES, ids="{0[0]}x{0[1]}".format)
def test_targets_of_44_pixels_are_apart_and_on_the_board(game, size):
    found, board, faults = find_game(game), Rect(0, 0, *size).inset(-SLACK), set()
    for history in histories(game):
        # A box may crowd more clearings into a forest than a phone has room for.
        roomy = history.match.box == burrow.new_match(game, found.players[0]).box
        where = stage(history.match.players, size=size)
        dock = found.scene.backdrop(history.state, where).dock
        assert not dock or (min(dock[2:]) >= TARGET and max(dock[2:]) >= 2 * TARGET)
        by_actions = {found.rules.actions(s): s for s in map(history.state_at, history.stops())}
        for state in by_actions.values():
            targets = {"dock": dock} if dock else {}
            for item in found.scene.items(state, None, where):
                if "action" in item or "refusal" in item:
                    box = item["box"]
                    targets[item["id"]] = around(box.centre, max(box.w, TARGET), max(box.h, TARGET))
            for name, box in targets.items():
                if not (board.contains(box.at(0, 0)) and board.contains(box.at(1, 1))):
                    faults.add(f"{name} leaves the board")
            for one, other in combinations(targets, 2):
                small = 1 if roomy else 0.5
                if overlap(targets[one].scaled(small), targets[other].scaled(small)):
                    faults.add(f"{one} overlaps {other}")
    assert sorted(faults) == []


# What is drawn and said


@every_game
def test_item_ids_are_unique_and_items_are_json(game):
    for items in scenes(game) + backdrops(game):
        ids = [item["id"] for item in walk(items)]
        assert len(set(ids)) == len(ids), sorted(name for name in ids if ids.count(name) > 1)
        assert all(min(item["box"][2:]) > 0 for item in items)
    json.dumps(scenes(game)[::10] + backdrops(game), allow_nan=False)


@every_game
def test_a_timeline_moves_only_what_is_on_the_table(game):
    for _, shots, _ in takes(game):
        for shot in shots:
            script = shot["timeline"]
            ids = [it["id"] for it in walk([*shot["items"], *(p.item for p in script["props"])])]
            assert len(set(ids)) == len(ids), [name for name in ids if ids.count(name) > 1]
            assert {entry.item for entry in (*script["tracks"], *script["spans"])} <= set(ids)
            assert {prop.below for prop in script["props"]} <= {None, *ids}
            assert 0 <= script["length"] <= 6000
            for _, channel, keys in script["tracks"]:
                assert all(isinstance(key[1], Rect) == (channel == "box") for key in keys)
            json.dumps(script, allow_nan=False)


@every_game
def test_no_word_or_tune_comes_before_the_outcome(game):
    verdicts = {"good", "prize", "win", "nope", "munch", "sneeze", "coins", "lullaby"}
    for frame, _, event in takes(game):
        cues = frame["timeline"]["cues"]
        outcomes = [cue["at"] for cue in cues if cue.get("outcome")]
        assert len(outcomes) == bool(event)
        for cue in cues if event and event.reveals else ():
            if "line" in cue or "voice" in cue:
                assert cue["at"] >= outcomes[0]
            if cue.get("sound") in verdicts:
                assert cue["at"] >= outcomes[0] - 250, (type(event), cue)


@every_game
def test_every_picture_sound_shape_and_message_exists(game):
    played = [shots for _, shots, _ in takes(game)]
    shown = [find(game) for find in (scenes, backdrops, captions, remarks, pages, hints)]
    name_checks.check(find_game(game), [played, shown])
    assert all(pictures.svg(name) for name in pictures.usable_by(find_game(game)))


@cache
def bundle(language):
    loaded = FluentBundle([language], use_isolating=False)
    loaded.add_resource(FluentResource(words.text(language)))
    return loaded


@cache
def messages(name):
    said = [thing.message for thing in (*captions(name), *remarks(name), *pages(name))]
    for told in captions(name):
        said += filter(None, (told.short, told.voice, *(p for label in told.more for p in label)))
    cues = (
        cue for _, shots, _ in takes(name) for shot in shots for cue in shot["timeline"]["cues"]
    )
    said += [cue["voice"] for cue in cues if "voice" in cue]
    said += [hint.reason for hint in hints(name)]
    for item in (item for items in scenes(name) for item in items):
        said += [*item.get("label", ()), *item.get("details", ())]
        said += [item["refusal"]] if "refusal" in item else []
    lessons = filter(None, (find_game(name).lesson, find_game(name).quick_lesson))
    plain = [beat.ask for lesson in lessons for beat in lesson.script if beat.ask]
    return {(id_, tuple(args.items())) for id_, args in said} | {(id_, ()) for id_ in plain}


@every_game
@pytest.mark.parametrize("language", words.languages())
def test_every_message_formats(game, language):
    fluent = bundle(language)
    for message_id, pairs in messages(game):
        arguments = dict(pairs)
        if "who" in arguments:
            arguments["who"] = ("Ada", "Ben", "Cleo", "Dan")[arguments["who"]]
        assert fluent.has_message(message_id), no_such("message", message_id, words.ids())
        text, errors = fluent.format_pattern(fluent.get_message(message_id).value, arguments)
        assert text.strip()
        assert not errors, (message_id, arguments)


@pytest.mark.parametrize(
    ("game", "kind"),
    [(name, kind) for name in game_names() for kind in LESSONS if getattr(find_game(name), kind)],
)
@pytest.mark.parametrize("choice", range(3))
def test_the_lesson_plays_to_a_win_whatever_it_lets_the_learner_choose(game, kind, choice):
    found, asked = find_game(game), []
    table = LessonTable(found, SIZE, 0, kind == "quick_lesson")
    frame = table.open()
    while frame["next"] != "over":
        if frame["next"] == "scene":
            frame = table.advance()
            continue
        asked.append(frame["line"]["message"].id)
        with pytest.raises(burrow.IllegalMove):
            table.play("something else")
        offered = sorted({target["action"] for target in frame["targets"]} - {None})
        frame = table.play(offered[choice % len(offered)])
    assert asked == [beat.ask for beat in getattr(found, kind).script if beat.ask]
    assert table.history.match.result.winner == 0
