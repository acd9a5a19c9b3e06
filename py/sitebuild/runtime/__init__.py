"""Makes the Python that the page runs."""
