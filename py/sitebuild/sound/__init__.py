"""Makes the sounds from the recipes in `assets/sounds.json`, and the music from its notes."""
