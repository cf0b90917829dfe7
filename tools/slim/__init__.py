"""Cuts Pyodide down to what the game uses. `surgery` shows the whole of it.

The site is right without this folder, which knows one build of Pyodide. With any other, the site
ships the stock runtime. docs/building.md explains the steps, and how to follow a new Pyodide.
"""
