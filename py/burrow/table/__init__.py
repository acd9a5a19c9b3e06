"""Shows a match scene by scene: as it is played, as a replay or as a lesson. Knows no game."""
