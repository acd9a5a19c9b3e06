"""Makes every kind of request of the bridge, and prints the answers. Imports nothing new."""

import binascii
import json

from burrow import bridge

SIZE = [360, 588]
DEVICE = {"saves": [], "damaged": [], "results": [], "people": []}


def ask(method, **arguments):
    reply = json.loads(bridge.call(json.dumps([method, arguments])))
    if "error" in reply:
        print(method, reply["error"]["code"])
    return reply.get("value")


def finish(frame):
    """Gives the last change."""
    last = None
    while frame["next"] != "over":
        if frame["next"] == "scene":
            played = ask("advance")
        elif frame["next"] == "computer":
            played = ask("play", action=None, tapped=None)
        else:
            marked = [one for one in ask("hint")["frame"]["targets"] if one["marked"]]
            played = ask("play", action=marked[0]["action"], tapped=marked[0]["id"])
        frame, last = played["frame"], played["change"] or last
    return last


def moves(save):
    return json.loads(save["record"])["moves"]


for game, ages in (("dachs", "little,easy,medium,hard"), ("hugo", "expert,big")):
    plan = ask("plan_from_address", parameters=[["game", game], ["ages", ages], ["seed", "5"]])
    plan["seats"][0]["name"] = "Søren"
    print(ask("rules_of", plan=plan))
    (save,) = ask("begin", plan=plan, people=[])["change"]["saves"]
    frame = ask("open_game", save=save, size=SIZE)["frame"]
    print(ask("fidget")["length"], ask("poke", point=[99, 99])["length"], ask("reading"))
    change = finish(frame)
    ask("undo")
    (save,), device = change["saves"], DEVICE | change
    print(moves(save))
    print(ask("ending", save=save, device=device)["ending"]["finishers"])
    print(ask("shelf", device=device)["burrows"][0]["treasures"])
    ask("open_replay", save=save, size=SIZE, position=0, secrets=False)
    print(ask("outline")["turns"], ask("seek", position=40, secrets=True)["frame"]["line"])
    print(ask("open_lesson", game=game, size=SIZE, position=0)["frame"]["line"])
    link = ask("send", save=save, carry=True)["link"]
    for text in (link, link[:30] + "ü" + link[30:], link[:-9], "#/link/2.abc", link[::-1]):
        receipt = ask("receive_text", text=text, device=DEVICE)
        print(receipt and moves(receipt["change"]["saves"][0]) == moves(save))

record = ask("export_game", save=save)
encodings = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "latin-1")
files = [record.encode(encoding) for encoding in encodings]
files.append(ask("export_shelf", device=device, settings={}).encode())
files += [b"", b"{", b"[" * 10**5, b"1" * 10**5, b'{"format": 1e999}', b'{"format": "\\ud800"}']
files.append(record.replace('"hugo"', '"chess"').encode())
for file in files:
    receipt = ask("receive_file", base64=binascii.b2a_base64(file).decode(), device=DEVICE)
    print(receipt and moves(receipt["change"]["saves"][0]) == moves(save))
print(bool(ask("begin_daily", game="dachs", date="2026-12-25", person={}, device=DEVICE)))
