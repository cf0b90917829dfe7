import io
import lzma
import zipfile
from base64 import b64encode
from pathlib import Path

import pytest

from tests.browser.player import Player
from tools import browsers
from tools.project import ROOT, read_files, write_files
from tools.site import runtime

WRITE_FILES = """async ([address, files]) => {
  const { whenDefined } = await import(new URL(address, location));
  const { FS, PATH } = (await whenDefined("py")).interpreter;
  for (const [path, content] of Object.entries(files)) {
    FS.mkdirTree(PATH.dirname(path));
    FS.writeFile(path, Uint8Array.from(atob(content), (character) => character.charCodeAt(0)));
  }
}"""
# The rig needs a few modules that the game does not, such as pathlib. They are taken from the stock
# library, which is then put out of reach, so that it can't make up for a gap in the shipped one.
IMPORT_THE_SCENARIOS = """
    import sys
    sys.path += ["/project", "/project/stock.zip"]
    from tests.browser.runtime import scenarios
    sys.path.remove("/project/stock.zip")
"""


@pytest.fixture(scope="session")
def assets(site, tmp_path_factory):
    """A folder with the site's weights, puzzle pack and translations."""
    folder = tmp_path_factory.mktemp("assets")
    for path in site.glob("assets/*.xz"):
        content = lzma.decompress(path.read_bytes())
        name, _, kind = path.stem.rpartition(".")
        if name.startswith("app-"):
            with zipfile.ZipFile(io.BytesIO(content)) as archive:
                catalogues = [entry for entry in archive.namelist() if entry.endswith(".mo")]
                write_files(folder, {Path(entry).name: archive.read(entry) for entry in catalogues})
        elif not name.startswith("py"):
            write_files(folder, {f"{name.rpartition('-')[0]}.{kind}": content})
    return folder


@pytest.fixture(scope="session")
def scenario_runner(assets):
    """Takes a page, opens the game in it, and returns the function that runs a scenario there."""
    files = {f"assets/{name}": content for name, content in read_files(assets).items()}
    for pattern in ("tests/**/*.py", "tests/data/*", "tools/*.py"):
        files |= read_files(ROOT, pattern)
    files["stock.zip"] = runtime.pyodide_file("python_stdlib.zip")
    encoded = {f"/project/{path}": b64encode(content).decode() for path, content in files.items()}

    def scenario_runner(page, url):
        Player(page, url).open()
        page.evaluate(WRITE_FILES, [f"{runtime.pyscript_folder()}/core.js", encoded])
        browsers.run_python(page, IMPORT_THE_SCENARIOS)
        return lambda name: browsers.run_python(page, f"scenarios.run({name!r}, '/project/assets')")

    return scenario_runner
