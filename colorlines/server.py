"""A small static server, for playing on this machine."""

import argparse
import errno
import sys
from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

# Saved games belong to an address, so the port stays the same from one day to the next.
DEFAULT_PORT = 8000
_HIGHEST_PORT = 65535


class Handler(SimpleHTTPRequestHandler):
    # The system's table of types may lack these or, on Windows, have them wrong.
    extensions_map = {  # noqa: RUF012 (the base class declares it so)
        ".css": "text/css; charset=utf-8",
        ".html": "text/html; charset=utf-8",
        ".js": "text/javascript; charset=utf-8",
        ".mjs": "text/javascript; charset=utf-8",
        ".svg": "image/svg+xml",
        ".wasm": "application/wasm",
        ".webmanifest": "application/manifest+json",
    }

    def end_headers(self) -> None:
        self.send_header("Cache-Control", "no-cache")  # So that a rebuild shows.
        super().end_headers()

    def log_message(self, format: str, *args: object) -> None:  # noqa: A002
        """Stay quiet: a visit makes dozens of requests."""


class Server(ThreadingHTTPServer):
    request_queue_size = 64  # A browser opens more connections at once than the default five.
    allow_reuse_address = sys.platform != "win32"  # There it would share a busy port.

    def __init__(self, folder: Path, port: int = 0, handler: type[Handler] = Handler) -> None:
        """Listen on loopback. Port 0 takes any free port."""
        super().__init__(("127.0.0.1", port), partial(handler, directory=str(folder)))

    @property
    def url(self) -> str:
        return f"http://127.0.0.1:{self.server_port}/"

    def handle_error(self, request: Any, client_address: Any) -> None:  # noqa: ANN401
        if not isinstance(sys.exception(), ConnectionError):  # A closed tab is no error.
            super().handle_error(request, client_address)


def serve(folder: Path, port: int) -> None:
    """Serve until interrupted."""
    try:
        server = Server(folder, port)
    except OSError as error:
        cause = "it is in use" if error.errno == errno.EADDRINUSE else error.strerror
        raise OSError(f"can't serve on port {port}: {cause}; choose another with --port") from None
    with server, suppress(KeyboardInterrupt):
        print(f"Play at {server.url} (Ctrl+C stops the server)", flush=True)
        server.serve_forever()


def add_port_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--port",
        type=_port,
        default=DEFAULT_PORT,
        metavar="N",
        help=f"the port to serve on, or 0 for any free one (default: {DEFAULT_PORT})",
    )


def _port(text: str) -> int:
    if not text.isdecimal() or int(text) > _HIGHEST_PORT:
        raise argparse.ArgumentTypeError(f"{text!r} is not a port from 0 to {_HIGHEST_PORT}")
    return int(text)
