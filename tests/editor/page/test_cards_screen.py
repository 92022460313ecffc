"""Writing, choosing and finding cards."""

import openpyxl
import pytest
from playwright.sync_api import expect

from tests.editor.page.steps import (
    choose_files,
    drag,
    drop,
    expect_drawn,
    expect_wall,
    go_to,
    keys,
    open_card,
    press,
    soon,
    texts,
    tile,
)
from tests.editor.support import everything_in, on_disk, photo, text_of, write

pytestmark = pytest.mark.slow
COOK = "Who is the best cook?"


def test_typing_redraws_the_face_changes_one_line_and_is_undone_as_one(visit, game):
    before, deck = everything_in(game), game / "decks" / "cards.yaml"
    page = visit(game)
    face = open_card(page, COOK).get_by_alt_text("Front")
    expect_drawn(face)
    old_face, old_deck = face.get_attribute("src"), text_of(deck)
    page.keyboard.type(" <b>&</b>")
    new_deck = old_deck.replace(COOK, f'"{COOK} <b>&</b>"')
    soon(page, lambda: text_of(deck), new_deck)
    expect(face).not_to_have_attribute("src", old_face)
    expect(tile(page, f"{COOK} <b>&</b>")).to_be_visible()
    page.keyboard.press("Control+z")
    expect(page.get_by_label("Text", exact=True)).to_have_value(COOK)
    assert everything_in(game) == before
    press(page, "Redo")
    soon(page, lambda: text_of(deck), new_deck)


def test_types_two_cards_pastes_fifty_and_picks_an_emoji_by_name(visit, game):
    page, old = visit(game), set(texts(game))
    press(page, "New card")
    page.keyboard.type("Who sings?\nWho snores?\n")
    soon(page, lambda: set(texts(game)) - old, {"Who sings?", "Who snores?"})
    press(page, "Paste a list")
    page.get_by_label("One card on each line").fill("\n".join(f"Line {n}" for n in range(50)))
    press(page, "Add 50 cards")
    soon(page, lambda: len(texts(game)), 56)
    press(open_card(page, COOK), "Emoji")
    page.get_by_label("Search by name").fill("octopus")
    press(page, "octopus")
    soon(page, lambda: "🐙" in text_of(game / "decks" / "cards.yaml"), True)


def test_enter_picks_the_first_emoji_and_closes_the_picker(visit, game):
    page = visit(game)
    press(open_card(page, COOK), "Emoji")
    page.get_by_label("Search by name").fill("octopus")
    page.keyboard.press("Enter")
    soon(page, lambda: "🐙" in text_of(game / "decks" / "cards.yaml"), True)
    expect(page.get_by_label("Search by name")).to_have_count(0)


def test_pasted_cells_are_counted_as_they_will_be_read(visit, game):
    page = visit(game)
    press(page, "Paste a list")
    cells = 'Note\tText\n"Be\nhonest"\tWho sings?\nOr hums\tWho snores?\n'
    page.get_by_label("One card on each line").fill(cells)
    press(page, "Add 2 cards")
    soon(page, lambda: {"Who sings?", "Who snores?"} <= set(texts(game)), True)


def test_a_list_outlasts_escape_and_its_toast_stays_off_other_screens(visit, game):
    page = visit(game, phone=True)
    press(page, "Paste a list")
    page.get_by_label("One card on each line").fill("Who sings?\nWho snores?")
    page.keyboard.press("Escape")
    press(page, "Paste a list")
    press(page, "Add 2 cards")
    expect(page.locator(".toast")).to_be_visible()
    go_to(page, "Print")
    assert page.locator(".toast").count() == 0


def test_enter_moves_from_one_photos_name_to_the_next(visit, game):
    page, old = visit(game), set(texts(game))
    tile(page, COOK).wait_for()
    drop(page, {"IMG_1.jpg": photo(), "IMG_2.jpg": photo(size=(500, 400))})
    page.get_by_role("dialog").wait_for()
    page.keyboard.type("Gran\nRex\n")
    soon(page, lambda: set(texts(game)) - old, {"Gran", "Rex"})


def test_a_photo_is_added_and_cropped_on_a_phone(visit, game):
    page = visit(game, phone=True)
    panel = open_card(page, "Car")
    wide = {"car.jpg": photo(size=(1200, 400))}
    choose_files(page, panel.get_by_role("button", name="Photo"), wide)
    frame = panel.get_by_role("button", name="Drag the frame")
    expect(frame).not_to_contain_class("chosen")
    drag(page, frame, -40, 0)
    expect(frame).to_contain_class("chosen")

    def across():
        return int(keys(game / "decks" / "cards.yaml")["tiles"][0].get("focus", "50%")[:2])

    soon(page, lambda: across() < 40, True)
    expect(page.locator(".saving")).to_have_attribute("data-state", "saved")
    dragged = across()
    frame.press("ArrowRight")
    soon(page, across, dragged + 3)
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_built_in_cards_are_ticked_out_reworded_and_chosen_by_tag(visit, edition):
    page = visit(edition, "game=ours&view=cards&q=octopus")
    page.get_by_label("Include Octopus").uncheck()
    soon(page, lambda: "tiles/octopus" in on_disk(edition), False)
    expect(tile(page, "Octopus")).to_contain_text("Left out")
    page.get_by_label("Include Octopus").check()
    soon(page, lambda: "tiles/octopus" in on_disk(edition), True)
    panel = open_card(page, "Octopus")
    panel.get_by_label("Text", exact=True).fill("Kraken")

    # Two files change, and a reading that falls between them finds no such card.
    def wording():
        return [card.text for piece, card in on_disk(edition).items() if piece == "tiles/octopus"]

    soon(page, wording, ["Kraken"])
    press(panel, "Restore the original")
    soon(page, wording, ["Octopus"])
    page.get_by_role("searchbox").fill("")
    page.get_by_role("button", name="kids").click()
    press(page, "Keep only these")

    def all_for_kids():
        cards = [card for card in on_disk(edition).values() if card.kind in ("tiles", "themes")]
        return len(cards) > 20 and all("kids" in card.tags for card in cards)

    soon(page, all_for_kids, True)


def test_the_table_edits_cells_and_many_cards_at_once(visit, game):
    page = visit(game)
    page.get_by_role("radio", name="Table").check()
    page.get_by_label(f"Copies: {COOK}").fill("3")
    soon(page, lambda: on_disk(game)["questions/cook"].count, 3)
    page.get_by_label("Select all: Questions").check()
    press(page, "Change…")
    page.get_by_label("Value").fill("easy")
    press(page, "Apply")
    tags = [{"kitchen", "easy"}, {"easy"}, {"easy"}, set()]
    soon(page, lambda: [set(card.tags) for card in on_disk(game).values()], tags)
    page.get_by_label(f"Select {COOK}").uncheck()
    press(page, "Delete")
    soon(page, lambda: texts(game), [COOK, "Car"])


def test_search_ignores_vowel_marks_and_survives_a_reload(visit, game):
    write(game / "decks" / "more.yaml", "questions:\n  - مَدْرَسَة\n")
    page = visit(game)
    for query, found in (("مدرسة", ["مَدْرَسَة"]), ("zebra", []), ("kitchen", [COOK])):
        page.get_by_role("searchbox").fill(query)
        expect_wall(page, found)
    page.reload()
    expect_wall(page, [COOK])


def test_title_dedication_and_cover_go_into_the_games_file(visit, edition):
    page = visit(edition, "game=ours&view=cards&part=cover")
    page.get_by_label("Title", exact=True).fill("Eighty: the game")
    page.get_by_label("Dedication").fill("For Grandma")
    choose_files(page, page.get_by_role("button", name="Photo"), {"us.jpg": photo()})
    soon(page, lambda: keys(edition / "game.yaml").get("cover", "").endswith("us.jpg"), True)
    saved = keys(edition / "game.yaml")
    assert (saved["title"], saved["dedication"]) == ("Eighty: the game", "For Grandma")
    expect(page).to_have_title("Eighty: the game · Rankprint")
    expect_drawn(page.get_by_alt_text("Page 1"))


def test_a_workbook_is_read_only_until_it_is_copied(visit, game):
    book = openpyxl.Workbook()
    book.active.append(["text"])
    book.active.append(["Who is tallest?"])
    book.save(game / "decks" / "questions.xlsx")
    page = visit(game)
    panel = open_card(page, "Who is tallest?")
    expect(panel.get_by_label("Text", exact=True)).to_be_disabled()
    press(panel, "Make an editable copy")
    panel.get_by_label("Text", exact=True).fill("Who is shortest?")
    soon(page, lambda: "Who is shortest?" in texts(game), True)


def test_five_thousand_cards_need_few_elements_and_the_keyboard_reaches_the_last(visit, game):
    cards = "".join(f"  - Who has {number} hats?\n" for number in range(5000))
    write(game / "decks" / "cards.yaml", "questions:\n" + cards)
    page = visit(game)
    tile(page, "Who has 0 hats?").get_by_role("button").press("End")
    expect_drawn(page.get_by_alt_text("Who has 4999 hats?"))
    assert page.locator(".tile").count() < 80
    page.keyboard.press("ArrowLeft")
    page.keyboard.press("Enter")
    expect(page.get_by_label("Text", exact=True)).to_have_value("Who has 4998 hats?")
    page.keyboard.press("Escape")
    expect(tile(page, "Who has 4998 hats?").get_by_role("button")).to_be_focused()
