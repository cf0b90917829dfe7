"""Python that runs inside Pyodide: at build time, or for `importer`, in the browser."""
