"""Some messengers break a link at a long run of letters and digits."""

import re
from random import Random

from burrow.exchange import link, url_codec
from support.records import SAMPLES


def longest_run(text):
    return max(map(len, re.findall("[A-Za-z0-9_]+", text)))


def test_a_link_with_a_long_run_is_still_read_and_is_written_without_one():
    old = (SAMPLES / "cases/link-with-a-long-run.txt").read_text()
    transfer = link.find(old)
    new = link.pack(transfer)
    assert longest_run(old) > 300
    assert longest_run(new) <= 250
    assert "+" in new
    assert link.find(new).match.dumps() == transfer.match.dumps()


def test_no_link_has_a_long_run_and_only_a_plus_is_added():
    random, broken = Random(1), 0
    for _ in range(300):
        data = random.randbytes(2000).hex()
        packed = url_codec.pack("link", data)
        broken += "+" in packed
        assert longest_run(packed) <= 250
        assert re.fullmatch(r"#/link/1\.[\w+-]+z", packed)
        for text in (packed, packed.replace("+", " "), packed.replace("+", "%2B")):
            assert url_codec.find("link", text) == f'"{data}"'.encode()
    assert broken
