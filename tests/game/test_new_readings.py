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


@pytest.mark.parametrize("name", ["cardback", "back (2)", "king[back]", "acre-back"])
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
        "decks/characters.csv": "Id,Name,Description\nzorro,Zorro,Ask Anna\n",
        "locales/de.po": 'msgid ""\nmsgstr "Content-Type: text/plain; charset=UTF-8\\n"\n\n'
        'msgctxt "cards/characters/zorro/text"\nmsgid "Zorro"\nmsgstr "Fuchs"\n',
    }
    found = rankprint.check(write(tmp_path, files), lang="de").diagnostics
    assert [(d.severity, d.line) for d in found] == [("warning", 2)]


def test_a_year_is_not_taken_for_a_number_of_copies(tmp_path):
    write(tmp_path, {"a.csv": "Question,Amount\nWho?,1950\nWhy?,3\n"})
    cards, found = loaded(tmp_path / "a.csv")
    assert ([card.count for card in cards], [d.code for d in found]) == ([1, 3], ["bad-value"])


def test_a_games_own_flashcards_keep_their_commas(tmp_path):
    files = {
        "game.yaml": "title: Trial\n",
        "layouts/flashcards.yaml": "front: {a: {text: {field: text}}}\n",
        "decks/flashcards.txt": "Salt, pepper\nSun, moon\nRain\n",
    }
    cards, found = loaded(write(tmp_path, files))
    assert ([card.text for card in cards], found) == (["Salt, pepper", "Sun, moon", "Rain"], ())


def test_questions_with_the_word_flashcards_in_their_name_need_no_answers(tmp_path):
    write(tmp_path, {"flashcards questions.csv": "Question,Answer\nWho?,\n"})
    (card,), _ = loaded(tmp_path / "flashcards questions.csv")
    assert card.kind == "questions"


@pytest.mark.parametrize(
    ("face", "back", "count"),
    [
        ("Ace[face,3]", "Ace[back]", 3),
        ("front1", "back1", 1),
        ("01front", "01back", 1),
        ("ace", "cardback", 1),
    ],
)
def test_art_named_as_other_tools_name_it(tmp_path, face, back, count):
    files = {f"{face}.png": png("red"), f"{back}.png": png("blue")}
    (card,), found = loaded(write(tmp_path / "images", files))
    assert (card.picture.path.stem, card.extra["back"].path.stem) == (face, back)
    assert (card.count, found) == (count, ())


def test_the_one_face_without_a_back_is_named(tmp_path):
    files = {f"{stem}.png": png("red") for stem in ("ace", "ace-back", "king")}
    _, (found,) = loaded(write(tmp_path / "images", files))
    assert (found.code, '"king-back.png"' in found.hint) == ("missing-back", True)


def test_a_back_among_tiles_is_named(tmp_path):
    _, (found,) = loaded(write(tmp_path / "deck", {"a.png": png("red"), "BACK.png": png("red")}))
    assert (found.code, "--kind images" in found.hint) == ("guessed-kind", True)
