"""Trains the coach's weights by self-play: `python3 build.py train`."""
