"""The game that `new-game` copies. The tests play it too, as a game that the site lacks."""
