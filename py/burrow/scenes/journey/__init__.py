"""A journey as the child sees it: the map, and the moment before a stop starts."""
