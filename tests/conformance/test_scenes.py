"""What every registered game must show, and keep from showing, at each kind of moment."""

import json
import re
from collections import defaultdict
from functools import cache
from itertools import combinations, product
from pathlib import Path
from random import Random

import pytest
from fluent.runtime import FluentBundle, FluentResource

import burrow
from burrow.core.history import History
from burrow.core.scene import COLOURS, Box, Stage, around
from burrow.core.setup import find_game, game_folder, game_names
from sitebuild import pictures, words
from sitebuild.project import PACKAGE, ROOT
from support.page import SIZE, Refused, ask, offered, open_game, play, seated, watch
from support.particulars import PARTICULARS
from support.records import finished

SIZES = [(360, 588), (640, 312), (390, 792), (844, 342), (820, 1116), (1440, 840)]
TARGET = 44
SLACK = 0.01  # of a pixel, for rounding
every_game = pytest.mark.parametrize("game", game_names())


@cache
def histories(name):
    """Random games for each number of players, by the rulebook and with every house rule."""
    game = find_game(name)
    house = {o.name: "1" if o.takes_seats else o.values[-1] for o in game.options}
    setups = enumerate(product(game.players, ({}, house)))
    return [History(finished(name, players, seed, options)) for seed, (players, options) in setups]


@cache
def moments(name):
    """(players, state, event): a dozen of each kind from each game. At rest there is no event."""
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
            chosen += Random(1).sample(alike, min(12, len(alike)))
    return chosen


def stage(players, viewers=None, size=SIZE, secrets=False):
    viewers = range(players) if viewers is None else viewers
    return Stage(*size, tuple(COLOURS)[:players], tuple(viewers), secrets)


def audiences(players):
    """Nobody, each seat alone, two seats, and all."""
    return {(), *((seat,) for seat in range(players)), (0, players - 1), tuple(range(players))}


def caption(game, state, event):
    return game.scene.tell(event._replace(state=state)) if event else game.scene.prompt(state)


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
    game = find_game(name)
    return [game.scene.backdrop(stage(n, size=size)).items for n in game.players for size in SIZES]


@cache
def captions(name):
    game = find_game(name)
    prompts = [game.scene.prompt(h.state_at(stop)) for h in histories(name) for stop in h.stops()]
    return prompts + [told for h in histories(name) for _, told in h.story(h.steps)]


@cache
def remarks(name):
    reviews = (h.review(seat) for h in histories(name) for seat in range(h.match.players))
    return [remark for review in reviews for remark in review.remarks]


@cache
def hints(name):
    game = find_game(name)
    seats = ((s, game.rules.to_move(s)) for _, s, event in moments(name) if not event)
    views = [game.view(state, seat) for state, seat in seats if seat is not None and game.hints]
    return [hint for view in views for hint in game.hints(view)]


# Secrets


@every_game
def test_changing_a_secret_changes_no_view_or_hint(game):
    found, random = find_game(game), Random(2)
    for players, state, event in moments(game):
        for seat in () if event else range(players):
            other = PARTICULARS[game].unseen(state, seat, random)
            view, other_view = found.view(state, seat), found.view(other, seat)
            assert view == other_view
            assert repr(view) == repr(other_view)
            if found.hints and view.actions:
                assert found.hints(view) == found.hints(other_view)


@every_game
def test_changing_a_secret_changes_no_scene_or_caption(game):
    found, random = find_game(game), Random(3)
    for players, state, event in moments(game):
        for viewers in audiences(players):
            other = PARTICULARS[game].hidden(state, event, viewers, random)
            other_event = event and event._replace(state=other)
            where = stage(players, viewers, random.choice([SIZES[0], SIZES[-1]]))
            items = found.scene.items(state, event, where)
            assert items == found.scene.items(other, other_event, where)
            assert caption(found, state, event) == caption(found, other, event)


@pytest.mark.parametrize("game", ["dachs", "hugo"])
def test_those_changes_do_show_in_a_replay_with_the_secrets(game):
    history, scene = histories(game)[0], find_game(game).scene
    state, where = history.state_at(history.stops()[4]), stage(2, secrets=True)
    for other in (
        PARTICULARS[game].hidden(state, None, (0, 1), Random(1)),
        PARTICULARS[game].unseen(state, 0, Random(1)),
    ):
        assert scene.items(state, None, where) != scene.items(other, None, where)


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
    match, random = burrow.new_match(game, 2, 5), Random(5)
    frames = watch(open_game(seated(match, "human", "easy")))
    for _ in range(80):
        *passing, rest = frames
        assert not any(map(offered, passing))
        assert rest["next"] == {0: "person", 1: "computer", None: "over"}[match.to_move]
        assert offered(rest) == set(match.view(0).actions)
        if match.result:
            break
        action = random.choice(match.legal_actions()) if match.to_move == 0 else None
        reply = ask("play", action=action)
        match, frames = burrow.loads(reply["summary"]["record"]), watch(reply["frame"])


def overlap(one, other):
    across = min(one.x + one.w, other.x + other.w) - max(one.x, other.x)
    down = min(one.y + one.h, other.y + other.h) - max(one.y, other.y)
    return min(across, down) > SLACK


@every_game
@pytest.mark.parametrize("size", SIZES, ids="{0[0]}x{0[1]}".format)
def test_targets_of_44_pixels_are_apart_and_on_the_board(game, size):
    found, board, faults = find_game(game), Box(0, 0, *size).inset(-SLACK), set()
    for history in histories(game):
        where = stage(history.match.players, size=size)
        dock = found.scene.backdrop(where).dock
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
                if overlap(targets[one], targets[other]):
                    faults.add(f"{one} overlaps {other}")
    assert sorted(faults) == []


# What is drawn and said


@every_game
def test_item_ids_are_unique_and_items_are_json(game):
    for items in scenes(game) + backdrops(game):
        ids = [item["id"] for item in items]
        assert len(set(ids)) == len(ids), sorted(name for name in ids if ids.count(name) > 1)
        assert all(min(item["box"][2:]) > 0 for item in items)
    json.dumps(scenes(game)[::10] + backdrops(game), allow_nan=False)


@every_game
def test_every_picture_exists(game):
    found = find_game(game)
    items = (item for items in scenes(game) + backdrops(game) for item in items)
    named = {part.get("picture") for item in items for part in item["parts"]}
    named |= {thing.picture for thing in (*captions(game), *remarks(game), *found.options)}
    named |= {found.cover, *(name for page in found.guide for name in page.pictures)}
    named -= {None}
    # The build finds stock pictures as literals in the package, where the third game is not.
    code = "".join(path.read_text("utf-8") for path in Path(game_folder(game)).glob("*.py"))
    assert named - {*pictures.names(), *re.findall(r'"(noto/[\w-]+)"', code)} == set()
    assert all(pictures.svg(name).startswith("<svg") for name in named)


@every_game
def test_every_sound_exists(game):
    known = re.findall(r"^  (\w+): ", (ROOT / "js/page/sound.js").read_text("utf-8"), re.MULTILINE)
    assert {told.sound for told in captions(game)} <= {None, *known}


@cache
def bundle(language):
    loaded = FluentBundle([language], use_isolating=False)
    loaded.add_resource(FluentResource(words.text(language)))
    for folder in (Path(game_folder(name)) for name in game_names()):
        for path in () if folder.is_relative_to(PACKAGE) else folder.glob("messages/en/*.ftl"):
            loaded.add_resource(FluentResource(path.read_text("utf-8")))
    return loaded


@cache
def messages(name):
    said = [thing.message for thing in (*captions(name), *remarks(name))]
    said += [told.short for told in captions(name) if told.short]
    said += [hint.reason for hint in hints(name)]
    for item in (item for items in scenes(name) for item in items):
        said += [*item.get("label", ()), *item.get("details", ())]
        said += [item["refusal"]] if "refusal" in item else []
    game = find_game(name)
    plain = [page.message for page in game.guide]
    plain += [cue.ask for cue in game.lesson.script if cue.ask] if game.lesson else []
    return {(id_, tuple(args.items())) for id_, args in said} | {(id_, ()) for id_ in plain}


@every_game
@pytest.mark.parametrize("language", words.languages())
def test_every_message_formats(game, language):
    fluent = bundle(language)
    for message_id, pairs in messages(game):
        arguments = dict(pairs)
        if "who" in arguments:
            arguments["who"] = ("Ada", "Ben", "Cleo", "Dan")[arguments["who"]]
        text, errors = fluent.format_pattern(fluent.get_message(message_id).value, arguments)
        assert text.strip()
        assert not errors, (message_id, arguments)


@pytest.mark.parametrize("game", [name for name in game_names() if find_game(name).lesson])
def test_the_lesson_plays_to_a_win(game):
    meta = {"seats": [{"level": "human"}, {"level": "easy"}]}
    frame = watch(ask("open_lesson", game=game, size=SIZE, meta=meta, position=0)["frame"])[-1]
    asked = []
    while frame["next"] == "person":
        (action,) = offered(frame)
        asked.append(frame["caption"]["message"][0])
        with pytest.raises(Refused):
            ask("play", action="something else")
        frame = play(action)
    assert asked == [cue.ask for cue in find_game(game).lesson.script if cue.ask]
    assert (frame["next"], frame["seat"], frame["caption"]["sound"]) == ("over", 0, "win")
