"""One family on several devices: how two are paired, and how they stay the same."""
