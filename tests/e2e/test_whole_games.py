import pytest

import burrow
from e2e.devices import DESKTOP, PHONE, click, line, offered, play_on, press, record, start, touch
from sitebuild.testing.driving import open_record, played, visit, wait_for


@pytest.mark.parametrize(
    ("game", "players", "device", "tap"),
    [
        ("dachs", "ages=little,easy", {"viewport": PHONE, "has_touch": True}, touch),
        ("hugo", "ages=big,expert,medium", {"viewport": PHONE, "has_touch": True}, touch),
        ("dachs", "seats=human,hard,human,expert&target=short", {"viewport": DESKTOP}, click),
        ("hugo", "ages=big,grown", {"viewport": DESKTOP}, click),
    ],
    ids=["dachs-phone", "hugo-phone", "dachs-desktop", "hugo-desktop"],
)
def test_a_game_is_played_to_its_end_by_real_taps(family, game, players, device, tap):
    page = family.open(f"#/play?game={game}&{players}&seed=3&pace=instant", "ready", **device)
    assert play_on(page, tap) == "over"
    match = record(page)
    assert match.result
    assert page.locator(".finishers b").all_inner_texts() == [str(score) for score in match.scores]
    assert "wins" in page.inner_text(".outcome h2")
    assert page.locator("p.remark").count() == 1


def test_the_same_seed_and_actions_give_the_same_game_in_the_browser_and_in_cpython(phone):
    for game in ("dachs", "hugo"):
        assert start(phone, f"game={game}&seats=expert,hard&seed=9007199254740991") == "over"
        theirs = record(phone).moves
        ours = burrow.new_match(game, 2, seed=2**53 - 1)
        while not ours.result:
            ours.play(theirs[len(ours.moves)])
        assert ours.moves == theirs


def test_the_rematch_lets_the_next_player_start_and_a_cub_stay_a_cub(phone):
    start(phone, "game=dachs&seats=easy,medium,hard&seed=1&target=3&cubs=0")
    first = record(phone)
    press(phone, "rematch")
    wait_for(phone, "over")
    second = record(phone)
    assert [seat["level"] for seat in second.meta["seats"]] == ["medium", "hard", "easy"]
    assert [seat["colour"] for seat in second.meta["seats"]] == ["blue", "purple", "red"]
    assert second.options == first.options | {"cubs": "2"}
    assert second.seed != first.seed


def test_the_witch_can_win(phone):
    games = (played("hugo", ["random", "random"], seed) for seed in range(200))
    open_record(phone, next(match for match in games if match.result.winner is None))
    assert "the witch wins" in phone.inner_text(".outcome h2")
    assert phone.locator(".crowned").count() == 0


@pytest.mark.parametrize("game", ["dachs", "hugo"])
def test_the_lesson_offers_only_what_it_asks_for_and_ends_in_a_win(phone, game):
    visit(phone, f"#/new/{game}?pace=instant", "menu")
    press(phone, "lesson")
    taps = 0
    while wait_for(phone, "ready", "over") == "ready":
        actions = offered(phone)
        assert len(set(actions)) == 1 or actions[0].startswith(("lay", "door"))
        click(phone, actions[-1])
        taps += 1
    assert 10 <= taps <= 20
    assert line(phone).startswith("Fox") and "wins" in line(phone)
    visit(phone, "#/", "menu")
    assert phone.locator(".saves li").count() == 0
