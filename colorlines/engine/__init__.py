"""The rules. Nothing here reads a clock, a global generator or a browser."""
