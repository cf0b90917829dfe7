"""A start that goes well: what it downloads, and what the page may do."""

import io
import json
import lzma
import re
import tomllib
import zipfile

import pytest
from playwright.sync_api import expect

from colorlines import Game
from tests.browser.platform.releases import eventually
from tools import browsers
from tools.bench import transfer
from tools.project import ROOT
from tools.site.inside.compiler import module_name


def test_a_first_visit_keeps_to_its_budgets_and_fetches_nothing_twice(browser, site):
    visit = transfer.first_visit(browser, site)
    assert sorted(path.suffix for path, _ in visit.first_paint()) == [".css", ".html", ".js"]
    assert transfer.size(visit.first_paint()) <= 60_000
    assert transfer.size(visit.until_ready()) <= 2_700_000
    assert transfer.size(visit.sent) <= 3_500_000
    assert visit.repeated() == []
    in_background = {path.name for path, _ in {*visit.sent} - {*visit.until_ready()}}
    assets = [next(site.glob(f"assets/{name}-*")) for name in ("weights", "pack")]
    assert {path.name for path in assets} <= in_background


def test_the_site_asks_for_nothing_outside_its_own_path_and_breaks_no_policy(regular, host):
    requested = []
    regular.page.context.on("request", lambda request: requested.append(request.url))
    regular.open().press("Coach")
    regular.hint()
    regular.page.wait_for_function("() => navigator.serviceWorker.controller")
    assert any(address.endswith(".wasm.xz") for address in requested)
    assert [address for address in requested if not address.startswith(host.url)] == []
    assert regular.errors == []


def test_the_board_and_a_progress_bar_show_while_the_runtime_is_on_its_way(visitor, host):
    host.hold("*.wasm.xz")
    visitor.page.goto(host.url)
    expect(visitor.page.locator("#board [data-ball]")).to_have_count(5)
    bar = visitor.page.locator("#progress")
    visitor.page.wait_for_function("() => document.getElementById('progress').value > 0.1")
    expect(bar).to_be_visible()
    assert bar.evaluate("bar => bar.value") < 0.5

    host.mend()
    visitor.ready()
    expect(bar).to_be_hidden()


def test_every_page_has_the_strict_policy_and_nothing_inline(site):
    pages = list(site.rglob("*.html"))
    assert len(pages) > 1
    for page in pages:
        text = page.read_text(encoding="utf-8")
        (policy,) = re.findall(r'Content-Security-Policy" content="([^"]*)"', text)
        assert "default-src 'none'" in policy
        assert not re.search(r"'unsafe-|\*|https?:", policy)
        assert not re.search(
            r"<script(?! src=| type=.py.)|<style|<[^<>]* (style|on[a-z]+)=", text
        ), page
        assert text.index("Content-Security-Policy") < text.index("<script")


def test_the_browser_enforces_the_policy(visitor):
    add_inline_script = """() => new Promise((resolve) => {
      addEventListener("securitypolicyviolation", (event) => resolve(event.effectiveDirective));
      window.ran = resolve;
      document.head.appendChild(document.createElement("script")).textContent = "ran('it ran')";
    })"""
    visitor.page.goto(visitor.url)
    assert visitor.page.evaluate(add_inline_script) == "script-src-elem"


def test_chromium_finds_the_game_installable(open_profile, host):
    host.hold("*.wasm.xz")  # Python has no part in this.
    page = open_profile().new_page()
    page.goto(host.url)
    devtools = page.context.new_cdp_session(page)
    assert devtools.send("Page.getAppManifest")["errors"] == []
    assert devtools.send("Page.getInstallabilityErrors") == {"installabilityErrors": []}

    manifest = page.request.get(f"{host.url}manifest.webmanifest").json()
    size_of = """async (address) => {
      const { width, height } = await createImageBitmap(await (await fetch(address)).blob());
      return `${width}x${height}`;
    }"""
    for picture in manifest["icons"] + manifest["screenshots"]:
        assert page.evaluate(size_of, picture["src"]) == picture["sizes"]
    apple_icon = page.get_attribute("link[rel=apple-touch-icon]", "href")
    assert page.evaluate(size_of, apple_icon) == "180x180"


class TestInPyodide:
    @pytest.fixture(scope="class")
    @staticmethod
    def python(browser, url):
        with browser.new_context(service_workers="block") as context:
            page = context.new_page()
            page.goto(url)
            page.wait_for_selector("html[data-ready]", timeout=60_000)
            yield lambda code: browsers.run_python(page, code)

    def test_the_golden_records_end_as_they_do_in_cpython(self, python):
        golden = json.loads((ROOT / "tests/data/golden.json").read_text(encoding="utf-8"))
        assert golden
        for case in golden:
            outcome = python(f"""
                from colorlines import Game
                game = Game.decode({case["record"]!r})
                f"{{game.board}} {{''.join(game.preview)}} {{game.score}}"
            """)
            assert outcome == "{board} {preview} {score}".format(**case)
            assert str(Game.decode(case["record"]).board) == case["board"]

    def test_every_shipped_module_can_be_imported(self, python, site):
        """A module that the trimmed library lacks would otherwise fail only in a player's hands."""
        names = [
            module_name(path)
            for archive in [*site.glob("assets/app-*"), *site.glob("assets/python_stdlib-*")]
            for path in zipfile.ZipFile(
                io.BytesIO(lzma.decompress(archive.read_bytes()))
            ).namelist()
            if path.endswith(".pyc")
        ]
        assert {"colorlines.coach.player", "pyscript", "asyncio", "_pylong"} <= set(names)
        # Asking for a missing name runs a module that was put off.
        imported = python(f"""
            import importlib
            modules = [importlib.import_module(name) for name in {names}]
            " ".join(getattr(module, "missing", module.__name__) for module in modules)
        """)
        assert imported.split() == names

    def test_pyscript_s_interface_works_and_was_configured_by_the_real_file(self, python, site):
        heard = python("""
            from pyscript import config, document, ffi, when, window
            heard = []
            when("ping", "#board")(lambda event: heard.append(event.detail))
            ping = window.CustomEvent.new("ping", ffi.to_js({"detail": config["interpreter"]}))
            document.getElementById("board").dispatchEvent(ping)
            " ".join(heard)
        """)
        config = tomllib.loads((site / "pyscript.toml").read_text(encoding="utf-8"))
        assert heard == config["interpreter"]

    def test_a_traceback_can_be_formatted(self, python):
        report = python("""
            import traceback
            try:
                1 / 0
            except ZeroDivisionError:
                report = traceback.format_exc()
            report
        """)
        assert report.endswith("ZeroDivisionError: division by zero\n")

    def test_pythons_tasks_run_on_the_ordinary_stack(self, python):
        switches_stacks = python("""
            import asyncio
            from pyodide.ffi import can_run_sync
            async def ask():
                return can_run_sync()
            asyncio.ensure_future(ask())
        """)
        assert switches_stacks is False


@pytest.mark.parametrize("moment", ["at once", "when the page has imported it"])
def test_the_start_does_without_asyncio_which_then_works(visitor, moment):
    has_run = "import sys; 'pyodide.webloop' in sys.modules"
    # The page imports it after its next frame.
    visitor.page.add_init_script("""addEventListener("py:done", () => {
      const real = requestAnimationFrame;
      window.requestAnimationFrame = (callback) => {
        window.requestAnimationFrame = real;
        window.nextFrame = callback;
      };
    }, true)""")
    page = visitor.open().page
    assert not browsers.run_python(page, has_run)
    if moment != "at once":
        page.evaluate("nextFrame()")
        eventually(visitor, lambda: browsers.run_python(page, has_run))

    use_it = """
        import asyncio
        async def answer():
            await asyncio.sleep(0.01)
            return asyncio.current_task() is task
        task = asyncio.ensure_future(answer())
        task
    """
    assert browsers.run_python(page, use_it) is True
    assert visitor.errors == []
