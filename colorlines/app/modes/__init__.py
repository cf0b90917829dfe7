"""What the board is being used for. Each mode is a small controller that makes a view."""
