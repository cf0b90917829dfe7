"""All that the game stores, and how copies of it merge. docs/formats.md explains the design."""
