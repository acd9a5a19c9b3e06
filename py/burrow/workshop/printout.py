"""A whole game on paper: a page of rules, and the sheets of its parts."""

from collections.abc import Sequence

from burrow.core.box import BoxData
from burrow.core.game import Game, Page
from burrow.core.markup import Markup, block, said
from burrow.core.match import new_match, state_of
from burrow.core.scene import Message, say
from burrow.household.choices import Choices
from burrow.workshop import drawing
from burrow.workshop.kit import kit_of, options_for
from burrow.workshop.paper import SHEET
from burrow.workshop.shapes import Sheet


def rules(game: Game, box: BoxData, chosen: Choices) -> Sequence[Page]:
    kit, players = kit_of(game), game.players[-1]
    match = new_match(game.name, players, 1, options_for(game, players, chosen), box)
    return kit.rules(state_of(match))


def pages(game: Game, box: BoxData, name: str | None, chosen: Choices) -> list[Markup]:
    """The standard box has no name."""
    sheets = kit_of(game).sheets(game.packing.read(box))
    about: list[Markup | str] = [said("span", Message(f"{game.name}-title", {})), " · "]
    if name is not None:
        about += [Markup("bdi", {}, [name]) if name else said("span", say("box-own")), " · "]

    def heading(title: Message, page: int) -> Markup:
        place = Markup("span", {}, [*about, f"{page}/{len(sheets) + 1}"])
        return block("div", "sheet-head", said("h2", title), place)

    first = [heading(say("rules"), 1), *map(_rule, rules(game, box, chosen))]
    return [
        block("section", "sheet", *first, said("p", say("unofficial"))),
        *(_sheet(sheet, heading(sheet["title"], page)) for page, sheet in enumerate(sheets, 2)),
    ]


def _rule(rule: Page) -> Markup:
    pictures = [Markup("img", {"alt": ""}, picture=name) for name in rule.pictures]
    source = Markup("b", {}, [": "], words=Message(f"source-{rule.source}", {}))
    words = [*[source] * (rule.source != "rulebook"), said("span", rule.message)]
    return block("div", "printed-rule", Markup("div", {}, pictures), Markup("p", {}, words))


def _sheet(sheet: Sheet, heading: Markup) -> Markup:
    frame = {"class": "drawing", "role": "img", "viewBox": f"0 0 {SHEET.w} {SHEET.h}"}
    picture = Markup("svg", frame, [said("title", sheet["title"]), *drawing.elements(sheet)])
    words = block("div", "sheet-words", heading, said("p", sheet["note"]))
    return block("section", "sheet", words, picture)
