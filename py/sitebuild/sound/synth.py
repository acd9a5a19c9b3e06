"""Makes a sound's samples from its recipe."""

from collections.abc import Sequence
from itertools import accumulate
from math import ceil, copysign, exp, pi, sin, sqrt, tan, tau
from operator import add, sub
from typing import NamedTuple

Samples = list[float]

LOUDNESS = 0.055
HIGHEST_PEAK = 0.6
BLOCK = 32  # samples for which a pitch is held


class Layer(NamedTuple):
    """One note or noise, struck once or several times."""

    ms: int  # how long it lasts
    at: Sequence[int] = (0,)  # when it is struck, in ms
    notes: Sequence[float] = (0,)  # semitones by which to shift each strike, repeating
    gain: float = 1  # of the first strike's peak
    fade: float = 1  # of each strike against the one before
    rise: float = 2  # ms to full strength
    decay: float = 0  # 0 holds, 6 is a knock
    hz: Sequence[float] = ()  # the pitches that it glides through; noise if there are none
    partials: Sequence[float] = ()  # multiples of the pitch; without them it buzzes, like a voice
    vibrato: Sequence[float] = (0, 0)  # hertz, and depth as a share of the pitch
    flutter: Sequence[float] = (0, 0)  # hertz, and depth as a share of the strength
    bands: Sequence[Sequence[float]] = ()  # resonances, each as the hertz that it glides through
    q: float = 4  # how narrow they are


def length_ms(layers: Sequence[Layer]) -> int:
    return max(max(layer.at) + layer.ms for layer in layers)


def render(layers: Sequence[Layer], rate: int) -> Samples:
    """All sounds come out about equally loud."""
    mix = [0.0] * ceil(length_ms(layers) * rate / 1000)
    for layer in layers:
        for count, ms in enumerate(layer.at):
            shift = 2 ** (layer.notes[count % len(layer.notes)] / 12)
            strike = _strike(layer, shift, ms + 1, rate)
            level = layer.gain * layer.fade**count / peak(strike)
            span = slice(first := ms * rate // 1000, first + len(strike))
            mix[span] = [old + level * new for old, new in zip(mix[span], strike, strict=True)]
    level = min(LOUDNESS / _loudness(mix, rate), HIGHEST_PEAK / peak(mix))
    return [level * sample for sample in mix]


def peak(samples: Samples) -> float:
    return max(map(abs, samples))


def _strike(layer: Layer, shift: float, seed: int, rate: int) -> Samples:
    length = layer.ms * rate // 1000

    def sweep(stops: Sequence[float], wobble: float = 0, depth: float = 0) -> Samples:
        """From hertz to cycles a sample."""
        steps: Samples = []
        for at in range(0, length, BLOCK):
            bend = shift * (1 + depth * sin(tau * wobble * at / rate))
            steps += [_glide(stops, at / length) * bend / rate] * BLOCK
        return steps[:length]

    if not layer.hz:
        raw = _noise(length, seed)
    elif not layer.partials:
        raw = _buzz(sweep(layer.hz, *layer.vibrato))
    else:
        phases = list(accumulate(sweep(layer.hz, *layer.vibrato)[:-1], initial=0.0))
        raw = _sum([_partial(phases, times, rank) for rank, times in enumerate(layer.partials)])
    if layer.bands:
        raw = _sum([_resonance(raw, sweep(stops), layer.q) for stops in layer.bands])
    return _enveloped(raw, layer, rate)


def _sum(parts: Sequence[Samples]) -> Samples:
    return parts[0] if len(parts) == 1 else list(map(add, parts[0], _sum(parts[1:])))


def _glide(stops: Sequence[float], share: float) -> float:
    place = share * (len(stops) - 1)
    start, end = stops[int(place)], stops[ceil(place)]
    return float(start * (end / start) ** (place % 1))


def _noise(length: int, seed: int) -> Samples:
    """Duller than white noise, which hisses."""
    samples = [0.0]
    for _ in range(length - 1):
        seed = (seed * 1664525 + 1013904223 + 2**31) % 2**32 - 2**31
        samples.append(seed / 2**31 + 0.6 * samples[-1])
    return samples


def _buzz(steps: Samples) -> Samples:
    """A sawtooth, rounded against aliasing."""
    samples = []
    for phase, step in zip(accumulate(steps, initial=0.0), steps, strict=False):
        saw = 2 * (phase % 1) - 1
        edge = max(0, 1 - (1 - abs(saw)) / (2 * step))
        samples.append(saw - copysign(edge * edge, saw))
    return samples


def _partial(phases: Samples, multiple: float, rank: int) -> Samples:
    """As in wood and metal, the higher its rank, the weaker it is and the sooner it dies."""
    level, dying, turn = 0.6**rank, -3 * rank / len(phases), tau * multiple
    return [level * exp(dying * at) * sin(turn * phase) for at, phase in enumerate(phases)]


def _resonance(samples: Samples, steps: Samples, q: float) -> Samples:
    """A state-variable filter, which stays stable while it is swept."""
    band, low, out = 0.0, 0.0, []
    for first in range(0, len(samples), BLOCK):
        tuning = tan(pi * steps[first])
        damping = 1 + tuning * (tuning + 1 / q)
        for sample in samples[first : first + BLOCK]:
            passed = (band + tuning * (sample - low)) / damping
            band = 2 * passed - band
            low += 2 * tuning * passed
            out.append(passed)
    return out


def _enveloped(samples: Samples, layer: Layer, rate: int) -> Samples:
    length, rising, (hertz, dip) = len(samples), layer.rise * rate / 1000, layer.flutter
    return [
        sample
        * exp(-layer.decay * at / length)
        * min(1, at / rising, 3 * (length - 1 - at) / length)
        * (1 - dip * sin(pi * hertz * at / rate) ** 2 if dip else 1)
        for at, sample in enumerate(samples)
    ]


def _loudness(samples: Samples, rate: int) -> float:
    """Of the loudest fifth of a second, without the bass that a phone cannot play."""
    span, share = round(rate / 5), tau * 700 / (rate + tau * 700)
    bass = accumulate(samples, lambda low, sample: low + (sample - low) * share, initial=0.0)
    sums = list(accumulate(treble * treble for treble in map(sub, samples, bass)))
    return sqrt(max(map(sub, sums, [0.0] * span + sums)) / span)
