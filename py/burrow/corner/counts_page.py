"""A person's counts and memory charts, laid out for the grown-ups' corner."""

from collections.abc import Sequence

from burrow.core.markup import Markup, block, said
from burrow.core.scene import Message, say
from burrow.corner.counts import Count, MemoryChart, counts_of
from burrow.household.people import Person, seat_of
from burrow.household.results import KeptResult
from burrow.play.chart import chart
from burrow.play.seats import HUMAN, Seat

COLUMNS = ("game", "opponent", "played", "won", "last")


def counts_page(person: Person, results: Sequence[KeptResult]) -> Markup:
    counts = counts_of(person, results)
    headings = [Markup("th", {"scope": "col"}, words=say(f"shelf-{name}")) for name in COLUMNS]
    head = Markup("thead", {}, [Markup("tr", {}, headings)])
    table = Markup("table", {}, [head, Markup("tbody", {}, [*map(_row, counts["rows"])])])
    charts = (_memory(one, seat_of(person)) for one in counts["charts"])
    return block("section", "counts", table, *charts)


def _kind(games: Count | MemoryChart) -> list[Markup | str]:
    title, likeness = said("span", Message(f"{games['game']}-title", {})), games["likeness"]
    return [title, " ", said("span", likeness, "small")] if likeness else [title]


def _day(tag: str, time: float) -> Markup:
    return said(tag, say("day", time=int(time)))


def _row(count: Count) -> Markup:
    level = count["opponent"]
    picture = "shell/person" if level == HUMAN else f"shell/level-{level}"
    name = say("shelf-people") if level == HUMAN else say(f"level-{level}-name")
    opponent = [Markup("img", {"class": "icon mini", "alt": ""}, (), picture), said("span", name)]
    cells = (_kind(count), opponent, [str(count["played"])], [str(count["won"])])
    return Markup(
        "tr", {}, [*(Markup("td", {}, cell) for cell in cells), _day("td", count["last"])]
    )


def _memory(games: MemoryChart, seat: Seat) -> Markup:
    days, shares = games["days"], games["shares"]
    drawn = shares if shares[1:] else shares * 2  # one game is a level line
    line = [(at / (len(drawn) - 1), share) for at, share in enumerate(drawn)]
    in_words = [
        Markup("li", {}, [_day("span", day), f": {share:.0%}"])
        for day, share in zip(days, shares, strict=True)
    ]
    parts = [
        Markup("p", {}, _kind(games)),
        said("p", say("shelf-memory", percent=round(100 * shares[-1]))),
        block("div", "chart", chart([(seat, line)])),
        block("p", "small span", _day("span", days[0]), _day("span", days[-1])),
        block("ol", "unseen", *in_words),
    ]
    return Markup("div", {}, parts)
