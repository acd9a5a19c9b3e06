"""Requests that only a grown-up makes, or a device that an earlier release has used."""

from collections.abc import Mapping, Sequence

from burrow.bridge.endings import Changed
from burrow.core.markup import Markup
from burrow.core.setup import find_game
from burrow.family import settings
from burrow.family.device import Device, Documents
from burrow.family.home import Home
from burrow.family.people import Person
from burrow.family.results import KeptResult
from burrow.household import backup, backup_games, erasing, forms, members, migration, starting
from burrow.household.backup import Head, Restored
from burrow.household.backup_games import RestoredGames
from burrow.household.counts_page import counts_page
from burrow.household.erasing import Erasing
from burrow.household.forms import GameForm
from burrow.household.members import Members
from burrow.play.history import Guide
from burrow.play.seats import read_seat


class Added(Changed):
    person: str  # the id


class CornerRequests:
    def migrate(self, device: Device, names: Sequence[object]) -> Changed:
        return Changed(change=migration.migrate(device, [read_seat(name) for name in names]))

    def members(self, home: Documents) -> Members:
        return members.members(Home(home))

    def add_person(self, home: Documents) -> Added:
        person = members.add(changed := Home(home))
        return Added(change=changed.change(), person=person["id"])

    def change_person(self, person: str, changes: Mapping[str, str], home: Documents) -> Changed:
        members.change(changed := Home(home), person, changes)
        return Changed(change=changed.change())

    def join_people(self, staying: str, leaving: str, home: Documents) -> Changed:
        members.join(changed := Home(home), staying, leaving)
        return Changed(change=changed.change())

    def keep_apart(self, one: str, other: str, home: Documents) -> Changed:
        members.keep_apart(changed := Home(home), one, other)
        return Changed(change=changed.change())

    def game_form(self, game: str, home: Documents) -> GameForm:
        return forms.game_form(Home(home), find_game(game))

    def press_key(
        self, game: str, field: str, rule: str, value: str, on: bool, home: Documents
    ) -> Changed:
        forms.press(changed := Home(home), find_game(game), field, rule, value, on)
        return Changed(change=changed.change())

    def choose(self, game: str, changes: Mapping[str, object], home: Documents) -> Changed:
        settings.choose(changed := Home(home), game, changes)
        return Changed(change=changed.change())

    def set_last_game(self, until: float, home: Documents) -> Changed:
        """0 lifts it, and wakes the badger."""
        changed = Home(home)
        old = settings.household(changed)
        settings.set_household(changed, old | {"lastGameUntil": until, "asleepUntil": 0})
        return Changed(change=changed.change())

    def rules_of(self, game: str, box: Mapping[str, object] | None, home: Documents) -> Guide:
        return starting.house_guide(Home(home), game, box)

    def counts(self, person: Person, results: Sequence[KeptResult]) -> Markup:
        return counts_page(person, results)

    def erasing_game(self, save: str) -> Erasing:
        return erasing.of_game(save)

    def erasing_person(self, person: str, device: Device) -> Erasing:
        return erasing.of_person(person, device)

    def erasing_everybody(self, device: Device) -> Erasing:
        return erasing.of_everybody(device)

    def backup_head(self, device: Device, settings: Mapping[str, object]) -> Head:
        return backup.head(device, settings)

    def restore_games(
        self, version: object, saves: object, counted: Sequence[str], device: Device
    ) -> RestoredGames:
        backup.check_version({"version": version})
        return backup_games.restore_games(saves, counted, device)

    def restore_people(
        self,
        fields: Mapping[str, object],
        away: Sequence[object],
        new: Sequence[str],
        device: Device,
    ) -> Restored:
        return backup.restore_people(fields, away, new, device)
