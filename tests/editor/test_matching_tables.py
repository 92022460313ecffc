"""Worksheets, word lists, and matching the columns of a table again."""

import pytest

from tests.editor.support import Refused, Tab, everything_in, on_disk, worksheets, write

WORDS = [["Deutsch", "Englisch"], ["Hund", "dog"]]
ASKED = [["Frage", "Tipp"], ["Wo?", "Hier"]]


def added(tab, data, name, has_header=True, **how):
    """Adds a table as it is offered, and returns the answer."""
    how["kind"] = tab.read_table(data, name=name, **how)["kind"]
    table = tab.read_table(data, name=name, **how)
    wish = {"sheet": table["sheet"], "has_header": has_header} | how
    return tab.add_deck(data, name=name, fields=[f or "none" for f in table["fields"]], **wish)


def matched_again(tab, file, **wish):
    tab.deck_file(file=file)
    return tab.add_deck(tab.bytes, name=file, replaces=file, **wish)


def said(folder):
    return {(c.kind, c.text, c.extra.get("answer", c.note)) for c in on_disk(folder).values()}


@pytest.mark.parametrize(
    ("data", "has_header"),
    [
        (b"Hotel,Hotel\nHund,dog\n", False),
        (b"Front,Back\nHotel,Hotel\nHund,dog\n", True),
        (b"Nr;Deutsch;Englisch\n1;Hotel;Hotel\n2;Hund;dog\n", True),
        (b"Wort,Wort\nHotel,Hotel\nHund,dog\n", True),
    ],
)
def test_two_columns_of_words_become_flashcards(empty, data, has_header):
    assert added(Tab(empty), data, "list.csv", has_header)["problems"] == []
    assert said(empty) == {("flashcards", "Hotel", "Hotel"), ("flashcards", "Hund", "dog")}


def test_a_word_list_may_have_notes(empty):
    assert added(Tab(empty), b"Spanish,English,Notes\ngato,cat,m.\n", "list.csv")["problems"] == []
    assert said(empty) == {("flashcards", "gato", "cat")}


def test_a_column_that_was_left_out_is_offered_for_a_field_that_needs_one(empty):
    tab, data = Tab(empty), b"Spanish,English,Notes\ngato,cat,m.\n"
    tab.add_deck(data, name="list.csv", kind="questions", fields=["text", "none", "note"])
    offered = tab.read_table(data, name="list.csv", kind="flashcards")["fields"]
    assert offered == ["text", "answer", "note"]


def test_a_left_out_column_is_read_once_a_field_has_its_name(empty):
    tab, data = Tab(empty), b"Text,Mana cost\nZap,2\n"
    tab.add_deck(data, name="list.csv", kind="questions", fields=["text", "none"])
    edit = {"path": ["fields", "mana_cost"], "value": "value"}
    tab.set_layout(kind="questions", side="front", edits=[edit])
    assert on_disk(empty)["questions/zap"].extra == {"mana_cost": "2"}


def test_the_editors_own_files_are_no_problem(tmp_path):
    home = Tab(tmp_path)
    tab = Tab(home.editor, home.create_game(base="blank", title="Words")["game"])
    file = added(tab, worksheets(One=WORDS), "book.xlsx")["file"]
    tab.copy_deck(file=file)
    assert tab.game()["problems"] == tab.print_plan(options={})["problems"] == []


def test_other_tables_are_not_taken_for_flashcards(empty, tab):
    assert tab.read_table(b"Hund,dog\nKatze,cat\n", name="a.csv")["kind"] is None
    assert Tab(empty).read_table(b"Aa,Bb,Cc\nx,y,z\n", name="a.csv")["kind"] is None


@pytest.mark.parametrize(
    ("sheets", "sheet", "file"),
    [
        ({"One": ASKED, "Two": WORDS}, "One", "decks/book-questions.xlsx"),
        ({"One": WORDS, "Two": ASKED}, "Two", "decks/book-questions.xlsx"),
        ({"One": [ASKED[0], ["Wer?"]], "Two": ASKED}, "Two", "decks/Two-questions.csv"),
        ({"One": ASKED, "Themes": [["text"], ["Big"]]}, "One", "decks/One-questions.csv"),
        ({"Themes": ASKED}, "Themes", "decks/book-questions.csv"),
    ],
)
def test_the_chosen_worksheet_and_no_other_is_added(empty, sheets, sheet, file):
    tab, data = Tab(empty), worksheets(**sheets)
    assert tab.read_table(data, name="book.xlsx")["sheets"] == list(sheets)
    wish = {"sheet": sheet, "kind": "questions", "fields": ["text", "note"]}
    assert tab.add_deck(data, name="book.xlsx", **wish)["file"] == file
    assert said(empty) == {("questions", "Wo?", "Hier")}


def test_worksheets_that_name_their_kinds_come_together_and_that_is_said(empty):
    tab = Tab(empty)
    data = worksheets(
        Help=[["Read me"]], Themes=[["text"], ["Big"]], Questions=[["text"], ["Why?"]]
    )
    table = tab.read_table(data, name="a.xlsx")
    assert (table["sheet"], table["along"]) == ("Themes", ["Questions"])
    assert added(tab, data, "a.xlsx")["pieces"] == ["themes/big", "questions/why"]
    with pytest.raises(Refused, match="not-found"):
        tab.read_table(data, name="a.xlsx", sheet="Nope")


def test_columns_are_matched_again_and_the_table_stays_as_it_is(empty):
    tab, data = Tab(empty), b"Deutsch,Englisch\nHund,dog\n"
    file = added(tab, data, "list.csv")["file"]
    before = everything_in(empty)
    assert tab.read_table(data, name=file)["fields"] == ["text", "answer"]
    assert matched_again(tab, file, kind="flashcards", fields=["answer", "text"])["file"] == file
    assert said(empty) == {("flashcards", "dog", "Hund")}
    renamed = matched_again(tab, file, kind="questions", fields=["text", "note"])["file"]
    assert said(empty) == {("questions", "Hund", "dog")}
    assert everything_in(empty / "decks") == {renamed.removeprefix("decks/"): data}
    tab.undo()
    tab.undo()
    assert everything_in(empty) == before


def test_a_table_that_turns_out_to_have_no_headings_is_not_there_twice(empty):
    tab, data = Tab(empty), b"Katze,cat\nHund,dog\n"
    file = added(tab, data, "list.csv")["file"]
    matched_again(tab, file, kind="flashcards", fields=["text", "answer"], has_header=False)
    assert [card.text for card in on_disk(empty).values()] == ["Katze", "Hund"]
    assert list(everything_in(empty / "originals").values()) == [data]
    assert b"Katze" not in (empty / "game.yaml").read_bytes()


def test_another_worksheet_of_a_workbook_in_the_game_joins_it(empty):
    write(empty / "decks" / "a.xlsx", worksheets(Themes=[["text"], ["Big"]], More=ASKED))
    matched_again(
        Tab(empty), "decks/a.xlsx", sheet="More", kind="questions", fields=["text", "none"]
    )
    assert sorted(on_disk(empty)) == ["questions/wo", "themes/big"]
    assert "unused-sheet" not in [found["code"] for found in Tab(empty).game()["problems"]]


@pytest.mark.parametrize("suffix", ["csv", "xlsx"])
def test_a_revised_table_takes_the_place_of_the_earlier_one(empty, suffix):
    def table(*rows):
        rows = [WORDS[0], *rows]
        return worksheets(A=rows) if suffix == "xlsx" else "\n".join(map(",".join, rows)).encode()

    tab, old = Tab(empty), table(["Hund", "dgo"], ["Maus", "mouse"])
    file = added(tab, old, f"list.{suffix}")["file"]
    before, new = everything_in(empty), table(["Hund", "dog"], ["Kuh", "cow"])
    other = table(["Kuh", "cow"])
    assert tab.read_table(other, name=f"farm.{suffix}")["earlier"] is None
    assert tab.read_table(other, name=f"list (1).{suffix}")["earlier"]["gone"] == ["Hund", "Maus"]
    found = tab.read_table(new, name=f"farm.{suffix}")["earlier"]
    assert found == {"file": file, "gone": ["Maus"], "gone_count": 1}
    wish = {"kind": "flashcards", "fields": ["text", "answer"], "earlier": file}
    assert tab.add_deck(new, name=f"list.{suffix}", **wish)["file"] == file
    assert said(empty) == {("flashcards", "Hund", "dog"), ("flashcards", "Kuh", "cow")}
    assert list(everything_in(empty / "originals").values()) == [old]
    tab.undo()
    assert everything_in(empty) == before


def test_the_cards_that_would_go_include_other_worksheets_and_those_typed_since(empty):
    sheets = {"Questions": [["text"], ["Why?"], ["Who?"]], "Themes": [["text"], ["Big"]]}
    tab, book = Tab(empty), worksheets(**sheets)
    added(tab, book, "fam.xlsx")
    assert tab.read_table(book, name="fam (1).xlsx")["earlier"]["gone"] == []
    alone = tab.read_table(book, name="fam (1).xlsx", kind="themes")
    assert (alone["along"], alone["earlier"]["gone"]) == ([], ["Big"])
    one = b"text\nWhy?\nWho?\n"
    assert tab.read_table(one, name="fam - Questions.csv")["earlier"]["gone"] == ["Big"]
    tab.undo()
    added(tab, one, "questions.csv")
    tab.add_cards(kind="questions", cards=[{"text": "When?"}])
    assert tab.read_table(one, name="questions.csv")["earlier"]["gone"] == ["When?"]


def test_a_second_worksheet_from_a_second_drop_ends_the_warning(empty):
    tab, book = Tab(empty), worksheets(One=WORDS, Two=[WORDS[0], ["Kuh", "cow"]])
    for sheet in "One", "Two":
        added(tab, book, "list.xlsx", sheet=sheet)
    assert len(on_disk(empty)) == 2
    assert "unused-sheet" not in [found["code"] for found in tab.game()["problems"]]


def test_a_removed_deck_is_kept_and_no_other_file_can_be_removed(empty):
    tab, data = Tab(empty), worksheets(Themes=[["text"], ["Big"]])
    write(empty / "decks" / "a.yaml", "questions: [Why?]\n")
    tab.game()
    tab.remove_deck(file=added(tab, data, "b.xlsx")["file"])
    assert list(on_disk(empty)) == ["questions/why"]
    assert list(everything_in(empty / "originals").values()) == [data]
    for file in "game.yaml", "decks/../game.yaml", "decks/none.csv":
        with pytest.raises(Refused, match="not-found"):
            tab.remove_deck(file=file)


def test_a_changed_table_and_a_match_with_no_column_are_refused(empty):
    path = write(empty / "decks" / "a.csv", "Frage\nWo?\n")
    tab, wish = Tab(empty), {"name": "a.csv", "replaces": "decks/a.csv", "kind": "questions"}
    with pytest.raises(Refused, match="conflict"):
        tab.add_deck(b"Frage\nWer?\n", fields=["text"], **wish)
    with pytest.raises(Refused, match="every column is left out"):
        tab.add_deck(path.read_bytes(), fields=["none"], **wish)
    for file in ("game.yaml", "decks/../a.csv", "decks/b.csv"):
        with pytest.raises(Refused, match="not-found"):
            tab.deck_file(file=file)
