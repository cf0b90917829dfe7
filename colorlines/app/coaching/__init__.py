"""What the coach tells the player: hints, reasons and habits, in words and drawings."""
