"""What moves in a pool's picture but is only drawn: it never changes a height or a game."""
