"""`build.py serve`: a local server that reloads the page after each edit."""
