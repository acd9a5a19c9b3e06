"""The track in play is large on every screen, and faces whoever is to move."""

import math
from functools import cache
from itertools import combinations, pairwise, product

import pytest

import burrow
from burrow.core.scene import COLOURS, LANDS, TARGET, Rect, Stage
from burrow.core.timeline import Timeline
from burrow.games.hugo import scene
from burrow.games.hugo.components import TRACKS
from burrow.games.hugo.events import Laid
from burrow.play.history import History
from sitebuild.site import pictures
from support.records import play_on

# By the size of a window: its board in scene units, and the pixels to a unit.
SCREENS = {
    "320x568": ((365, 588), 0.877),
    "360x640": ((360, 588), 1),
    "390x844": ((390, 792), 1),
    "640x360": ((640, 312), 1),
    "820x1180": ((820, 1116), 1),
    "1180x820": ((1180, 756), 1),
    "1440x900": ((1440, 840), 1),
}
EDGES = {2: (0, 180), 3: (0, 90, 180), 4: (0, 90, 180, 270)}
FLAT = [(1180, 700), (1100, 700), (740, 1060), (1340, 780)]


@cache
def history(players=4, ahead="on"):
    box = {"steps": dict.fromkeys(TRACKS, 4)}
    return History(play_on(burrow.new_match("hugo", players, 3, {"ahead": ahead}, box), 3))


def laying(players, ahead="on", seat=0):
    game = history(players, ahead)
    states = map(game.state_at, game.stops())
    return next(state for state in states if state.phase == "lay" and state.seat == seat)


def stage(size, players=4, **more):
    return Stage(*size, tuple(COLOURS)[:players], tuple(range(players)), **more)


def still(state, where, event=None):
    return {item["id"]: item for item in scene.items(state, event, where)}


def outline(item):
    box = item["box"]
    x, y = box.centre
    return Rect(x - box.h / 2, y - box.w / 2, box.h, box.w) if item.get("angle", 0) % 180 else box


def assert_apart_and_on_the_board(boxes, board):
    assert all(box.kept_in(board.inset(-0.5)) == box for box in boxes)
    for one, other in combinations(boxes, 2):
        across = min(one.x + one.w, other.x + other.w) - max(one.x, other.x)
        assert min(across, min(one.y + one.h, other.y + other.h) - max(one.y, other.y)) < 0.5


def assert_the_action_is_large(state, where):
    items, track = still(state, where), state.players[state.seat].track
    assert items[track]["box"].w * items[track]["box"].h >= 0.4 * where.width * where.height
    assert items["troll"]["box"].h >= 0.29 * items[track]["box"].w
    others = [items[name]["box"] for name in (*TRACKS, "cave") if name != track]
    assert all(75 <= box.w < items[track]["box"].w / 3 for box in others)
    apart = (*TRACKS, "cave", "player-", "held-", "card-", "deck", "discards", "die")
    boxes = [outline(items["spinner"]), scene.backdrop(state, where).dock]
    boxes += [outline(item) for name, item in items.items() if name.startswith(apart)]
    assert_apart_and_on_the_board(boxes, where.box)


@pytest.mark.parametrize(("screen", "players"), list(product(SCREENS, EDGES)))
def test_the_track_in_play_gets_two_fifths_of_the_board_and_the_rest_fits(screen, players):
    size, zoom = SCREENS[screen]
    for ahead in ("on", "off"):
        state, where = laying(players, ahead), stage(size, players)
        assert_the_action_is_large(state, where)
        short, long = sorted(scene.backdrop(state, where).dock[2:])
        assert min(short, long / 2) * zoom >= TARGET
        card = still(state, where)["player-0"]
        name = card["box"].part(*next(part["box"] for part in card["parts"] if "name" in part))
        assert name.w >= 5.7 * name.h >= 60  # twelve letters, which may shrink by a fifth


@pytest.mark.parametrize(("size", "players"), list(product(FLAT, EDGES)))
def test_on_a_flat_screen_all_faces_the_mover_but_the_other_players_cards(size, players):
    where = stage(size, players, edges=EDGES[players])

    def depth(item, edge):
        x, y = item["box"].centre
        return {0: 1 - y / size[1], 90: x / size[0], 180: y / size[1], 270: 1 - x / size[0]}[edge]

    for seat, edge in enumerate(where.edges):
        state = laying(players, seat=seat)
        assert_the_action_is_large(state, where)
        items = still(state, where)
        hand = [item for name, item in items.items() if name.startswith("card-")]
        read = [*hand, items["met-sign"], items["spinner"], items[state.players[seat].track]]
        assert {item.get("angle", 0) % 360 for item in read} == {edge}
        assert len(hand) == 3 and all(depth(card, edge) < 0.27 for card in hand)
        for other, theirs in enumerate(where.edges):
            own = [items[f"player-{other}"], *([items[f"held-{other}"]] if other != seat else [])]
            assert all(it["angle"] % 360 == theirs and depth(it, theirs) < 0.05 for it in own)


def test_for_a_computer_the_table_stays_as_the_last_person_had_it():
    where = stage(FLAT[0], 3, edges=(0, 180, 90))._replace(viewers=(0, 1))
    assert still(laying(3, seat=2), where)["spinner"]["angle"] == 180


@pytest.mark.parametrize("seat", range(4))
def test_a_pawn_hops_upwards_as_its_player_sees_it_and_lands_in_the_still(seat):
    game, where = history(), stage(FLAT[1], edges=EDGES[4])
    events = [event for step in game.steps for event in step.events if scene.tell(event)]
    before, went = next(
        (before, event)
        for before, event in pairwise(events)
        if type(event).__name__ == "Went" and event.seat == seat
    )
    after = still(went.state, where, went)
    timeline = Timeline(scene.items(before.state, before, where), list(after.values()))
    scene.direct(timeline, went.state, went, where)
    pawn = after[f"pawn-{seat}"]
    tracks = {t.channel: t.keys for t in timeline.script()["tracks"] if t.item == pawn["id"]}
    assert tracks["box"][-1][1] == pawn["box"]
    right, up = (tracks[way][1][1] if way in tracks else 0 for way in ("right", "up"))
    across, height = right * pawn["box"].w, up * pawn["box"].h
    assert math.degrees(math.atan2(across, height)) % 360 == where.edges[seat]
    assert math.hypot(across, height) == pytest.approx(0.45 * pawn["box"].h, rel=0.01)


def test_a_poke_finds_hugo_on_a_turned_table():
    state, where = laying(4, seat=2), stage(FLAT[1], edges=EDGES[4])
    items = still(state, where)
    x, y = items["troll"]["box"].at(*items["troll"]["pivot"])
    timeline = Timeline(list(items.values()), list(items.values()))
    scene.poke(timeline, state, where, (x, y + 0.7 * items["troll"]["box"].h))
    assert any(track.item.startswith("troll-") for track in timeline.script()["tracks"])


def test_each_land_dresses_every_track_and_nothing_else():
    game, size = history(), SCREENS["1180x820"][0]
    event = next(e for step in game.steps for e in step.events if isinstance(e, Laid))
    stills = [still(event.state, stage(size, land=land), event) for land in (None, *range(LANDS))]
    for one, other in combinations(stills, 2):
        assert {name for name in one if one[name] != other[name]} == set(TRACKS)
    for items, track in product(stills[1:], TRACKS):
        drawing = pictures.svg(items[track]["parts"][1]["picture"])
        for shared in ("weather", "start-and-goal"):
            assert f'id="{shared}"' in drawing and f'href="#{shared}"' in drawing


def test_the_table_is_laid_afresh_for_the_next_edge_and_nothing_swings_round():
    where = stage(FLAT[1], edges=EDGES[4])
    game = history()
    next_turn = next(s for s in map(game.state_at, game.stops()) if s.deck and s.seat == 1)
    timeline = Timeline(scene.items(laying(4), None, where), scene.items(next_turn, None, where))
    scene.direct(timeline, next_turn, None, where)
    tracks = timeline.script()["tracks"]
    assert {"was:spinner", "spinner"} <= {t.item for t in tracks if t.channel == "tall"}
    assert not any(t.keys[-1][0] for t in tracks if t.channel in ("angle", "box"))
