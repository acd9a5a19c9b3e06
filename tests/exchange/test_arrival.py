"""What becomes of a game that arrives, as a file or as a link."""

import json

import pytest

from support import dachs
from support.page import Store, Tab, offered, opened, person, plan, refused, seated, told
from support.records import SAMPLES, finished, load

PEOPLE = ("human", "human")
HUNT = ("go 6", *dachs.miss(9))
both_ways = pytest.mark.parametrize("way", ["file", "link"])


def game(*moves, levels=PEOPLE, **meta):
    return seated(dachs.after(*moves, players=len(levels)), *levels, **{"id": "a1"} | meta)


def carried(record, way):
    return record.encode() if way == "file" else opened(record).send(carry=True)


def two_homes(*moves):
    """Seat 0 at home, which has sent the game to seat 1 far away."""
    home, far = opened(game(*moves)).reseat([1]), Tab()
    far.receive(home.send())
    far.watch()
    return home, far


# A game exists once


@both_ways
@pytest.mark.parametrize("meta", [{}, {"id": None}, {"id": "../x"}], ids=["id", "none", "bad"])
def test_a_game_that_comes_again_after_the_computer_has_moved_is_still_one_game(way, meta):
    sent, tab = carried(game("pass", levels=("human", "easy"), **meta), way), Tab()
    notes = []
    for _ in range(3):
        tab.receive(sent)
        notes.append(tab.note)
        if tab.frame["next"] == "computer":
            tab.play(None)
    assert (len(tab.store.saves), notes) == (1, [None, "note-older", "note-older"])


@both_ways
def test_a_later_one_updates_the_save(way):
    tab = opened(game("pass"))
    tab.receive(carried(game("pass", "pass"), way))
    assert (list(tab.store.saves), tab.record["moves"][-2:], tab.note) == (
        ["a1"],
        ["pass"] * 2,
        None,
    )


@pytest.mark.parametrize(
    "other",
    [
        lambda: game("go 6"),
        lambda: seated(dachs.after("pass", "pass", target="short"), *PEOPLE, id="a1"),
        lambda: seated(load("dachs", dachs.after("pass", "pass").moves, seed=2), *PEOPLE, id="a1"),
        lambda: seated(load("hugo"), *PEOPLE, id="a1"),
    ],
    ids=["moves", "options", "seed", "game"],
)
def test_one_that_differs_overwrites_nothing_and_a_file_of_it_is_copied_once(other):
    tab = opened(game("pass"))
    saved = tab.save
    tab.receive(carried(other(), "link"))
    assert (tab.note, tab.store.saves) == ("note-differs", {"a1": saved})
    notes = [tab.receive(other().encode()) and tab.note for _ in range(2)]
    assert (notes, len(tab.store.saves), tab.store.saves["a1"]) == (["note-copied", None], 2, saved)


def test_a_damaged_save_is_never_overwritten():
    tab = opened(game())
    broken = tab.store.saves["a1"] = tab.save | {"record": "{"}
    assert refused(tab.open, "a1").code == "damaged-save"
    for _ in range(2):
        tab.receive(game("pass").encode())
    assert (len(tab.store.saves), tab.store.saves["a1"]) == (2, broken)


def test_a_record_without_an_id_that_the_first_release_took_in_is_found_again():
    old = opened(game("pass", id="given1")).save | {"version": 1}
    del old["origin"]
    tab = Tab()
    tab.store.saves["given1"] = old
    tab.receive(game(id=None).encode())
    assert (list(tab.store.saves), tab.note) == (["given1"], "note-older")


def test_a_game_is_counted_with_its_last_move_and_only_once():
    before = game(*["pass"] * 48)
    tab = opened(before)
    tab.step("play", action="pass", tapped=None)
    assert [result["origin"] for result in tab.store.documents("fresh")] == ["a1"]
    tab.settled_home()
    (counted,) = tab.store.results.values()
    del tab.store.saves["a1"]
    tab.receive(before.encode())
    tab.play("pass")
    tab.settled_home()
    assert (tab.store.results, tab.store.documents("fresh")) == ({counted["id"]: counted}, [])


def test_a_game_that_was_finished_elsewhere_counts_only_for_people_known_here():
    match = finished("hugo")
    match.meta["seats"] = [person("Mia"), person("Sam", "blue")]
    assert opened(match.dumps()).people() == []
    tab = Tab()
    tab.add_person(name="mia")
    tab.receive(match.dumps().encode())
    assert [(one["name"], one["games"]) for one in tab.people()] == [("mia", {"hugo": 1})]
    assert tab.store.documents("burrow") == []


# Every outcome is shown once


def test_the_receiver_watches_the_turns_since_their_own_last_action():
    record = game(*HUNT, "go 17", *dachs.miss(12), "pass", levels=(*PEOPLE, "human"))
    tab = Tab()
    tab.receive(opened(record).reseat([0]).send())
    frames = tab.watch()
    assert [facts["who"] for _, facts in told(frames)] == [1, 1, 1, 2]
    assert "worm" not in json.dumps(frames)
    assert frames[-1]["next"] == "person"


@both_ways
def test_a_far_players_reply_is_watched_however_it_comes_and_only_once(way):
    home, far = two_homes("pass")
    far.play("pass")
    reply = far.export() if way == "file" else far.send()
    for expected in (["dachs-passed"], []):
        home.receive(reply)
        assert [name for name, _ in told(home.watch())] == expected
        assert (home.frame["next"], home.save["away"]) == ("person", [1])


def test_a_reload_in_the_middle_of_watching_loses_nothing():
    home, far = two_homes("pass")
    home.receive(far.play_on().send())
    whole = told(Tab(Store(home.store.entries)).open("a1").watch())
    first = told([home.step("advance")])
    home.step("advance")
    assert len(whole) > 1
    assert first + told(home.open().watch()) == whole


@both_ways
def test_a_game_that_is_carried_goes_on_from_what_its_last_screen_had_shown(way):
    tab = opened(game("go 6", "roll", "die 1"))
    tab.step("play", action="flip 9", tapped=None)
    other = Tab()
    other.receive(tab.export() if way == "file" else tab.send(carry=True))
    assert [name for name, _ in told(other.watch())] == ["dachs-missed"]
    tab.watch()
    other = Tab()
    other.receive(tab.export() if way == "file" else tab.send(carry=True))
    assert told(other.watch()) == []


# Who plays where


def test_an_exported_link_game_remembers_who_is_far_away():
    home, _ = two_homes("pass")
    other = Tab()
    other.receive(home.export())
    assert (other.save["away"], other.frame["next"]) == ([1], "far")


def test_a_link_for_turns_counts_after_a_link_that_carried_the_same_position():
    home, far = opened(game("pass")), Tab()
    far.receive(home.send(carry=True))
    far.receive(home.reseat([1]).send())
    assert (far.save["away"], far.play("pass")["next"]) == ([0], "far")


def test_a_seat_that_was_taken_back_stays_so_whatever_old_link_is_opened():
    home = opened(game("pass")).reseat([1])
    link = home.send()
    home.receive(link)
    assert home.save["away"] == [1]
    home.reseat([]).receive(link)
    assert (home.save["away"], "pass" in offered(home.frame)) == ([], True)


def test_somebody_must_stay_at_this_screen():
    assert refused(opened(game()).reseat, [0, 1]).code == "nobody-here"


def test_with_several_seats_on_offer_the_question_outlasts_a_reload():
    home = opened(game("pass", levels=(*PEOPLE, "human"))).reseat([1, 2])
    tab = Tab()
    tab.receive(home.send())
    assert tab.open().save["offered"] == [1, 2]
    assert (tab.reseat([0, 1]).save["offered"], tab.save["away"]) == ([], [0, 1])


def test_the_end_of_a_link_game_asks_for_one_more_link_and_its_receiver_sees_the_end():
    home, far = two_homes(*["pass"] * 47)
    far.play("pass")
    home.receive(far.send())
    home.watch()
    assert (home.play("pass")["next"], home.save["owesLink"]) == ("over", True)
    far.receive(home.send())
    frames = far.watch()
    assert (len(told(frames)), frames[-1]["next"]) == (1, "over")
    assert not (home.save["owesLink"] or far.save["owesLink"])
    results = [*home.store.results.values(), *far.store.results.values()]
    heres = [[one["here"] for one in result["players"]] for result in results]
    assert heres == [[True, False], [False, True]]


# What a thing is


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_may_hold_a_link_and_pasted_text_a_record(encoding):
    link, tab = Tab().begin(plan("hugo", person(), person(colour="blue"))).send(), Tab()
    tab.receive(f"Hello!\r\n{link}\r\n".encode(encoding))
    tab.receive(f"\n {game()}")
    assert sorted(save["game"] for save in tab.store.saves.values()) == ["dachs", "hugo"]


@pytest.mark.parametrize(
    ("data", "code"), [("hello", "not-a-link"), (b"hello", "not-json"), (b"", "not-a-record")]
)
def test_anything_else_is_refused(data, code):
    assert refused(Tab().receive, data).code == code


def test_a_save_of_the_first_release_opens_as_it_stood():
    tab = Tab()
    save = json.loads((SAMPLES / "page/save-1.json").read_bytes())
    tab.store.saves[save["id"]] = save
    assert [frame["next"] for frame in tab.open(save["id"]).watch()] == ["far"]
    assert json.loads(tab.export()) == json.loads(save["record"]) | {"away": [1]}
