"""Problems beside their card or box, in the editor and in the read-only preview."""

import pytest
from playwright.sync_api import expect

from rankprint.editor.preview import open_preview
from tests.editor.page.steps import expect_drawn, go_to, open_card, press, tile
from tests.editor.support import catalogue, edit, write

pytestmark = pytest.mark.slow
COOK = "Who is the best cook?"


def test_a_long_text_is_marked_explained_and_mended(visit, game):
    edit(game / "decks" / "cards.yaml", "get lost", "get very lost " * 70)
    page = visit(game)
    expect(page.locator(".tile").nth(1)).to_contain_text("Text too long")
    expect_drawn(tile(page, COOK).locator("img"))
    go_to(page, "Problems")
    expect(page.get_by_role("heading", name="1 thing to fix")).to_be_visible()
    expect(page.get_by_text("Shorten it")).to_be_visible()
    expect(page.get_by_text("--card-size")).to_have_count(0)
    press(page, "Open the card")
    page.get_by_label("Text", exact=True).fill("Who gets lost?")
    expect(page.get_by_text("Text too long")).to_have_count(0)
    go_to(page, "Problems")
    expect(page.get_by_text("Everything looks good")).to_be_visible()


def test_a_layouts_error_leads_to_its_box_and_marks_no_card(visit, game):
    write(game / "layouts" / "questions.yaml", "front:\n  bubble: {stroke: blakc}\n")
    page = visit(game, "game=party&view=problems")
    press(page, "Open the design")
    settings = page.get_by_role("region", name="Settings")
    expect(settings.get_by_role("heading", name="bubble")).to_be_visible()
    expect(settings).to_contain_text("blakc")
    go_to(page, "Cards")
    expect(tile(page, COOK)).to_be_visible()
    expect(page.locator(".tile .flag.error")).to_have_count(0)


def test_the_preview_is_read_only_and_shows_a_broken_save_over_a_close_up(visit, game):
    page = visit(open_preview(str(game), {}), phone=True)
    panel = open_card(page, COOK)
    expect(panel.get_by_label("Text", exact=True)).to_be_disabled()
    expect(page.get_by_role("button", name="New card")).to_have_count(0)
    edit(game / "decks" / "cards.yaml", "best cook", "worst cook")
    expect(panel.get_by_label("Text", exact=True)).to_have_value("Who is the worst cook?")
    edit(game / "decks" / "cards.yaml", "{id: lost,", "{id: [lost,")
    expect(page.get_by_text("A file cannot be read").locator("visible=true")).to_be_in_viewport()


def test_a_new_translation_shows_cards_first_and_marks_a_half_translated_one(visit, game):
    edit(game / "decks" / "cards.yaml", "tags: [kitchen]", "note: Be honest")
    catalogue(game)
    page = visit(open_preview(str(game), {"lang": "de"}))
    expect(tile(page, "Wer kocht am besten?")).to_contain_text("Translation needed")
    expect(page.locator(".tile").first).to_be_in_viewport(ratio=1)
    page.get_by_role("searchbox").fill("best cook")
    expect(page.locator(".tile")).to_have_count(1)


def test_a_broken_row_is_corrected_in_its_cells(visit, game):
    path = write(game / "decks" / "questions.csv", "text,note\nRed, or blue?,Pick\n")
    page = visit(game)
    press(page, "Correct it")
    row = page.get_by_role("dialog", name="Row 2 of decks/questions.csv")
    for label, text in {"text": "Red, or blue?", "note": "Pick", "C": ""}.items():
        row.get_by_label(label, exact=True).fill(text)
    press(row, "Apply")
    expect(tile(page, "Red, or blue?")).to_be_visible()
    assert path.read_text() == 'text,note\n"Red, or blue?",Pick\n'


def test_a_broken_line_is_corrected_and_a_change_meanwhile_loses_nothing(visit, game):
    path = write(game / "decks" / "more.yaml", "questions:\n  - {text: Why\n  - When?\n")
    page = visit(game, "game=party&view=problems")
    press(page, "Correct it")
    lines = page.get_by_role("textbox", name="Line 2 of decks/more.yaml")
    lines.fill("questions: [Mine]")
    edit(path, "When?", "Where?")
    press(page, "Apply")
    expect(page.get_by_label("What you had typed")).to_have_value("questions: [Mine]")
    lines.fill(lines.input_value().replace("Why", "Why}"))
    press(page, "Apply")
    expect(page.get_by_text("Everything looks good")).to_be_visible()
    assert path.read_text() == "questions:\n  - {text: Why}\n  - Where?\n"


def test_a_table_with_unknown_headings_is_matched_from_its_problem(visit, game):
    write(game / "decks" / "questions.csv", "Frage,Tipp\nWo?,Hier\n")
    page = visit(game)
    expect(page.locator(".problem")).not_to_contain_text("--")
    press(page, "Match the columns")
    page.get_by_label("Use of the column Tipp").select_option("note")
    press(page, "Apply")
    press(open_card(page, "Wo?"), "Match the columns")
    page.get_by_label("Use of the column Tipp").select_option("text")
    press(page, "Apply")
    expect(tile(page, "Hier")).to_be_visible()
    assert sorted(path.name for path in (game / "decks").iterdir()) == [
        "cards.yaml",
        "questions.csv",
    ]
