"""Makes the site's sounds from the recipes in `assets/sounds.json`."""
