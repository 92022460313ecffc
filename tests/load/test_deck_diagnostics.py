"""A card that is read in spite of a problem carries that problem."""

import pytest

from tests.load.deck_support import read, workbook

TWO_SHEETS = workbook(Themes=[["Text", "Count"], ["A"], ["B", "x"]], Questions=[["Text"], ["C"]])


@pytest.mark.parametrize(
    ("name", "content", "code"),
    [
        ("a.yaml", "themes: [A, {text: B, picture: no.png}, C]", "missing-picture"),
        ("a.yaml", "themes: [A, {text: B, colour: red}, C]", "unknown-field"),
        ("a.yaml", "themes: [A, {text: B, count: many}, C]", "bad-value"),
        ("a.yaml", "themes: [A, {text: B, translate: maybe}, C]", "bad-value"),
        ("a.yaml", "themes: [A, {text: B, note: [x]}, C]", "bad-value"),
        ("a.yaml", "themes: [A]\ntiles: [B]\nquestions: [C]", "missing-field"),
        ("themes.txt", "A\ncafÃ©\nC", "garbled-text"),
        ("themes.csv", "kind,text,cost\ntheme,A,\ntheme,B,3\ntheme,C,", "unused-column"),
        ("a.xlsx", TWO_SHEETS, "bad-value"),
    ],
    ids=range(9),
)
def test_only_the_card_concerned_carries_the_problem(tmp_path, name, content, code):
    found = read(tmp_path / name, content)
    assert [problem.code for problem in found.diagnostics] == [code]
    assert [card.diagnostics for card in found.cards] == [(), found.diagnostics, ()]


def test_each_card_with_the_same_missing_picture_has_its_own_place(tmp_path):
    found = read(tmp_path / "tiles.csv", "text,picture\nA,no.png\nB,no.png\n")
    assert [[problem.line for problem in card.diagnostics] for card in found.cards] == [[2], [3]]
