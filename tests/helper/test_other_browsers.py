"""Rounds are played in Firefox and WebKit too, and in both the page opens with no server."""

import json
import sys
import time
from pathlib import Path

import pytest

from rankprint.diagnostics import Report
from rankprint.helper.page import render_page
from rankprint.helper.page_server import PageServer
from rankprint.translation.helper_words import helper_wordings
from tests import browsers
from tests.helper.games import PAD, RANKING, TEAMS, until
from tests.helper.support import fragment, running
from tests.namespaces import isolated

pytestmark = [
    pytest.mark.slow,
    pytest.mark.browser,
    pytest.mark.skipif(sys.platform != "linux", reason="these are Linux's builds of the browsers"),
]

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

    with browsers.BROWSERS[name]() as window:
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


# WebKit has no cache while it is driven, so its scans are the next test.
@pytest.mark.parametrize(("name", "scans_away"), [("firefox", 3), ("webkit", 0)])
def test_rounds_are_played_and_scans_work_with_the_server_gone(name, scans_away):
    assert isolated(an_evening, name, scans_away) == {
        "pad": [12, 7, 0],
        "gap": 0,
        "ranking": [4, 6, 3],
        "away": [[4, 6, 3]] * scans_away,
    }


def scans_in_webkit(home, languages, updated):
    """Returns the game that each scan opens. The card's language shows that the page has run."""

    def scan(address, language):
        def settings():
            saved = json.loads(browsers.webkit_storage(home).get("rankprint:settings", "{}"))
            return saved.get("language") == language and saved

        with browsers.undriven_webkit(f"{address}&lang={language}", home):
            opened = browsers.until(settings)["current"]
            # The page goes on to renew its copy, which must not cost it the one that it has.
            time.sleep(3)
            browsers.until(lambda: list(Path(home).rglob("Records/*/Resource/*")))
            return opened

    html = render_page(helper_wordings([], Report()))
    with running(PageServer(html, "127.0.0.1", 0)) as port:
        page = f"http://127.0.0.1:{port}/"
        scan(page + fragment({**until(RANKING, 1), "id": "tonight"}), "en")
    if updated:
        with running(PageServer(f"{html}<!-- newer -->", "127.0.0.1", port)):
            scan(page + "#game=ranking", "uk")
    return [scan(page + "#game=ranking", language) for language in languages]


@pytest.mark.parametrize("updated", [False, True], ids=["first page", "after an update"])
def test_three_scans_in_a_restarted_webkit_open_the_game_with_the_server_gone(tmp_path, updated):
    assert isolated(scans_in_webkit, str(tmp_path), ["de", "fr", "es"], updated) == ["tonight"] * 3
