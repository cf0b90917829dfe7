"""What leaves or enters the page, and takes its time: files, shared text, the weights."""

import asyncio
from collections.abc import Callable
from typing import Any

from js import JSON, URL, Array, Blob, Object, document, navigator
from pyodide.ffi import JsException

from colorlines.app.storage.documents import LARGEST_FILE
from colorlines.web.dom import Element, in_background


class Download:
    """A fetch that a job can poll. One that failed is tried again at the next poll."""

    def __init__(self, fetch: Callable[[], Any]) -> None:
        self._fetch = fetch
        self._future: asyncio.Future[Any] | None = None

    def poll(self) -> bytes | None:
        """The bytes, once they are there."""
        future = self._future = self._future or asyncio.ensure_future(self._fetch())
        if not future.done():
            return None
        self._future = None
        try:
            return bytes(future.result().to_bytes())
        except JsException as error:
            raise OSError(str(error)) from error


def share(text: str, send: Callable[[str, str], None]) -> None:
    """Try the share sheet, then the clipboard."""
    # Begun here and not in the task, because Safari wants it within the tap itself.
    offer = None
    if hasattr(navigator, "share"):
        data = Object.new()
        data.text = text
        offer = navigator.share(data)
    copying = None if offer else _copy(text)

    async def finish() -> None:
        if offer and await _outcome(offer) in ("", "AbortError"):
            return
        copy = copying or _copy(text)
        copied = copy is not None and not await _outcome(copy)
        send("copied" if copied else "not_shared", text)

    in_background(finish())


def download(name: str, text: str) -> None:
    """Hand the player a file. Its address is never revoked: Safari may still be asking."""
    link = document.createElement("a")
    link.href = URL.createObjectURL(
        Blob.new(Array.of(text), JSON.parse('{"type":"application/json"}'))
    )
    link.download = name
    link.click()


def read_file(chooser: Element, receive: Callable[[bytes], None]) -> None:
    """Read the chosen file, but no more of it than shows that it is too large."""
    if not chooser.files.length:
        return
    part = chooser.files.item(0).slice(0, LARGEST_FILE + 1)
    chooser.value = ""  # so that the same file can be chosen again

    async def finish() -> None:
        try:
            data = (await part.arrayBuffer()).to_bytes()
        except JsException:
            data = b""
        receive(data)

    in_background(finish())


def _copy(text: str) -> Any:  # noqa: ANN401
    return navigator.clipboard.writeText(text) if hasattr(navigator, "clipboard") else None


async def _outcome(promise: Any) -> str:  # noqa: ANN401
    """The name of the error with which a promise fails; empty if it does not."""
    try:
        await promise
    except JsException as error:
        return str(error.name)
    return ""
