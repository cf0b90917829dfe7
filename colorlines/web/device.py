"""The Device port, in a browser."""

import json
import os
import re
from collections.abc import Callable
from typing import Any

from js import JSON, Date, Intl, colorlines, document, history, location, navigator

from colorlines.web.catalogues import catalogue
from colorlines.web.dom import Element, by_id

# What few players need is imported when they do.
# ruff: noqa: PLC0415

_VISITED = "visited"  # A history entry keeps its state over a reload; a fresh link has none.
_DATE_STYLES = {
    "date": '{"dateStyle":"medium"}',
    "short": '{"day":"numeric","month":"short"}',
    "month": '{"month":"long","year":"numeric"}',
    "weekday": '{"weekday":"narrow"}',
}


class BrowserDevice:
    """The methods are described in `colorlines.app.ports`."""

    def __init__(self, send: Callable[[str, str], None]) -> None:
        self._send = send
        self._date_formats: dict[tuple[str, str], Any] = {}
        self._weights: Any = None
        self._asked_to_keep = False

    def now(self) -> float:
        return float(Date.now()) / 1000

    def today(self) -> str:
        now = Date.new()
        return f"{now.getFullYear():04}-{now.getMonth() + 1:02}-{now.getDate():02}"

    def random_number(self) -> int:
        return int.from_bytes(os.urandom(6))

    def format_date(self, day: str, style: str) -> str:
        language = document.documentElement.lang
        if (language, style) not in self._date_formats:
            # The browser's own variant, if it has one: en-GB and en-US order a date differently.
            tags = [t for t in navigator.languages if re.fullmatch(f"{language}-[A-Z]{{2}}", t)]
            locale = tags[0] if tags and language != "zh" else language
            options = JSON.parse(_DATE_STYLES[style])
            options.calendar = "gregory"
            self._date_formats[language, style] = Intl.DateTimeFormat.new(locale, options)
        return str(self._date_formats[language, style].format(Date.new(f"{day}T12:00")))

    def apply_settings(self, settings: dict[str, object]) -> str:
        colorlines.applySettings(JSON.parse(json.dumps(settings)))
        return str(document.documentElement.lang)

    def catalogue(self, language: str) -> bytes | None:
        return catalogue(language)

    def weights(self) -> bytes | None:
        from colorlines.web.transfers import Download

        self._weights = self._weights or Download(colorlines.fetchWeights)
        data: bytes | None = self._weights.poll()
        return data

    def address(self) -> str:
        return str(location.origin + location.pathname)

    def was_reloaded(self) -> bool:
        return bool(history.state == _VISITED)

    def set_fragment(self, fragment: str, *, replace: bool) -> None:
        address = location.pathname + location.search + (f"#{fragment}" if fragment else "")
        replace = replace or fragment == location.hash[1:]
        (history.replaceState if replace else history.pushState)(_VISITED, "", address)

    def share(self, text: str) -> None:
        from colorlines.web.transfers import share

        share(text, self._send)

    def download(self, name: str, text: str) -> None:
        from colorlines.web.transfers import download

        download(name, text)

    def choose_file(self) -> None:
        by_id("import-file").click()

    def read_file(self, chooser: Element, receive: Callable[[bytes], None]) -> None:
        from colorlines.web.transfers import read_file

        read_file(chooser, receive)

    def keep_storage(self) -> None:
        # Once a visit, because some browsers put the question to the player.
        if not self._asked_to_keep and hasattr(getattr(navigator, "storage", None), "persist"):
            self._asked_to_keep = True
            navigator.storage.persist()

    def install_way(self) -> str:
        return str(colorlines.installation.way())

    def install(self) -> None:
        colorlines.installation.prompt()
