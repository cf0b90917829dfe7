"""The installed `colorlines` command."""

import argparse
import shutil
import sys
from collections.abc import Sequence
from pathlib import Path

from colorlines import match, server

_PACKAGE = Path(__file__).parent
# A wheel carries the site inside the package. A checkout has it in dist/, once it is built.
_SITES = [_PACKAGE / "site", _PACKAGE.parent / "dist"]
_INTERRUPTED = 130


def main(arguments: Sequence[str] | None = None) -> int:
    options = _parser().parse_args(arguments)
    try:
        return int(options.run(options))
    except OSError as error:
        cause = f"{error.filename}: {error.strerror}" if error.filename else error
        print(f"error: {cause}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return _INTERRUPTED


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="colorlines", description="The Color Lines puzzle.")
    commands = parser.add_subparsers(required=True)

    serve = commands.add_parser("serve", help="serve the game on this machine")
    server.add_port_option(serve)
    serve.set_defaults(run=_serve)

    export = commands.add_parser("export", help="write the site out, for any static web host")
    export.add_argument("folder", metavar="DIR", type=Path, help="made if it is missing")
    export.set_defaults(run=_export)

    bots = commands.add_parser("match", help="play a bot against Smart Move and the coach")
    match.configure(bots)
    bots.set_defaults(run=match.run)
    return parser


def _serve(options: argparse.Namespace) -> int:
    server.serve(_site(), options.port)
    return 0


def _export(options: argparse.Namespace) -> int:
    site, folder = _site(), options.folder.expanduser()
    if folder.resolve().is_relative_to(site.resolve()):
        raise OSError(f"{folder} is the site that would be copied; name another folder")
    is_an_export = (folder / "licences/colorlines.txt").exists()
    for name in ("index.html", "sw.js", "manifest.webmanifest"):
        if (folder / name).exists() and not is_an_export:
            raise OSError(f"{folder / name} belongs to another site; name another folder")
    # Copied with today's date, since browsers ask a host whether a file is newer than theirs.
    for source in filter(Path.is_file, site.rglob("*")):
        target = folder / source.relative_to(site)
        target.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(source, target)
    print(f"Wrote the site to {folder}")
    return 0


def _site() -> Path:
    for folder in _SITES:
        if (folder / "sw.js").exists():
            return folder
    raise OSError("the site has not been built; run `python3 build.py` in the checkout")
