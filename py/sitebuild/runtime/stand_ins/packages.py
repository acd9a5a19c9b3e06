"""The wheel was installed at build time, so nothing is ever unpacked in the browser."""

from collections import UserString
from importlib import import_module

# A snapshot is refused unless the same JavaScript objects are held as by the real module.
HELD = import_module("pyodide_js").loadedPackages

SITE_PACKAGES = DSO_DIR = UserString("/usr/lib")  # Pyodide calls their `__str__`


def init_loaded_packages() -> None:
    pass
