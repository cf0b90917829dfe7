"""The thin DOM binding: the only package that imports the browser."""
