"""How anything is kept: what a document holds, how two copies merge, and the store beneath."""
