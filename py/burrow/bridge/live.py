"""Requests about far games and friends. They are imported only when one is made."""

import time
from collections.abc import Mapping, Sequence
from typing import Literal, TypedDict

from burrow.bridge.table import TableRequests
from burrow.core.errors import SetupError
from burrow.core.scene import Message
from burrow.core.timeline import Script
from burrow.documents.household import HERE, Household
from burrow.documents.store import Writes
from burrow.exchange import invitation as invitations
from burrow.exchange.invitation import Invitation
from burrow.household import device, games
from burrow.live import cards, documents, friends, gifts, joining, keys, overview, rematch
from burrow.live.documents import FAR
from burrow.live.game_sync import Heard
from burrow.live.messages import Outgoing
from burrow.live.outbox import OnTable
from burrow.live.overview import Badge, FarNotice, GiftShown, Overview
from burrow.live.reactions import act_out
from burrow.live.stored import Stored
from burrow.live.sync import LiveEvent, Sync
from burrow.play.save import Save, read_save
from burrow.play.seats import Name, names, portrait

Decision = Literal[
    "befriend", "turn-down", "remove", "share", "unshare", "connect", "give", "put-away",
    "links-only", "use-relay",
]  # fmt: skip


class TableUpdate(TypedDict):
    writes: Writes | None
    isStale: bool  # the table must be laid anew
    note: Message | None
    news: bool  # there are moves to show, or a computer's to make
    reaction: Script | None
    names: list[Name]
    portraits: list[str]
    badges: list[Badge]
    invited: list[int]  # the seats that wait for somebody to open an invitation
    notice: FarNotice | None
    otherGames: list[str]  # that can follow it


class LiveUpdate(TypedDict):
    wanted: list[str]  # the keys of the saves that the next step needs
    needsKeys: bool
    channels: list[str]
    send: list[Outgoing]
    farewells: list[Outgoing]
    isDown: bool  # no relay is reached
    wake: float | None  # in seconds
    open: str | None  # the id of the save that was joined or begun
    table: TableUpdate | None
    overview: Overview | None  # while no live game is on the table


class LiveRequests:
    def __init__(self, tables: TableRequests) -> None:
        self._tables = tables
        self._sync = Sync()

    def keep_in_step(
        self,
        household: Household,
        event: LiveEvent,
        subscribed: Mapping[str, int],
        at_table: bool,
    ) -> LiveUpdate:
        """Asks for no save. The page reads the saves that the last step `wanted`."""
        stored, now, tables = Stored(household), time.monotonic(), self._tables
        if "next" in event:
            device.refuse_at_bedtime(household)
        table = OnTable(tables.game.save["id"], tables.game.table.session) if at_table else None
        before = table and (table.session.position, table.session.turn)
        step = self._sync.step(event, subscribed, stored, table, now)
        at = self._at_table(before, step.heard, household, now) if table else None
        is_far = bool(step.channels or household.names(documents.FRIEND)) and household.is_known
        needs_keys = is_far and keys.are_needed(household)
        return LiveUpdate(
            wanted=[
                games.PREFIX + it
                for it in sorted({*stored.wanted, *household.names(documents.OUTBOX)})
            ],
            needsKeys=needs_keys,
            channels=step.channels,
            send=step.send,
            farewells=step.farewells,
            isDown=self._sync.is_down(now),
            wake=0 if needs_keys else step.wake,
            open=step.opened,
            table=at,
            overview=None if table else overview.overview(self._sync, household, now),
        )

    def invitation(self, save: Save, seat: int) -> str:
        return invitations.invite(read_save(save), seat)

    def seat_taken(self, household: Household, invitation: Invitation) -> str | None:
        """The id of the save in which this device plays the seat already."""
        known = joining.joined_already(
            invitation, games.with_secret(household, invitation["secret"])
        )
        if not known and documents.far(household)["linksOnly"]:
            raise SetupError("this household plays by links only", "links-only")
        return known

    def rematch_by_link(self, household: Household, save: Save) -> str:
        device.refuse_at_bedtime(household)
        stored, last = Stored(household), games.session_of(household, save)
        if not (save_id := rematch.begin_next(last, last.match.game, stored)):
            household.store.require(games.PREFIX + name for name in stored.wanted)
        assert save_id
        return save_id

    def presents(self, person: str) -> list[GiftShown]:
        return overview.presents(person)

    def decide(
        self, household: Household, decision: Decision, subject: str, choices: Sequence[str]
    ) -> None:
        """`subject` is an offer or a friend; for a gift, the far person who is to get it. A gift's
        `choices` are the thing, and then those who give it."""
        household.require()
        match decision:
            case "befriend":
                friends.befriend(household, subject)
            case "turn-down":
                friends.turn_down(household, subject)
            case "remove":
                friends.end(household, subject)
            case "share" | "unshare":
                cards.share(household, subject, choices[0], is_shared=decision == "share")
            case "connect":
                friends.connect(household, subject)
            case "give":
                gifts.send(household, subject, choices[0], choices[1:])
            case "put-away":
                gifts.put_away(household, subject)
            case "links-only" | "use-relay":
                household.write(FAR, HERE, linksOnly=decision == "links-only")

    def _at_table(
        self, before: object, heard: Heard, household: Household, now: float
    ) -> TableUpdate:
        game = self._tables.game.table
        sync, is_down = self._sync.games.on_table, self._sync.is_down(now)
        session = sync.session if sync else game.session
        game.follow(session)
        seats = games.seats_today(household, session)  # a guest brings their own animal and hat
        animals, hats = tuple(seat.animal for seat in seats), tuple(seat.hat for seat in seats)
        game.restage(game.stage._replace(animals=animals, hats=hats))
        presence = sync.presence(now, is_down) if sync else []
        of_friends = friends.friends_at(household, session)
        invited = [n for n, it in enumerate(presence) if it == "invited" and n not in of_friends]
        return TableUpdate(
            writes=self._tables.game.unsaved(),
            isStale=heard.is_overruled or bool(session.offered or not session.live),
            note=heard.note,
            news=before != (session.position, session.turn),
            reaction=self._acted_out(*heard.reaction) if heard.reaction else None,
            names=names(seats),
            portraits=[portrait(seat) for seat in seats],
            badges=[overview.badge(seat, it) for seat, it in enumerate(presence) if it],
            invited=invited,
            notice=overview.notice(session, sync, invited, is_down, now),
            otherGames=rematch.other_games(session) if session.turn == "over" else [],
        )

    def _acted_out(self, seat: int, name: str) -> Script:
        table = self._tables.feed.table
        return act_out(name, seat, table.stage, table.cards()[seat])
