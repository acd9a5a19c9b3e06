"""What a timeline may cue is what the page can play, and it is fit for a phone's loudspeaker."""

from functools import cache, reduce
from itertools import accumulate, pairwise
from math import log10, pi, tan
from operator import sub

import pytest

from burrow.core.sounds import SOUNDS
from sitebuild.sound import track
from sitebuild.sound.synth import Layer, peak, render

RATE = track.RATE


@cache
def sound(name):
    return render(track.layers()[name], RATE)


def high_pass(samples, hz):
    """Of the first order, by the bilinear transform."""
    warped = tan(pi * hz / RATE)
    kept, scale, last = 1 - warped, 1 / (1 + warped), 0
    return [last := (step + kept * last) * scale for step in map(sub, samples, [0, *samples])]


@cache
def weighted(name):
    """By the bass poles of A-weighting."""
    return reduce(high_pass, (20.6, 20.6, 107.7, 737.9), sound(name))


def decibels(samples):
    """The highest reading of a sound level meter's "fast" needle."""
    share = 1 / (0.125 * RATE)
    needle = accumulate(samples, lambda now, sample: now + (sample**2 - now) * share, initial=0)
    return 10 * log10(max(needle))


def cycles(samples):
    return sum(before <= 0 < now for before, now in pairwise(samples))


def test_every_sound_has_a_clip_and_every_clip_a_name():
    assert sorted(track.clips()) == sorted(SOUNDS)


def test_the_file_was_made_from_these_recipes():
    assert track.FILE.read_bytes().endswith(track.tag()), track.__doc__


@pytest.mark.parametrize("name", SOUNDS)
def test_a_sound_has_headroom_and_no_click_and_survives_a_loudspeaker_without_bass(name):
    samples = sound(name)
    assert 0.05 < peak(samples) < 0.61
    assert peak(samples[:2]) < 0.02
    assert peak(samples[-RATE // 1000 :]) < 0.01
    assert decibels(weighted(name)) - decibels(reduce(high_pass, (300, 300), weighted(name))) < 5


def test_all_sounds_are_about_equally_loud():
    levels = [decibels(weighted(name)) for name in SOUNDS]
    assert max(levels) - min(levels) < 3


def test_a_strike_has_its_time_and_pitch():
    octave = render([Layer(500, at=[0, 1000], notes=[0, 12], hz=[440], partials=[1])], RATE)
    halves = (octave[half * RATE // 2 :][: RATE // 2] for half in range(3))
    assert list(map(cycles, halves)) == [220, 0, 440]


def test_a_resonance_gives_noise_its_pitch():
    assert cycles(render([Layer(1000, bands=[[1500]], q=40)], RATE)) == pytest.approx(1500, abs=75)
