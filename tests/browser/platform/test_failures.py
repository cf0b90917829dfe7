"""Every way that a start is known to fail ends in a plain message and Retry, or in a game."""

import threading

import pytest
from playwright.sync_api import expect

from tests.browser.platform.host import altered, cut_off, missing, truncated
from tests.browser.platform.releases import eventually
from tools.project import ROOT


def fails_saying(player, words):
    expect(player.page.get_by_role("alert")).to_contain_text(words, timeout=60_000)
    expect(player.button("Retry")).to_be_visible()
    assert player.page.locator("html[data-ready]").count() == 0


@pytest.mark.parametrize(
    ("name", "fault", "words"),
    [
        ("*.wasm.xz", missing, "could not be downloaded"),
        ("*.wasm.xz", truncated, "could not be downloaded"),
        ("python_stdlib-*", cut_off, "could not be downloaded"),
        ("app-*", altered, "could not be downloaded"),
        ("pyodide.asm.js", truncated, "could not be downloaded"),
        ("pyscript.toml", truncated, "could not be downloaded"),
        ("core-*.js", missing, "could not be downloaded"),
        ("error-*.js", truncated, "could not start"),
    ],
)
def test_a_bad_file_is_reported_and_retry_gets_past_it(visitor, host, name, fault, words):
    host.spoil(name, fault)
    visitor.page.goto(host.url)
    fails_saying(visitor, words)

    host.mend()
    visitor.press("Retry")
    visitor.ready()
    expect(visitor.button("Retry")).to_be_hidden()


def test_an_application_that_raises_is_reported(visitor, host, broken_release):
    host.publish(broken_release)
    visitor.page.goto(host.url)
    fails_saying(visitor, "could not start")


@pytest.mark.parametrize(
    "script",
    [
        "delete window.WebAssembly",
        "WebAssembly.instantiateStreaming = async () => { throw new WebAssembly.CompileError() }",
    ],
    ids=["absent", "too old"],
)
def test_a_browser_that_cannot_run_the_webassembly_is_told_so(visitor, script):
    visitor.page.add_init_script(script)
    visitor.page.goto(visitor.url)
    fails_saying(visitor, "needs WebAssembly")


def share_without_wasm(site):
    """Where the bar stands, to within a rounding error, when all but the wasm has arrived."""
    wasm, archives, lock = (
        sum(path.stat().st_size for path in site.rglob(name) if "pathfinder" not in path.name)
        for name in ("*.wasm.xz", "*.zip.xz", "pyodide-lock-*")
    )
    return 0.9 * (archives + lock - 1) / (wasm + archives + lock)


def test_a_slow_download_is_no_failure_and_a_stalled_one_may_still_finish(visitor, host, site):
    page = visitor.page
    page.clock.install()
    progress = "() => document.getElementById('progress').value"
    host.hold("*.wasm.xz")
    send_archives = host.hold("*.zip.xz")
    page.goto(host.url)
    page.wait_for_function(progress)

    page.clock.fast_forward(40_000)
    send_archives()
    page.wait_for_function(f"{progress} >= {share_without_wasm(site)}")
    page.clock.fast_forward(40_000)
    expect(visitor.button("Retry")).to_be_hidden()

    page.clock.fast_forward(61_000)
    fails_saying(visitor, "seems to have stopped")
    host.mend()
    visitor.ready()
    expect(visitor.button("Retry")).to_be_hidden()


def test_the_live_board_of_the_guide_reports_a_failure_too(visitor, host):
    host.spoil("*.wasm.xz", missing)
    visitor.page.goto(f"{host.url}guide/en/pathfinder.html")
    fails_saying(visitor, "could not be downloaded")


def test_an_asset_that_is_damaged_or_stalls_is_refused_and_the_next_try_is_fresh(visitor, host):
    page = visitor.page
    page.clock.install()
    page.goto(f"{host.url}guide/en/strategy.html")
    ask = """() => {
      window.outcome = colorlines.fetchAsset("weights.bin").then((got) => got.byteLength, String);
    }"""
    host.spoil("weights-*", altered)
    page.evaluate(ask)
    assert isinstance(page.evaluate("outcome"), str)

    asked = threading.Event()
    host.hold("weights-*")
    page.on("request", lambda _: asked.set())
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    page.evaluate(ask)
    eventually(visitor, asked.is_set)
    page.clock.fast_forward(21_000)
    assert "stopped arriving" in page.evaluate("outcome")

    host.mend()
    page.evaluate(ask)
    assert page.evaluate("outcome") == (ROOT / "colorlines/coach/weights.bin").stat().st_size
