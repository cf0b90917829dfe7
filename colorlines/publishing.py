"""Writes the built site out for a web host: as a folder or a zip, and with its public address."""

import hashlib
import html
import re
import stat
import time
import zipfile
from pathlib import Path
from urllib.parse import quote, urlsplit

# Each page ends with a stamp, which is a hash of the page. The service worker recognises a page by
# its stamp, even if the host has rewritten the rest.
_STAMP = re.compile(rb'<template data-stamp="(\w*)">')
_PICTURE = re.compile(r'<meta property="og:image" content="(?:\.\./)*([^"]*)">')
# Only our exports have this file, so a folder without it may hold someone else's site.
_EXPORT_MARKER = "licences/colorlines.txt"
_ENTRY_POINTS = ("manifest.webmanifest", "index.html", "sw.js")


def sha256(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def stamped(page: bytes) -> bytes:
    """Return the page with its stamp set to the hash of the page as given."""
    return _STAMP.sub(b'<template data-stamp="%s">' % sha256(page).encode(), page)


def stamp_of(page: bytes) -> str:
    (stamp,) = _STAMP.findall(page)
    return str(stamp.decode())


def public_address(text: str) -> str:
    """Turn an address as its owner types it into the full URL of the site's folder.

    For example, `example.org/lines` becomes `https://example.org/lines/`.
    """
    text = text.strip()
    try:
        parts = urlsplit(text if "://" in text else f"https://{text}")
        host = (parts.hostname or "").encode("idna").decode()
        port = f":{parts.port}" if parts.port else ""
    except ValueError:
        host = ""
    if not re.fullmatch(r"[\w-]+(\.[\w-]+)*", host) or parts.scheme not in {"http", "https"}:
        raise ValueError(f"{text!r} is not a web address, such as https://example.org/lines/")
    if parts.query or parts.username:
        raise ValueError(f"{text!r} has a query or a user name; give the site's plain address")
    folder = quote(re.sub(r"/index\.html$", "", parts.path).rstrip("/"), safe="/%~@:+,")
    return f"{parts.scheme}://{host}{port}{folder}/"


def export(site: Path, target: Path, address: str | None = None) -> None:
    """Copy `site` to the folder `target`, or into a zip if that name ends in `.zip`."""
    if target.resolve().is_relative_to(site.resolve()):
        raise OSError(f"{target} is the site that would be copied; name another folder")
    paths = sorted(filter(Path.is_file, site.rglob("*")))
    files = {path.relative_to(site).as_posix(): path.read_bytes() for path in paths}
    if address:
        _add_address(files, address)
    if target.suffix.lower() == ".zip" and not target.is_dir():
        _write_zip(files, target)
    else:
        _write_folder(files, target)


def _add_address(files: dict[str, bytes], address: str) -> None:
    """Write the site's public address into every page."""
    for name in [name for name in files if name.endswith(".html")]:
        page = _with_address_tags(files[name].decode(), name, html.escape(address)).encode()
        # A new stamp makes a new release, so that past visitors get the address too.
        old_stamp, files[name] = stamp_of(page), stamped(page)
        files["sw.js"] = files["sw.js"].replace(old_stamp.encode(), stamp_of(files[name]).encode())


def _with_address_tags(page: str, name: str, address: str) -> str:
    def tags(picture: re.Match[str]) -> str:
        return (
            f'<meta property="og:image" content="{address}{picture[1]}">\n'
            f'<meta property="og:url" content="{address}{name.removesuffix("index.html")}">\n'
            f'<meta name="colorlines-address" content="{address}">'
        )

    return _PICTURE.sub(tags, page)


def _write_folder(files: dict[str, bytes], folder: Path) -> None:
    for name in reversed(_ENTRY_POINTS):
        if (folder / name).exists() and not (folder / _EXPORT_MARKER).exists():
            raise OSError(f"{folder / name} belongs to another site; name another folder")
    # Write the marker first, so that a failed export can be run again. Write the entry points
    # last, so that a live site never names a file that is not there yet.
    for name in sorted(files, key=lambda name: (name != _EXPORT_MARKER, name in _ENTRY_POINTS)):
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(files[name])


def _write_zip(files: dict[str, bytes], target: Path) -> None:
    if target.exists() and not _is_exported_zip(target):
        raise OSError(f"{target} is not an earlier export; name another file")
    target.parent.mkdir(parents=True, exist_ok=True)
    unfinished = target.with_name(f".{target.name}.unfinished")
    try:
        with zipfile.ZipFile(unfinished, "w") as archive:
            for name, content in files.items():
                archive.writestr(_readable_by_all(name), content, zipfile.ZIP_DEFLATED)
        unfinished.replace(target)
    finally:
        unfinished.unlink(missing_ok=True)


def _readable_by_all(name: str) -> zipfile.ZipInfo:
    """Make a zip entry that everyone may read, dated now.

    A web server runs as another user, and uses a file's date to tell browsers that it is new.
    """
    entry = zipfile.ZipInfo(name, time.localtime()[:6])
    entry.external_attr = (stat.S_IFREG | 0o644) << 16
    return entry


def _is_exported_zip(path: Path) -> bool:
    try:
        with zipfile.ZipFile(path) as archive:
            return _EXPORT_MARKER in archive.namelist()
    except zipfile.BadZipFile:
        return False
