"""The animals that people can be."""

ANIMALS = ("fox", "rabbit", "bear", "frog", "hedgehog", "mouse", "cat", "deer")
# Whoever has no animal of their own gets the one that goes with their colour.
USUAL_ANIMAL = {"red": "fox", "blue": "rabbit", "purple": "bear", "green": "frog"}
