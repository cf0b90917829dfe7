import pytest
from hypothesis import settings

from tools.site.assemble import build

# The same examples in every run, and no verdict that depends on how busy the machine is.
settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """A folder with the built site. Don't change it: copy it."""
    return build(tmp_path_factory.mktemp("site"))
