"""One package for each game. Each exports a `GAME`, and is found by its folder name."""
