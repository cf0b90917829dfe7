"""What is kept in localStorage. docs/formats.md describes each document."""
