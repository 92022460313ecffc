"""Beginning a game: from a built-in one, a spreadsheet, photos or a zip."""

import io
import zipfile

import pytest
from playwright.sync_api import expect

from rankprint.editor.host import Host
from rankprint.editor.operations import Editor
from tests.editor.page.steps import (
    downloaded,
    drop,
    expect_drawn,
    expect_wall,
    go_to,
    keys,
    press,
    soon,
    texts,
    tile,
)
from tests.editor.support import on_disk, photo, worksheets

pytestmark = pytest.mark.slow


def ready(page):
    expect(page.get_by_role("button", name="Choose files")).to_be_enabled()
    return page


def test_starts_an_edition_of_ranking_in_german(visit, tmp_path):
    page = visit(tmp_path)
    page.get_by_role("button", name="Ranking A bluffing").click()
    page.get_by_label("Title").fill("Omas Spiel")
    page.get_by_label("Language of the cards").select_option(label="Deutsch")
    press(page, "Create")
    expect_drawn(page.locator(".tile img").first)
    (folder,) = tmp_path.iterdir()
    made = keys(folder / "game.yaml")
    assert (made["title"], made["language"], made["extends"]) == ("Omas Spiel", "de", "ranking")
    page.get_by_role("link", name="All games").click()
    expect(page.get_by_role("button", name="Omas Spiel German")).to_be_visible()


def test_matches_the_columns_of_a_dropped_table_and_saves_the_choice(visit, tmp_path):
    page = ready(visit(tmp_path))
    drop(page, {"quiz.csv": b"Nr,Tipp,Frage\n1,Ein Tier,Wer miaut?\n2,Obst,Was ist gelb?\n"})
    press(page, "Create")
    page.get_by_label("Kind of card").select_option("questions")
    page.get_by_label("Use of the column Frage").select_option("text")
    page.get_by_label("Use of the column Tipp").select_option("note")
    expect(page.get_by_label("Use of the column Nr")).to_have_value("none")
    press(page, "Add 2 cards")
    expect(tile(page, "Wer miaut?")).to_be_visible()
    (folder,) = tmp_path.iterdir()
    assert keys(folder / "game.yaml")["columns"] == {"Nr": "none", "Tipp": "note", "Frage": "text"}
    notes = {card.text: card.note for card in on_disk(folder).values()}
    assert notes == {"Wer miaut?": "Ein Tier", "Was ist gelb?": "Obst"}


def test_the_first_table_of_a_blank_game_brings_its_own_fields(visit, tmp_path):
    page = ready(visit(tmp_path))
    drop(page, {"deck.csv": b"Name,Cost,Faction\nZap,2,Sun\nPop,3,Moon\n"})
    press(page, "Create")
    expect(page.get_by_label("Use of the column Cost")).to_have_value("cost")
    press(page, "Add 2 cards")
    expect(tile(page, "Zap")).to_be_visible()
    (folder,) = tmp_path.iterdir()
    fields = keys(folder / "layouts" / "cards.yaml")["fields"]
    assert (fields["cost"], fields["faction"]) == ("value", "text")
    assert on_disk(folder)["cards/pop"].extra == {"cost": "3", "faction": "Moon"}


@pytest.mark.parametrize("replace", [True, False])
def test_a_revised_table_replaces_the_earlier_only_if_asked(visit, tmp_path, replace):
    page = ready(visit(tmp_path))
    drop(page, {"deck.csv": b"Name,Cost\nZap,2\nPop,3\n"})
    press(page, "Create")
    press(page, "Add 2 cards")
    expect_wall(page, ["Zap", "Pop"])
    (folder,) = tmp_path.iterdir()
    drop(page, {"deck (1).csv": b"Name,Cost\nZap,4\nFizz,3\n"})
    switch = page.get_by_label("Replace the earlier cards")
    expect(switch).not_to_be_checked()
    expect(page.locator(".revision li")).to_have_text(["Pop"])
    switch.set_checked(replace)
    press(page, "Add 2 cards")
    soon(
        page,
        lambda: sorted(texts(folder)),
        ["Fizz", "Zap"] if replace else ["Fizz", "Pop", "Zap", "Zap"],
    )
    page.get_by_role("radio", name="Table").check()
    expect(page.get_by_role("columnheader", name="Cost")).to_be_visible()
    go_to(page, "Print")
    press(page, "1 thing worth a look")
    expect(page.get_by_text('shows "cost"')).to_be_visible()


def test_dropped_photos_begin_a_game_and_get_their_names(visit, tmp_path):
    page = ready(visit(tmp_path))
    drop(page, {"IMG_1.jpg": photo("teal"), "uncle_ben.jpg": photo("navy")})
    page.get_by_label("Title").fill("Family")
    press(page, "Create")
    page.get_by_label("Name for IMG_1.jpg").fill("Aunt May")
    press(page, "Add 2 cards")
    expect(tile(page, "uncle ben")).to_be_visible()
    (folder,) = tmp_path.iterdir()
    assert {"Aunt May", "uncle ben"} <= set(texts(folder))
    assert len(list((folder / "pictures").iterdir())) == 2


def test_a_games_zip_opens_as_a_game_again(visit, game, tmp_path_factory):
    page = visit(game, "game=party&view=print")
    archive = downloaded(page, "Download as a zip").read_bytes()
    assert any(
        name.endswith("game.yaml") for name in zipfile.ZipFile(io.BytesIO(archive)).namelist()
    )
    elsewhere = tmp_path_factory.mktemp("elsewhere")
    page = ready(visit(elsewhere))
    drop(page, {"party.zip": archive})
    expect_wall(page, texts(game))
    assert texts(next(elsewhere.iterdir())) == texts(game)


def as_if_in_a_browser(page):
    """Gives the page a host that starts when told to, and keeps its games in the browser."""

    def replace(route):
        source = route.fetch().text().replace("keptInBrowser = false", "keptInBrowser = true")
        source = source.replace("onNotice() {}", "onNotice(tell) { window.tell = tell; }")
        waiting = "start(show) { show(0.4); await new Promise((go) => { window.go = go; });"
        route.fulfill(body=source.replace("start() {", waiting), content_type="text/javascript")

    page.route("**/host.js", replace)


def test_a_host_in_the_browser_shows_progress_privacy_notices_and_deleting(visit, game):
    editor = Editor(game.parent, Host(can_delete=True, has_outside=False))
    page = visit(editor, prepare=as_if_in_a_browser)
    expect(page.get_by_role("progressbar")).to_have_js_property("value", 0.4)
    expect(page.get_by_text("photos never leave this device")).to_be_visible()
    page.evaluate("go()")
    page.evaluate("tell({code: 'storage-full'})")
    expect(page.get_by_text("storage is full")).to_be_visible()
    page.evaluate("tell({code: 'storage-full', cleared: true})")
    expect(page.get_by_text("storage is full")).to_be_hidden()
    press(page, "More for Party")
    page.get_by_role("menuitem", name="Delete the game").click()
    assert game.exists()
    press(page, "Delete")
    soon(page, game.exists, False)


def test_a_blank_game_invites_its_first_card(visit, tmp_path):
    page = visit(tmp_path)
    page.get_by_role("button", name="Blank game").click()
    page.get_by_label("Title").fill("Quiz")
    press(page, "Create")
    expect(page.get_by_role("heading", name="No cards yet")).to_be_visible()
    expect(page.locator(".problem")).to_have_count(0)
    press(page.locator(".empty"), "New card")
    page.keyboard.type("First\n")
    expect_wall(page, ["First"])
    assert list(on_disk(tmp_path / "quiz")) == ["cards/first"]


def test_a_worksheet_of_words_becomes_flashcards_and_print_misses_their_backs(visit, empty):
    page = visit(empty)
    expect(page.get_by_role("heading", name="No cards yet")).to_be_visible()
    sheets = {
        "One": [["German", "English"], ["Hund", "dog"]],
        "Two": [["Kuh", "cow"], ["Ei", "egg"]],
    }
    drop(page, {"words.xlsx": worksheets(**sheets)})
    expect(page.get_by_label("Kind of card")).to_have_value("flashcards")
    expect(page.get_by_role("button", name="Add 1 card")).to_be_visible()
    page.get_by_label("Worksheet").select_option("Two")
    press(page, "Add 2 cards")
    expect_wall(page, ["Kuh", "Ei"])
    assert [card.extra["answer"] for card in on_disk(empty).values()] == ["cow", "egg"]
    go_to(page, "Print")
    page.get_by_role("radio", name="Fronts only").check()
    expect(page.get_by_text("answers are on their backs")).to_be_visible()
    expect(page.get_by_text("The backs are left out")).to_be_in_viewport()
    page.get_by_role("radio", name="Fold and glue").check()
    expect(page.get_by_text("The backs are left out")).to_have_count(0)


def test_the_example_in_german_opens_ready_to_translate_and_has_no_problem(visit, tmp_path):
    page = visit(tmp_path)
    page.get_by_role("button", name="Firefly Market A small").click()
    page.get_by_label("Title").fill("Markt")
    page.get_by_label("Language of the cards").select_option(label="Deutsch")
    expect(page.get_by_text("The example is written in English")).to_be_visible()
    press(page, "Create")
    expect(page.get_by_role("button", name="Next untranslated")).to_be_visible()
    assert keys(tmp_path / "markt" / "game.yaml")["language"] == "en"
    go_to(page, "Problems")
    expect(page.get_by_text("Everything looks good")).to_be_visible()
