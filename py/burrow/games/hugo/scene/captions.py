"""What is said about each moment of a game."""

from burrow.core.scene import Caption, Message, say
from burrow.games.hugo import rules
from burrow.games.hugo.events import (
    Cleared,
    Drew,
    Entered,
    Event,
    Finished,
    GoldMissed,
    GoldWon,
    Hit,
    KnockedOut,
    Reshuffled,
    Rolled,
    RunEnded,
    Skipped,
    Spun,
    Started,
)
from burrow.games.hugo.state import State


def sector_picture(state: State) -> str:
    sector = rules.spun(state)
    return "hugo/sack" if sector.gold else f"hugo/{state.players[state.seat].track}-{sector.symbol}"


def sector_facts(state: State) -> dict[str, str]:
    """`thing` is gold, or names an obstacle by its track and symbol."""
    sector = rules.spun(state)
    thing = "gold" if sector.gold else f"{state.players[state.seat].track}-{sector.symbol}"
    return {"thing": thing, "symbol": sector.symbol}


def waiting(state: State, seat: int) -> Message:
    player, blockers = state.players[seat], rules.blockers(state, seat)
    if not blockers:
        return say("hugo-label-ready", track=player.track)
    name = "hugo-label-recovering" if player.waits_for else "hugo-label-blocked"
    return say(name, track=player.track, who=blockers[0], others=len(blockers) - 1)


def tell(event: Event) -> Caption | None:
    state = event.state
    who = event.seat
    player = state.players[who]
    match event:
        case Started() | Entered():
            message = say("hugo-entered", who=who, track=player.track)
            return Caption(message, f"hugo/badge-{player.track}")
        case Rolled():
            message = say("hugo-rolled", who=who, steps=state.die or 0, step=player.step)
            return Caption(message, f"hugo/die-{state.die}")
        case Spun():
            message = say("hugo-spun", who=who, **sector_facts(state))
            return Caption(message, sector_picture(state))
        case GoldWon():
            return Caption(say("hugo-gold-won", who=who, symbol=event.card), "hugo/sack")
        case GoldMissed():
            message = say("hugo-gold-missed", who=who, symbol=event.card)
            return Caption(message, f"hugo/symbol-{event.card}")
        case Cleared():
            return Caption(say("hugo-cleared", who=who, symbol=event.card), "shell/check")
        case Hit():
            message = say("hugo-hit", who=who, symbol=event.card, lives=player.lives)
            return Caption(message, "hugo/life-lost")
        case Reshuffled():
            return Caption(say("hugo-reshuffled"), "hugo/card-back")
        case Drew():
            return Caption(say("hugo-drew", who=who), "hugo/card-back")
        case Finished() | KnockedOut():
            return _tell_of_run(event)
        case Skipped():
            name = "hugo-skipped-recovering" if player.waits_for else "hugo-skipped-blocked"
            return Caption(say(name, who=who, track=player.track), "shell/hourglass")
    door = state.opened[-1]
    return Caption(say("hugo-opened", who=who, door=door), f"hugo/door-{door}")


def _tell_of_run(run: RunEnded) -> Caption:
    who = run.seat
    if isinstance(run, Finished):
        message = say("hugo-finished", who=who, track=run.track)
        return Caption(message, "hugo/troll")
    message = say("hugo-knocked-out", who=who, sacks=run.sacks)
    return Caption(message, "hugo/troll-dizzy")


def prompt(state: State) -> Caption:
    who = state.seat
    match state.phase:
        case "start":
            return Caption(say("hugo-ask-start", who=who), "shell/hand")
        case "roll":
            return Caption(say("hugo-ask-roll", who=who), "hugo/die-3")
        case "spin":
            return Caption(say("hugo-ask-spin", who=who), "shell/rematch")
        case "lay":
            # The same words with or without the right card, since the hand is a secret.
            facts = sector_facts(state)
            name = "hugo-ask-lay-any" if state.settings.lay_any else "hugo-ask-lay"
            return Caption(say(name, who=who, **facts), f"hugo/symbol-{facts['symbol']}")
        case "door":
            return Caption(say("hugo-ask-door", who=who), "hugo/door")
    return _ending(state)


def _ending(state: State) -> Caption:
    who = rules.winner(state)
    if who is None:
        return Caption(say("hugo-witch-wins"), "hugo/witch")
    sacks = state.players[who].sacks
    rivals = [state.players[seat].sacks for seat in state.freed if seat != who]
    if not rivals:
        name = "hugo-winner-alone"
    elif sacks in rivals:
        name = "hugo-winner-first"
    else:
        name = "hugo-winner-richest"
    return Caption(say(name, who=who, sacks=sacks), "hugo/family")
