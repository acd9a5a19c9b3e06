"""The tracks with their spinners, the cards and the doors, as fields of the box editor."""

from burrow.core.box import BoxData
from burrow.core.scene import Message, say
from burrow.games.hugo import box_format
from burrow.games.hugo.components import STANDARD, SYMBOLS, TRACKS, Sector
from burrow.games.hugo.scene.captions import thing_picture
from burrow.games.hugo.view import View
from burrow.workshop.kit import fault_in
from burrow.workshop.shapes import Chapter, Listing, Quantity


def chapters(draft: BoxData) -> list[Chapter]:
    return [*(_track(draft, track) for track in TRACKS), _cards(draft), _doors(draft)]


def _count(draft: BoxData, key: str, label: Message, picture: str, allowed: range) -> Quantity:
    group, name = key.split(".")
    return Quantity(
        kind="count",
        key=key,
        label=label,
        picture=picture,
        count=draft[group].get(name, 0),
        least=allowed[0],
        most=allowed[-1],
    )


def _sectors(draft: BoxData, track: str) -> list[Sector]:
    return [box_format.SECTORS[sector] for sector in draft["spinners"][track]]


def _track(draft: BoxData, track: str) -> Chapter:
    sectors = _sectors(draft, track)
    kinds = [("gold", say("hugo-box-gold")), ("obstacle", say("hugo-box-obstacle"))]
    symbols = [(symbol, say("hugo-symbol", symbol=symbol)) for symbol in SYMBOLS]
    spinner = Listing(
        kind="list",
        key=f"spinners.{track}",
        label=say("hugo-box-sectors"),
        picture="hugo/wheel",
        count=len(sectors),
        least=box_format.SECTORS_IN_ALL[0],
        most=box_format.SECTORS_IN_ALL[-1],
        resizable=True,
        separator=" ",
        columns=[(say("hugo-box-kind"), kinds), (say("hugo-box-card"), symbols)],
        entries=[
            (
                say("hugo-box-sector", number=at),
                [thing_picture(track, sector), f"hugo/symbol-{sector.symbol}"],
                str(sector).split(),
            )
            for at, sector in enumerate(sectors, 1)
        ],
    )
    steps = say("hugo-box-steps")
    return Chapter(
        key=track,
        title=say("hugo-box-track", track=track),
        picture=f"hugo/badge-{track}",
        help=say("hugo-box-track-help"),
        fields=[
            _count(draft, f"steps.{track}", steps, f"hugo/{track}-step", box_format.STEPS),
            spinner,
        ],
        fault=None,
    )


def _cards(draft: BoxData) -> Chapter:
    allowed = box_format.CARDS_OF_A_SYMBOL
    spinners = {track: _sectors(draft, track) for track in TRACKS}
    return Chapter(
        key="cards",
        title=say("hugo-box-cards"),
        picture="hugo/card-back",
        help=say("hugo-box-cards-help", cards=sum(draft["cards"].values())),
        fields=[
            _count(
                draft, f"cards.{it}", say("hugo-symbol", symbol=it), f"hugo/symbol-{it}", allowed
            )
            for it in SYMBOLS
        ],
        fault=fault_in(lambda: box_format.read_cards(draft["cards"], spinners)),
    )


def _doors(draft: BoxData) -> Chapter:
    allowed = box_format.DOORS_OF_A_KIND
    return Chapter(
        key="doors",
        title=say("hugo-box-doors"),
        picture="hugo/door",
        help=say("hugo-box-doors-help", doors=sum(draft["doors"].values())),
        fields=[
            _count(draft, f"doors.{it}", say("hugo-box-door", door=it), f"hugo/door-{it}", allowed)
            for it in STANDARD.doors
        ],
        fault=fault_in(lambda: box_format.read_doors(draft["doors"])),
    )


def leads_to(view: View, chapter: str) -> str | None:
    if chapter == "doors":
        return None if view.phase == "door" else view.actions[0]
    if view.phase != "start":
        return None
    return f"start {chapter}" if f"start {chapter}" in view.actions else view.actions[0]
