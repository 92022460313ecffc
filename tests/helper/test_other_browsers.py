"""Rounds are played in Firefox and WebKit too, and in Firefox the page opens with no server."""

import sys
import time

import pytest

from rankprint.helper.page import render_page
from rankprint.helper.page_server import PageServer
from tests.browsers import BROWSERS
from tests.helper.games import PAD, TEAMS, until
from tests.helper.support import fragment, running
from tests.namespaces import isolated

TOTALS = "[...document.querySelectorAll('output.total')].map(total => +total.dataset.value)"
GAP_UNDER_FIELDSETS = """Math.max(...[...document.querySelectorAll("fieldset")].map(
    set => set.getBoundingClientRect().bottom - set.lastChild.getBoundingClientRect().bottom))"""


def an_evening(name, scans_away):
    seen = {}

    def scan(url):
        window.goto("about:blank")
        window.goto(url)
        window.wait_for("document.querySelector('h1') !== null")
        window.evaluate("void addEventListener('error', event => self.fault = event.message)")

    def press(*selectors):
        for selector in selectors:
            window.click(selector)
        assert window.evaluate("self.fault ?? null") is None

    with BROWSERS[name]() as window:
        with running(PageServer(render_page({}), "127.0.0.1", 0)) as port:
            page = f"http://127.0.0.1:{port}/"
            scan(page + fragment(until(PAD, 0)))
            press("[data-press='1']", "[data-press='2']", "[data-press=ArrowDown]")
            press("[data-press='7']", ".bar .primary")
            seen["pad"] = window.evaluate(TOTALS)
            scan(page + fragment(until(TEAMS, 0)))
            press("[role=switch]")
            seen["gap"] = round(window.evaluate(GAP_UNDER_FIELDSETS))
            scan(page + "#game=ranking&lang=en")
            press(".bar .primary")
            for seat, slot in enumerate((4, 6, 3)):
                # Scrolling may bring the next control under the last click, as a double tap would.
                time.sleep(0.5)
                press(f"[name=slot-{seat}][value='{slot}']")
            press(".bar .primary")
            seen["ranking"] = window.evaluate(TOTALS)
        seen["away"] = []
        for _ in range(scans_away):
            scan(page + "#game=ranking&lang=en")
            seen["away"].append(window.evaluate(TOTALS))
    return seen


@pytest.mark.slow
@pytest.mark.browser
@pytest.mark.skipif(sys.platform != "linux", reason="these are Linux's builds of the browsers")
# Under WebDriver, WebKit runs a private session, which has no cache to open the page from.
@pytest.mark.parametrize(("name", "scans_away"), [("firefox", 3), ("webkit", 0)])
def test_rounds_are_played_and_scans_work_with_the_server_gone(name, scans_away):
    assert isolated(an_evening, name, scans_away) == {
        "pad": [12, 7, 0],
        "gap": 0,
        "ranking": [4, 6, 3],
        "away": [[4, 6, 3]] * scans_away,
    }
