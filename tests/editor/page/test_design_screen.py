"""Designing on the card itself, and the restyle that it writes."""

import json

import pytest
from playwright.sync_api import expect

from tests.editor.page.steps import drag, keys, press, soon
from tests.editor.support import write

pytestmark = pytest.mark.slow
LAYOUT = """\
size: 60x80mm
fields: {cost: value}
front:
  band: {shape: rectangle, start: 10, top: 10, width: 20, height: 10, fill: gold}
  text: {text: {field: text}, inset: 5, top: 40}
"""


@pytest.fixture
def layout(game):
    write(game / "decks" / "spells.yaml", "spells:\n  - {text: Ember, cost: 2}\n")
    return write(game / "layouts" / "spells.yaml", LAYOUT)


def design(visit, game, kind, box=""):
    page = visit(game, f"game=party&view=design&kind={kind}&box={box}")
    expect(page.locator(".layer").first).to_be_visible()
    return page


def set_to(page, label, value):
    page.get_by_label(label, exact=True).fill(value)
    page.keyboard.press("Enter")


def test_a_box_is_dragged_snapped_resized_and_nudged(visit, game, layout):
    page = design(visit, game, "spells")
    mm = page.get_by_role("application").bounding_box()["width"] / 60

    def band():
        return [keys(layout)["front"]["band"][key] for key in ("start", "top", "width", "height")]

    # It is let go 0.4 mm short of the middle.
    drag(page, page.locator("[data-box=band]"), 9.6 * mm, 5 * mm)
    soon(page, band, [20, 15, 20, 10])
    drag(page, page.locator("[data-handle=se]"), 7 * mm, 3 * mm)
    soon(page, band, [20, 15, 27, 13])
    for key in ("ArrowLeft", "ArrowLeft", "Shift+ArrowDown"):
        page.keyboard.press(key)
    soon(page, band, [19, 15, 27, 13.5])
    for _ in range(3):
        press(page, "Undo")
    soon(page, layout.read_text, LAYOUT)


def test_a_restyle_holds_only_what_changed(visit, game):
    restyle = game / "layouts" / "questions.yaml"
    page = design(visit, game, "questions", "text")
    set_to(page, "Size", "21")
    page.get_by_role("switch", name="Italic").check()
    soon(page, lambda: keys(restyle), {"front": {"text": {"size": 21, "italic": True}}})
    press(page, "More for Size")
    page.get_by_role("menuitem", name="Reset").click()
    press(page, "logo")
    press(page, "Remove logo")
    soon(page, lambda: keys(restyle), {"front": {"text": {"italic": True}, "logo": "none"}})


def test_boxes_are_added_bound_to_fields_made_conditional_and_reordered(visit, game, layout):
    page = design(visit, game, "spells")
    press(page, "Text")
    page.get_by_role("menuitem", name="From the card: Cost").click()
    soon(page, lambda: keys(layout)["front"].get("cost", {}).get("text"), {"field": "cost"})
    page.get_by_text("Conditions").click()
    page.get_by_label("Only if", exact=True).select_option("cost")
    page.get_by_label("Only if: Comparison").select_option("at_least")
    set_to(page, "Only if: Value", "2")
    soon(page, lambda: keys(layout)["front"]["cost"].get("when"), {"field": "cost", "at_least": 2})
    press(page, "Shape")
    press(page, "Star")
    expect(page.locator(".layer")).to_have_text(["star", "cost", "text", "band"])
    press(page, "Send backward")
    expect(page.locator(".layer")).to_have_text(["cost", "star", "text", "band"])
    page.locator(".layer").last.drag_to(page.locator(".layer").first)
    expect(page.locator(".layer")).to_have_text(["band", "cost", "star", "text"])
    press(page, "Repeat")
    page.get_by_role("combobox", name="Repeat").select_option(label="From the card: Cost")
    soon(page, lambda: keys(layout)["front"]["pips"]["each"], {"field": "cost"})


def test_the_layouts_own_keys(visit, game, layout):
    page = design(visit, game, "spells")
    page.get_by_label("Card size", exact=True).select_option("tarot")
    page.get_by_label("Cut").select_option("hexagon")
    press(page, "Add a field")
    page.get_by_role("dialog").get_by_label("Name").fill("Rules")
    press(page.get_by_role("dialog"), "Add")
    page.get_by_role("combobox", name="rules").select_option("rich")
    page.get_by_text("Icons and keywords", exact=True).click()
    set_to(page, "Keywords", "Flying, Quick")
    wanted = ["tarot", "hexagon", {"cost": "value", "rules": "rich"}, ["Flying", "Quick"]]
    soon(page, lambda: [keys(layout).get(k) for k in ("size", "cut", "fields", "keywords")], wanted)


@pytest.mark.parametrize("typed", ["#123456", "123456"])
def test_the_games_colours_font_and_score_pad(visit, game, typed):
    page = design(visit, game, "questions")
    page.get_by_role("radio", name="Game").check()
    page.get_by_role("button", name="coral:").click()
    page.get_by_role("textbox", name="Any colour").fill(typed)
    press(page, "Apply")
    page.get_by_label("Font").select_option("Rubik")
    style = {"colours": {"coral": "#123456"}, "font": "Rubik"}
    soon(page, lambda: keys(game / "layouts" / "style.yaml"), style)
    page.get_by_role("switch", name="Score pad").check()
    press(page, "Add a column")
    set_to(page, "Points each", "-1")
    pad = {"wins": "highest", "columns": [{"name": "Column 1", "each": -1}]}
    soon(page, lambda: keys(game / "game.yaml").get("scoring"), pad)


def test_a_setting_that_the_page_has_never_heard_of_gets_a_row(visit, game):
    def add_setting(route):
        table = json.loads(route.fetch().text())
        (size,) = (row for row in table["box"] if row["name"] == "size")
        table["box"].append(size | {"name": "letter_spacing"})
        route.fulfill(body=json.dumps(table))

    query = "game=party&view=design&kind=questions&box=text"
    page = visit(game, query, prepare=lambda page: page.route("**/api/settings", add_setting))
    page.get_by_text("More settings").click()
    expect(page.get_by_label("Letter spacing")).to_be_editable()
