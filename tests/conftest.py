import signal

import pytest
from hypothesis import HealthCheck, settings

from tests.chromium import launch_options

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")

# A suite started in the background ignores Ctrl-C, and so would the commands that it interrupts.
if signal.getsignal(signal.SIGINT) == signal.SIG_IGN:
    signal.signal(signal.SIGINT, signal.default_int_handler)


def pytest_configure(config):
    config.addinivalue_line("markers", "slow: takes long, so tests/run.py --quick leaves it out")
    config.addinivalue_line("markers", "browser: drives a browser; set from the test's fixtures")


def pytest_itemcollected(item):
    if "playwright" in item.fixturenames:
        item.add_marker(pytest.mark.browser)


@pytest.fixture(scope="session", autouse=True)
def no_personal_settings(tmp_path_factory):
    """Keeps the developer's saved printer settings and region out of every test."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("RANKPRINT_SETTINGS", str(tmp_path_factory.mktemp("home") / "printer.yaml"))
        patch.setenv("LC_PAPER", "de_DE.UTF-8")
        patch.delenv("LC_ALL", raising=False)
        yield


@pytest.fixture(scope="session")
def playwright():
    from playwright.sync_api import sync_playwright

    with sync_playwright() as running:
        yield running


@pytest.fixture(scope="session")
def browser(playwright):
    chromium = playwright.chromium.launch(**launch_options())
    yield chromium
    chromium.close()
