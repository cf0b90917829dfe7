"""Code that runs inside Pyodide or beside it: at build time, or in the browser."""
