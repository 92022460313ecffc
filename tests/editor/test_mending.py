"""A row or a line that no card stands for is corrected from its problem."""

import pytest

from rankprint.editor.preview import open_preview
from tests.editor.support import Refused, Tab, edit, everything_in, on_disk, text_of, write


def first_error(tab):
    problem = next(p for p in tab.game()["problems"] if p["severity"] == "error")
    return {"file": problem["file"], "line": problem["line"]}


@pytest.mark.parametrize(
    ("row", "shown", "typed", "saved"),
    [
        (
            "Red, or blue?,Pick",
            ["Red", " or blue?", "Pick"],
            ["Red, or blue?", "Pick", ""],
            '"Red, or blue?",Pick\r\n',
        ),
        ('"Why?,Say', ['"Why?', "Say"], ["Why?", "Say"], "Why?,Say\r\n"),
        ('"Why?,Say', ['"Why?', "Say"], ['"Why?', "Say"], '"""Why?",Say\r\n'),
        (",Say", ["", "Say"], ["", " "], ""),
    ],
)
def test_a_row_is_shown_as_cells_and_only_it_changes(game, row, shown, typed, saved):
    above, below = "\ufefftext,note\r\nWho?,Me\r\n", "Where?, Here\r\n"
    path = write(game / "decks" / "questions.csv", f"{above}{row}\r\n{below}")
    tab, before = Tab(game), everything_in(game)
    where = first_error(tab)
    place = tab.read_place(**where)
    assert (place["texts"], place["labels"]) == (shown, ["text", "note", "C"][: len(shown)])
    tab.mend_place(**where, was=shown, texts=typed)
    assert text_of(path) == above + saved + below
    assert "questions/where" in on_disk(game)
    tab.undo()
    assert everything_in(game) == before


def test_a_row_is_found_below_a_cell_of_several_lines_and_a_separator_line(game):
    write(game / "decks" / "questions.csv", 'sep=;\ntext;note\n"A\nB";x\n;lonely\n')
    tab = Tab(game)
    assert tab.read_place(**first_error(tab))["texts"] == ["", "lonely"]


def test_a_line_far_down_is_mended_and_mixed_line_ends_stay(game):
    lines = [f"  - Who is {n}?" + ("\n", "\r\n")[n % 2] for n in range(120)]
    good = "".join(["questions:\n", *lines[:80], "  - {text: Why}\n", *lines[80:]])
    path = write(game / "decks" / "more.yaml", good.replace("Why}", "Why"))
    tab = Tab(game)
    where = first_error(tab)
    place = tab.read_place(**where)
    (text,) = place["texts"]
    assert "Why" in text.split("\n")[where["line"] - place["first_line"]]
    tab.mend_place(**where, was=[text], texts=[text.replace("Why", "Why}")])
    assert text_of(path) == good


def test_a_game_file_that_was_never_readable_is_mended(game):
    write(game / "game.yaml", "title: [Party\n")
    tab = Tab(game)
    where = first_error(tab)
    tab.mend_place(**where, was=tab.read_place(**where)["texts"], texts=["title: Party\n"])
    assert (tab.game()["broken"], len(tab.cards())) == (False, 4)


def test_a_change_from_outside_is_not_overwritten(game, tab):
    where = {"file": "decks/cards.yaml", "line": 2}
    was = tab.read_place(**where)["texts"]
    edit(game / "decks" / "cards.yaml", "best cook", "worst cook")
    tab.game()
    with pytest.raises(Refused, match="conflict"):
        tab.mend_place(**where, was=was, texts=["questions: [Who?]"])
    assert "worst cook" in text_of(game / "decks" / "cards.yaml")


@pytest.mark.parametrize("file", ["../other.yaml", "decks/none.yaml", "notes.md", "a\0.yaml", ""])
def test_only_the_games_own_text_files_are_opened(game, tab, file):
    write(game.parent / "other.yaml", "a: b\n")
    write(game / "notes.md", "a\n")
    with pytest.raises(Refused, match="not-found"):
        tab.read_place(file=file, line=1)


def test_the_preview_hands_out_no_file(game):
    tab = Tab(open_preview(str(game), {}))
    for call in (tab.read_place, tab.deck_file):
        with pytest.raises(Refused, match="read-only"):
            call(file="decks/cards.yaml", line=1)
