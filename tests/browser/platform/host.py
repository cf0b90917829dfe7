"""Static hosts on loopback: a mock that can be made to misbehave, and the ways in which it can."""

import os
import re
import shutil
import threading
import time
from contextlib import ExitStack
from fnmatch import fnmatch
from pathlib import Path
from urllib.parse import urljoin, urlsplit

from tools.hosting import hosted, typical

PATH = "games/lines/"


class Host:
    """Serves a site under a sub-path, as many real hosts will."""

    def __init__(self, folder):
        self.sent = []
        self._folder = folder
        self._published = time.time() - 3600
        self._faults = {}
        self._gates = []
        self._running = ExitStack()
        self.origin = self._start()
        self.url = self.origin + PATH

    def _start(self):
        host = self

        class Handler(typical(self.sent)):
            def do_GET(self):  # noqa: N802 (the name is http.server's)
                for pattern, fault in list(host._faults.items()):
                    if fnmatch(self.path, pattern):
                        return fault(self)
                return self.serve_as_usual()

            def serve_as_usual(self):
                super().do_GET()

        return self._running.enter_context(hosted(self._folder, Handler)).url

    def publish(self, site, path=PATH):
        """Put a site at this path, in place of what was there. Returns its address."""
        target = self._folder / path
        shutil.rmtree(target, ignore_errors=True)
        shutil.copytree(site, target, copy_function=shutil.copyfile)
        self._published += 60  # Dates are sent in whole seconds, and each release must look newer.
        for file in target.rglob("*"):
            os.utime(file, (self._published, self._published))
        return self.origin + path

    def spoil(self, name, fault):
        """Let `fault`, a function of the request, answer for the files whose names match."""
        self._faults[f"*/{name}"] = fault

    def hold(self, name):
        """Leave requests for these files unanswered. Returns the function that lets them go."""
        gate = threading.Event()
        self._gates.append(gate)
        self.spoil(name, lambda request: gate.wait() and request.serve_as_usual())
        return gate.set

    def mend(self):
        self._faults.clear()
        for gate in self._gates:
            gate.set()

    def stop(self):
        self.mend()
        self._running.close()
        shutil.rmtree(self._folder, ignore_errors=True)


def missing(request):
    request.send_error(404)


def truncated(request):
    """The worst kind: whole by its headers, and to be kept by the HTTP cache."""
    content = _content(request)
    _answer(request, content[: len(content) // 2])


def altered(request):
    content = _content(request)
    middle = len(content) // 2
    _answer(request, content[:middle] + bytes([content[middle] ^ 1]) + content[middle + 1 :])


def cut_off(request):
    content = _content(request)
    _answer(request, content[: len(content) // 2], length=len(content))


def mistyped(request):
    _answer(request, _content(request), kind="text/plain")


def like_netlify(request):
    """It takes ".html" off the links in its pages, and serves the pages under those names."""
    path = _page_or_file(request)
    if path.suffix != ".html":
        return request.serve_as_usual()
    page = re.sub(
        r'<a ([^>]*)href="([^"]*)\.html"',
        lambda link: f"<a {link[1]}href='{urljoin(request.path, link[2])}'",
        path.read_text(encoding="utf-8"),
    )
    return request.send_file(path, page.replace("</body>", "<!-- added --></body>").encode())


def like_cloudflare(request):
    """It redirects x.html to x, and answers for a missing file with the front page."""
    if request.path.endswith(".html"):
        request.send_response(308)
        request.send_header("Location", re.sub(r"(index)?\.html$", "", request.path))
        return request.end_headers()
    path = _page_or_file(request)
    if not path.is_file():
        path = Path(request.translate_path(f"/{PATH}index.html"))
    return request.send_file(path, path.read_bytes())


def like_itch(request):
    """It refuses any address that ends in a slash."""
    if urlsplit(request.path).path.endswith("/"):
        return request.send_error(403)
    return request.serve_as_usual()


def _page_or_file(request):
    path = Path(request.translate_path(request.path))
    options = [path / "index.html", path.with_name(f"{path.name}.html")]
    return next((option for option in options if option.is_file()), path)


def _content(request):
    return Path(request.translate_path(request.path)).read_bytes()


def _answer(request, content, length=None, kind=None):
    request.wfile.write(
        b"HTTP/1.0 200 OK\r\nCache-Control: max-age=3600\r\nContent-Type: %s\r\n"
        b"Content-Length: %d\r\n\r\n%s"
        % ((kind or request.guess_type(request.path)).encode(), length or len(content), content)
    )
