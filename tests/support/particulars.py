"""What each game tells the tests about itself."""

from importlib import import_module


def particulars(game):
    return import_module(f"burrow.games.{game}.conformance").PARTICULARS


def undeclared_secrets(game):
    return [kind for kind in ("unseen", "hidden") if not getattr(particulars(game), kind)]
