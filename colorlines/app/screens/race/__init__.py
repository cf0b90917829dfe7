"""A race against a friend's recorded game, on the same deal."""
