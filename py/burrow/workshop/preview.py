"""A box on the real table."""

from burrow.core.box import BoxData
from burrow.core.game import Game
from burrow.core.match import new_match, state_of
from burrow.core.scene import Item
from burrow.play.seats import read_seats, stage_for
from burrow.workshop.kit import kit_of


def table(game: Game, box: BoxData, chapter: str, size: tuple[int, int]) -> list[list[Item]]:
    """The backdrop and the items, with every secret open."""
    match, leads_to = new_match(game.name, game.players[0], 1, box=box), kit_of(game).leads_to
    while match.to_move is not None and (action := leads_to(match.view(match.to_move), chapter)):
        match.play(action)
    stage = stage_for(read_seats({}, match.players), size, ())._replace(secrets=True)
    state = state_of(match)
    return [list(game.scene.backdrop(state, stage).items), game.scene.items(state, None, stage)]
