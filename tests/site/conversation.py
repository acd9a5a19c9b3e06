"""Makes every kind of request of the bridge, and prints the answers. Imports nothing new."""

import binascii
import json

from burrow import bridge

SIZE = [360, 588]


def ask(method, **arguments):
    reply = json.loads(bridge.call(json.dumps([method, arguments])))
    if "error" in reply:
        print(arguments.get("request", method), reply["error"]["code"])
    return reply.get("value")


def transact(store, request, **given):
    stored = {"keys": {}, "spans": [], "answers": True, "held": [], "names": []}
    while reply := ask("transact", request=request, given=given, stored=stored):
        if not reply["needs"]:
            commit(store, reply["writes"])
            return reply["answer"]
        for wanted in reply["needs"]:
            if isinstance(wanted, str):
                stored["keys"][wanted] = store.get(wanted)
            else:
                found = {key: store[key] for key in store if key.startswith(wanted[0])}
                stored["spans"].append([wanted, found])
    return None


def commit(store, writes):
    store.update(writes or {})
    for key in [key for key, value in store.items() if value is None]:
        del store[key]


def run(store, job, file=b""):
    reply = None
    for number in range(100):
        errand = transact(store, "step", job=job, number=number, reply=reply)
        if errand is None or "outcome" in errand:
            return errand and errand["outcome"], file
        reply = [] if "ask" in errand else None
        if "read" in errand:
            reply = binascii.b2a_base64(file[errand["read"][1] : errand["read"][2]]).decode()
        if "write" in errand:
            file += errand["write"][1].encode()
    raise AssertionError("the job does not end")


def finish(store, frame):
    while frame["next"] != "over":
        if frame["next"] == "scene":
            played = ask("advance")
        elif frame["next"] == "computer":
            played = ask("play", action=None, tapped=None)
        else:
            marked = [one for one in ask("hint")["frames"][0]["targets"] if one["marked"]]
            played = ask("play", action=marked[0]["action"], tapped=marked[0]["id"])
        frame = played["frames"][-1]
        ask("stand_at", index=len(played["frames"]) - 1, is_seen=True)
        for writes in (played["writes"], *(each["marker"] for each in played["frames"])):
            commit(store, writes)


def moves(save):
    return json.loads(save["record"])["moves"]


def received(text, is_file):
    receipt = transact(other := {}, "receive", text=text, is_file=is_file)
    return receipt and moves(other[f"game:{receipt['open']}"])


step = 0
while ask("warm_up", step=step):
    step += 1

for game, ages in (("dachs", "little,easy,medium,hard"), ("hugo", "expert,big")):
    store, parameters = {}, [["game", game], ["ages", ages], ["seed", "5"]]
    name = transact(store, "begin_at_address", parameters=parameters)["open"]
    save = transact(store, "saved_game", id=name)
    save["record"] = save["record"].replace('"name":""', '"name":"Søren"', 1)
    print(transact(store, "rules_of", game=game))
    frame = ask("open_game", save=save, size=SIZE)["frame"]
    shots = ask("fidget", count=1), ask("poke", point=[99, 99])
    print([shot["timeline"]["length"] for shot in shots], ask("reading"))
    finish(store, frame)
    ask("undo")
    save = store[f"game:{name}"]
    print(moves(save))
    (person,) = transact(store, "members")["people"]
    totals = store[f"home:totals:{person['id']}"]
    print(totals, transact(store, "members")["progress"])
    ask("open_replay", save=save, size=SIZE, position=0, secrets=False)
    print(ask("outline")["turns"], ask("seek", position=40, secrets=True)["frames"][0]["line"])
    print(ask("open_lesson", game=game, size=SIZE, position=0)["frame"]["line"])
    link = transact(store, "send", id=name, carry=True)
    for text in (link, link[:30] + "ü" + link[30:], link[:-9], "#/link/2.abc", link[::-1]):
        print(received(text, False) == moves(save))

_, record = transact(store, "export_game", id=name)
encodings = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "latin-1")
files = [record.encode(encoding) for encoding in encodings]
files += [b"", b"{", b"[" * 10**5, b"1" * 10**5, b'{"format": 1e999}', b'{"format": "\\ud800"}']
files.append(record.replace('"hugo"', '"chess"').encode())
for file in files:
    print(received(binascii.b2a_base64(file).decode(), True) == moves(save))

contents, backup = run(store, ask("begin_backup", settings={}))
text = backup.decode()
backups = [text.encode(encoding) for encoding in encodings[:6]]
backups += [backup[:-9], text.replace('"settings":{}', '"settings":' + "[" * 10**5).encode()]
for file in backups:
    restored, _ = run({}, ask("begin_restore", size=len(file)), file)
    print(restored and restored["added"] == contents)

(result,) = json.loads(text)["results"]
by_name = [{k: v for k, v in player.items() if k != "person"} for player in result["players"]]
earlier = {f"result:{result['id']}": result | {"version": 2, "players": by_name}}
transact(earlier, "settle")
print(sorted(key.split(":")[1] for key in earlier if key.startswith("home:")))
subjects = transact(store, "erasing_everybody")["subjects"]
for request in ("erase", "erase_for_good"):
    transact(store, request, subjects=subjects)
print(run(store, ask("begin_sweep"))[0] == [name])
choice = {"game": "dachs", "who": [], "live": False}
print(transact({}, "lineup", choice=choice)["names"])
print(store["game:" + transact(store, "start", choice=choice, way="quick")["open"]]["toMove"])
