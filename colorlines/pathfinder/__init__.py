"""The guide's page "How the pathfinder works", which steps through a breadth-first search.

The build gives this package an archive of its own, which only that page loads.
"""
