"""The computer players and the review. They are given what a player sees, and never the seed."""
