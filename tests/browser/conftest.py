import pytest
from playwright.sync_api import expect, sync_playwright

from tools import browsers, npm
from tools.hosting import hosted

# Only a failing test waits this long, and a busy machine should not fail one.
expect.set_options(timeout=20_000)
# A test's page is gone before optimising its WebAssembly would pay.
BASELINE_WASM_ONLY = "--js-flags=--no-wasm-dynamic-tiering --no-wasm-tier-up"


@pytest.fixture(scope="session")
def url(site):
    with hosted(site) as server:
        yield server.url


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as playwright:
        yield playwright


@pytest.fixture(scope="session")
def browser(playwright):
    with browsers.launch(playwright, BASELINE_WASM_ONLY) as browser:
        yield browser


@pytest.fixture
def new_context(browser):
    """Makes browser profiles: a phone's, unless Playwright's options say otherwise."""
    contexts = []

    def new_context(**options):
        defaults = browsers.PHONE | {"service_workers": "block"}
        contexts.append(browser.new_context(**defaults | options))
        return contexts[-1]

    yield new_context
    for context in contexts:
        context.close()


@pytest.fixture(scope="session")
def axe_source():
    return (npm.package("axe-core") / "axe.min.js").read_text(encoding="utf-8")
