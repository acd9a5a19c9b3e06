"""The steps behind build.py, one to a file. Not part of the wheel."""
