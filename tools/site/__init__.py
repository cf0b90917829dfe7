"""Builds the static site. `assemble` shows the whole of it."""
