"""A mistake in a layout, style, rulebook or game.yaml is one error, at its line, with its fix."""

from pathlib import Path

import pytest

from tests.draw.game_support import own_game, problems

LAYOUT = """\
size: poker
fields: {cost: value}
front:
  words:
    text: {field: text}
    size: 12
  disc:
    shape: ellipse
    fill: teal
    when: cost
"""
RULEBOOK = """\
samples:
  one: {kind: spells, text: Hi}
blocks:
  goal: {paragraph: Win.}
  view:
    size: 40x40mm
    figure: {card: {sample: one}}
"""


def the_problem(game):
    (found,) = problems(game)
    assert found.severity == "error"
    return found


@pytest.mark.parametrize(
    ("right", "wrong", "code", "line", "hint"),
    [
        ("size: poker", "size: pocker", "bad-value", 1, 'did you mean "poker"?'),
        ("size: poker", "sise: poker", "unknown-field", 1, 'did you mean "size"?'),
        ("size: poker", "size: 2x2mm", "bad-value", 1, "from 5 to 5080"),
        ("size: poker", "extends: question", "bad-value", 1, 'did you mean "questions"?'),
        ("size: poker", "required: [cots]", "bad-value", 1, 'did you mean "cost"?'),
        ("size: poker", "format: 2", "unknown-format", 1, "upgrade"),
        ("size: poker", "colours: {teal: sea, sea: teal2}", "bad-value", 1, 'mean "teal"?'),
        ("size: poker", "colours: {a: b, b: a}", "bad-value", 1, "stand for each other"),
        ("size: poker", "shapes: {blob: A 1 2}", "bad-value", 1, "starting with M"),
        ("cost: value", "cost: valeu", "bad-value", 2, 'did you mean "value"?'),
        ("cost: value", "cost: number", "bad-value", 2, 'did you mean "value"?'),
        ("cost: value", "cost: value, count: value", "bad-field", 2, "small letters"),
        ("field: text", "field: txet", "unknown-field", 5, 'did you mean "text"?'),
        ("field: text", "feild: text", "unknown-field", 5, 'did you mean "field"?'),
        ("{field: text}", '"Pay {cots}"', "unknown-field", 5, 'did you mean "cost"?'),
        ("text: {", "txet: {", "unknown-field", 5, 'did you mean "text"?'),
        ("size: 12", "size: big", "bad-value", 6, "digits"),
        ("size: 12", "color: red", "unknown-field", 6, 'did you mean "colour"?'),
        ("size: 12", "left: 5", "unknown-field", 6, 'did you mean "start"?'),
        ("size: 12", "align: right", "bad-value", 6, 'did you mean "end"?'),
        ("size: 12", "top: 2cm", "bad-value", 6, "millimetres"),
        ("size: 12", "font: Rubic", "unknown-font", 6, 'did you mean "Rubik"?'),
        ("size: 12", "shape: star", "bad-box", 5, "a box for each"),
        ("size: 12", "each: [1]", "bad-box", 5, "boxes:"),
        ("size: 12", "with: {cots: {size: 9}}", "unknown-field", 6, 'did you mean "cost"?'),
        ("shape: ellipse", "shape: elipse", "bad-value", 8, 'did you mean "ellipse"?'),
        ("fill: teal", "fill: tael", "bad-value", 9, 'did you mean "teal"?'),
        ("fill: teal", "fill: #ff00", "bad-value", 9, "#1f6fc5"),
        ("when: cost", "when: cots", "unknown-field", 10, 'did you mean "cost"?'),
    ],
)
def test_a_slip_in_a_layout(tmp_path, right, wrong, code, line, hint):
    found = the_problem(own_game(tmp_path, LAYOUT.replace(right, wrong)))
    assert (Path(found.file).name, found.code, found.line) == ("spells.yaml", code, line)
    assert hint in found.hint


@pytest.mark.parametrize(
    ("box", "code", "meant"),
    [("logoo: none", "unknown-box", "logo"), ("bubbel: {stroke: red}", "bad-box", "bubble")],
)
def test_a_restyle_that_misspells_a_box(tmp_path, box, code, meant):
    found = the_problem(own_game(tmp_path, f"extends: questions\nfront:\n  {box}\n"))
    assert (found.code, found.line) == (code, 3)
    assert f'did you mean "{meant}"?' in found.hint


def test_a_wrong_colour_is_reported_once_and_not_at_each_box_that_uses_it(tmp_path):
    style = {"layouts/style.yaml": "colours:\n  teal: nonsense\n"}
    found = the_problem(own_game(tmp_path, LAYOUT, **style))
    assert (Path(found.file).name, found.line) == ("style.yaml", 2)


def test_a_wrong_value_is_reported_at_each_card_that_has_it(tmp_path):
    layout = "fields: {shade: value}\nfront: {a: {shape: star, fill: {field: shade}}}"
    cards = "\n- {id: a, shade: rde}\n- {id: b, shade: red}\n- {id: c, shade: rde}"
    found = problems(own_game(tmp_path, layout, cards))
    assert [(Path(d.file).name, d.line) for d in found] == [("deck.yaml", 2), ("deck.yaml", 4)]


def test_a_wrong_font_in_the_style_is_reported_there(tmp_path):
    style = {"layouts/style.yaml": "format: 1\nfont: Nunitto\n"}
    found = the_problem(own_game(tmp_path, "extends: themes", "[{text: A, note: B}]", **style))
    assert (Path(found.file).name, found.code, found.line) == ("style.yaml", "unknown-font", 2)


def test_an_unreadable_layout_is_not_blamed_on_its_cards(tmp_path):
    layout = LAYOUT.replace("    size", "\tsize")
    found = the_problem(own_game(tmp_path, layout, "[{text: A, cost: 1}]"))
    assert (Path(found.file).name, found.code) == ("spells.yaml", "bad-yaml")


def test_all_slips_come_in_one_run(tmp_path):
    layout = LAYOUT.replace("poker", "pocker").replace("12", "big").replace("teal", "tael")
    assert [found.line for found in problems(own_game(tmp_path, layout))] == [1, 6, 9]


def test_two_files_for_one_kind(tmp_path):
    assert (
        the_problem(own_game(tmp_path, LAYOUT, **{"layouts/spells.yml": LAYOUT})).code
        == "duplicate-layout"
    )


@pytest.mark.parametrize(
    ("right", "wrong", "line", "hint"),
    [
        ("kind: spells", "kind: spels", 2, 'did you mean "spells"?'),
        ("text: Hi", "txet: Hi", 2, 'did you mean "text"?'),
        ("paragraph", "paragrahp", 4, 'did you mean "paragraph"?'),
        ("Win.", '"Win {gaem}."', 4, 'did you mean "game"?'),
        ("    size: 40x40mm\n", "", 6, "size: 80x40mm"),
        ("sample: one", "sample: onne", 7, 'did you mean "one"?'),
    ],
)
def test_a_slip_in_a_rulebook(tmp_path, right, wrong, line, hint):
    files = {"game.yaml": "rulebook: rules.yaml", "rules.yaml": RULEBOOK.replace(right, wrong)}
    found = the_problem(own_game(tmp_path, LAYOUT, **files))
    assert (Path(found.file).name, found.line) == ("rules.yaml", line)
    assert hint in found.hint


@pytest.mark.slow
@pytest.mark.parametrize(
    ("lines", "code", "hint"),
    [
        ("extend: rankster", "unknown-field", 'did you mean "extends"?'),
        ("extends: rangster", "unknown-game", 'did you mean "rankster"?'),
        ("rules: rankin", "bad-value", 'did you mean "ranking"?'),
        ("drop: [madonna]\nextends: rankster", "unknown-card", '"characters/madonna"'),
        ("drop: question\nextends: rankster", "unknown-card", 'did you mean "questions"?'),
        ("language: English please", "bad-value", "pt-BR"),
        ("scorer_url: example.org", "bad-value", "https://"),
        ("rulebook: rule.yaml", "missing-rulebook", 'did you mean "rules.yaml"?'),
    ],
)
def test_a_slip_in_game_yaml(tmp_path, lines, code, hint):
    files = {"game.yaml": f"title: Trial\n{lines}\n", "rules.yaml": RULEBOOK}
    found = the_problem(own_game(tmp_path, LAYOUT, **files))
    assert (Path(found.file).name, found.code, found.line) == ("game.yaml", code, 2)
    assert hint in found.hint


@pytest.mark.parametrize(
    ("layout", "box"),
    [
        (LAYOUT.replace("poker", "pocker"), None),
        (LAYOUT.replace("    size", "\tsize"), None),
        (LAYOUT.replace("teal", "tael"), "disc"),
        (LAYOUT + "  art: {picture: gone.png}", "art"),
        (LAYOUT + "  logo: none", "logo"),
        (LAYOUT + "  group: {boxes: {inner: {shape: stra}}}", "inner"),
        (LAYOUT + "  group: {top: high, boxes: {inner: {shape: star}}}", "group"),
    ],
)
def test_a_slip_in_a_layout_names_its_kind_and_box(tmp_path, layout, box):
    found = the_problem(own_game(tmp_path, layout))
    assert (found.piece, found.box) == ("spells", box)


def test_a_slip_in_an_extended_layout_names_that_layout(tmp_path):
    base = {"layouts/wands.yaml": LAYOUT.replace("teal", "tael")}
    found = the_problem(own_game(tmp_path, "extends: wands", **base))
    assert (found.piece, found.box) == ("wands", "disc")


def test_a_slip_in_the_style_names_no_piece(tmp_path):
    style = {"layouts/style.yaml": "colours: {teal: nonsense}"}
    found = the_problem(own_game(tmp_path, LAYOUT, **style))
    assert (found.piece, found.box) == (None, None)


@pytest.mark.parametrize(
    ("right", "wrong", "block"),
    [("text: Hi", "txet: Hi", None), ("paragraph", "para", "goal"), ("e: one", "e: onne", "view")],
)
def test_a_slip_in_a_rulebook_names_its_block(tmp_path, right, wrong, block):
    files = {"game.yaml": "rulebook: rules.yaml", "rules.yaml": RULEBOOK.replace(right, wrong)}
    found = the_problem(own_game(tmp_path, LAYOUT, **files))
    assert (found.piece, found.box) == ("rulebook", block)
