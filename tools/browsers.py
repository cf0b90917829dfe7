"""Finds, installs and launches Chromium for the tests, the benchmarks and the pictures."""

import os
import re
import shutil
import subprocess
import sys
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any

from playwright.sync_api import Browser, Error, Page, Playwright, StorageState

from tools.project import BuildError, locked
from tools.site import runtime

PHONE: dict[str, Any] = {
    "viewport": {"width": 390, "height": 844},
    "has_touch": True,
    "is_mobile": True,
    "locale": "en-US",
}

# Chromium loads these features in every new window, which takes longer than starting the game.
ADDRESS_BAR_PAGES = "WebUIOmniboxPopup,WebUIOmniboxAimPopup"

_COMMANDS = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome"]
_USUAL_PLACES = [
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    "C:/Program Files/Google/Chrome/Application/chrome.exe",
]


def launch(playwright: Playwright, *switches: str) -> Browser:
    return playwright.chromium.launch(**launch_options(playwright, *switches))


def launch_options(playwright: Playwright, *switches: str) -> dict[str, Any]:
    """The options for Playwright's `launch`, with these extra command-line switches."""
    program = chromium(playwright)
    # A second --disable-features would replace Playwright's own, so read that one and extend it.
    with playwright.chromium.launch(executable_path=program) as plain:
        command_line = plain.new_browser_cdp_session().send("SystemInfo.getInfo")["commandLine"]
    disabled = re.findall(r"--disable-features=([\w,]+)", command_line)
    switch = f"--disable-features={','.join([*disabled, ADDRESS_BAR_PAGES])}"
    return {"executable_path": program, "args": [switch, *switches]}


def storage(url: str, items: Mapping[str, str]) -> StorageState:
    """The state of a browser profile whose localStorage for the site at `url` holds these items."""
    return {
        "origins": [
            {
                "origin": url,
                "localStorage": [{"name": name, "value": value} for name, value in items.items()],
            }
        ]
    }


def run_python(page: Page, code: str) -> Any:  # noqa: ANN401
    """Run code in the Python of a game page that has started. Return its last expression."""
    script = """async ([address, code]) => {
      const { whenDefined } = await import(new URL(address, location));
      return (await whenDefined("py")).interpreter.runPython(code);
    }"""
    return page.evaluate(script, [f"{runtime.pyscript_folder()}/core.js", code])


@cache
def chromium(playwright: Playwright) -> str:
    """The path of a Chromium that runs: $CHROMIUM, or one that is found, or one installed now."""
    if chosen := os.environ.get("CHROMIUM"):
        program = shutil.which(chosen) or chosen
        if failure := _failure_to_start(playwright, program):
            raise BuildError(f"CHROMIUM is set to {chosen}, which does not run: {failure}")
        return program
    with locked("chromium"):
        if found := _find(playwright):
            return found
        for installer in _installers():
            print(f"Installing Chromium: {' '.join(installer)}", file=sys.stderr)
            subprocess.run(installer, check=False)
            if found := _find(playwright):
                return found
    raise BuildError(
        "found no Chromium or Chrome that runs, and could not install one. Run "
        f"`{sys.executable} -m playwright install --with-deps chromium`, or set CHROMIUM to one"
    )


def _find(playwright: Playwright) -> str | None:
    on_path = filter(None, map(shutil.which, _COMMANDS))
    places = [*on_path, *_USUAL_PLACES, playwright.chromium.executable_path]
    for program in (place for place in places if Path(place).exists()):
        if not (failure := _failure_to_start(playwright, program)):
            return program
        print(f"Skipping {program}, which does not run: {failure}", file=sys.stderr)
    return None


def _failure_to_start(playwright: Playwright, program: str) -> str | None:
    """Why a browser does not start, or None if it does.

    A file of the right name is not enough: Ubuntu's `chromium-browser` only says to install a snap.
    """
    try:
        playwright.chromium.launch(executable_path=program).close()
    except Error as error:
        summary, *log = error.message.splitlines()
        complaints = [line.partition("[err] ")[2] for line in log if "[err] " in line]
        return complaints[0] if complaints else summary
    return None


def _installers() -> list[list[str]]:
    """The commands that might install Chromium, in the order in which to try them."""
    from_playwright = [sys.executable, "-m", "playwright", "install", "--no-shell", "chromium"]
    if shutil.which("apt-get") and os.geteuid() == 0:
        from_debian = ["apt-get", "install", "--yes", "--no-install-recommends", "chromium"]
        return [["apt-get", "update"], from_debian, from_playwright]
    return [from_playwright]
