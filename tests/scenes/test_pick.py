"""The pick after a game: every child's at once, and each stored once."""

from itertools import combinations

import pytest

from burrow.core.errors import SetupError
from burrow.core.scene import Rect
from burrow.household import belongings, people
from burrow.scenes.burrow.rooms import covered
from support.burrow_screen import Screen, assert_sound
from support.burrows import BEN, CHILDREN, MIA, finish, furnished, has_gift, household


def after_a_game(children, size=(360, 640), home=None):
    home = home or household()
    for child in children:
        finish(home, "last", child)
    return Screen("pick", home, size, person=",".join(children), back="play/7")


def choices(screen, seat):
    return [name for name in screen.buttons if name.startswith(f"thing-{seat}-")]


@pytest.mark.parametrize("size", [(360, 588), (640, 312), (820, 1180), (1180, 820)])
@pytest.mark.parametrize("count", [1, 2, 3, 4])
def test_every_child_has_three_large_things_on_the_screen_at_once(size, count):
    screen = after_a_game(CHILDREN[:count], size)
    assert_sound(screen.frame)
    assert [len(choices(screen, seat)) for seat in range(count)] == [3] * count
    boxes = [button["box"] for name, button in screen.buttons.items() if name != "later"]
    assert all(box.w > 54 and covered(box, [Rect(0, 0, *size)]) > 0.99 * box.w**2 for box in boxes)
    assert not any(covered(one, [other]) > 0.01 * one.w**2 for one, other in combinations(boxes, 2))


def test_they_pick_in_any_order_and_it_leads_back_once_all_have():
    screen = after_a_game([MIA, BEN])
    his, hers = choices(screen, 1)[1], choices(screen, 0)[2]
    assert screen.tap(his)["address"] is None
    assert_sound(screen.frame)
    assert (choices(screen, 1), hers in screen.buttons) == ([], True)
    assert screen.tap(hers)["address"] == {"path": "play/7", "replace": True}
    owned = [list(belongings.of(screen.home, child)["things"]) for child in (MIA, BEN)]
    assert owned == [[hers.removeprefix("thing-0-")], [his.removeprefix("thing-1-")]]


def test_a_pick_that_is_left_waits_unchanged_and_one_that_is_made_is_not_offered_again():
    screen = after_a_game([MIA])
    offered = choices(screen, 0)
    assert screen.tap("later")["address"]["path"] == "play/7"
    later = Screen("pick", screen.home)
    assert choices(later, 0) == offered
    assert later.tap(offered[1])["address"]["path"] == "scene/burrow"
    assert Screen("pick", later.home).frame["address"]["path"] == "scene/burrow"


def test_a_tab_that_still_shows_the_pick_gives_no_second_thing():
    first, second = after_a_game([MIA]), after_a_game([MIA])
    first.tap(choices(first, 0)[1])
    second.scene.household = first.home
    assert second.tap(choices(second, 0)[2])["address"]
    assert len(belongings.of(second.home, MIA)["things"]) == 1


def test_a_bare_head_gets_the_hat_that_she_picks():
    screen = after_a_game([MIA])
    hat = choices(screen, 0)[0]
    assert_sound(screen.tap(hat))
    assert f"thing-0-hat-{people.find(screen.home, MIA)['hat']}" == hat


def test_a_child_who_has_everything_picks_a_treat_beside_her_brother():
    screen = after_a_game([MIA, BEN], home=furnished())
    assert_sound(screen.tap("thing-0-cake"))
    assert not has_gift(screen.home)
    assert len(choices(screen, 1)) == 3


@pytest.mark.parametrize("scene", ["pick", "burrow"])
def test_an_unknown_person_is_named_in_the_error(scene):
    with pytest.raises(SetupError, match="nobody"):
        Screen(scene, household(), person="ghost")
