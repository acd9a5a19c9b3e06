"""Only what `runPython` needs. The rest of the real one brings `inspect`."""

from importlib import import_module

eval_code = import_module("_pyodide._base").eval_code
