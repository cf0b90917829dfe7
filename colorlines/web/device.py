"""The Device port, in a browser."""

import os
import re
from collections.abc import Callable
from typing import Any, Literal

from pyscript import document, ffi, window

from colorlines.app.ports import DateStyle, Picture
from colorlines.web import transfers
from colorlines.web.catalogues import catalogue
from colorlines.web.dom import Act

_DATE_STYLES = {
    "date": {"dateStyle": "medium"},
    "short": {"day": "numeric", "month": "short"},
    "month": {"month": "long", "year": "numeric"},
    "weekday": {"weekday": "narrow"},
}


class BrowserDevice:
    """The browser as a Device. The methods are described in `colorlines.app.ports`."""

    def __init__(self, act: Act) -> None:
        self._act = act
        self._date_formats: dict[tuple[str, str], Any] = {}
        self._downloads: dict[str, transfers.Download] = {}
        self._painted_seed = int(window.colorlines.seed) if window.colorlines.seed else None
        self._asked_to_keep = False

    def now(self) -> float:
        return float(window.Date.now()) / 1000

    def today(self) -> str:
        now = window.Date.new()
        return f"{now.getFullYear():04}-{now.getMonth() + 1:02}-{now.getDate():02}"

    def random_number(self) -> int:
        return int.from_bytes(os.urandom(6))

    def format_date(self, day: str, style: DateStyle) -> str:
        language = document.documentElement.lang
        if (language, style) not in self._date_formats:
            # The browser's own variant, if it has one: en-GB and en-US order a date differently.
            tags = [
                t for t in window.navigator.languages if re.fullmatch(f"{language}-[A-Z]{{2}}", t)
            ]
            locale = tags[0] if tags and language != "zh" else language
            options = ffi.to_js(_DATE_STYLES[style] | {"calendar": "gregory"})
            self._date_formats[language, style] = window.Intl.DateTimeFormat.new(locale, options)
        return str(self._date_formats[language, style].format(window.Date.new(f"{day}T12:00")))

    def apply_settings(self, settings: dict[str, object]) -> str:
        window.colorlines.applySettings(ffi.to_js(settings))
        return str(document.documentElement.lang)

    def catalogue(self, language: str) -> bytes | None:
        return catalogue(language)

    def asset(self, name: str) -> bytes | None:
        return self._downloads.setdefault(name, transfers.Download(name)).poll()

    def painted_seed(self) -> int | None:
        seed, self._painted_seed = self._painted_seed, None
        return seed

    def address(self) -> str:
        public = document.querySelector('meta[name="colorlines-address"]')
        return str(public.content if public else window.location.origin + window.location.pathname)

    def share(
        self,
        text: str,
        *,
        picture: Picture | None,
        copied: Callable[[], None],
        refused: Callable[[], None],
    ) -> None:
        transfers.share(
            text, picture, lambda was_copied: self._act(copied if was_copied else refused)
        )

    def download(self, name: str, text: str) -> None:
        transfers.download(name, text)

    def choose_file(self, receive: Callable[[bytes], None]) -> None:
        transfers.choose_file(lambda data: self._act(lambda: receive(data)))

    def keep_storage(self) -> None:
        # Once a visit, because some browsers put the question to the player.
        if not self._asked_to_keep:
            self._asked_to_keep = True
            if hasattr(getattr(window.navigator, "storage", None), "persist"):
                window.navigator.storage.persist()

    def erases_unused_storage(self) -> bool:
        return bool(window.colorlines.installation.isSafariTab())

    def install_way(self) -> Literal["prompt", "hint", ""]:
        way: Literal["prompt", "hint", ""] = window.colorlines.installation.way()
        return way

    def install(self) -> None:
        window.colorlines.installation.prompt()
