"""`build.py screenshots`: pictures of the screens, and strips of frames."""
