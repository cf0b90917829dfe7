"""A small static server, for playing on this machine or trying the game on a phone nearby."""

import argparse
import errno
import ipaddress
import socket
import sys
from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

# Saved games belong to an address, so the port stays the same from one day to the next.
DEFAULT_PORT = 8000
LOOPBACK = "127.0.0.1"
_HIGHEST_PORT = 65535


class Handler(SimpleHTTPRequestHandler):
    """A request handler that serves static files with the types that the game needs."""

    # The system's table of media types may lack these or, on Windows, have them wrong.
    extensions_map = {  # noqa: RUF012 (the base class declares it so)
        ".css": "text/css; charset=utf-8",
        ".html": "text/html; charset=utf-8",
        ".js": "text/javascript; charset=utf-8",
        ".mjs": "text/javascript; charset=utf-8",
        ".svg": "image/svg+xml",
        ".wasm": "application/wasm",
        ".webmanifest": "application/manifest+json",
    }
    cache_control = "no-cache"  # The browser then sees a rebuilt site at once.

    def end_headers(self) -> None:
        self.send_header("Cache-Control", self.cache_control)
        super().end_headers()

    def log_message(self, format: str, *args: object) -> None:  # noqa: A002
        """Log nothing, because one visit makes dozens of requests."""


class Server(ThreadingHTTPServer):
    """A web server for one folder. It listens on loopback unless it is given another host."""

    request_queue_size = 64  # A browser opens more connections at once than the default five.
    allow_reuse_address = sys.platform != "win32"  # Windows would share a port that is in use.

    def __init__(
        self, folder: Path, port: int = 0, handler: type[Handler] = Handler, host: str = LOOPBACK
    ) -> None:
        """Port 0 takes any free port."""
        self.address_family = socket.AF_INET6 if ":" in host else socket.AF_INET
        super().__init__((host, port), partial(handler, directory=str(folder)))

    @property
    def url(self) -> str:
        return _url(str(self.server_address[0]), self.server_port)

    def handle_error(self, request: Any, client_address: Any) -> None:  # noqa: ANN401
        if not isinstance(sys.exception(), ConnectionError):  # A closed tab is no error.
            super().handle_error(request, client_address)


def serve(folder: Path, port: int, host: str = LOOPBACK) -> None:
    """Serve until interrupted."""
    try:
        server = Server(folder, port, host=host)
    except OSError as error:
        if error.errno in {errno.EADDRNOTAVAIL, errno.EAFNOSUPPORT}:
            raise OSError(f"can't serve on {host}: it is not an address of this machine") from None
        cause = "it is in use" if error.errno == errno.EADDRINUSE else error.strerror
        raise OSError(f"can't serve on port {port}: {cause}; choose another with --port") from None
    with server, suppress(KeyboardInterrupt):
        print(greeting(host, server.server_port), flush=True)
        server.serve_forever()


def greeting(host: str, port: int) -> str:
    """The text that says where to play, and what to expect on another device."""
    address = ipaddress.ip_address(host)
    url = _url(LOOPBACK if address.is_unspecified else host, port)
    lines = [f"Play at {url} (Ctrl+C stops the server)"]
    if address.is_unspecified:
        lines.append(f"On a phone, put this machine's network address in place of {LOOPBACK}.")
    if not address.is_loopback:
        lines.append("Anyone on this network can open it. Offline play and installing need HTTPS.")
    return "\n".join(lines)


def _url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"


def add_options(parser: argparse.ArgumentParser) -> None:
    """Add --port and --host to a command."""
    add_port_option(parser)
    parser.add_argument(
        "--host",
        type=_host,
        nargs="?",
        const="0.0.0.0",
        default=LOOPBACK,
        metavar="ADDRESS",
        help="let a phone on your network in: give this machine's IP address, or none for all of "
        "them. Offline play needs HTTPS, so it won't work there (default: this machine only)",
    )


def add_port_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--port",
        type=_port,
        default=DEFAULT_PORT,
        metavar="N",
        help=f"the port to serve on, or 0 for any free one (default: {DEFAULT_PORT})",
    )


def _host(text: str) -> str:
    try:
        return str(ipaddress.ip_address(LOOPBACK if text == "localhost" else text.strip("[]")))
    except ValueError:
        message = f"{text!r} is not an IP address, such as 192.168.1.20"
        raise argparse.ArgumentTypeError(message) from None


def _port(text: str) -> int:
    if not text.isdecimal() or int(text) > _HIGHEST_PORT:
        raise argparse.ArgumentTypeError(f"{text!r} is not a port from 0 to {_HIGHEST_PORT}")
    return int(text)
