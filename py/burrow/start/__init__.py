"""From the faces and the way to play that were tapped to a new game."""
