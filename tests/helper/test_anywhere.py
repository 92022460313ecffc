"""The page works with no server near: from the cache, as an installed site, and from a file."""

import gzip
import io
import json
import os
import socketserver
from functools import partial
from http.server import SimpleHTTPRequestHandler

import pytest
from PIL import Image
from playwright.sync_api import expect

from rankprint.diagnostics import Place, Report
from rankprint.helper.page import render_page
from rankprint.helper.site import site_files
from rankprint.model.messages import Translation, Words
from rankprint.scoring.addresses import scorer_address
from rankprint.translation.helper_words import helper_wordings
from tests.chromium import launch_options
from tests.helper.games import COOP, until
from tests.helper.support import (
    PHONE,
    UNHURRIED,
    expect_totals,
    fragment,
    phone,
    running,
    serving_page,
    tap,
    tap_out,
    tap_round,
)

NEWER = {"en": Words({"helper/rankster": Translation(("Newer",), Place("test"), lambda n: 0)})}


def test_the_page_with_all_its_languages_is_at_most_100_kb_gzipped():
    page = render_page(helper_wordings([], Report()))
    assert len(gzip.compress(page.encode("utf-8"))) <= 100_000


def test_it_asks_for_nothing_but_itself(browser, address):
    with phone(browser) as page:
        asked = []
        page.context.on("request", lambda request: asked.append(request.url))
        page.goto(address + fragment(COOP))
        tap(page, "Hand over", "Back", "Rules", "Back", "Rematch")
        assert set(asked) == {address}
        assert page.context.cookies() == []


def test_a_card_scanned_once_at_home_opens_in_the_pub_and_is_renewed_at_home(playwright, tmp_path):
    def scan(card, server_is_near):
        """Each scan is in a newly started browser."""
        options = launch_options()
        if not server_is_near:
            options["args"][0] = "--host-resolver-rules=MAP * ~NOTFOUND"
        context = playwright.chromium.launch_persistent_context(tmp_path, **options, **PHONE)
        context.add_init_script(UNHURRIED)
        page = context.pages[0]
        if server_is_near:
            with page.expect_request_finished(lambda request: request.resource_type == "fetch"):
                page.goto(card)
        else:
            with page.expect_event("requestfailed"):
                page.goto(card)
        return context, page

    with serving_page(render_page({})) as address:
        card = scorer_address(address, "rankster", "en")
        context, page = scan(card, True)
        with context:
            tap(page, "Start the game")
            tap_round(page, {"match": True})
    for _ in range(3):
        context, page = scan(card, False)
        with context:
            expect_totals(page, [1, 0])
            expect(page.locator("h1")).to_have_text("Rankster")
    with serving_page(render_page(NEWER), port=int(address.rstrip("/").rpartition(":")[2])):
        scan(card, True)[0].close()
    context, page = scan(card, False)
    with context:
        expect_totals(page, [1, 0])
        expect(page.locator("h1")).to_have_text("Newer")


def test_it_works_from_a_file(browser, tmp_path):
    (tmp_path / "index.html").write_bytes(site_files({})["index.html"])
    with phone(browser) as page:
        page.goto((tmp_path / "index.html").as_uri())
        assert tap_out(page, until(COOP, 2)) == [1, 1]
        page.reload()
        expect_totals(page, [1, 1])
        tap(page, "Menu", "Hand over")
        assert page.get_by_role("textbox").input_value().startswith("http://rankprint.local:8765/#")


class QuietFiles(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


@pytest.fixture
def publish(tmp_path):
    def write(wordings):
        (tmp_path / "games").mkdir(exist_ok=True)
        for name, data in site_files(wordings).items():
            (tmp_path / "games" / name).write_bytes(data)

    write({})
    # The host tells versions apart by the second in which they were written.
    for path in (tmp_path / "games").iterdir():
        os.utime(path, (0, path.stat().st_mtime - 60))
    return write


def static_host(folder):
    host = socketserver.ThreadingTCPServer(("127.0.0.1", 0), partial(QuietFiles, directory=folder))
    host.daemon_threads = True
    return running(host)


def test_the_site_installs_in_a_subfolder_updates_and_starts_offline(browser, publish, tmp_path):
    with phone(browser) as page:
        # Loopback counts as secure, as https does.
        with static_host(tmp_path) as port:
            site = f"http://127.0.0.1:{port}/games/"
            page.goto(site + fragment(until(COOP, 1)))
            page.wait_for_function("() => navigator.serviceWorker.controller")
            manifest = page.context.new_cdp_session(page).send("Page.getAppManifest")
            assert (manifest["errors"], manifest["manifest"]["startUrl"]) == ([], site)

            # The page's own search for an update must be over, or it might find the next one.
            page.evaluate("navigator.serviceWorker.ready.then((r) => r.update()).then(() => {})")
            publish(NEWER)
            page.add_init_script(
                "navigator.serviceWorker.oncontrollerchange = () => self.fresh = 1"
            )
            page.reload()
            page.wait_for_function("() => self.fresh")
        page.context.new_cdp_session(page).send("Network.clearBrowserCache")
        page.goto(site + "index.html?from=card#game=rankster&lang=en")
        expect_totals(page, [1, 0])
        expect(page.locator("h1")).to_have_text("Newer")
        assert len(page.evaluate("caches.keys()")) == 1


def test_the_screen_stays_awake_until_the_game_ends(browser, publish, tmp_path):
    with phone(browser) as page, static_host(tmp_path) as port:
        page.add_init_script(
            """self.held = 0;
            navigator.wakeLock.request = async () => (self.held++, {release: () => self.held--});"""
        )
        page.goto(f"http://127.0.0.1:{port}/games/" + fragment(until(COOP, 4)))
        tap_round(page, {"match": True})
        assert page.evaluate("held") == 1
        tap_round(page, {"match": True})
        assert page.evaluate("held") == 0


def test_the_site_is_the_same_bytes_each_time_and_has_the_icons_that_it_names():
    files = site_files({})
    assert files == site_files({})
    manifest = json.loads(files["manifest.webmanifest"])
    sizes = {
        icon["sizes"]: Image.open(io.BytesIO(files[icon["src"]])).size for icon in manifest["icons"]
    }
    assert sizes == {"192x192": (192, 192), "512x512": (512, 512)}
    assert manifest["display"] == "standalone"
