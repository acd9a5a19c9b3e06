"""What a family has: its people, their burrows, journeys and results, its games and its boxes."""
