"""Two devices agree to be paired. Until both grown-ups have, only the faces on show are sent.

The link has the host's public key, so nobody can come between the two. The host answers only the
first device that opens it. The relay keeps each side's letter, since on an iPhone the browser and
the installed app are never in view together.
"""

from collections.abc import Mapping, Sequence
from typing import Annotated, Literal, NamedTuple, TypedDict

from burrow.core import record
from burrow.core.scene import Message
from burrow.documents import shapes
from burrow.documents.household import Household, holding, parts_of
from burrow.documents.ids import now as time_of_day
from burrow.documents.shapes import NEEDED, checksum
from burrow.exchange import url_codec
from burrow.household import games, paired, people
from burrow.household.erasures import ERASURE
from burrow.household.paired import PEER
from burrow.household.people import PERSON, Who
from burrow.household.things import shuffled, varied
from burrow.keeping import kinds, questions
from burrow.keeping.questions import Question
from burrow.live import messages
from burrow.live.courier import Courier
from burrow.live.messages import LiveMessage, Outgoing, game_channel
from burrow.pairing import roster
from burrow.play.live_state import KeyPair, Secret, is_secret, new_secret
from burrow.play.seats import PlainName, SeatFields, read_seat

LASTS = 600  # seconds
PATIENCE = 8  # after which a guest is told why there may be no answer

Stage = Literal[
    "offered", "calling", "unanswered", "asking", "agreed", "done",
    "lapsed", "used", "called-off", "too-many-devices", "too-many-people",
]  # fmt: skip


class Code(TypedDict):
    secret: Secret
    key: Secret


class Asked(TypedDict):
    """A `Question`, with its people as seats, which the other device draws by itself."""

    deed: Annotated[Literal["bring-back", "erase", "join"], NEEDED]
    who: list[SeatFields]
    isLikely: bool


class Side(TypedDict):
    """What one device tells the other."""

    label: PlainName
    people: list[SeatFields]
    member: str  # its key among the devices that it is paired with already
    devices: list[str]  # the others of those
    removed: list[str]
    documents: Mapping[str, object]  # the guest's, of its people
    asked: list[Asked]  # the host's
    answers: dict[str, tuple[int, bool]]  # by the question's number: how often it was changed
    agreed: str  # a checksum of the answers that its grown-up has agreed to


class AskedShown(TypedDict):
    deed: Literal["bring-back", "erase", "join"]
    who: list[Who]
    answer: bool


class Picture(TypedDict):
    picture: str
    title: Message


class HandshakeShown(TypedDict):
    stage: Stage
    link: str  # while the host offers it
    pictures: list[Picture]
    here: list[Who]
    there: list[Who]
    label: str  # of the other device
    asked: list[AskedShown]


class Private(NamedTuple):
    key: str  # the other's
    courier: Courier
    their_channel: str


def read_code(text: str) -> Code:
    data = url_codec.find("pair", text)
    if not (code := data and shapes.read(Code, record.parse_json(data))):
        raise url_codec.damaged()
    return code


class Handshake:
    def __init__(
        self, household: Household, keys: KeyPair, label: str, now: float, code: Code | None = None
    ) -> None:
        """Without a `code`, this device is the host, and makes one."""
        roster.refuse_unless_there_is_room(household)
        self.is_host, self._keys = not code, keys
        self._code = code or Code(secret=new_secret(), key=keys.public)
        self._began = now, time_of_day()
        self._ours = _side_of(household, label, with_documents=not self.is_host)
        self._theirs: Side | None = None
        self._questions: list[Question] = []
        self._lobby = Courier(game_channel(self._code["secret"], 0), slowest=4)
        self._private = None if self.is_host else self._open(self._code["key"])
        self._ended: Stage | None = None
        self.is_cleared = False

    @property
    def channels(self) -> list[str]:
        private = (
            [self._private.courier.channel, self._private.their_channel] if self._private else []
        )
        return [] if self.is_cleared else [self._lobby.channel, *private]

    def hear(self, channel: str, note: LiveMessage, household: Household, now: float) -> None:
        self._mind_the_time(now)
        if self._ended:
            return
        if channel == self._lobby.channel:
            self._hear_in_lobby(note)
        elif self._private and channel == self._private.their_channel:
            if note.leaving and not self._is_agreed:
                self._ended = "called-off"
            elif note.letter and (side := shapes.read(Side, note.letter)):
                self._meet(side, household)

    def answer(self, number: int, *, is_yes: bool) -> None:
        if self._ours["agreed"] != self._terms:
            changes = self._ours["answers"].get(str(number), (0, False))[0]
            self._ours["answers"][str(number)] = changes + 1, is_yes

    def agree(self) -> None:
        if self._theirs:
            self._ours["agreed"] = self._terms

    def call_off(self) -> None:
        """Once both have agreed, it goes on until the other device knows that."""
        if not self._is_agreed:
            self._ended = self._ended or "called-off"

    def step(
        self, household: Household, subscribed: Mapping[str, int], now: float
    ) -> list[Outgoing]:
        self._mind_the_time(now)
        private = self._private
        self._lobby.follow(subscribed, now)
        if private:
            private.courier.follow(subscribed, now)
        if self._is_agreed and not (self._ended or self.is_cleared or self._obstacle()):
            self._complete(household)
        is_heard = self._is_agreed and household.joined(PEER, [self._members()[1]])["heard"]
        if self._ended or is_heard:
            return self._clear()
        send = []
        if private and (self.is_host or not self._theirs):
            letter = {"takenBy": private.key} if self.is_host else {"key": self._keys.public}
            send += _posted(self._lobby, letter, now)
        if private and (self._theirs or not self.is_host):
            send += _posted(private.courier, self._ours, now)
        return send

    def shown(self, household: Household, now: float) -> HandshakeShown:
        theirs, stage = self._theirs, self._stage(household, now)
        both = sorted((self._keys.public, self._private.key if self._private else ""))
        things = varied(shuffled("".join(both)), 4) if theirs else []
        return HandshakeShown(
            stage=stage,
            link=url_codec.pack("pair", self._code) if self.is_host else "",
            pictures=[Picture(picture=it.picture, title=it.title) for it in things],
            here=_who(self._ours["people"]),
            there=_who(theirs["people"] if theirs else []),
            label=theirs["label"] if theirs else "",
            asked=[
                AskedShown(deed=it["deed"], who=_who(it["who"]), answer=answer)
                for it, answer in zip(self._asked, self._answers, strict=True)
            ],
        )

    def _stage(self, household: Household, now: float) -> Stage:
        if self._is_agreed and self._members()[1] in paired.others(household):
            return "done"
        if self._ended or not self._theirs:
            waiting: Stage = "calling" if now - self._began[0] < PATIENCE else "unanswered"
            return self._ended or ("offered" if self.is_host else waiting)
        is_agreed = self._ours["agreed"] == self._terms
        return self._obstacle() or ("agreed" if is_agreed else "asking")

    def _mind_the_time(self, now: float) -> None:
        """By both clocks: one stands still while a phone sleeps, and the other can be set back."""
        if max(now - self._began[0], (time_of_day() - self._began[1]) / 1000) > LASTS:
            self._ended = self._ended or "lapsed"

    def _open(self, key: str) -> Private:
        channel, theirs = messages.private_channels(self._code["secret"], self._keys, key)
        return Private(key, Courier(channel, slowest=4), theirs)

    def _hear_in_lobby(self, note: LiveMessage) -> None:
        key, taken_by = note.letter.get("key"), note.letter.get("takenBy", self._keys.public)
        if self.is_host and not self._private and is_secret(key):
            self._private = self._open(str(key))
        elif not (self.is_host or self._theirs) and taken_by != self._keys.public:
            self._ended = "used"

    def _meet(self, side: Side, household: Household) -> None:
        """What the other has first said of itself stands, since a grown-up may have seen it."""
        if not self._theirs and self.is_host:
            self._questions = _questions(household, side["documents"])
            merged = household.scratch()
            kinds.merge_all(merged, side["documents"], ["family"])
            self._ours["asked"] = [_asked(it, merged) for it in self._questions]
        if self._theirs and self._is_agreed:
            return
        self._theirs = (self._theirs or side) | {"agreed": side["agreed"]}
        for number, answer in side["answers"].items():
            self._ours["answers"][number] = max(answer, self._ours["answers"].get(number, answer))

    @property
    def _asked(self) -> list[Asked]:
        return (self._ours if self.is_host or not self._theirs else self._theirs)["asked"]

    @property
    def _answers(self) -> list[bool]:
        given = self._ours["answers"]
        return [given.get(str(n), (0, it["isLikely"]))[1] for n, it in enumerate(self._asked)]

    @property
    def _terms(self) -> str:
        return checksum(self._ours["answers"])

    @property
    def _is_agreed(self) -> bool:
        return bool(self._theirs and self._ours["agreed"] == self._theirs["agreed"] == self._terms)

    def _members(self) -> tuple[str, str]:
        """Our key and theirs among the paired devices. One that was removed begins anew."""
        assert self._theirs
        assert self._private
        ours, theirs = self._ours, self._theirs
        return (
            ours["member"] if _stays(ours, theirs) else self._keys.public,
            theirs["member"] if _stays(theirs, ours) else self._private.key,
        )

    def _obstacle(self) -> Stage | None:
        assert self._theirs
        ours, theirs = self._ours, self._theirs
        staying = [it for it, other in ((ours, theirs), (theirs, ours)) if _stays(it, other)]
        devices = {*self._members(), *(key for it in staying for key in it["devices"])}
        if len(devices - {key for it in staying for key in it["removed"]}) > paired.MOST_DEVICES:
            return "too-many-devices"
        ids = {seat.get("person") for seat in (*ours["people"], *theirs["people"])}
        return "too-many-people" if len(ids) > people.MOST_PEOPLE else None

    def _complete(self, household: Household) -> None:
        """The host's answers are choices, which reach the guest with all the rest."""
        assert self._theirs
        own_key, other = self._members()
        keys = paired.own_keys(household)
        if keys and keys.public == own_key and household.get(paired.PAIRED, other):
            return
        household.store.is_durable = True
        if not (keys and keys.public == own_key):
            roster.drop_devices(household)
            keys = self._keys
        if self.is_host:
            agreed = [
                it["key"] for it, yes in zip(self._questions, self._answers, strict=True) if yes
            ]
            questions.merge_as_answered(
                household, self._theirs["documents"], self._questions, agreed
            )
            games.list_again(household)
        roster.add(household, keys, self._ours["label"], other, self._theirs["label"])

    def _clear(self) -> list[Outgoing]:
        """A second reader of the link leaves the lobby to the first."""
        if self.is_cleared or not self._lobby.is_up:
            return []
        channels, self.is_cleared = self.channels[self._ended == "used" :], True
        goodbye = LiveMessage("", 0, leaving=True)
        send = [messages.write(self._private.courier.channel, goodbye)] if self._private else []
        return send + [messages.clear(channel) for channel in channels]


def _posted(courier: Courier, letter: Mapping[str, object], now: float) -> list[Outgoing]:
    version = checksum(letter)
    courier.told = courier.told or ""
    if not courier.take(version, now, is_missing=True, is_confirmed=False):
        return []
    return [messages.write(courier.channel, LiveMessage("", 0, letter=letter))]


def _stays(side: Side, other: Side) -> bool:
    return bool(side["member"]) and side["member"] not in other["removed"]


def _side_of(household: Household, label: str, *, with_documents: bool) -> Side:
    own, keys = people.own(household), paired.own_keys(household)
    return Side(
        label=label,
        people=[people.seat_of(person).fields() for person in own],
        member=keys.public if keys else "",
        devices=[*paired.others(household)],
        removed=paired.removed(household),
        documents=_about_people(household) if with_documents else {},
        asked=[],
        answers={},
        agreed="",
    )


def _about_people(household: Household) -> dict[str, object]:
    ids = {name for person in people.own(household) for name in person["ids"]}
    return {
        key: stored
        for key, stored in kinds.of_the_family(household)[0].items()
        if key.startswith(f"{ERASURE.name}:person/")
        or (parts_of(key)[0] == PERSON.name and parts_of(key)[1] in ids)
    }


def _questions(household: Household, documents: Mapping[str, object]) -> list[Question]:
    """Those of an import here, and the joins that an import on the other device would ask about."""
    ours = questions.questions(household, documents, ())
    back = questions.questions(holding(dict(documents)), _about_people(household), ())
    named = {name for question in ours for name in question["subjects"]}
    joins = [it for it in back if it["deed"] == "join" and not named >= {*it["subjects"]}]
    return [it for it in ours if it["who"]] + joins


def _asked(question: Question, merged: Household) -> Asked:
    seats = [people.alone(merged, who["id"]).fields() for who in question["who"]]
    deed = question["deed"]
    assert deed != "bring-back-things"
    return Asked(deed=deed, who=seats, isLikely=question["isLikely"])


def _who(seats: Sequence[SeatFields]) -> list[Who]:
    return [people.who(read_seat(seat)) for seat in seats]
