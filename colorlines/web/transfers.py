"""What leaves or enters the page, and takes its time: files, shared text, assets."""

import asyncio
from collections.abc import Callable
from time import monotonic
from typing import Any

from pyodide.ffi import JsException
from pyscript import document, ffi, window

from colorlines.app.ports import Picture
from colorlines.app.storage.rows import LARGEST_FILE
from colorlines.web.dom import by_id, in_background
from colorlines.web.picture import png

_STALE_AFTER = 1.0  # seconds
# The player closed the share sheet, or a double tap found it open.
_NO_FAULT = ("", "AbortError", "InvalidStateError")


class Download:
    """A fetch that a job can poll. After it has answered, the next poll begins another."""

    def __init__(self, name: str) -> None:
        self._name = name
        self._future: asyncio.Future[Any] | None = None
        self._ended = 0.0

    def poll(self) -> bytes | None:
        """The bytes, once they are there."""
        if self._future is None:
            self._future = asyncio.ensure_future(self._fetch())
        if not self._future.done():
            return None
        future, self._future = self._future, None
        try:
            return bytes(future.result().to_bytes())
        except JsException as error:
            if monotonic() - self._ended > _STALE_AFTER:
                return None  # It failed for a job that has gone. This one gets a try of its own.
            raise OSError(str(error)) from error

    async def _fetch(self) -> Any:  # noqa: ANN401
        try:
            return await window.colorlines.fetchAsset(self._name)
        finally:
            self._ended = monotonic()


def share(text: str, picture: Picture | None, answer: Callable[[bool], None]) -> None:
    """Try the share sheet, then the clipboard. Without a sheet, it answers whether it copied."""
    # Begun here and not in the task, because Safari wants it within the tap itself.
    can_share = hasattr(window.navigator, "share")
    offer = window.navigator.share(_offering(text, picture)) if can_share else None
    copying = None if offer else _copy(text)

    async def finish() -> None:
        if offer and await _outcome(offer) in _NO_FAULT:
            return
        copy = copying or _copy(text)
        answer(copy is not None and not await _outcome(copy))

    in_background(finish())


def download(name: str, text: str) -> None:
    """Hand the player a file. An installed iPhone app can't download, but can share one."""
    file = window.File.new(ffi.to_js([text]), name, ffi.to_js({"type": "application/json"}))
    if not window.colorlines.installation.isAppleApp():
        _save(file)
        return
    offer = window.navigator.share(ffi.to_js({"files": [file]}))

    async def finish() -> None:
        if await _outcome(offer) not in _NO_FAULT:
            _save(file)

    in_background(finish())


def choose_file(receive: Callable[[bytes], None]) -> None:
    """Ask for a file, and read no more of it than shows that it is too large."""
    chooser = by_id("import-file")

    async def read(_event: object) -> None:
        part = chooser.files.item(0).slice(0, LARGEST_FILE + 1)
        try:
            data = (await part.arrayBuffer()).to_bytes()
        except JsException:
            data = b""
        receive(data)

    chooser.value = ""  # so that the same file can be chosen again
    chooser.onchange = ffi.create_proxy(read)
    chooser.click()


def _offering(text: str, picture: Picture | None) -> Any:  # noqa: ANN401
    if picture and hasattr(window.navigator, "canShare"):
        content, kind = ffi.to_js([png(picture)]), ffi.to_js({"type": "image/png"})
        files = [window.File.new(content, "color-lines.png", kind)]
        if window.navigator.canShare(offering := ffi.to_js({"text": text, "files": files})):
            return offering
    return ffi.to_js({"text": text})


def _save(file: Any) -> None:  # noqa: ANN401
    """The address is never revoked: Safari may still be asking."""
    link = document.createElement("a")
    link.href = window.URL.createObjectURL(file)
    link.download = file.name
    link.click()


def _copy(text: str) -> Any:  # noqa: ANN401
    return (
        window.navigator.clipboard.writeText(text)
        if hasattr(window.navigator, "clipboard")
        else None
    )


async def _outcome(promise: Any) -> str:  # noqa: ANN401
    """The name of the error with which a promise fails; empty if it does not."""
    try:
        await promise
    except JsException as error:
        return str(error.name)
    return ""
