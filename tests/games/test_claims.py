"""Whatever a hint, a remark or a keepsake claims is checked against the record, in any box."""

import re
from collections import Counter
from functools import cache
from pathlib import Path
from random import Random
from typing import NamedTuple

import pytest

import burrow
from burrow.core.match import steps_of
from burrow.core.setup import find_game, game_folder
from support.boxes import extreme_boxes, random_box
from support.dachs import FOODS
from support.hugo import TRACKS
from support.records import SAMPLES, played_by

LEVELS = ("little", "grown", "expert", "random", "hard")
HOUSE_RULES = {
    "dachs": [
        {},
        {"target": "6,14,9", "preview": "on", "cubs": "0"},
        {"together": "12", "target": "20"},
        {"target": "1"},
        {"pass": "repair", "target": "short"},
    ],
    "hugo": [
        {},
        {"lay": "any", "wait": "none"},
        {"witch": "again"},
        {"ahead": "on", "sacks": "2,0,5"},
        {"ahead": "on", "lay": "any"},
    ],
}


@cache
def games(game):
    matches = []
    for seed in range({"dachs": 60, "hugo": 15}[game]):
        options, box = HOUSE_RULES[game][seed % len(HOUSE_RULES[game])], random_box(game, seed)
        levels = Random(seed).choices(LEVELS, k=3) if seed % 7 else ["grown", "expert", "expert"]
        if game == "dachs" and seed % 10 == 0:
            levels[0] = "passer"
        matches.append(played_by(game, levels, seed, options, box if seed % 4 else None, 900))
    return matches


def messages(game, kind):
    text = Path(game_folder(game), "messages", "en", "advice.ftl").read_text("utf-8")
    return set(re.findall(rf"^{game}-{kind}-([\w-]+) =", text, re.MULTILINE))


def hints(match):
    """Each hint as (position, step, short id, arguments, what it marks)."""
    game = find_game(match.game)
    for position, step in enumerate(steps_of(match)):
        if step.seat is not None:
            for actions, (name, args) in game.hints(game.view(step.before, step.seat)):
                marked = [action.partition(" ")[2] for action in actions]
                yield position, step, name.partition("-hint-")[2], args, marked


def remarks(match, seat, hinted):
    kind, details = find_game(match.game).review(steps_of(match), seat, hinted)
    return [(it.message.id.partition("-review-")[2], it.message.args) for it in (kind, *details)]


def shown_before(match, position):
    """The places of all tiles shown so far, in order, straight from the moves."""
    previewed = match.options["preview"] == "on" and position >= 2 + match.players
    preview = range(min(6, len(match.moves[1].split()) - 1) * previewed)
    steps = steps_of(match)[:position]
    return [*preview, *(int(step.move[5:]) for step in steps if step.move.startswith("flip"))]


def dachs_hint_is_true(match, position, step, name, args, marked):
    state, seat = step.before, step.seat
    if name in ("place", "roll"):
        return state.phase == name
    if name == "pass-wins":
        return find_game("dachs").rules.apply(state, "pass")[0].winner == seat
    if name == "walk":
        here = state.pawns[seat]
        return not any(state.tokens[at] for at in (here, *state.box.neighbours[here]))
    shown, places = set(shown_before(match, position)), list(map(int, marked))
    if name.startswith("go"):
        number, points = state.tokens[places[0]]
        foods = 1 if str(seat) in match.options["cubs"] else number
        score = sum(state.scores) if state.daylight else state.scores[seat]
        seen = Counter(state.tiles[at] for at in shown)
        return (
            points >= args.get("points", 0)
            and {
                "go-wins": score + points >= state.settings.targets[seat],
                "go-sure": all(seen[food] >= min(foods, state.tiles.count(food)) for food in FOODS),
                "go-likely": True,
                "go-try": args.get("foods") == foods,
            }[name]
        )
    right = {at for at, tile in enumerate(state.tiles) if tile == state.food}
    unseen = set(range(len(state.tiles))) - shown
    return (
        args.get("food", state.food) == state.food
        and {
            "seen-near": bool(right & shown & set(places)),
            "seen-here": set(places) <= right & shown,
            "unseen": not right & shown and set(places) == unseen,
            "unseen-again": set() < right & shown <= set(state.face_up) and set(places) == unseen,
            "last-tile": set(places) == unseen <= right,
            "guess": set(places) <= unseen,
        }[name]
    )


def hugo_step_hint_is_true(match, step, name, args, distance):
    player, hand = step.before.players[step.seat], step.before.hands[step.seat]
    ahead = [match.box["spinners"][player.track][at].split() for at in step.before.ahead]
    kind, symbol = ahead[distance - 1]
    hurts = [it[0] == "obstacle" and it[1] not in hand for it in ahead]
    return {
        "go-gold": kind == "gold" and args.get("symbol") == symbol in hand,
        "go-obstacle": kind == "obstacle" and args.get("symbol") == symbol in hand,
        "go-short": distance < min(3, match.box["steps"][player.track] - player.step),
        "go-safe": kind == "gold" and symbol not in hand,
        "go-bold": hurts[distance - 1] and not all(hurts),
        "go-no-way-past": all(hurts),
    }[name]


def hugo_hint_is_true(match, position, step, name, args, marked):
    state, (choice,) = step.before, marked
    if state.phase == "go":
        return hugo_step_hint_is_true(match, step, name, args, int(choice))
    if state.phase != "lay":
        after = TRACKS[(TRACKS.index(choice) + 1) % 4] if name == "start-clear" else None
        return name.startswith(state.phase) and after not in [it.track for it in state.players]
    spinners, hand = match.box["spinners"], state.hands[step.seat]
    kind, symbol = spinners[state.players[step.seat].track][state.sector].split()
    if name in ("gold", "obstacle"):
        return (name, choice, args["symbol"]) == (kind, symbol, symbol)
    if name == "save":
        return choice != args["symbol"] == symbol in hand
    if name.startswith("keep"):
        kind, count = name.split("-")[-1], spinners[args["track"]].count
        kept = args["symbol"]
        return kept in hand and count(f"{kind} {kept}") > count(f"{kind} {choice}")
    return symbol not in hand and (name != "twin" or hand.count(choice) > 1)


@pytest.mark.parametrize(
    ("game", "is_true"), [("dachs", dachs_hint_is_true), ("hugo", hugo_hint_is_true)]
)
def test_every_hint_is_true(game, is_true):
    given = set()
    for match in games(game):
        for hint in hints(match):
            assert is_true(match, *hint), (match.seed, hint[0], *hint[2:])
            given.add(hint[2])
    assert given == messages(game, "hint")


class Turned(NamedTuple):
    tile: str
    found: bool
    hinted: bool
    could_know: bool
    tiles_since: int | None


def tiles_turned(match, seat, hinted):
    for position, step in enumerate(steps_of(match)):
        if step.seat == seat and step.move.startswith("flip"):
            state, place, shown = step.before, int(step.move[5:]), shown_before(match, position)
            known = [state.tiles[at] for at in shown if at not in state.face_up]
            since = shown[::-1].index(place) if place in shown else None
            tile = state.tiles[place]
            yield Turned(tile, tile == state.food, position in hinted, state.food in known, since)


def true_of_dachs(match, seat, hinted):
    """Every remark that could truly be made."""
    own = [step for step in steps_of(match) if step.seat == seat]
    turned = list(tiles_turned(match, seat, hinted))
    chances = [it.found for it in turned if it.could_know and not it.hinted]
    gains = [(step.move, step.after.scores[seat] - step.before.scores[seat]) for step in own]
    hunts = sum(step.move == "roll" and not step.before.face_up for step in own)
    hunts += own[-1].move.startswith("go") and own[-1].after.phase == "roll"
    return [
        ("memory", {"found": sum(chances), "seen": len(chances)}),
        *(("long-ago", {"food": it.tile, "tiles": it.tiles_since}) for it in turned if it.found),
        ("fed", {"foods": sum(it.found for it in turned)}),
        ("best-hunt", {"points": max(gain for move, gain in gains if move != "pass")}),
        ("passes", {"points": sum(gain for move, gain in gains if move == "pass")}),
        ("explorer", {"tiles": sum(it.tiles_since is None for it in turned)}),
        ("hunts", {"hunts": hunts}),
        *([] if hunts else [("careful" if own[1:] else "ready", {})]),
    ]


def cards_laid(match, seat):
    """Each as the kind of sector, and whether the card fitted it."""
    for step in steps_of(match):
        if step.seat == seat and step.move.startswith("lay"):
            state = step.before
            kind, symbol = match.box["spinners"][state.players[seat].track][state.sector].split()
            yield kind, step.move == f"lay {symbol}"


def hugo_remark_is_true(match, seat, name, args):
    laid, freed = list(cards_laid(match, seat)), seat in match.view(seat).freed
    if name == "choices":
        in_a_turn = 2 if match.options["ahead"] == "on" else 1
        return 0 < args["good"] <= args["choices"] <= in_a_turn * len(laid)
    return (name, args) in [
        ("cleared", {"count": laid.count(("obstacle", True))}),
        ("turns", {"turns": len(laid)}),
        *[("freed", {})] * freed,
    ]


@pytest.mark.parametrize("game", ["dachs", "hugo"])
def test_every_remark_is_true(game):
    made = set()
    for match in games(game):
        hinted = frozenset(range(0, len(match.moves), 5))
        for seat in range(match.players):
            for name, args in remarks(match, seat, hinted):
                if game == "dachs":
                    assert (name, args) in true_of_dachs(match, seat, hinted), match.seed
                else:
                    assert hugo_remark_is_true(match, seat, name, args), (match.seed, name, args)
                made.add(name)
    assert made == messages(game, "review")


def finds(match, seat):
    return find_game(match.game).finds(steps_of(match), seat, frozenset())


def test_the_jars_hold_the_foods_that_were_found():
    for match in (match for match in games("dachs") if match.result):
        found = Counter(it.tile for it in tiles_turned(match, 0, ()) if it.found)
        assert {food: n for food, n in finds(match, 0).items() if food in FOODS} == found
        assert ("blanket" in finds(match, 0)) == (match.options["together"] != "off")


def test_guessing_earns_no_feat_of_memory():
    for seed in range(40):
        plan = burrow.suggest("dachs", ["little"] * 2, seed % 2)
        match = played_by("dachs", ["random"] * 2, seed, plan.options, plan.box)
        assert {"lantern", "acorn"} & set(finds(match, 0)) == {"lantern"}


def test_hugos_keepsakes_follow_the_race():
    earned, harmless = set(), extreme_boxes("hugo")["only gold"]
    for match in (*games("hugo"), played_by("hugo", ["easy"] * 2, 1, None, harmless)):
        for seat in range(match.players):
            found, hits = (
                finds(match, seat),
                list(cards_laid(match, seat)).count(("obstacle", False)),
            )
            doors = sum(it.seat == seat and it.move.startswith("door") for it in steps_of(match))
            assert found.get("key", 0) == (seat in match.view(0).freed)
            assert found.get("key", 0) + found.get("hat", 0) == doors
            assert ("medal" in found) == (hits == 0)
            assert 4 - hits // 3 <= len(set(found) & set(TRACKS))
            earned |= set(found)
    assert earned == {keepsake.name for keepsake in find_game("hugo").keepsakes}


def test_food_that_is_sure_by_elimination_is_not_said_to_have_been_seen():
    match = burrow.loads((SAMPLES / "cases" / "dachs-no-strawberry-seen.json").read_bytes())
    (hint,) = find_game("dachs").hints(match.view(match.to_move))
    assert hint.reason.id == "dachs-hint-go-likely"
