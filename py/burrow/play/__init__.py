"""A game in progress: who sits where, how it begins, and how it is saved."""
