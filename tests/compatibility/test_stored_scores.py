"""Records, saved games, links and printed QR codes from release 1 open as they did."""

from urllib.parse import urlsplit

import polib
import pytest
import zxingcpp
from playwright.sync_api import expect

import rankprint
from tests.compatibility.sample import stored
from tests.compatibility.support import run_json
from tests.helper.support import expect_totals, phone, serving, tap
from tests.pdf_tools import open_pdf

each_game = pytest.mark.parametrize("game", ["ranking", "rankster-coop", "rankster-teams"])
each_code = pytest.mark.parametrize("code", stored("qr-addresses.json"), ids=lambda c: c["lang"])


@pytest.fixture(scope="module")
def address():
    with serving() as url:
        yield url


def at(address, link):
    """Returns a link of release 1, moved to the host and port of the test's server."""
    return f"{address}#{urlsplit(link).fragment}"


def phone_with(browser, address, storage):
    items = [{"name": name, "value": value} for name, value in storage.items()]
    origin = {"origin": address.rstrip("/"), "localStorage": items}
    return phone(browser, storage_state={"cookies": [], "origins": [origin]})


@each_game
def test_a_record_and_its_link_score_as_they_did(game):
    standings = stored(f"records/{game}-standings.json")
    for source in (f"records/{game}.json", stored(f"helper/{game}.json")["link"]):
        scored = run_json("score", source)
        for key in ("ok", "game", "names", "totals", "outcome", "winners", "rounds_left"):
            assert scored[key] == standings[key]
        assert standings["next_turn"].items() <= scored["next_turn"].items()
        assert [r["points"] for r in scored["rounds"]] == [r["points"] for r in standings["rounds"]]


@each_game
def test_a_saved_game_resumes_with_its_names_scores_and_undo(browser, address, game):
    saved = stored(f"helper/{game}.json")
    with phone_with(browser, address, saved["storage"]) as page:
        page.goto(address)
        expect_totals(page, saved["totals_by_round"][-1])
        for name in stored(f"records/{game}-standings.json")["names"]:
            expect(page.locator("body")).to_contain_text(name)
        tap(page, "Undo")
        expect_totals(page, saved["totals_by_round"][-2])


@each_game
def test_a_handed_over_link_opens_its_game(browser, address, game):
    saved = stored(f"helper/{game}.json")
    with phone(browser) as page:
        page.goto(at(address, saved["link"]))
        expect_totals(page, saved["totals_by_round"][-1])


@pytest.mark.slow
@each_code
def test_a_score_card_still_holds_the_same_address(code):
    options = {"only": "score-card", "lang": code["lang"], "scorer_url": code["scorer_url"]}
    (file,) = rankprint.build(code["game"], **options).files
    with open_pdf(file.path) as pdf:
        assert [found.text for found in zxingcpp.read_barcodes(pdf.render(dpi=150))] == [
            code["address"]
        ]


@each_code
def test_a_printed_code_opens_the_last_play_of_its_game_in_its_language(browser, address, code):
    plays = {
        "ranking": stored("helper/ranking.json"),
        "rankster": stored("helper/rankster-teams.json"),
    }
    wanted = plays.pop(code["game"])
    (other,) = plays.values()
    # The other game's settings come last, so that it is the one that the phone had open.
    with phone_with(browser, address, wanted["storage"] | other["storage"]) as page:
        page.goto(at(address, code["address"]))
        expect_totals(page, wanted["totals_by_round"][-1])
        expect(page.locator("html")).to_have_attribute("lang", code["lang"])


def test_a_complete_translation_still_translates_the_helper(browser):
    start = polib.pofile("ranking-pl/locales/pl.po").find("Start the game").msgstr
    with serving("ranking-pl") as url, phone(browser) as page:
        page.goto(f"{url}#game=ranking&lang=pl")
        expect(page.get_by_role("button", name=start)).to_be_visible()
