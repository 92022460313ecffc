"""What a designer's game needs, from rich text to the press file, set through the screens."""

import zipfile

import pytest
from playwright.sync_api import expect

from tests.editor.page.steps import (
    choose_files,
    downloaded,
    drop,
    expect_drawn,
    expect_wall,
    go_to,
    keys,
    open_card,
    press,
    soon,
)
from tests.editor.support import Tab, on_disk, photo, write
from tests.jobs.export.test_press import PROFILE

pytestmark = pytest.mark.slow
LAYOUT = """\
fields: {rules: text, cost: value, faction: value}
front:
  art: {picture: ⭐, top: 5, width: 20, height: 20}
  name: {text: {field: text}, top: 26, height: 10}
  rules: {text: {field: rules}, inset: 6, top: 48, bottom: 14}
  foot: {text: Set one, bottom: 5, height: 6}
  pips: {each: 2, columns: 6, top: 38, height: 6, boxes: {pip: {shape: ellipse, fill: gold}}}
"""
COIN = (
    b'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle cx="4" cy="4" r="4"/></svg>'
)


@pytest.fixture
def layout(empty):
    card = "{text: Moth, rules: Gain 2 now, note: It flies, cost: 3, faction: moon}"
    write(empty / "decks" / "cards.yaml", f"beasts:\n  - {card}\n")
    return write(empty / "layouts" / "beasts.yaml", LAYOUT)


def expect_saved(page, layout, path, wanted):
    def read():
        value = keys(layout)
        for key in path.split():
            value = value.get(key) if isinstance(value, dict) else None
        return value

    soon(page, read, wanted)
    expect(page.get_by_text("Saving…")).to_have_count(0)


def enter(field, text):
    field.fill(text)
    field.press("Enter")


def pick(page, box):
    press(page.get_by_role("region", name="Boxes"), box)
    settings = page.get_by_role("region", name="Settings")
    expect(settings.get_by_role("heading", name=box)).to_be_visible()
    return settings


def errors(folder):
    tab = Tab(folder)
    return [
        p["message"] for p in tab.game()["problems"] + tab.checked() if p["severity"] == "error"
    ]


def test_rich_fields_icons_keywords_and_the_cut(visit, empty, layout):
    page = visit(empty, "game=words&view=design")
    for name in ("rules", "note"):
        page.get_by_role("combobox", name=name, exact=True).select_option("rich")
        expect_saved(page, layout, f"fields {name}", "rich")
    page.get_by_text("Icons and keywords", exact=True).click()
    press(page, "Add an icon")
    page.keyboard.type("coin\n")
    press(page, "{coin}")
    choose_files(
        page, page.get_by_role("button", name="Use a file of your own"), {"coin.svg": COIN}
    )
    expect_saved(page, layout, "icons", {"coin": "pictures/coin.svg"})
    enter(page.get_by_label("Keywords", exact=True), "Gain, Flying")
    expect_saved(page, layout, "keywords", ["Gain", "Flying"])
    go_to(page, "Cards")
    panel = open_card(page, "Moth")
    rules, coin = panel.get_by_label("Rules"), panel.get_by_role("button", name="Insert {coin}")
    expect_drawn(coin.last.locator("img"))
    rules.focus()
    rules.evaluate("area => area.setSelectionRange(7, 10)")
    coin.last.click()
    page.keyboard.type("!")
    soon(page, lambda: on_disk(empty)["beasts/moth"].extra["rules"], "Gain 2 {coin}!")
    assert errors(empty) == []
    go_to(page, "Design")
    page.get_by_label("Cut", exact=True).select_option("hexagon")
    expect_saved(page, layout, "cut", "hexagon")


def test_text_is_numbered_outlined_justified_faded_and_shares_a_box(visit, empty, layout):
    page = visit(empty, "game=words&view=design")
    settings = pick(page, "foot")
    enter(settings.get_by_role("textbox", name="Text", exact=True), "{number}/{total}")
    expect_saved(page, layout, "front foot text", "{number}/{total}")
    enter(settings.get_by_label("Opacity", exact=True), "0,8")
    expect_saved(page, layout, "front foot opacity", 0.8)
    settings.get_by_text("More settings").click()
    settings.get_by_role("button", name="Outline").first.click()
    page.get_by_role("dialog").get_by_role("button", name="gold").click()
    expect_saved(page, layout, "front foot outline", "gold")
    pick(page, "rules").get_by_role("radio", name="Justified").check()
    expect_saved(page, layout, "front rules align", "justify")
    settings.get_by_label("Followed by").select_option("note")
    settings.locator(".variant").last.get_by_label("Italic").check()
    passages = [{"field": "rules"}, {"field": "note", "italic": True}]
    expect_saved(page, layout, "front rules text", passages)
    assert errors(empty) == []


def test_repeats_conditions_and_a_file_for_each_faction(visit, empty, layout):
    page = visit(empty, "game=words&view=design")
    settings = pick(page, "pips")
    settings.get_by_role("combobox", name="Repeat").select_option(label="From the card: Cost")
    expect_saved(page, layout, "front pips each", {"field": "cost"})
    press(settings, "Shape")
    press(page.get_by_role("dialog"), "Star")
    expect_saved(page, layout, "front pips boxes star shape", "star")
    pick(page, "art").get_by_text("Conditions").click()
    settings.get_by_label("Only if", exact=True).select_option("faction")
    settings.get_by_label("Only if: Comparison").select_option("is")
    enter(settings.get_by_label("Only if: Value"), "sun, moon")
    among = {"field": "faction", "is": ["sun", "moon"]}
    expect_saved(page, layout, "front art when", among)
    settings.get_by_label("And if", exact=True).select_option("cost")
    settings.get_by_label("And if: Comparison", exact=True).select_option("at_least")
    settings.get_by_label("And if: Comparison 2").select_option("less_than")
    enter(settings.get_by_label("And if: Value 2"), "4,5")
    between = {"field": "cost", "at_least": 1, "less_than": 4.5}
    expect_saved(page, layout, "front art when", [among, between])
    enter(settings.get_by_label("File name"), "{Faction}.png")
    files = {f"{name}.png": photo(kind="PNG") + name.encode() for name in ("sun", "moon")}
    choose_files(page, settings.get_by_role("button", name="Add picture files"), files)
    soon(page, (empty / "pictures" / "moon.png").exists, True)
    settings.get_by_text("More settings").click()
    enter(settings.get_by_label("Bleed in the file", exact=True), "3")
    expect_saved(page, layout, "front art includes_bleed", 3)
    assert (keys(layout)["front"]["art"]["picture"], errors(empty)) == ("{faction}.png", [])


def test_finished_art_gets_its_back_and_prints_on_perforated_sheets(visit, empty):
    page = visit(empty)
    expect(page.get_by_role("heading", name="No cards yet")).to_be_visible()
    art = {"ace.jpg": "teal", "back.jpg": "navy", "king.jpg": "red"}
    drop(page, {name: photo(colour, (825, 1125)) for name, colour in art.items()})
    page.get_by_label("Kind of card").select_option("images")
    press(page, "Add 2 cards")
    expect_wall(page, ["ace", "king"])
    assert [card.extra["back"].path.name for card in on_disk(empty).values()] == ["back.jpg"] * 2
    go_to(page, "Print")
    page.get_by_role("radio", name="Letter").check()
    expect(page.get_by_text("Some cards have backs of their own")).to_be_visible()
    page.get_by_text("Printer and cutting").click()
    page.get_by_label("My sheets are perforated").check()
    enter(page.get_by_label("Bleed that finished cards include"), "3")
    pdf = downloaded(page, "Download the PDF").read_bytes()
    tab = Tab(empty)
    for options, same in (({"picture_bleed": 3}, True), ({}, False)):
        tab.print(options={"paper": "letter", "precut": True, **options})
        assert (tab.bytes == pdf) == same


@pytest.mark.skipif(not PROFILE, reason="needs Ghostscript's CMYK profile")
def test_the_press_files_take_a_colour_profile(visit, empty, layout):
    page = visit(empty, "game=words&view=print")
    page.get_by_role("button", name="For a print shop").click()
    dialog = page.get_by_role("dialog")
    chooser = dialog.get_by_role("button", name="Choose an ICC file")
    choose_files(page, chooser, {"wrong.icc": b"no profile"})
    expect(dialog).to_contain_text("wrong.icc")
    press(dialog, "Download as a zip")
    expect(dialog.get_by_role("alert")).to_contain_text("profile")
    choose_files(page, chooser, {"shop.icc": PROFILE.read_bytes()})
    expect(dialog).to_contain_text("shop.icc")
    dialog.get_by_label("Fold-up box").check()
    with zipfile.ZipFile(downloaded(page, "Download as a zip", dialog)) as archive:
        pdfs = [archive.read(name) for name in archive.namelist() if name.endswith(".pdf")]
    assert [b"/OutputIntent" in pdf for pdf in pdfs] == [True, True]
