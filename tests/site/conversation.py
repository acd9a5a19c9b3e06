"""Makes every kind of request of the bridge, and prints the answers. Imports nothing new."""

import binascii
import json

from burrow import bridge

SIZE = [360, 588]
DEVICE = {"saves": [], "damaged": [], "results": [], "home": {}}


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
    parameters = [["game", game], ["ages", ages], ["seed", "5"]]
    (save,) = ask("begin_at_address", parameters=parameters, home={})["change"]["saves"]
    save["record"] = save["record"].replace('"name":""', '"name":"Søren"', 1)
    print(ask("rules_of", game=game, box=None, home={}))
    frame = ask("open_game", save=save, size=SIZE)["frame"]
    print(ask("fidget")["length"], ask("poke", point=[99, 99])["length"], ask("reading"))
    change = finish(frame)
    ask("undo")
    (save,), (result,) = change["saves"], change["results"]
    print(moves(save))
    counted = ask("count_fresh", home={f"fresh:{result['id']}": result})["change"]
    device = DEVICE | {"saves": [save], "results": counted["rewritten"], "home": counted["home"]}
    (person,) = ask("members", home=device["home"])["people"]
    print(person["finds"], len(ask("counts", person=person, results=device["results"])[2]))
    ask("open_replay", save=save, size=SIZE, position=0, secrets=False)
    print(ask("outline")["turns"], ask("seek", position=40, secrets=True)["frame"]["line"])
    print(ask("open_lesson", game=game, size=SIZE, position=0)["frame"]["line"])
    link = ask("send", save=save, carry=True)["link"]
    for text in (link, link[:30] + "ü" + link[30:], link[:-9], "#/link/2.abc", link[::-1]):
        receipt = ask("receive", given={"text": text, "isFile": False}, device=DEVICE)
        print(receipt and moves(receipt["change"]["saves"][0]) == moves(save))

record = ask("export_game", save=save)
encodings = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "latin-1")
files = [record.encode(encoding) for encoding in encodings]
files += [b"", b"{", b"[" * 10**5, b"1" * 10**5, b'{"format": 1e999}', b'{"format": "\\ud800"}']
files.append(record.replace('"hugo"', '"chess"').encode())
for file in files:
    given = {"text": binascii.b2a_base64(file).decode(), "isFile": True}
    receipt = ask("receive", given=given, device=DEVICE)
    print(receipt and moves(receipt["change"]["saves"][0]) == moves(save))
backup = ask("backup_head", device=device, settings={}) | {"results": device["results"]}
print(len(ask("restore_games", version=3, saves=[save], counted=[], device=DEVICE)["change"]))
print(ask("restore_people", fields=backup, away=[], new=[], device=DEVICE)["note"])
by_name = [{k: v for k, v in player.items() if k != "person"} for player in result["players"]]
earlier = DEVICE | {"results": [result | {"version": 2, "players": by_name}]}
print(
    sorted(key.split(":")[0] for key in ask("migrate", device=earlier, names=[])["change"]["home"])
)
choice = {"game": "dachs", "who": [], "date": "2026-12-25", "live": False}
print(ask("lineup", choice=choice, home={})["names"])
print(moves(ask("start", choice=choice, way="today", home={})["change"]["saves"][0]))
