"""Stands between browsers and their relay, keeps all that passes, and spoils some of it."""

from random import Random

PUBLISH = 3
TOO_LARGE = 260 * 2**10


def whole_packets(stream):
    """Takes them off the front. Each is its first byte, and what follows its length."""
    while True:
        digits = next((n for n, byte in enumerate(stream[1:5], 1) if byte < 128), 0)
        length = sum((stream[1 + n] & 127) << 7 * n for n in range(digits))
        end = 1 + digits + length
        if not digits or len(stream) < end:
            return
        yield stream[0], bytes(stream[1 + digits : end])
        del stream[:end]


def packet(first, body):
    digits, rest = [], len(body)
    while rest >= 128:
        digits.append(rest & 127 | 128)
        rest >>= 7
    return bytes([first, *digits, rest]) + body


class Lossy:
    def __init__(self, url):
        self.url, self.random = url, Random(1)
        self.captured = bytearray()
        self.done = set()  # the kinds of harm

    def stand_before(self, context):
        context.route_web_socket(f"{self.url}/", lambda page: self._connect(page))

    def _connect(self, page):
        relay, stream, held = page.connect_to_server(), bytearray(), []

        def upwards(data):
            self.captured += data
            relay.send(data)

        def downwards(data):
            self.captured += data
            stream.extend(data)
            for first, body in whole_packets(stream):
                bodies = self._spoil(body, held) if first >> 4 == PUBLISH else [body]
                for one in bodies:
                    page.send(packet(first, one))

        page.on_message(upwards)
        relay.on_message(downwards)

    def _spoil(self, body, held):
        topic = body[: 2 + int.from_bytes(body[:2])]
        harms = {
            "dropped": [],
            "doubled": [body, body],
            "delayed": [],
            "rubbish": [topic + self.random.randbytes(self.random.choice((0, 9, 300))), body],
            "forged": [body[:-1] + bytes([body[-1] ^ 1]), body],
            "oversized": [topic + bytes(TOO_LARGE), body],
        }
        if self.random.random() < 0.6:
            late, held[:] = list(held), []
            return [body, *late]
        harm = self.random.choice([name for name in harms if name not in self.done] or [*harms])
        self.done.add(harm)
        if harm == "delayed":
            held.insert(0, body)
        return harms[harm]
