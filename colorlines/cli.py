"""The installed `colorlines` command."""

import argparse
import sys
from collections.abc import Sequence
from pathlib import Path

from colorlines import match, publishing, server

_PACKAGE = Path(__file__).parent
# A wheel carries the site inside the package. A checkout has it in dist/, once it is built.
_SITES = [_PACKAGE / "site", _PACKAGE.parent / "dist"]
_INTERRUPTED = 130  # The usual exit status after Ctrl+C.


def main(arguments: Sequence[str] | None = None) -> int:
    """Run the command, and return its exit status."""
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
    server.add_options(serve)
    serve.set_defaults(run=_serve)

    export = commands.add_parser("export", help="write the site out, for any static web host")
    export.add_argument(
        "folder", metavar="DIR", type=Path, help="a folder, made if it is missing; or NAME.zip"
    )
    export.add_argument(
        "--address",
        type=_address,
        metavar="URL",
        help="where players will find the site, for shared links and their previews",
    )
    export.set_defaults(run=_export)

    bots = commands.add_parser("match", help="play bots against Smart Move and the coach")
    match.configure(bots)
    bots.set_defaults(run=match.run)
    return parser


def _serve(options: argparse.Namespace) -> int:
    server.serve(_site(), options.port, options.host)
    return 0


def _export(options: argparse.Namespace) -> int:
    target = options.folder.expanduser()
    publishing.export(_site(), target, options.address)
    print(f"Wrote the site to {target}")
    return 0


def _address(text: str) -> str:
    try:
        return publishing.public_address(text)
    except ValueError as error:
        raise argparse.ArgumentTypeError(str(error)) from None


def _site() -> Path:
    """Find the folder of the built site."""
    for folder in _SITES:
        if (folder / "sw.js").exists():
            return folder
    raise OSError("the site has not been built; run `python3 build.py` in the checkout")
