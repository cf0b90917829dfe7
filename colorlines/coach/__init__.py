"""Computer players. They see what a player sees, and never the seed."""
