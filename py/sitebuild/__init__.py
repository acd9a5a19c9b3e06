"""The commands behind build.py. Not part of the wheel."""
