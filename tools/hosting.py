"""Serves a folder in the background, for the tests, the benchmarks and the pictures."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from colorlines.server import Handler, Server


@contextmanager
def hosted(folder: Path, handler: type[Handler] = Handler) -> Iterator[Server]:
    with Server(folder, handler=handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()


def recording(sent: list[Path]) -> type[Handler]:
    """A handler that adds to `sent` each file whose content it sends."""

    class Recorder(Handler):
        def copyfile(self, source: Any, outputfile: Any) -> None:  # noqa: ANN401
            if hasattr(source, "name"):  # A folder's listing has none.
                sent.append(Path(source.name))
            super().copyfile(source, outputfile)

    return Recorder
