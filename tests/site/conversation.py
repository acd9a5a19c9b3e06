"""Makes every kind of request of the bridge, and prints the answers. Imports nothing new."""

import binascii
import json

from burrow import bridge

SIZE = [360, 588]


def ask(method, **arguments):
    reply = json.loads(bridge.call(json.dumps([method, arguments])))
    if "error" in reply:
        print(method, reply["error"]["code"])
    return reply.get("value")


def finish(frame):
    while frame["next"] != "over":
        if frame["next"] == "scene":
            frame = ask("advance")
        elif frame["next"] == "computer":
            frame = ask("play", action=None)["frame"]
        else:
            frame = ask("play", action=ask("hint")["actions"][0])["frame"]


for game in ("dachs", "hugo"):
    levels = ("human", "easy", "medium", "hard") if game == "dachs" else ("expert", "human")
    meta = {"id": game, "seats": [{"name": "Søren", "level": level} for level in levels]}
    record = ask("create", game=game, seed=5, options={}, meta=meta)["record"]
    finish(ask("open_game", record=record, size=SIZE, away=[], sent=0, seen=0)["frame"])
    ask("undo")
    record = bridge._bridge._table.history.match.dumps()
    print(record)
    print(ask("review", record=record))
    print(ask("open_replay", record=record, size=SIZE)["turns"])
    print(ask("seek", position=40, secrets=True)["caption"])
    print(ask("open_lesson", game=game, size=SIZE, meta={}, position=0)["frame"]["caption"])
    link = ask("write_link", record=record, away=[], carry=True)
    print(
        ask(
            "compare",
            saved=record,
            incoming=ask("read_link", packed=link, fallback_id="x")["summary"]["record"],
        )
    )
    for packed in (link[:-9], link[:30] + "ü" + link[30:], "2.abc", link[::-1]):
        ask("read_link", packed=packed, fallback_id="x")

encodings = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "latin-1")
files = [record.encode(encoding) for encoding in encodings]
files += [b"", b"{", b"[" * 10**5, b"1" * 10**5, b'{"format": 1e999}', b'{"format": "\\ud800"}']
files.append(record.replace('"dachs"', '"chess"').replace('"hugo"', '"chess"').encode())
for file in files:
    summary = ask("read_file", base64=binascii.b2a_base64(file).decode(), fallback_id="x")
    print(summary and summary["record"] == record)
print(bool(ask("create", game="hugo", seed=None, options={}, meta=meta)))
