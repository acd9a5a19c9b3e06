"""Requests that only a grown-up makes."""

from collections.abc import Mapping, Sequence

from burrow.core.setup import find_game
from burrow.corner import erasing, forms, members, stored_games
from burrow.corner.erasing import Erasing, Trash
from burrow.corner.forms import GameForm
from burrow.corner.members import Members, PersonForm
from burrow.corner.stored_games import StoredGames
from burrow.documents.household import Household
from burrow.household import choices, device, erasures, people
from burrow.play.history import Guide
from burrow.start import starting


class CornerRequests:
    def members(self, household: Household) -> Members:
        household.require()
        return members.members(household)

    def person_form(
        self, household: Household, person: str, draft: Mapping[str, str]
    ) -> PersonForm | None:
        household.require()
        return members.form(household, person, draft)

    def add_person(self, household: Household, draft: Mapping[str, str]) -> str:
        return members.add(household, draft)["id"]

    def change_person(self, household: Household, person: str, changes: Mapping[str, str]) -> None:
        members.change(household, person, changes)

    def join_people(self, household: Household, staying: str, leaving: str) -> None:
        people.join(
            household, *(people.must_find(household, it)["id"] for it in (staying, leaving))
        )

    def part_people(self, household: Household, one: str, other: str) -> None:
        people.part(household, people.must_find(household, one)["id"], other)

    def game_form(self, household: Household, game: str) -> GameForm:
        household.require()
        return forms.game_form(household, find_game(game))

    def press_key(
        self, household: Household, game: str, field: str, rule: str, value: str, on: bool
    ) -> None:
        household.require()
        forms.press(household, find_game(game), field, rule, value, on)

    def choose_box(self, household: Household, game: str, box: str) -> None:
        choices.choose(household, find_game(game).name, {"box": box})

    def set_last_game(self, household: Household, on: bool) -> None:
        """Switching it off wakes the badger."""
        device.switch_last_game(household, is_on=on)

    def rules_of(self, household: Household, game: str) -> Guide:
        return starting.house_guide(household, game)

    def stored_games(self, household: Household, page: int) -> StoredGames:
        return stored_games.page_of(household, page)

    def rescue(self, household: Household, id: str) -> str:
        return stored_games.rescue(household, id)

    def erasing_game(self, save: str) -> Erasing:
        return erasing.of_game(save)

    def erasing_person(self, household: Household, person: str) -> Erasing:
        return erasing.of_person(household, person)

    def erasing_everybody(self, household: Household) -> Erasing:
        return erasing.of_everybody(household)

    def erase(self, household: Household, subjects: Sequence[str]) -> None:
        household.store.require()
        erasures.erase(household, subjects)

    def trash(self, household: Household) -> Trash:
        household.require()
        return erasing.trash(household)

    def take_back(self, household: Household, subjects: Sequence[str]) -> None:
        erasing.take_back(household, subjects)

    def erase_for_good(self, household: Household, subjects: Sequence[str]) -> None:
        household.store.require()
        household.store.is_durable = True
        erasing.for_good(household, subjects)
