"""Serves a folder in the background, for the tests, the benchmarks and the pictures."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from colorlines.server import Handler, Server


@contextmanager
def hosted(folder: Path, handler: type[Handler] = Handler) -> Iterator[Server]:
    with Server(folder, handler=handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()
