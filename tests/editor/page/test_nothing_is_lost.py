"""Changes from outside, a second tab, a full disk and a stopped server."""

import json

import pytest
from playwright.sync_api import expect

from rankprint.editor.operations import Editor
from rankprint.editor.server import listen
from tests.editor.page.steps import go_to, open_card, press, soon, texts, tile
from tests.editor.support import edit, start_serving, write

pytestmark = pytest.mark.slow
COOK = "Who is the best cook?"


def text_field(page):
    return open_card(page, COOK).get_by_label("Text", exact=True)


def fill_the_disk(page):
    refusal = {"code": "cannot-write", "message": "No space left", "hint": "", "problems": []}
    page.route("**/api/edit_card", lambda route: route.fulfill(body=json.dumps({"error": refusal})))


def test_a_change_from_a_file_or_a_second_tab_reaches_the_open_field(visit, serve, game):
    address = serve(Editor(game)).address
    first, second = text_field(visit(address)), text_field(visit(address))
    edit(game / "decks" / "cards.yaml", "best cook", "worst cook")
    expect(first).to_have_value("Who is the worst cook?")
    expect(second).to_have_value("Who is the worst cook?")
    second.fill("Who bakes?")
    expect(first).to_have_value("Who bakes?")


def test_a_full_disk_is_said_and_the_text_is_saved_once_there_is_room(visit, game):
    page = visit(game, prepare=fill_the_disk)
    field = text_field(page)
    field.fill("Who bakes?")
    expect(page.get_by_role("alert")).to_contain_text("the disk is full")
    expect(page.get_by_text("Not saved")).to_be_visible()
    open_card(page, "Who would get lost?")
    expect(text_field(page)).to_have_value("Who bakes?")
    page.unroute("**/api/edit_card")
    soon(page, lambda: texts(game)[0], "Who bakes?")
    expect(page.get_by_role("alert")).to_have_count(0)


@pytest.mark.parametrize(("choice", "kept"), [("Keep mine", "Mine"), ("Take the other", "Theirs")])
def test_unsaved_text_never_overwrites_an_outside_change_unasked(visit, game, choice, kept):
    page = visit(game, prepare=fill_the_disk)
    field = text_field(page)
    field.fill("Mine")
    expect(page.get_by_text("Not saved")).to_be_visible()
    edit(game / "decks" / "cards.yaml", COOK, "Theirs")
    page.unroute("**/api/edit_card")
    expect(page.get_by_text("was just changed to “Theirs”")).to_be_visible()
    assert (texts(game)[0], field.input_value()) == ("Theirs", "Mine")
    press(page, choice)
    expect(page.get_by_text("Saved", exact=True)).to_be_visible()
    assert (texts(game)[0], field.input_value()) == (kept, kept)


def test_text_typed_while_the_server_is_stopped_is_saved_after_a_restart(visit, game):
    def run(port):
        server = listen(Editor(game), port)
        start_serving(server)
        return server

    server = run(0)
    page = visit(server.address)
    field = text_field(page)
    server.shutdown()
    server.server_close()
    # A process that ends takes its open connections with it, which a thread does not.
    page.route("**/api/*", lambda route: route.abort())
    field.fill("Who bakes?")
    expect(page.get_by_role("alert")).to_contain_text("Rankprint has stopped")
    restarted = run(server.server_address[1])
    server.editor, server.token = restarted.editor, restarted.token
    try:
        page.unroute("**/api/*")
        expect(page.get_by_role("alert")).to_contain_text("Open the address")
        visit(restarted.address)
        soon(page, lambda: texts(game)[0], "Who bakes?")
        expect(tile(page, "Who bakes?")).to_be_visible()
        expect(page.get_by_role("alert")).to_have_count(0)
    finally:
        restarted.shutdown()
        restarted.server_close()


def test_a_new_card_outlasts_a_reload_a_click_elsewhere_and_another_screen(visit, game):
    page = visit(game)
    press(page, "New card")
    page.get_by_label("Kind of card").select_option("themes")
    page.get_by_label("Text", exact=True).fill("Is loud")
    page.reload()
    expect(page.get_by_label("Text", exact=True)).to_have_value("Is loud")
    expect(page.get_by_text("Not added yet")).to_be_hidden()
    open_card(page, COOK)
    expect(page.get_by_text("Not added yet: Is loud")).to_be_visible()
    go_to(page, "Print")
    page.reload()
    go_to(page, "Cards")
    press(page, "Continue")
    expect(page.get_by_label("Kind of card")).to_have_value("themes")
    press(page, "Add the card")
    expect(tile(page, "Is loud")).to_be_visible()
    page.reload()
    expect(page.get_by_label("Text", exact=True)).to_have_value("")
    assert texts(game).count("Is loud") == 1


def test_a_new_card_stays_with_its_game_until_it_is_discarded(visit, game, empty):
    page = visit(game.parent, "game=party&view=cards")
    press(page, "New card")
    page.keyboard.type("Who hums?")
    for name, times in (("Words", 0), ("Party", 1)):
        go_to(page, "All games")
        page.get_by_role("button", name=f"{name} English").click()
        expect(page.get_by_role("searchbox")).to_be_visible()
        expect(page.get_by_text("Who hums?")).to_have_count(times)
    press(page, "Discard")
    expect(page.get_by_text("Who hums?")).to_be_hidden()
    press(page, "New card")
    expect(page.get_by_label("Text", exact=True)).to_have_value("")


def test_a_refused_text_is_asked_about_once_its_field_has_changed(visit, empty):
    deck = write(empty / "decks" / "cards.yaml", "themes: [{id: hot, text: Hot}]")
    page = visit(empty, "game=words&view=cards")
    text = open_card(page, "Hot").get_by_label("Text", exact=True)
    text.fill("long " * 30_000)
    expect(text).to_have_attribute("aria-invalid", "true")
    edit(deck, "text: Hot", "text: Cold")
    expect(page.locator(".notice")).to_contain_text("Cold")
