"""Small modules that take the place of large ones which Pyodide imports as it starts.

They halve the modules that a start loads. If a game imports a real one, that is shipped too, and
comes first.
"""

FOR_MODULES = {
    "asyncio.py": "unused.py",
    "inspect.py": "unused.py",
    "traceback.py": "errors.py",
    "_pyodide/docstring.py": "docstrings.py",
    "_pyodide/jsbind.py": "unused.py",
    "pyodide/_package_loader.py": "packages.py",
    "pyodide/code.py": "run_python.py",
    "pyodide/webloop.py": "event_loop.py",
}
