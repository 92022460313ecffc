"""axe-core on every screen, on a desktop and a phone, light and dark, and from right to left."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.editor.page.steps import go_to, open_card, press
from tests.editor.support import catalogue, edit

pytestmark = pytest.mark.slow
AXE = Path(__file__).parents[2] / "js" / "node_modules" / "axe-core" / "axe.min.js"
RUN = """async () => (await axe.run({resultTypes: ["violations"]})).violations
  .flatMap(({id, nodes}) => nodes.map((node) => `${id}: ${node.target}: ${node.failureSummary}`))"""


def screens(page):
    """Goes through the editor, and yields something that each screen shows once it is whole."""
    yield page.get_by_role("button", name="Party English")
    page.get_by_role("button", name="Party English").click()
    yield page.get_by_text("Text too long")
    yield open_card(page, "Who is the best cook?")
    press(page, "Emoji")
    yield page.locator(".emoji-grid button").first
    page.keyboard.press("Escape")
    press(page.locator(".inspector"), "Close")
    page.get_by_role("radio", name="Table").check()
    yield page.get_by_role("table").first
    page.get_by_role("button", name="Title and cover").click()
    yield page.get_by_label("Dedication")
    go_to(page, "Design")
    yield page.get_by_text("Icons and keywords", exact=True)
    press(page.get_by_role("region", name="Boxes"), "note")
    yield page.get_by_text("Place and size")
    go_to(page, "Translate")
    press(page, "Deutsch")
    yield page.locator(".source")
    go_to(page, "Problems")
    yield page.get_by_text("1 thing to fix")
    go_to(page, "Print")
    page.get_by_text("What to print").click()
    yield page.get_by_text("Text too long")


@pytest.mark.parametrize(("phone", "scheme"), [(False, "light"), (True, "dark")])
def test_axe_finds_no_violation_on_any_screen(visit, game, phone, scheme):
    assert AXE.is_file(), 'run "npm ci --prefix tests/js" first'
    edit(game / "decks" / "cards.yaml", "get lost", "get very lost " * 70)
    catalogue(game)
    page = visit(
        game.parent,
        phone=phone,
        color_scheme=scheme,
        reduced_motion="reduce",
        prepare=lambda page: page.add_init_script(path=AXE),
    )
    violations = []
    for landmark in screens(page):
        expect(landmark).to_be_visible()
        violations += page.evaluate(RUN)
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    assert violations == []


def test_the_editor_speaks_the_browsers_language_and_then_the_chosen_one(visit, game):
    fetched = []

    def listen(page):
        page.on("request", lambda asked: "/words/" in asked.url and fetched.append(asked.url))

    page = visit(game, locale="de-AT", prepare=listen)
    expect(page.get_by_text("3 Karten")).to_be_visible()
    assert [url.rpartition("/")[2] for url in fetched] == ["de.json"]
    press(page, "Sprache und Aussehen")
    page.get_by_label("Sprache des Editors").select_option("ar")
    expect(page.get_by_role("link", name="البطاقات")).to_be_visible()
    page.reload()
    expect(page.locator("html")).to_have_attribute("dir", "rtl")
    first, second = (page.locator(".tile").nth(at).bounding_box() for at in (0, 1))
    assert first["x"] > second["x"]
