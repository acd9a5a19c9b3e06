"""Runs the tests of the rules and of the record against the shipped bytecode.

pytest needs the whole standard library, so that stands behind the trimmed one. Codecs still come
from the trimmed one alone, and Burrow may import nothing that the site lacks.
"""

import builtins
import gc
import importlib.util
import sys
import zipimport

gc.set_threshold(200_000, 20, 100)  # as in tests/conftest.py

SHIPPED = {
    name.removesuffix(".pyc").removesuffix("/__init__").replace("/", ".")
    for path in sys.path
    if path.endswith(".zip")
    for name in zipimport.zipimporter(path)._get_files()
}
WHOLE_LIBRARY = "/pyodide/python_stdlib.zip"
plain_import = builtins.__import__


def guarded_import(name, importer=None, *rest, **named):
    module = plain_import(name, importer, *rest, **named)
    from_site = str((importer or {}).get("__file__")).startswith("/burrow.zip")
    origin = getattr(getattr(sys.modules.get(name), "__spec__", None), "origin", None)
    if from_site and origin not in (None, "built-in", "frozen") and name not in SHIPPED:
        raise ImportError(f"{name} is not shipped")
    return module


sys.path += [WHOLE_LIBRARY, "/packages", "/tests"]
for name in ("asyncio", "inspect", "traceback"):  # the site has only stand-ins for these
    spec = zipimport.zipimporter(WHOLE_LIBRARY).find_spec(name)
    sys.modules[name] = importlib.util.module_from_spec(spec)
for package in ("collections", "importlib", "json", "re"):
    importlib.import_module(package).__path__.append(f"{WHOLE_LIBRARY}/{package}")
for package in ("core", "games.dachs", "games.hugo"):  # for `conformance`, which is not shipped
    folder = f"/py/burrow/{package.replace('.', '/')}"
    importlib.import_module(f"burrow.{package}").__path__.append(folder)
for name in ("inspect", "traceback", "asyncio"):
    sys.modules[name].__spec__.loader.exec_module(sys.modules[name])
builtins.__import__ = guarded_import

RULES = ("dachs/test_rules", "dachs/test_components", "dachs/test_targets", "hugo/test_rules")
TESTS = (
    *(f"games/{name}.py" for name in RULES),
    "games/test_boxes.py",
    "core/test_record.py",
    "core/test_match.py",
    "exchange/test_link.py",
)
# These two play a great many moves, and use nothing of Python that the others do not.
LONG_RUNS_LEFT_OUT = "not 99_of_100_links and not past_100000_moves"
OPTIONS = "-q --tb=short --import-mode=importlib -p no:cacheprovider -p no:faulthandler -s"
status = importlib.import_module("pytest").main(
    [
        *OPTIONS.split(),
        "--disable-plugin-autoload",
        "--assert=plain",  # rewriting would take as long as the tests; CPython runs them too
        "--rootdir=/tests",
        f"-k={LONG_RUNS_LEFT_OUT}",
        *(f"/tests/{name}" for name in TESTS),
    ]
)
assert sys.modules["burrow"].__file__.startswith("/burrow.zip")
assert status == 0
