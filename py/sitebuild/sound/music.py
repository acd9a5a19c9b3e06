"""Renders the tunes to `assets/music/`, with FluidSynth and the Fluid R3 SoundFont.

The files are in the repository, so that a build needs neither. After changing a tune, install
`requirements/media.txt` and Debian's `fluidsynth` and `fluid-soundfont-gm`, and run
`python -m sitebuild.sound.music` in the folder `py`.
"""

import subprocess
from hashlib import sha256
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

from sitebuild.project import ASSETS, BuildError
from sitebuild.sound import mp3
from sitebuild.sound.tunes import TUNES, Tune

FOLDER = ASSETS / "music"
SOUND_FONT = "/usr/share/sounds/sf2/FluidR3_GM.sf2"
RATE, KILOBITS = 24000, 40
LOUDNESS = -35  # LUFS, which is 16 LU below the -19 that is usual for speech in mono
TAIL_MS = 2000  # for the last notes to die away
# A loop's file repeats so much of it. The page loops from the middle of that, so it does not matter
# how much silence a decoder puts first.
OVERLAP_MS = 800
LEAD_VELOCITY, BACKING_VELOCITY = 76, 56


class Piece(NamedTuple):
    loop_start: int  # ms
    loop_length: int  # 0 if it plays once


def pieces() -> dict[str, Piece]:
    return {name: Piece(OVERLAP_MS // 2, it.length_ms * it.loops) for name, it in TUNES.items()}


def file_of(name: str) -> Path:
    return FOLDER / f"{name}.mp3"


def tag(tune: Tune) -> bytes:
    notes = tune, tune.lead_notes(), [*tune.backing_notes()]
    made_from = notes, RATE, KILOBITS, LOUDNESS, OVERLAP_MS, LEAD_VELOCITY, BACKING_VELOCITY
    return mp3.tag(sha256(repr(made_from).encode()).hexdigest())


def _midi(tune: Tune) -> Any:
    mido = import_module("mido")
    file = mido.MidiFile(ticks_per_beat=500)  # at the default tempo, a tick is a millisecond
    voices = [
        (tune.lead, tune.lead_notes(), LEAD_VELOCITY),
        (tune.backing, [*tune.backing_notes()], BACKING_VELOCITY),
    ]
    for channel, (program, notes, velocity) in enumerate(voices):
        track, now = file.add_track(), 0
        track.append(mido.Message("program_change", channel=channel, program=program))
        starts = [(round(it.at), velocity, it.key) for it in notes]
        ends = [(round(it.at + 0.95 * it.length), 0, it.key) for it in notes]
        for at, force, key in sorted([*starts, *ends, (tune.length_ms + TAIL_MS, 0, 0)]):
            fields = {"channel": channel, "note": key, "velocity": force, "time": at - now}
            track.append(mido.Message("note_on", **fields))
            now = at
    return file


def render(tune: Tune) -> Any:
    numpy, loudness = import_module("numpy"), import_module("pyloudnorm")
    with TemporaryDirectory() as folder:
        notes, raw = Path(folder, "notes.mid"), Path(folder, "sound.raw")
        _midi(tune).save(notes)
        output = ["-F", str(raw), "-T", "raw", "-O", "float", "-r", str(RATE)]
        subprocess.run(["fluidsynth", "-niq", *output, SOUND_FONT, str(notes)], check=True)
        played = numpy.fromfile(raw, "float32").reshape(-1, 2).mean(axis=1)
    length, tail, overlap = (ms * RATE // 1000 for ms in (tune.length_ms, TAIL_MS, OVERLAP_MS))
    sound = played[: length + tail].copy()
    sound[length:] *= numpy.linspace(1, 0, tail)
    if tune.loops:  # its last notes ring on into its first
        sound[:tail] += sound[length:]
        sound = numpy.concatenate([sound[:length], sound[:overlap]])
    measured = loudness.Meter(RATE).integrated_loudness(sound)
    return loudness.normalize.loudness(sound, measured, LOUDNESS)


def main() -> None:
    FOLDER.mkdir(exist_ok=True)
    for name, tune in TUNES.items():
        sound = render(tune)
        if abs(sound).max() > 0.5:
            raise BuildError(f"the tune {name} has too little headroom")
        file_of(name).write_bytes(mp3.encode(sound, RATE, KILOBITS) + tag(tune))


if __name__ == "__main__":
    main()
