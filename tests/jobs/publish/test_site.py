"""The site that `publish` writes, read as a visitor would."""

import json
import re
from pathlib import Path

import pytest
import zxingcpp

import rankprint
from rankprint.jobs.publish.front_page import WEB
from tests.jobs.publish.support import PARTY, errors, hosted, publish, write
from tests.pdf_tools import open_pdf

pytestmark = pytest.mark.slow

URL = "https://example.org/my games".replace(" ", "%20")
AXE = Path(__file__).parents[2] / "js" / "node_modules" / "axe-core" / "axe.min.js"
GERMAN = """msgid ""
msgstr "Content-Type: text/plain; charset=UTF-8\\n"

msgctxt "cards/questions/who/text"
msgid "Who?"
msgstr "Wer?"
"""


def pdfs(site):
    return sorted(path.name for path in (site / "downloads").iterdir())


@pytest.fixture(scope="module")
def party(tmp_path_factory):
    """A site with one small game, in a sub-folder of its host."""
    root = tmp_path_factory.mktemp("host")
    game = write(root / "tea #1 100%", PARTY)
    return root, game, publish(game, "--url", URL, "-o", root / "games")


def test_every_choice_has_its_pdf_and_the_answer_lists_every_file(party):
    root, _, answer = party
    assert (answer["url"], answer["ok"]) == (URL + "/", True)
    assert pdfs(root / "games") == sorted(
        f"tea #1 100%-en-{paper}{backs}{ink}.pdf"
        for paper in ("a4", "letter")
        for backs in ("", "-duplex", "-fold")
        for ink in ("", "-low-ink")
    )
    written = {path for path in (root / "games").rglob("*") if path.is_file()}
    assert {Path(file["path"]) for file in answer["files"]} == written
    assert not (root / "games" / "edit").exists()


def test_every_qr_code_leads_to_the_sites_helper(party):
    for path in (party[0] / "games" / "downloads").iterdir():
        with open_pdf(path) as pdf:
            pages = (pdf.render(page + 1, 110) for page in range(len(pdf)))
            codes = [code.text for page in pages for code in zxingcpp.read_barcodes(page)]
        assert [code.partition("#")[0] for code in codes] == [f"{URL}/score/"], path.name


def test_a_download_is_what_build_writes_whatever_the_publishers_printer(
    party, tmp_path, monkeypatch
):
    root, game, _ = party
    options = {"paper": "letter", "backs": "duplex", "low_ink": True, "scorer_url": f"{URL}/score/"}
    (built,) = rankprint.build(game, output=tmp_path, **options).files
    write(tmp_path, {"printer.yaml": "margin: 12\nback_offset: 2,2\n"})
    monkeypatch.setenv("RANKPRINT_SETTINGS", str(tmp_path / "printer.yaml"))
    publish(game, "--url", URL, "-o", tmp_path / "again", "--paper", "letter")
    for site in (root / "games", tmp_path / "again"):
        download = site / "downloads" / f"{game.name}-en-letter-duplex-low-ink.pdf"
        assert download.read_bytes() == built.path.read_bytes()


def test_an_incomplete_language_is_left_out_unless_it_is_asked_for(tmp_path):
    files = {"game.yaml": "", "decks/q.yaml": "questions: [{id: who, text: Who?}]"}
    game = write(tmp_path / "g", files | {"locales/de.po": GERMAN, "locales/fr.po": ""})
    arguments = (game, "--url", URL, "-o", tmp_path / "site", "--paper", "a4")
    (warning,) = publish(*arguments)["diagnostics"]
    assert (warning["code"], "--lang fr" in warning["hint"]) == ("unpublished-language", True)
    before = pdfs(tmp_path / "site")
    assert {name.split("-")[1] for name in before} == {"de", "en"}
    assert "missing-translation" in errors(publish(*arguments, "--lang", "fr", status=1))
    assert pdfs(tmp_path / "site") == before
    write(tmp_path / "site", {"mine.txt": "kept"})
    publish(*arguments, "--lang", "de")
    assert {name.split("-")[1] for name in pdfs(tmp_path / "site")} == {"de"}
    assert (tmp_path / "site" / "mine.txt").exists()


@pytest.mark.parametrize("url", [None, "example.org", "https://example.org/#x", "https://a.org/?x"])
def test_a_site_needs_a_plain_address(url):
    assert errors(publish("ranking", *(["--url", url] if url else []), status=2)) == ["usage"]


def test_two_games_of_one_name_are_refused(tmp_path):
    games = [write(tmp_path / side / "party", PARTY) for side in "ab"]
    answer = publish(*games, "--url", URL, "-o", tmp_path / "site", "--paper", "a4", status=1)
    assert "output-clash" in errors(answer)
    assert not (tmp_path / "site").exists()


def test_the_front_page_has_all_its_words_in_every_language():
    words = json.loads((WEB / "words.json").read_text(encoding="utf-8"))
    assert len(words) == 10
    for language in words.values():
        assert language.keys() | {"sheets-one"} >= words["en"].keys()
        assert "{time}" in language["time"]
        assert "{count}" in language["sheets-other"]


@pytest.mark.parametrize(
    ("locale", "scheme", "headline", "paper"),
    [
        ("en-US", "light", "Print a game", "letter"),
        ("de-AT", "dark", "Drucken", "a4"),
        ("ar-EG", "light", "اطبع", "a4"),
        ("sw", "dark", "Print a game", "a4"),
    ],
)
def test_a_visitor_chooses_a_pdf_in_their_language(party, browser, locale, scheme, headline, paper):
    root, game, _ = party
    phone = {"locale": locale, "color_scheme": scheme, "viewport": {"width": 320, "height": 640}}
    with hosted(root) as host, browser.new_context(**phone) as context:
        page, asked = context.new_page(), []
        page.on("request", lambda request: asked.append(request.url))
        page.on("pageerror", lambda error: asked.append(error))
        page.goto(f"{host.origin}/games/")
        assert page.inner_text("h1").startswith(headline)
        assert page.inner_text(".game h2") == "Tea & <b>Cake</b>"
        assert page.evaluate("[...document.images].every(image => image.naturalWidth > 0)")
        assert page.evaluate("document.documentElement.scrollWidth") <= 320
        page.check("input[value=fold]")
        page.check("input[value=low]")
        with page.expect_download() as download:
            page.click(".game .button")
        wanted = root / "games" / "downloads" / f"{game.name}-en-{paper}-fold-low-ink.pdf"
        assert download.value.path().read_bytes() == wanted.read_bytes()
        page.evaluate(AXE.read_text(encoding="utf-8"))
        assert [found["id"] for found in page.evaluate("axe.run()")["violations"]] == []
        page.click("a[href='score/']")
        page.wait_for_url(re.compile("/games/score/"))
        assert all(str(url).startswith(f"{host.origin}/games/") for url in asked)


def test_without_scripts_every_pdf_is_a_link(party, browser):
    with hosted(party[0]) as host, browser.new_context(java_script_enabled=False) as context:
        page = context.new_page()
        page.goto(f"{host.origin}/games/")
        assert page.locator("a[href$='.pdf']:visible").count() == 12
