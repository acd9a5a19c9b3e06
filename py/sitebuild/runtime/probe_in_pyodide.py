"""Runs at build time inside a Pyodide that has started with the stand-ins."""

import importlib
import sys


def imports_of(wheel: str, modules: str, stand_ins: str) -> str:
    """Every module that is loaded once these are, with real ones in place of the stand-ins."""
    for name in stand_ins.split():
        del sys.modules[name]
    sys.path[:0] = [wheel, "/python_stdlib.zip"]
    for name in modules.split():
        importlib.import_module(name)
    return " ".join(sys.modules)
