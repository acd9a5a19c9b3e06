"""What every registered game must keep from showing."""

from itertools import cycle
from random import Random

import pytest

from burrow.core.setup import find_game, game_names
from burrow.core.timeline import Timeline
from support.moments import SIZES, histories, moments, stage
from support.particulars import particulars, undeclared_secrets


def declaring(kind):
    return [name for name in game_names() if getattr(particulars(name), kind)]


def audiences(players):
    """Nobody, each seat alone, two seats, and all."""
    return {(), *((seat,) for seat in range(players)), (0, players - 1), tuple(range(players))}


def watched_moments(name):
    """Each as whoever must act sees it. The other audiences take turns at each kind of moment."""
    turns = {}
    for players, state, event in moments(name):
        others = turns.setdefault((players, type(event)), cycle(sorted(audiences(players))))
        for viewers in {(find_game(name).rules.to_move(state) or 0,), next(others)}:
            yield players, state, event, viewers


def caption(game, state, event):
    return game.scene.tell(event._replace(state=state)) if event else game.scene.prompt(state)


def directed(game, items, state, event, where):
    timeline = Timeline(items, items)
    game.scene.direct(timeline, state, event, where)
    return timeline.script()


def private_fields(name, view_of):
    """Those of a view in which one seat's ever differs from another's."""
    found = set()
    for players, state, _ in moments(name):
        first, *others = (view_of(state, seat) for seat in range(players))
        names = getattr(first, "_fields", None) or first.__dataclass_fields__
        found |= {n for n in names for other in others if getattr(first, n) != getattr(other, n)}
    return found - {"seat", "actions"}


@pytest.mark.parametrize("game", [name for name in game_names() if undeclared_secrets(name)])
def test_a_game_that_declares_no_secrets_shows_every_seat_the_same(game):
    private = ", ".join(sorted(private_fields(game, find_game(game).view)))
    missing = " and ".join(undeclared_secrets(game))
    assert not private, f"its views differ in {private}, so its PARTICULARS need {missing}"


def test_a_view_that_is_one_seats_own_would_be_found():
    def with_own_score_only(state, seat):
        return find_game("pig").view(state, seat)._replace(scores=(state.scores[seat],))

    assert private_fields("pig", with_own_score_only) == {"scores"}


@pytest.mark.parametrize("game", declaring("unseen"))
def test_changing_a_secret_changes_no_view_or_hint(game):
    found, unseen, random, changes = find_game(game), particulars(game).unseen, Random(2), 0
    for players, state, event in moments(game):
        for seat in () if event else range(players):
            other = unseen(state, seat, random)
            changes += other != state
            view, other_view = found.view(state, seat), found.view(other, seat)
            assert view == other_view
            assert repr(view) == repr(other_view)
            if found.hints and view.actions:
                assert found.hints(view) == found.hints(other_view)
    assert changes, "`unseen` never changes a state, so this test could not fail"


@pytest.mark.parametrize("game", declaring("hidden"))
def test_changing_a_secret_changes_no_scene_or_caption(game):
    found, hidden, random, changes = find_game(game), particulars(game).hidden, Random(3), 0
    for players, state, event, viewers in watched_moments(game):
        other = hidden(state, event, viewers, random)
        changes += other != state
        other_event = event and event._replace(state=other)
        where = stage(players, viewers, random.choice([SIZES[0], SIZES[-1]]))
        items = found.scene.items(state, event, where)
        assert items == found.scene.items(other, other_event, where)
        assert directed(found, items, state, event, where) == directed(
            found, items, other, other_event, where
        )
        # A prompt is for whoever must act, at their own screen.
        if event or viewers == (found.rules.to_move(state),):
            assert caption(found, state, event) == caption(found, other, event)
    assert changes, "`hidden` never changes a state, so this test could not fail"


@pytest.mark.parametrize("game", ["dachs", "hugo"])
def test_those_changes_do_show_in_a_replay_with_the_secrets(game):
    history, scene = histories(game)[0], find_game(game).scene
    state, where = history.state_at(history.stops()[4]), stage(2, secrets=True)
    for other in (
        particulars(game).hidden(state, None, (0, 1), Random(1)),
        particulars(game).unseen(state, 0, Random(1)),
    ):
        assert scene.items(state, None, where) != scene.items(other, None, where)
