"""Scenes outside a game, such as a journey's map. Each is imported only when it is opened."""
