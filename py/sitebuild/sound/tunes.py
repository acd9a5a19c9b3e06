"""The music, as notes. All of it is on the white keys, so one piece can fade into another.

A melody's bars are parted by `|`, and the signs of a bar share its time evenly. `-` holds the note
before it, and `.` is a rest. Each bar has one chord.
"""

from collections.abc import Iterator
from itertools import cycle
from typing import NamedTuple

# Instruments, by their General MIDI programs
PIANO, CELESTA, MUSIC_BOX, VIBRAPHONE, MARIMBA, GUITAR = 0, 8, 10, 11, 12, 24
PIZZICATO, HARP, CLARINET, FLUTE, RECORDER, OCARINA = 45, 46, 71, 73, 74, 79

WHITE_KEYS = {"c": 0, "d": 2, "e": 4, "f": 5, "g": 7, "a": 9, "b": 11}
# As MIDI notes, from the root upwards
CHORDS = {
    "C": (48, 55, 64), "Dm": (50, 57, 65), "Em": (52, 59, 67),
    "F": (53, 60, 69), "G": (55, 62, 71), "Am": (57, 64, 72),
}  # fmt: skip
_BROKEN_CHORDS = {3: (0, 1, 2), 4: (0, 1, 2, 1)}  # by the beats in a bar


class Note(NamedTuple):
    at: float  # ms
    length: float
    key: int


class Tune(NamedTuple):
    lead: int
    backing: int
    beats: int  # in a bar
    beat_ms: int
    chords: str
    melody: str
    loops: bool = True

    @property
    def bar_ms(self) -> int:
        return self.beats * self.beat_ms

    @property
    def length_ms(self) -> int:
        return self.bar_ms * len(self.chords.split())

    def lead_notes(self) -> list[Note]:
        notes: list[Note] = []
        for number, bar in enumerate(self.melody.split("|")):
            signs = bar.split()
            step = self.bar_ms / len(signs)
            for place, sign in enumerate(signs):
                if sign == "-":
                    notes[-1] = notes[-1]._replace(length=notes[-1].length + step)
                elif sign != ".":
                    key = WHITE_KEYS[sign[0]] + 12 * (int(sign[1]) + 1)
                    notes.append(Note(number * self.bar_ms + place * step, step, key))
        return notes

    def backing_notes(self) -> Iterator[Note]:
        chords = [CHORDS[name] for name in self.chords.split() for _ in range(self.beats)]
        for beat, (chord, tone) in enumerate(zip(chords, cycle(_BROKEN_CHORDS[self.beats]))):
            yield Note(beat * self.beat_ms, self.beat_ms, chord[tone])


TUNES = {
    "home": Tune(
        MARIMBA, GUITAR, 4, 600, "C F C G C F G C",
        "e5 g5 e5 c5 | f5 a5 f5 - | e5 g5 c6 g5 | d5 - g5 - |"
        "e5 g5 e5 c5 | a5 c6 a5 f5 | g5 d5 b4 d5 | c5 - - .",
    ),
    "burrow": Tune(
        CELESTA, HARP, 3, 750, "C Am F G C Am Dm G C C",
        "g5 - e5 | a5 - e5 | f5 a5 c6 | b5 - g5 | g5 e5 g5 |"
        "c6 - a5 | f5 e5 d5 | d5 g5 b4 | c5 - - | . . .",
    ),
    "lullaby": Tune(
        MUSIC_BOX, HARP, 3, 950, "C G Am Em F C G C",
        "e5 - g5 | d5 - - | c5 - e5 | b4 - - | a4 c5 f5 | e5 - c5 | d5 - b4 | c5 - -",
    ),
    # From spring to winter
    "seasons-0": Tune(
        FLUTE, HARP, 3, 660, "C C F C G Am F G C F G C",
        "c5 e5 g5 | c6 - g5 | a5 - f5 | g5 - - | g5 d5 g5 | a5 - e5 |"
        "f5 a5 f5 | d5 - . | e5 g5 c6 | a5 - f5 | d5 - b4 | c5 - .",
    ),
    "seasons-1": Tune(
        OCARINA, GUITAR, 4, 720, "F C G C F C G C",
        "a5 - f5 a5 | g5 - e5 - | d5 e5 d5 b4 | c5 - e5 . |"
        "f5 - a5 c6 | g5 e5 c5 - | d5 - g5 d5 | c5 - - .",
    ),
    "seasons-2": Tune(
        CLARINET, GUITAR, 4, 780, "Am F C G Am F G C",
        "e5 - c5 a4 | c5 - a4 - | g4 c5 e5 g5 | d5 - - . |"
        "e5 - a5 e5 | f5 - c5 a4 | b4 - d5 b4 | c5 - - .",
    ),
    "seasons-3": Tune(
        CELESTA, PIANO, 4, 820, "C Em F C Am Em G C",
        "g5 - c6 - | b5 - g5 - | a5 - c6 a5 | g5 - - . |"
        "e5 - a5 - | g5 - e5 - | d5 - g5 b5 | c6 - - .",
    ),
    "seasons-finale": Tune(
        FLUTE, HARP, 4, 420, "C F G C",
        "c5 e5 g5 c6 | a5 - c6 a5 | g5 b5 d6 b5 | c6 - - -", loops=False,
    ),
    # From morning to night
    "day-0": Tune(
        RECORDER, PIZZICATO, 4, 580, "C G C F C G F G C C",
        "c5 - g5 - | d5 g5 d5 . | e5 - g5 e5 | a5 - f5 . | g5 e5 c5 e5 |"
        "d5 - b4 . | c5 f5 a5 f5 | g5 - d5 - | c5 - - . | . . . .",
    ),
    "day-1": Tune(
        MARIMBA, PIZZICATO, 4, 560, "C C F F G G C Am F G",
        "c5 c5 e5 g5 | e5 . c5 . | f5 f5 a5 c6 | a5 . f5 . | g5 g5 b5 d6 |"
        "b5 . g5 . | c6 g5 e5 g5 | a5 e5 c5 e5 | f5 . a5 . | g5 . d5 .",
    ),
    "day-2": Tune(
        VIBRAPHONE, GUITAR, 3, 780, "F G Em Am Dm G C Am G C",
        "c5 - f5 | d5 - g5 | e5 - b4 | c5 - - | d5 f5 a5 |"
        "g5 - d5 | e5 - g5 | e5 - c5 | b4 - d5 | c5 - -",
    ),
    "day-3": Tune(
        MUSIC_BOX, PIZZICATO, 4, 740, "Am Am Dm Am F G Em Am",
        "a4 . c5 e5 | a5 . e5 . | f5 . d5 f5 | e5 - - . |"
        "f5 . a5 f5 | d5 . g5 d5 | e5 . b4 . | a4 - - .",
    ),
    "day-finale": Tune(
        MARIMBA, PIZZICATO, 4, 400, "C G F G C",
        "g5 g5 c6 . | b5 b5 d6 . | c6 a5 f5 a5 | g5 a5 b5 d6 | c6 - - -", loops=False,
    ),
}  # fmt: skip
