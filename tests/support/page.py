"""Talks to the bridge as the page does: in JSON text."""

import json

from burrow import bridge

SIZE = (390, 792)


class Refused(Exception):
    def __init__(self, error):
        super().__init__(error["message"])
        self.code, self.details = error["code"], error["details"]


def ask(method, **arguments):
    reply = json.loads(bridge.call(json.dumps([method, arguments])))
    if "error" in reply:
        raise Refused(reply["error"])
    return reply["value"]


def seated(match, *levels, **meta):
    """The match's record, with a person or a level in each seat."""
    match.meta |= {"seats": [{"level": level} for level in levels], **meta}
    return match.dumps()


def open_game(record, away=(), sent=0, seen=None):
    return ask("open_game", record=record, size=SIZE, away=away, sent=sent, seen=seen)["frame"]


def watch(frame):
    """This frame and those that follow by themselves. The last is the table at rest."""
    frames = [frame]
    while frames[-1]["next"] == "scene":
        frames.append(ask("advance"))
    return frames


def play(action):
    return watch(ask("play", action=action)["frame"])[-1]


def offered(frame):
    return {item["action"] for item in frame["items"] if "action" in item}
