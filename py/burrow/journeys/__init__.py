"""What a person has done on the journeys, and so where she stands."""
