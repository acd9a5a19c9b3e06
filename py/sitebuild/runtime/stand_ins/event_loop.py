"""The bridge is synchronous, so it needs no event loop."""

from importlib import import_module

# A snapshot is refused unless the same JavaScript objects are held as by the real module.
HELD = import_module("pyodide_js._api").scheduleCallback


def _initialize_event_loop() -> None:
    pass
