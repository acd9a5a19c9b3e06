"""A family over months, with every fault that its devices can have. A seed always runs the same."""
