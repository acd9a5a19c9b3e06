"""The animals that people can be, and the hats that they can wear."""

ANIMALS = ("fox", "rabbit", "bear", "frog", "hedgehog", "mouse", "cat", "deer")
# Whoever has no animal of their own gets the one that goes with their colour.
USUAL_ANIMAL = {"red": "fox", "blue": "rabbit", "purple": "bear", "green": "frog"}
HATS = (
    "party", "crown", "straw", "bobble", "pirate", "wizard", "chef",
    "acorn", "toadstool", "helmet", "propeller", "top", "bow", "flowers", "witch",
)  # fmt: skip
