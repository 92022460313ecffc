"""A column, file or folder that Rankprint may have mistaken for cards never stops a build."""

import pytest

import rankprint
from rankprint.diagnostics import Report
from rankprint.game.resolve import load_game
from tests.draw.game_support import png, write
from tests.load.test_cell_contents import ods, row


def loaded(path):
    report = Report()
    game = load_game(path, report)
    assert not report.failed, report.diagnostics
    return game.cards, report.diagnostics


@pytest.mark.parametrize(
    ("heading", "cell", "code"),
    [
        ("Description", "a \a bell", "bad-character"),
        pytest.param("Description", "word " * 1200, "too-large", id="long"),
        ("Qty", "9999999", "too-large"),
        ("Qty", "a few", "bad-value"),
        ("Art", "https://example.org/a.png", "outside-root"),
    ],
)
def test_a_guessed_cell_that_cannot_be_read_is_left_off(tmp_path, heading, cell, code):
    write(tmp_path, {"characters.csv": f"Name,{heading}\nZorro,{cell}\n"})
    (card,), (warning,) = loaded(tmp_path / "characters.csv")
    assert (card.text, card.note, card.picture, card.count) == ("Zorro", None, None, 1)
    assert warning.code == code
    assert warning.hint.endswith(f"--column {heading}=none")


def test_a_bad_row_of_an_ods_file_in_a_game_is_left_out(tmp_path):
    rows = row("Question", "Count") + row("Who?", "2") + row("Why?", "lots")
    write(tmp_path, {"game.yaml": "title: Trial\n", "decks/a.ods": ods(rows)})
    cards, found = loaded(tmp_path)
    assert [card.text for card in cards] == ["Who?"]
    assert [(d.code, d.line) for d in found] == [("bad-value", 3)]


@pytest.mark.parametrize(
    ("folder", "codes"), [("images", ["guessed-kind"]), ("Holiday images", []), ("flashcards", [])]
)
def test_a_folders_name_alone_does_not_make_photos_finished_art(tmp_path, folder, codes):
    (card,), found = loaded(write(tmp_path / folder, {"Bo.png": png("red")}))
    assert (card.kind, [d.code for d in found]) == ("tiles", codes)


@pytest.mark.parametrize("name", ["cardback", "back (2)", "ace[back]", "acre-back"])
def test_a_back_that_belongs_to_no_face_is_named(tmp_path, name):
    files = {f"{stem}.png": png("red") for stem in ("ace", "back", name)}
    _, found = loaded(write(tmp_path / "images", files))
    assert [(d.code, d.file.endswith(f"{name}.png")) for d in found] == [("stray-back", True)]


@pytest.mark.parametrize("reading", ["<rt>ねこ</rt>", "<rp>(</rp><rt>ねこ</rt><rp>)</rp>"])
def test_a_reading_from_anki_stays_apart_from_its_word(tmp_path, reading):
    write(tmp_path, {"a.txt": f"#html:true\n<ruby>猫{reading}</ruby>\tcat\n"})
    (card,), _ = loaded(tmp_path / "a.txt")
    assert card.text == "猫(ねこ)"


def test_an_ods_file_gives_way_to_its_export_under_another_name(tmp_path):
    files = {
        "decks/all.ods": ods(row("Question", "Id") + row("Old?", "who") + row("Why?", "why")),
        "decks/export.csv": "Question,Id\nWho?,who\n",
    }
    cards, found = loaded(write(tmp_path, {"game.yaml": "title: Trial\n"} | files))
    assert [card.text for card in cards] == ["Why?", "Who?"]
    assert [(d.code, d.line) for d in found] == [("duplicate-id", 2)]


@pytest.mark.parametrize(
    ("heading", "cell", "code"),
    [
        pytest.param("Description", "A private remark. " * 60, "text-overflow", id="long"),
        ("Description", "\U00013000", "missing-glyph"),
        ("Art", "sketch.png", "unsupported-picture"),
    ],
)
def test_a_guessed_cell_that_cannot_be_drawn_is_left_off(tmp_path, heading, cell, code):
    write(tmp_path, {"characters.csv": f"Name,{heading}\nZorro,{cell}\n", "sketch.png": "?"})
    (found,) = rankprint.check(tmp_path / "characters.csv").diagnostics
    assert (found.severity, found.code) == ("warning", code)
    assert found.hint.endswith(f"--column {heading}=none")


def test_a_guessed_note_needs_no_translation(tmp_path):
    files = {
        "game.yaml": "title: Trial\n",
        "decks/characters.csv": "Name,Description\nZorro,Ask Anna\n",
        "locales/de.po": 'msgid ""\nmsgstr "Content-Type: text/plain; charset=UTF-8\\n"\n\n'
        'msgctxt "characters/zorro"\nmsgid "Zorro"\nmsgstr "Fuchs"\n',
    }
    found = rankprint.check(write(tmp_path, files), lang="de").diagnostics
    assert [(d.severity, d.line) for d in found] == [("warning", 2)]
