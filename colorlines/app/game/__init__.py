"""A game in play: selecting and moving, Undo, the clock and the final score."""
