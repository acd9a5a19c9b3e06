"""Editing a box, trying it and printing it."""
