"""The keys that a grown-up can press in the corner, for a game and for a person."""

from collections.abc import Iterator
from typing import NotRequired, TypedDict

from burrow.core.animals import ANIMALS
from burrow.core.game import LEVELS, Game, Option
from burrow.core.quick import AGES
from burrow.core.scene import COLOURS, Message, say
from burrow.core.suggest import quick_game
from burrow.family import people, settings
from burrow.family.home import Home
from burrow.family.people import Person
from burrow.play.seats import Name, Seat, portrait


class FormKey(TypedDict):
    value: str
    words: Name
    on: bool
    picture: NotRequired[str]


class KeyGroup(TypedDict):
    field: str  # of the choices, or of the person
    rule: NotRequired[str]  # the house rule, where the field holds several
    legend: Message
    keys: list[FormKey]
    several: NotRequired[bool]  # may be on at once
    picture: NotRequired[str]
    help: NotRequired[Message]


class GameForm(TypedDict):
    everyWay: list[KeyGroup]
    houseRules: list[KeyGroup]  # these make a further way to play


def person_form(person: Person) -> list[KeyGroup]:
    seat = people.seat_of(person)._replace(hat="")
    ages = [_key(age, [say(f"age-{age}")], age == seat.age, f"shell/age-{age}") for age in AGES]
    animals = [
        _key(it, [say(f"animal-{it}")], it == seat.animal, portrait(seat._replace(animal=it)))
        for it in ANIMALS
    ]
    looks = {colour: portrait(seat._replace(colour=colour)) for colour in COLOURS}
    colours = [
        _key(it, [say("name-colour", colour=it)], it == seat.colour, looks[it]) for it in looks
    ]
    return [
        KeyGroup(field="age", legend=say("person-age"), keys=ages),
        KeyGroup(field="animal", legend=say("person-animal"), keys=animals),
        KeyGroup(field="colour", legend=say("person-colour"), keys=colours),
    ]


def game_form(home: Home, game: Game) -> GameForm:
    return GameForm(everyWay=[*_for_every_way(home, game)], houseRules=[*_house_rules(home, game)])


def press(home: Home, game: Game, field: str, rule: str, value: str, on: bool) -> None:
    """A key of `game_form` has been switched on or off. What is usual is not remembered."""
    chosen = settings.choices(home, game.name)

    def toggled(values: list[str]) -> list[str]:
        return [other for other in values if other != value] + [value] * on

    new: object
    match field:
        case "computers":
            new = toggled(chosen["computers"])
        case "hintsOff":
            new = value == "off"
        case "favoured":
            new = chosen["favoured"] | {rule: toggled(chosen["favoured"].get(rule, []))}
        case "quick":
            new = chosen["quick"] | {rule: "" if value == _in_quick_game(game)[rule] else value}
        case _:
            usual = next(option.values[0] for option in game.options if option.name == rule)
            new = chosen["options"] | {rule: "" if value == usual else value}
    settings.choose(home, game.name, {field: new})


def _key(value: str, words: Name, on: bool, picture: str) -> FormKey:
    return FormKey(value=value, words=words, on=on, picture=picture)


def _for_every_way(home: Home, game: Game) -> Iterator[KeyGroup]:
    chosen = settings.choices(home, game.name)
    computers = [
        _key(
            level,
            [say(f"level-{level}-name"), say(f"level-{level}")],
            level in chosen["computers"],
            portrait(Seat("", "blue", level)),
        )
        for level in LEVELS
    ]
    legend, about = say("computers"), say("computers-help")
    yield KeyGroup(field="computers", legend=legend, keys=computers, several=True, help=about)
    if game.hints:
        keys = [
            FormKey(value=value, words=[say(f"setting-value-{value}")], on=on)
            for value, on in (("on", not chosen["hintsOff"]), ("off", chosen["hintsOff"]))
        ]
        yield KeyGroup(field="hintsOff", legend=say("offer-hints"), keys=keys, picture="shell/hint")
    for option in game.options:
        if usual := _in_quick_game(game).get(option.name):
            keys = _values(game, option, chosen["quick"].get(option.name, usual))
            group = _about(game, option, "quick", keys)
            yield group | {"legend": say("start-quick"), "picture": "shell/quick"}


def _house_rules(home: Home, game: Game) -> Iterator[KeyGroup]:
    chosen = settings.choices(home, game.name)
    for option in game.options:
        if option.takes_seats:
            named = chosen["favoured"].get(option.name, [])
            keys = [
                _key(one["id"], one["called"], one["id"] in named, one["portrait"])
                for one in people.everybody(home)
            ]
            yield _about(game, option, "favoured", keys) | {"several": True}
        elif option.values[1:]:
            value = chosen["options"].get(option.name, option.values[0])
            yield _about(game, option, "options", _values(game, option, value))


def _about(game: Game, option: Option, field: str, keys: list[FormKey]) -> KeyGroup:
    name = f"{game.name}-option-{option.name}"
    group = KeyGroup(field=field, rule=option.name, legend=say(name), keys=keys)
    return group | {"picture": option.picture, "help": say(f"{name}-help")}


def _values(game: Game, option: Option, chosen: str) -> list[FormKey]:
    name = f"{game.name}-option-{option.name}"
    return [FormKey(value=it, words=[say(f"{name}-{it}")], on=it == chosen) for it in option.values]


def _in_quick_game(game: Game) -> dict[str, str]:
    """The house rules that make the quick game another kind of game, which can be taken out."""
    quick = quick_game(game, [AGES[0]] * game.players[0], 0, False).options if game.quick else {}
    return {
        option.name: quick[option.name]
        for option in game.options
        if option.added and quick.get(option.name) in option.values[1:]
    }
