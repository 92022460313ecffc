"""Drawing returns a face with its own problems, each naming its piece and its box."""

import pytest

import rankprint
from rankprint.diagnostics import Report
from rankprint.pipeline.editions import prepare
from rankprint.pipeline.options import resolve_options

LAYOUT = """
size: poker
fields: {shade: value}
front:
  ground: {shape: rectangle, height: 5, top: 0, fill: {field: shade}}
  body: {text: {field: text}, top: 10, height: 10, font: FONT}
"""
LONG = "far too long " * 40


def game(folder, cards, font="Nunito", rulebook=None):
    files = {
        "game.yaml": "title: Mine\n" + ("rulebook: rulebook.yaml" if rulebook else ""),
        "layouts/cards.yaml": LAYOUT.replace("FONT", font),
        "decks/cards.yaml": f"cards: [{', '.join(cards)}]",
        **({"rulebook.yaml": rulebook} if rulebook else {}),
    }
    for name, text in files.items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8")
    return folder


def named(diagnostics):
    return [(found.code, found.piece, found.box) for found in diagnostics]


def test_a_face_has_its_own_problems_however_often_it_is_drawn(tmp_path):
    folder = game(tmp_path, ["{id: a, text: Fine}", f"{{id: b, text: {LONG}}}"])
    report = Report()
    (edition,) = prepare([folder], resolve_options({}), report)
    fine, long = edition.pieces
    for _ in range(2):
        assert named(long.draw("front").diagnostics) == [("text-overflow", "cards/b", "body")]
        assert long.draw("front").needs_work
        assert fine.draw("front")[1:] == ((), False, ())
    assert report.diagnostics == ()


def test_cards_on_one_line_with_the_same_wrong_value_are_told_apart(tmp_path):
    folder = game(
        tmp_path, ["{id: a, text: A, shade: blurple}", "{id: b, text: B, shade: blurple}"]
    )
    assert named(rankprint.check(folder).diagnostics) == [
        ("bad-value", "cards/a", "ground"),
        ("bad-value", "cards/b", "ground"),
    ]


def test_a_problem_of_the_layout_names_the_kind_and_no_card(tmp_path):
    result = rankprint.check(game(tmp_path, ["One", "Two"], font="Nonesuch"))
    (found,) = result.to_json()["diagnostics"]
    assert (found["code"], found["piece"], found["box"]) == ("unknown-font", "cards", "body")


@pytest.mark.parametrize("block", ["paragraph", "heading"])
def test_a_problem_of_the_rulebook_names_its_block(tmp_path, block):
    rulebook = f'blocks:\n  intro: {{{block}: "\\U0010FFFD"}}'
    result = rankprint.check(game(tmp_path, ["One"], rulebook=rulebook))
    assert named(result.diagnostics) == [("missing-glyph", "rulebook", "intro")]


def test_only_a_file_that_shows_the_qr_code_says_where_it_leads(tmp_path):
    def address(kind):
        return rankprint.build("ranking", only=kind, output=tmp_path).files[0].scorer_url

    assert address("score-card").startswith("http://rankprint.local:8765/#")
    assert address("stones") is None
