"""A child's burrow, and her pick after a game. See docs/burrow.md."""
