"""Walks through a history, one scene at a time, and has each scene directed.

Every table answers every request. What a kind of table does not offer, it refuses.
"""

from collections import deque
from collections.abc import Sequence
from copy import copy
from typing import Literal, NamedTuple, Self

from burrow.core.errors import IllegalMove
from burrow.core.rules import Event
from burrow.core.scene import Backdrop, Caption, Item, Message, Point, Rect, say
from burrow.core.timeline import Cue, Line, Script, Timeline
from burrow.play.history import History, Place, Told
from burrow.play.seats import read_land, stage_for
from burrow.play.session import Session, Turn
from burrow.table import highlights
from burrow.table.frames import Frame, Outline, Size, covered, is_tappable, target

SITTING_OUT_MS = 4300  # for all the turns that the people here must sit out
GLIMPSE_MS = 1100  # for one of them, at most
LEAST_EVENT_MS = 300  # from its words on
LEAD_IN_MS = 100  # at most, and at most a third of the time until the outcome can be seen


class Scene(NamedTuple):
    told: Told
    glimpse: float | None = None  # if given, it is not acted out, and lasts this long


class Rest(NamedTuple):
    """The table between actions."""

    next: Turn | Literal["scene"]
    caption: Caption | None = None  # None leaves the line to whoever is playing
    offers: Sequence[str] = ()
    pause: float = 0


class BaseTable:
    def __init__(self, history: History, size: Size, away: Sequence[int], start: Place) -> None:
        """The first scene is the table before the action in which `start` lies."""
        self.history = history
        self.stage = stage_for(history.seats, size, away, read_land(history.match.meta))
        self._scene = history.game.scene
        self._upcoming: deque[Scene] = deque()
        self._items: list[Item] = []
        self._before: list[Item] = []  # those of the scene before
        self._line = Line(message=say("turn-of", who=0), picture=None, seat=None)
        self._stressed: Sequence[str] = ()
        self._fidgets = 0
        self.jump(start)

    def jump(self, start: Place) -> None:
        self.position = self.history.stop_before(start.step)
        self._start = start
        self._showing: Scene | None = None
        self._upcoming.clear()
        self._line_is_stale = True

    @property
    def event(self) -> Event | None:
        """The one on show; None while the table is at rest."""
        return self._showing.told.event if self._showing else None

    def open(self) -> Frame:
        return self._with_backdrop(self._next_frame(still=True))

    def resize(self, size: Size) -> Frame:
        """The present scene as a still picture, with the backdrop for this size."""
        self.stage = self.stage._replace(width=size[0], height=size[1])
        self._items = self._lay_out()
        return self._with_backdrop(self._frame(self._timeline()))

    def advance(self, tapped: str | None = None) -> Frame:
        """The next scene: an event, or the table at rest once the events have run out."""
        if not self._showing:
            self._queue_next()
        self._showing = self._upcoming.popleft() if self._upcoming else None
        return self._next_frame(tapped=tapped)

    def play(self, action: str | None, tapped: str | None = None) -> Frame:
        raise IllegalMove("this table takes no moves", "illegal")

    def undo(self) -> Frame:
        raise IllegalMove("there is nothing to take back", "illegal")

    def hint(self) -> Frame:
        raise IllegalMove("this table offers no hints", "illegal")

    def seek(self, position: int, secrets: bool) -> Frame:
        raise IllegalMove("this table is no replay", "no-replay")

    def outline(self) -> Outline:
        raise IllegalMove("this table is no replay", "no-replay")

    def lie_flat(self, flat: bool) -> None:
        """From the next scene on, the people here sit round the screen, or before it."""

    def saw_outcome(self) -> None:
        """The scene on show will not be shown again."""

    def unsaved(self) -> Session | None:
        """The game, once for each change that the store must be told of."""
        return None

    def fork(self) -> Self:
        """A table on which a move can be tried, while this one stays as it is."""
        twin = copy(self)
        twin._upcoming = self._upcoming.copy()
        return twin

    def adopt(self, twin: Self) -> None:
        """The move that was tried on a fork is made."""
        vars(self).update(vars(twin))

    def refuse(self, name: str) -> Frame:
        """Answers a tap that plays no move, and marks what would."""
        self._stressed = self._offers()
        timeline = self._timeline()
        if name in timeline.after and (refusal := timeline.after[name].get("refusal")):
            highlights.shake(timeline, name)
            self._say(timeline, Caption(refusal, self._line["picture"], voice=refusal))
        return self._frame(timeline)

    def fidget(self) -> Script:
        """What the table does while it waits for a tap. Every other time, it asks for one."""
        self._fidgets += 1
        timeline, game = self._marked_timeline(), self.history.game
        if game.fidget:
            game.fidget(timeline, self._state(), self.stage, self._fidgets)
        if self._fidgets % 2 == 0:
            highlights.beckon(timeline, self._offered())
        return timeline.script()

    def poke(self, point: Point) -> Script:
        """The answer to a tap beside every button."""
        timeline, game = self._marked_timeline(), self.history.game
        if game.poke:
            game.poke(timeline, self._state(), self.stage, point)
        highlights.beckon(timeline, self._offered())
        return timeline.script()

    def poster(self) -> list[Item]:
        """The table at rest as a passer-by may see it, with no secret on show."""
        state = self.history.state_at(self.position)
        return self._scene.items(state, None, self.stage._replace(viewers=()))

    def cards(self) -> list[Rect | None]:
        """By seat, where its player's card lies."""
        boxes = {item["id"]: covered(item) for item in self._items}
        return [boxes.get(f"player-{seat}") for seat in range(len(self.stage.colours))]

    def reading(self) -> list[Sequence[Message]]:
        """All that can be seen, in words."""
        caption = self._showing.told.caption if self._showing else self._rest().caption
        labelled = (item for item in self._items if "label" in item)
        return [
            [caption.message if caption else self._line["message"]],
            *([*item["label"], *item.get("details", ())] for item in labelled),
        ]

    def _rest(self) -> Rest:
        """What a kind of table decides."""
        if self.position < len(self.history.steps):
            return Rest("scene", pause=120)
        return Rest("over", self._scene.prompt(self._state())._replace(voice=None))

    def _state(self) -> object:
        showing = self._showing
        return showing.told.event.state if showing else self.history.state_at(self.position)

    def _seat(self) -> int | None:
        """The seat that the scene is about: at the end, the winner's."""
        if self._showing:
            return self._showing.told.event.seat
        rules, state = self.history.game.rules, self._state()
        seat = rules.to_move(state)
        return rules.winner(state) if seat is None else seat

    def _lay_out(self) -> list[Item]:
        return self._scene.items(self._state(), self.event, self.stage)

    def _offers(self) -> Sequence[str]:
        return () if self._showing else self._rest().offers

    def _tappable(self) -> list[Item]:
        offers = self._offers()
        return [
            item
            for item in (self._items if offers else ())
            if is_tappable(item) and item.get("action", offers[0]) in offers
        ]

    def _offered(self) -> list[Item]:
        tappable = self._tappable()
        return [item for item in tappable if item.get("action") in self._stressed] or tappable

    def _marked(self) -> tuple[list[Item], list[Item]]:
        stage, strong = self.stage, bool(self._stressed)
        edge = stage.edges[self._seat() or 0] if stage.edges else 0
        return highlights.marked(self._items, self._offered(), strong, stage.box, edge)

    def _timeline(self) -> Timeline:
        return Timeline(self._items, self._items)

    def _marked_timeline(self) -> Timeline:
        items, _ = self._marked()
        return Timeline(items, items)

    def _next_frame(self, *, still: bool = False, tapped: str | None = None) -> Frame:
        self._before, self._items = self._items, self._lay_out()
        self._stressed, self._fidgets = (), 0
        timeline = self._timeline() if still else Timeline(self._before, self._items, tapped)
        if self._showing:
            self._direct_event(timeline, self._showing)
        else:
            self._direct_rest(timeline, still)
        timeline.settle(timeline.told)
        return self._frame(timeline, marks_from=timeline.length)

    def _direct_event(self, timeline: Timeline, scene: Scene) -> None:
        _, event, caption = scene.told
        if scene.glimpse is None:
            self._scene.direct(timeline, event.state, event, self.stage)
            timeline.hold(timeline.told + LEAST_EVENT_MS)
        else:
            timeline.settle(0, 0.7 * scene.glimpse)
            timeline.hold(scene.glimpse)
            caption = caption._replace(voice=None)
        self._say(timeline, caption)
        timeline.cue(Cue(at=timeline.told, outcome=True, looks=caption.looks))
        self._line_is_stale = caption.looks > 0  # it names what must now be remembered

    def _direct_rest(self, timeline: Timeline, still: bool) -> None:
        rest, seat = self._rest(), self._seat()
        if not still:
            self._scene.direct(timeline, self._state(), None, self.stage)
        timeline.hold(rest.pause)
        if rest.caption:
            self._say(timeline, rest.caption)
        elif self._line_is_stale or seat != self._line["seat"]:
            self._line = Line(message=say("turn-of", who=seat or 0), picture=None, seat=seat)
            timeline.cue(Cue(at=0, line=self._line, announce=[]))
        self._line_is_stale = False

    def _say(self, timeline: Timeline, caption: Caption) -> None:
        shown = caption.short or caption.message
        self._line = Line(message=shown, picture=caption.picture, seat=self._seat())
        cue = Cue(at=timeline.told, line=self._line, announce=[[caption.message], *caption.more])
        if caption.voice:
            cue["voice"] = caption.voice
        timeline.cue(cue)

    def _frame(self, timeline: Timeline, marks_from: int = 0) -> Frame:
        items, added = self._marked()
        for mark in added if marks_from else ():
            timeline.hide(mark["id"], 0, marks_from)
        return Frame(
            items=items,
            timeline=timeline.script(),
            leadIn=min(LEAD_IN_MS, timeline.told // 3),
            line=self._line,
            next="scene" if self._showing else self._rest().next,
            position=self.position,
            targets=[target(it, it.get("action") in self._stressed) for it in self._tappable()],
            backdrop=None,
            cards=None,
            canUndo=False,
            canHint=False,
            routine=None,
        )

    def _backdrop(self) -> Backdrop:
        return self._scene.backdrop(self._state(), self.stage)

    def _with_backdrop(self, frame: Frame) -> Frame:
        frame["backdrop"] = self._backdrop()
        frame["cards"] = self.cards()
        return frame

    def _queue_next(self) -> None:
        """Queues one action with the chance that followed it, or all the turns that are sat out."""
        history, people = self.history, self.stage.viewers
        end = self.position
        while end < len(history.steps) and history.is_sat_out(end, people):
            end = history.stop_after(end)
        if end == self.position:
            self._queue_up_to(history.stop_after(end))
            return
        self._queue_up_to(end)
        headlines = [scene.told for scene in self._upcoming if scene.told.caption.headline]
        glimpse = min(GLIMPSE_MS, SITTING_OUT_MS / max(1, len(headlines)))
        self._upcoming = deque(Scene(told, glimpse) for told in headlines)

    def _queue_up_to(self, end: int) -> None:
        self._upcoming += map(Scene, self.history.told(max(self._start, Place(self.position)), end))
        self.position = end
