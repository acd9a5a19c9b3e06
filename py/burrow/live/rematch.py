"""The game that follows a far one. Every device that begins it begins the very same game."""

from zlib import crc32

from burrow.core.chance import MAX_SEED, mix
from burrow.core.setup import find_game, game_names
from burrow.live.stored import Stored
from burrow.play import new_game
from burrow.play.history import Place
from burrow.play.live_state import new_live
from burrow.play.new_game import NewGame
from burrow.play.save import identify, read_save
from burrow.play.session import Session


def other_games(last: Session) -> list[str]:
    """Those that the same players can play."""
    others = (find_game(name) for name in game_names() if name != last.match.game)
    return [game.name for game in others if last.match.players in game.players]


def begin_next(last: Session, game: str, stored: Stored) -> str | None:
    """The id of its save, which may be there already. None until the page has looked for that."""
    session = _next(last, game)
    origin = identify(session.match)
    if not stored.has_looked_up(origin):
        return None
    if not (known := stored.playing(origin, session.here[0])):
        return stored.add(session)
    if known.get("live") or not session.live:
        return known["id"]
    by_link = read_save(known)
    by_link.live, by_link.offered, by_link.away = session.live, (), session.away
    by_link.dress(dict(enumerate(session.history.seats)))
    return stored.add(by_link, known["id"])


def _next(last: Session, game: str) -> Session:
    origin, is_rematch = identify(last.match), game == last.match.game
    turn = 0 if is_rematch else crc32(f"{origin}{game}".encode())
    seed = mix(last.match.seed, last.position + turn) & MAX_SEED
    plan = new_game.rematch(last) | {"seed": seed} if is_rematch else _other(last, game, seed)
    session = new_game.begin(plan)
    session.match.meta["id"] = f"{crc32(origin.encode()):08x}{seed % 2**32:08x}"
    if live := last.live:
        round_ = live["round"] + 1 if is_rematch else turn % 2**30
        session.live = new_live([*live["joined"][1:], *live["joined"][:1]], live["secret"], round_)
        session.shown = Place(0)
    return session


def _other(last: Session, game: str, seed: int) -> NewGame:
    same = new_game.rematch(last)
    return NewGame(
        game=game,
        style="quick" if same["style"] != "rulebook" and find_game(game).quick else "rulebook",
        seats=[seat | {"strength": 0} for seat in same["seats"]],
        options={},
        away=same["away"],
        hintsOff=same["hintsOff"],
        seed=seed,
    )
