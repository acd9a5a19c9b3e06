from random import Random

import pytest

from burrow.bridge import live as bridge
from burrow.documents import ids
from burrow.live import friends
from burrow.play import live_state
from support.relay import Relay


@pytest.fixture
def relay(monkeypatch):
    made = Relay(Random(0))
    for module in (bridge, friends, ids):
        monkeypatch.setattr(module, "time", made)
    for module in (ids, live_state):
        monkeypatch.setattr(module, "os", made)
    return made
