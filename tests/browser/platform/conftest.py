import pytest

from tests.browser.conftest import BASELINE_WASM_ONLY
from tests.browser.platform.host import Host
from tests.browser.player import Player
from tests.tools.checkouts import append, copy_checkout
from tools import browsers
from tools.site import past
from tools.site.assemble import build

LAST_RELEASE = "9afc569"


@pytest.fixture
def host(site, tmp_path):
    host = Host(tmp_path / "host")
    host.publish(site)
    yield host
    host.stop()


@pytest.fixture
def visitor(new_context, host):
    """A player at `host`, in a browser without service workers."""
    return Player(new_context().new_page(), host.url)


@pytest.fixture
def regular(new_context, host):
    """A player at `host`, in a browser with service workers."""
    return Player(new_context(service_workers="allow").new_page(), host.url)


@pytest.fixture
def open_profile(playwright, tmp_path):
    """Opens the profile in `tmp_path`. The usual contexts are incognito, and have no settings."""
    contexts = []

    def open_profile(*switches):
        options = (
            browsers.launch_options(playwright, BASELINE_WASM_ONLY, *switches) | browsers.PHONE
        )
        launch = playwright.chromium.launch_persistent_context
        contexts.append(launch(tmp_path / "profile", **options))
        return contexts[-1]

    yield open_profile
    for context in contexts:
        context.close()


@pytest.fixture(scope="session")
def next_release(tmp_path_factory):
    """The site with other weights, and a change to its Python: it sets `window.release`."""
    checkout = copy_checkout(tmp_path_factory.mktemp("checkout"))
    append(checkout / "colorlines/web/page.py", "import js; js.release = 'next'")
    append(checkout / "colorlines/coach/weights.bin", "")
    return build(tmp_path_factory.mktemp("next"), checkout)


@pytest.fixture(scope="session")
def broken_release(tmp_path_factory):
    checkout = copy_checkout(tmp_path_factory.mktemp("checkout"))
    append(checkout / "colorlines/web/page.py", "raise RuntimeError('a bad release')")
    return build(tmp_path_factory.mktemp("broken"), checkout)


@pytest.fixture(scope="session")
def last_release():
    """The site as it was released, built by its own tools."""
    site = past.site_at(LAST_RELEASE)
    return site or pytest.skip(f"this needs a clone whose history has commit {LAST_RELEASE}")
