"""The wheel was installed at build time, so nothing is ever unpacked in the browser."""

from collections import UserString

SITE_PACKAGES = DSO_DIR = UserString("/usr/lib")  # Pyodide calls their `__str__`


def init_loaded_packages() -> None:
    pass
