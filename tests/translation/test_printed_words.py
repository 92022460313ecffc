"""Words that are on no card reach the catalogue, and the paper."""

import pypdfium2
import pytest

import rankprint
from rankprint.diagnostics import Report
from rankprint.jobs.translate import translate
from tests.translation.support import edit, edition, fill, make_game, opened, summary, update, write

DECK = "questions: [{id: a, text: Who sings}, {id: b, text: Who dances}]"
SETTINGS = "dedication: For Grandma\nscoring: {columns: [Boats, Lamps]}"


def test_the_dedication_and_the_score_pad_print_translated(tmp_path):
    game = make_game(tmp_path / "game", DECK, SETTINGS)
    path = update(game)
    assert {"For Grandma", "Boats", "Lamps"} <= {entry.msgid for entry in opened(path)}
    fill(path)
    rankprint.build(game, lang="pl", tuck_box=True, output=tmp_path / "game.pdf")
    pages = pypdfium2.PdfDocument((tmp_path / "game.pdf").read_bytes())
    printed = " ".join(" ".join(page.get_textpage().get_text_range() for page in pages).split())
    for words in ("For Grandma", "Boats", "Lamps"):
        assert printed.count(f"PL {words}") == printed.count(words) > 0


@pytest.mark.slow
def test_a_translators_folder_does_not_name_its_language_twice(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    translate("ranking", "it", Report())
    rankprint.build("ranking-it", lang="it", draft=True)
    names = [path.name for path in tmp_path.rglob("*.pdf")]
    assert names
    assert all(name.startswith("ranking-it") and "it-it" not in name for name in names)


def test_the_words_of_a_box_are_needed_when_it_is_printed_with_some_cards(tmp_path):
    game = make_game(tmp_path / "game", DECK)
    layout = "extends: tuck-box\nfront: {motto: {text: Abracadabra, height: 9}}"
    write(game, {"layouts/tuck-box.yaml": layout})
    line = edit(fill(update(game)), "Abracadabra", msgstr="")
    assert edition(game, wanted=lambda card: card.id == "a")[1] == ()
    (found,) = edition(game, wanted=lambda card: card.id == "a", tuck_box=True)[1]
    assert (found.code, found.line) == ("missing-translation", line)


def test_a_column_that_is_guessed_to_be_the_note_only_warns_when_untranslated(tmp_path):
    table = "text,Description\nCat,Purrs\n"
    game = write(tmp_path, {"game.yaml": "title: Party\n", "decks/characters.csv": table})
    line = edit(fill(update(game)), "Purrs", msgstr="")
    translated, problems = edition(game)
    assert summary(problems) == [("warning", "missing-translation", line)]
    assert [(card.text, card.note) for card in translated.cards] == [("PL Cat", "Purrs")]
