"""Editing a box, trying it and printing it. Only `shapes` is imported before somebody asks."""
