"""Playing from several devices at once, through a relay. It is loaded only for a live game."""
