"""From a few answers to the PDF, and the other downloads."""

import zipfile

import pypdfium2
import pytest
from playwright.sync_api import expect

import rankprint
from tests.editor.page.steps import downloaded, expect_drawn, press
from tests.editor.support import edit, write

pytestmark = pytest.mark.slow


def words_in(path):
    document = pypdfium2.PdfDocument(path.read_bytes())
    return " ".join(" ".join(page.get_textpage().get_text_range().split()) for page in document)


@pytest.mark.parametrize("phone", [False, True])
def test_the_pdf_is_that_of_build_with_the_same_answers(visit, game, tmp_path, phone):
    page = visit(game, "game=party&view=print", phone=phone)
    for answer in ("Letter", "Two-sided", "Low ink", "Fold-up box"):
        page.get_by_role("radio", name=answer).check()
    page.get_by_text("What to print").click()
    page.get_by_label("Sets").fill("2")
    page.keyboard.press("Tab")
    options = {"paper": "letter", "backs": "duplex", "low_ink": True, "tuck_box": True, "sets": 2}
    (built,) = rankprint.build(game, output=tmp_path / "built", **options).files
    expect(page.locator(".summary")).to_contain_text(f"{built.sheets} sheets of paper")
    expect(page.locator(".summary")).to_have_attribute("aria-busy", "false")
    expect(page.locator(".sheet-grid img")).to_have_count(built.pages)
    first = page.locator(".sheet-grid img").first
    first.scroll_into_view_if_needed()
    expect_drawn(first)
    (file,) = (tmp_path / "built").iterdir()
    assert downloaded(page, "Download the PDF").read_bytes() == file.read_bytes()


def test_only_what_changed(visit, game):
    page = visit(game, "game=party&view=print")
    expect(page.get_by_role("switch", name="Only what changed")).to_be_disabled()
    downloaded(page, "Download the PDF")
    page.get_by_role("switch", name="Only what changed").check()
    expect(page.get_by_role("heading", name="Nothing has changed")).to_be_visible()
    edit(game / "decks" / "cards.yaml", "get lost", "oversleep")
    expect(page.get_by_text("Take these old cards out")).to_be_visible()
    words = words_in(downloaded(page, "Download the PDF"))
    assert "oversleep" in words
    assert "cook" not in words


def test_a_problem_that_stops_the_pdf_leads_to_its_card(visit, game):
    edit(game / "decks" / "cards.yaml", "get lost", "get very lost " * 70)
    page = visit(game, "game=party&view=print")
    press(page, "Open the card")
    expect(page.get_by_role("region", name="Card", exact=True)).to_contain_text("Text too long")


def test_a_draft_is_offered_beside_the_problems(visit, game):
    edit(game / "decks" / "cards.yaml", "get lost", "get very lost " * 70)
    page = visit(game, "game=party&view=print")
    press(page, "Print a draft in spite of problems")
    expect(page.get_by_role("button", name="Print a draft")).to_have_count(0)
    assert "cook" in words_in(downloaded(page, "Download the PDF"))


def test_a_reworded_card_is_taken_out_under_its_old_name(visit, empty):
    deck = write(empty / "decks" / "cards.yaml", "themes: [{id: octopus, text: Octopus}]")
    page = visit(empty, "game=words&view=print")
    downloaded(page, "Download the PDF")
    page.get_by_role("switch", name="Only what changed").check()
    edit(deck, "text: Octopus", "text: Kraken")
    expect(page.locator(".removed li")).to_have_text(["Octopus (Kraken)"])


def test_the_calibration_sheet_and_exports(visit, game):
    page = visit(game, "game=party&view=print")
    assert len(pypdfium2.PdfDocument(downloaded(page, "Calibration sheet").read_bytes())) == 2
    names = zipfile.ZipFile(downloaded(page, "A PNG of every face")).namelist()
    assert any(each.endswith("cook-front.png") for each in names)
    page.get_by_role("button", name="For a print shop").click()
    archive = downloaded(page, "Download as a zip", page.get_by_role("dialog"))
    assert any(each.endswith(".pdf") for each in zipfile.ZipFile(archive).namelist())
