"""Pyodide's start works out a docstring for each of its C functions, which nobody reads here."""


def get_cmeth_docstring(_function: object) -> str:
    return ""
