"""Encodes mono sound."""

from array import array
from collections.abc import Iterable
from importlib import import_module


def encode(samples: Iterable[float], rate: int, kilobits: int) -> bytes:
    encoder = import_module("lameenc").Encoder()
    encoder.set_channels(1)
    encoder.set_in_sample_rate(rate)
    encoder.set_out_sample_rate(rate)
    encoder.set_bit_rate(kilobits)
    encoder.set_quality(2)
    pcm = array("h", [round(32767 * sample) for sample in samples])
    return bytes(encoder.encode(pcm.tobytes()) + encoder.flush())


def tag(sources: str) -> bytes:
    """A file ends in an ID3v1 tag, whose title is a fingerprint of what it was made from."""
    return f"TAG{sources[:30]}".encode().ljust(128, b"\0")
