"""Python that runs inside Pyodide at build time."""
