"""The computer players: docs/opponents.md tells how they were measured."""

from functools import partial

from burrow.core.game import Strategy
from burrow.games.dachs.bots import baselines, expert, family, forgetful
from burrow.games.dachs.bots.memory import Memory

# Tuned so that a player who remembers three tiles beats easy, and the steps up are about even.
MEMORIES = {
    "easy": Memory(shortest=0, longest=3, muddle=0.5),
    "medium": Memory(shortest=2, longest=10, muddle=0.3),
    "hard": Memory(shortest=5, longest=25, muddle=0.15),
}

BOTS: dict[str, Strategy] = {
    **{level: partial(forgetful.choose, memory) for level, memory in MEMORIES.items()},
    "expert": expert.choose,
    "greedy": baselines.greedy,
    "passer": baselines.passer,
    "last-three": baselines.last_three,
    **{age: person.choose for age, person in family.FAMILY.items()},
}
