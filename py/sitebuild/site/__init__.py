"""Puts the static site together: its scripts, words, pictures and licences."""
