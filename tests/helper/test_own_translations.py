"""`serve GAME` adds a language that somebody has translated in a folder of their own."""

from playwright.sync_api import expect

from tests.helper.support import button, phone, serving, start_serve
from tests.translation.support import edit, make_game, update, write


def test_the_page_speaks_a_games_own_language_and_keeps_the_shipped_ones(browser, tmp_path):
    game = make_game(tmp_path / "party", "questions: [Who?]", "extends: rankster")
    edit(update(game), "helper/new-game", msgstr="Nowa <b>gra</b>")
    with serving(game) as address, phone(browser) as page:
        page.goto(f"{address}#game=rankster&lang=pl")
        expect(page.locator("h1")).to_have_text("Nowa <b>gra</b>")
        expect(button(page, "Start the game")).to_be_visible()
        page.goto(f"{address}#game=rankster&lang=de")
        expect(page.locator("h1")).to_have_text("Neues Spiel")


def test_root_lets_a_game_inherit_translations_from_outside_its_folder(browser, tmp_path):
    base = make_game(tmp_path / "base", "questions: [Who?]", "extends: rankster")
    edit(update(base), "helper/new-game", msgstr="Nowa gra")
    game = write(tmp_path / "party", {"game.yaml": "extends: ../base\n"})
    with start_serve(game) as refused:
        try:
            assert "error[outside-root]" in refused.communicate(timeout=30)[1]
        finally:
            refused.kill()
    with serving(game, "--root", tmp_path) as address, phone(browser) as page:
        page.goto(f"{address}#lang=pl")
        expect(page.locator("h1")).to_have_text("Nowa gra")
