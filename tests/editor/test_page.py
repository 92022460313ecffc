"""The page in a real browser."""

import pytest
from playwright.sync_api import expect

from tests.editor.support import catalogue, edit, write


@pytest.fixture
def visit(browser, serve):
    page, complaints = browser.new_page(viewport={"width": 1000, "height": 700}), []
    page.on("pageerror", lambda error: complaints.append(error))
    page.on("console", lambda said: "Policy" in said.text and complaints.append(said.text))

    def open_page(game):
        page.goto(serve(game).address)
        expect(page.get_by_role("status")).to_have_text("Follows each save", timeout=20_000)
        return page

    yield open_page
    page.close()
    assert complaints == []


def names(page):
    return expect(page.locator(".piece:visible .name"))


def test_shows_fronts_and_backs_and_enlarges_them(visit, game):
    page = visit(game)
    names(page).to_have_text(["cook", "lost", "cafe", "car"])
    expect(page.locator("#kind-questions").get_by_alt_text("Back")).to_have_count(1)
    card = page.get_by_alt_text("Who would get lost?")
    assert card.evaluate("image => image.decode().then(() => image.naturalWidth)") > 100
    card.click()
    expect(page.get_by_role("dialog").locator("img")).to_have_count(2)
    page.keyboard.press("ArrowRight")
    expect(page.get_by_role("dialog")).to_contain_text("questions/cafe")
    edit(game / "decks" / "cards.yaml", "the café", "a tent")
    expect(page.get_by_role("dialog").get_by_alt_text("Who lives in a tent?")).to_be_visible()


def test_search_finds_text_tags_and_ids_and_survives_a_reload(visit, game):
    page = visit(game)
    for query, found in (
        ("LIVES THE CAFÉ", ["cafe"]),
        ("zebra", []),
        ("tiles/", ["car"]),
        ("kitchen", ["cook"]),
    ):
        page.get_by_role("searchbox").fill(query)
        names(page).to_have_text(found)
    page.reload()
    names(page).to_have_text(["cook"])


def test_a_save_keeps_the_scroll_and_the_search(visit, game):
    cards = "".join(f"  - Who has {number} hats?\n" for number in range(80))
    deck = write(game / "decks" / "hats.yaml", "questions:\n" + cards)
    page = visit(game)
    page.get_by_role("searchbox").fill("hats")
    page.get_by_alt_text("Who has 41 hats?").scroll_into_view_if_needed()
    scrolled = page.evaluate("scrollY")
    edit(deck, "41 hats", "41 red hats")
    expect(page.get_by_alt_text("Who has 41 red hats?")).to_be_in_viewport()
    assert page.evaluate("scrollY") == scrolled > 700
    names(page).to_have_count(80)


def test_a_problem_stands_beside_its_card(visit, game):
    page = visit(game)
    edit(game / "decks" / "cards.yaml", "get lost?", "get lost " * 200)
    expect(page.locator(".piece", has_text="text-overflow").locator(".name")).to_have_text("lost")
    page.get_by_role("button", name="1 error").click()
    names(page).to_have_text(["lost"])


def test_a_broken_file_shows_its_error_over_the_last_good_cards(visit, game):
    page, deck = visit(game), game / "decks" / "cards.yaml"
    edit(deck, "text: Car", 'text: "Car')
    expect(page.get_by_role("alert")).to_contain_text("cards.yaml")
    names(page).to_have_count(4)
    edit(deck, '"Car', "Bus")
    expect(page.get_by_alt_text("Bus")).to_be_visible()
    expect(page.get_by_role("alert")).to_be_hidden()


def test_the_language_switch(visit, game):
    catalogue(game)
    page = visit(game)
    page.get_by_label("Language").select_option("de")
    expect(page.get_by_alt_text("Wer kocht am besten?")).to_be_attached()


def test_a_games_words_stay_text(visit, game):
    markup = "<img id=sly src=x></h1>"
    edit(game / "game.yaml", "Party", markup)
    edit(game / "decks" / "cards.yaml", "🚗", f'"{markup}.png"')
    page = visit(game)
    expect(page.locator("h1")).to_have_text(markup)
    expect(page.locator(".piece .problems")).to_contain_text(markup)
    expect(page.locator("#sly")).to_have_count(0)
