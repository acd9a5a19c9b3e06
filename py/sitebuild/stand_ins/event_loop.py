"""The bridge is synchronous, so it needs no event loop."""


def _initialize_event_loop() -> None:
    pass
