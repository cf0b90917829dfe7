#!/usr/bin/env python3
"""Build, serve, test and measure Color Lines. Each command installs the tools that it needs.

usage: python3 build.py [COMMAND] [ARGUMENTS]

  build                build the static site into dist/ (the default)
  serve [OPTIONS]      build, then serve the site: --port N, and --host ADDRESS for a phone
  test [ARGUMENTS]     run every test; the arguments go to pytest
  test --no-browser    run all but the slow tests that drive a browser
  lint                 check the style, the types and the import rules
  bench [SECTION…]     print the benchmarks
  messages [LANG…]     bring the catalogues in locales/ up to date, or start new ones
  pictures             redraw the icons and the screenshots
  puzzles [ARGUMENTS]  make the puzzle pack
  guesses [ARGUMENTS]  make the positions for Guess the move
  train [ARGUMENTS]    train the coach
"""

import os
import subprocess
import sys

if sys.version_info < (3, 11):  # noqa: UP036 (an older Python gets a message, not a traceback)
    sys.exit("error: Color Lines needs Python 3.11 or later")

from tools import environment
from tools.project import ROOT, BuildError

# For each command: the module that it runs, and the dependency groups of pyproject.toml it needs.
COMMANDS = {
    "build": (["tools.site"], []),
    "serve": (["tools.site", "--serve"], []),
    "test": (["tools.test"], ["browser", "test"]),
    "lint": (["tools.lint"], ["browser", "test", "lint", "train"]),
    "bench": (["tools.bench"], ["browser"]),
    "messages": (["tools.messages"], []),
    "pictures": (["tools.pictures"], ["browser"]),
    "puzzles": (["tools.puzzles"], []),
    "guesses": (["tools.puzzles.guesses"], ["train"]),
    "train": (["tools.training"], ["train"]),
}


def main(command: str = "build", *arguments: str) -> int:
    """Install the tools that a command needs, then run it. Return its exit status."""
    if command in {"help", "-h", "--help"}:
        print(__doc__)
        return 0
    if command not in COMMANDS:
        raise BuildError(f"there is no command {command!r}; choose from {', '.join(COMMANDS)}")
    module, groups = COMMANDS[command]
    line = [str(environment.prepare(groups)), "-m", *module, *arguments]
    os.chdir(ROOT)
    if os.name == "posix":
        os.execv(line[0], line)  # Replace this process, so that signals reach the command.
    return subprocess.call(line)


if __name__ == "__main__":
    try:
        sys.exit(main(*sys.argv[1:]))
    except BuildError as error:
        sys.exit(f"error: {error}")
    except KeyboardInterrupt:
        sys.exit(130)
