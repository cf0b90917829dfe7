"""Serves a folder in the background, for the tests, the benchmarks and the pictures."""

import gzip
import threading
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache
from http import HTTPStatus
from pathlib import Path
from typing import NamedTuple

from colorlines.server import Handler, Server

_COMPRESSED = {".css", ".html", ".js", ".json", ".mjs", ".svg", ".wasm", ".webmanifest"}
_PIECE = 16_384


@contextmanager
def hosted(folder: Path, handler: type[Handler] = Handler) -> Iterator[Server]:
    """Serve a folder on a free loopback port for the length of a `with` block."""
    with Server(folder, handler=handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()


class Sent(NamedTuple):
    """A file that the server sent, with its size in bytes after any compression."""

    path: Path
    size: int


def typical(sent: list[Sent], pace: Callable[[int], None] = lambda _: None) -> type[Handler]:
    """Make a handler that acts like a typical web host: it gzips text and WebAssembly only.

    The handler records each file in `sent`. It calls `pace` with the size of each piece before
    sending it, so that the caller can slow the connection.
    """

    class Typical(Handler):
        """A request handler with the compression and the caching of a typical web host."""

        cache_control = "max-age=600"  # The same as GitHub Pages.

        def do_GET(self) -> None:  # noqa: N802 (the name is http.server's)
            path = Path(self.translate_path(self.path))
            if self.path.partition("?")[0].endswith("/"):
                path /= "index.html"
            if path.is_file():
                self.send_file(path, path.read_bytes())
            else:
                super().do_GET()

        def send_file(self, path: Path, content: bytes) -> None:
            tag = f'"{zlib.crc32(content)}"'
            is_unchanged = self.headers["If-None-Match"] == tag
            self.send_response(HTTPStatus.NOT_MODIFIED if is_unchanged else HTTPStatus.OK)
            self.send_header("ETag", tag)
            if is_unchanged:
                return self.end_headers()
            if path.suffix in _COMPRESSED:
                content = _gzipped(content)
                self.send_header("Content-Encoding", "gzip")
            self.send_header("Content-Type", self.guess_type(path))
            self.send_header("Content-Length", str(len(content)))
            self.end_headers()
            sent.append(Sent(path, len(content)))
            for start in range(0, len(content), _PIECE):
                piece = content[start : start + _PIECE]
                pace(len(piece))
                self.wfile.write(piece)
            return None

    return Typical


@cache
def _gzipped(content: bytes) -> bytes:
    return gzip.compress(content, compresslevel=6)
