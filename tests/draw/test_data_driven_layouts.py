"""What a card's fields can decide about its face, measured on the printed page."""

import pytest
from pytest import approx

import rankprint
from tests.draw.game_support import BLUE, RED, WHITE, faces_of, own_game, png, problems, write
from tests.pdf_tools import open_pdf

NAME = "name: {text: {field: text}, bottom: 5, height: 10}"
SPOT = "shape: rectangle, start: 10, width: 10, top: 10, height: 10"


def test_a_text_whose_field_is_missing_stays_empty(tmp_path):
    cost = 'cost: {text: "Costs {cost} gold", top: 5, height: 10}'
    layout = f"fields: {{cost: value}}\nfront: {{{cost}, {NAME}}}"
    with faces_of(own_game(tmp_path, layout, "[Free, {text: Dear, cost: 0}]")) as faces:
        assert [face.text for face in faces] == ["Free", "Costs 0 gold Dear"]


def test_a_value_too_long_for_the_layouts_words_stops_only_its_card(tmp_path):
    layout = 'fields: {cost: value}\nfront: {cost: {text: "Costs {cost}", height: 5, lines: 1}}'
    cards = f"[{{id: a, cost: 1}}, {{id: b, cost: {'many ' * 30}}}, {{id: c, cost: 2}}]"
    (found,) = problems(own_game(tmp_path, layout, cards))
    assert (found.code, found.piece, found.box) == ("text-overflow", "spells/b", "cost")


FRAMES = f"""
    fields: {{faction: value}}
    front:
      frame: {{picture: "frames/{{faction}}.png", top: 10, width: 20, height: 20}}
      {NAME}
    """


def test_a_field_chooses_a_file(tmp_path):
    files = {"pictures/frames/sun.png": png(RED), "frames/moon.png": png(BLUE)}
    cards = "[{text: A, faction: Sun}, {text: B, faction: moon}, C]"
    with faces_of(own_game(tmp_path, FRAMES, cards, **files)) as faces:
        assert [face.colour_at(32, 20) for face in faces] == [RED, BLUE, WHITE]


@pytest.mark.parametrize(
    ("faction", "code"), [("mars", "missing-picture"), ("../../outside", "outside-root")]
)
def test_a_file_that_a_card_cannot_have_is_that_cards_error(tmp_path, faction, code):
    write(tmp_path, {"outside.png": png(RED)})
    cards = f"\n- {{text: A, faction: sun}}\n- {{text: B, faction: {faction}}}"
    (found,) = problems(own_game(tmp_path, FRAMES, cards, **{"frames/sun.png": png(RED)}))
    assert (found.code, found.piece, found.box, found.line) == (code, "spells/b", "frame", 3)


def test_a_file_with_braces_in_its_own_name_is_that_file(tmp_path):
    layout = 'front: {art: {picture: "{sun}.png", width: 20, height: 20}}'
    with faces_of(own_game(tmp_path, layout, "[{id: a}]", **{"{sun}.png": png(RED)})) as (face,):
        assert face.colour_at(32, 44) == RED


PIPS = f"""
    size: 60x60mm
    fields: {{cost: value}}
    front:
      pips: {{each: {{field: cost}}, columns: 6, top: 10, height: 10,
             boxes: {{pip: {{shape: ellipse, fill: "#ff0000"}}}}}}
      {NAME}
    """


@pytest.mark.parametrize(("language", "first"), [("en", 0), ("ar", 5)])
def test_a_group_repeats_as_often_as_a_card_says(tmp_path, language, first):
    cards = "[{text: A, cost: 0}, {text: B, cost: 2}, {text: C, cost: 6.0}, D]"
    game = own_game(tmp_path, PIPS, cards, **{"game.yaml": f"language: {language}"})
    with faces_of(game) as faces:
        rows = {f.id: [f.colour_at(5 + 10 * n, 15) == RED for n in range(6)] for f in faces}
    assert {name: sum(row) for name, row in rows.items()} == {"a": 0, "b": 2, "c": 6, "d": 0}
    assert rows["b"][first]


@pytest.mark.parametrize("cost", ["X", "-1", "2.5", "99999999999"])
def test_a_number_that_cannot_be_counted_to_is_its_cards_error(tmp_path, cost):
    cards = f"[{{text: A, cost: 1}}, {{text: B, cost: {cost}}}]"
    (found,) = problems(own_game(tmp_path, PIPS, cards))
    assert (found.code, found.piece, found.box) == ("bad-value", "spells/b", "pips")


def test_a_group_repeats_a_fixed_number_of_times(tmp_path):
    layout = "front: {row: {each: 4, columns: 4, boxes: {n: {text: {field: item}}}}}"
    with faces_of(own_game(tmp_path, layout, "[{id: a}]")) as (face,):
        assert face.text.replace(" ", "") == "1234"


@pytest.mark.parametrize(
    ("condition", "shown"),
    [
        ("when: {field: level, is: [Two, 3]}", "bc"),
        ("unless: {field: level, is: [Two, 3]}", "ade"),
        ("when: {field: level, at_least: 3}", "cd"),
        ("when: {field: level, more_than: 3}", "d"),
        ("when: {field: level, at_most: 3}", "ac"),
        ("when: {field: level, more_than: -2, less_than: 3}", "a"),
        ("when: [level, {field: tags, is: [x, y]}]", "a"),
        ("when: [level, {field: number, more_than: 2}]", "cd"),
    ],
)
def test_conditions(tmp_path, condition, shown):
    boxes = f"{NAME}, s: {{{SPOT}, fill: red, {condition}}}"
    layout = f"size: 40x40mm\nfields: {{level: value}}\nfront: {{{boxes}}}"
    cards = """[{text: A, level: "-1,5", tags: [w, y]}, {text: B, level: two}, {text: C, level: 3},
        {text: D, level: 10}, {text: E, tags: x}]"""
    with faces_of(own_game(tmp_path, layout, cards)) as faces:
        assert "".join(face.id for face in faces if face.colour_at(15, 15) != WHITE) == shown


def test_cards_keep_their_numbers_under_any_filter(tmp_path):
    layout = f'front: {{n: {{text: "{{number}}/{{total}}", top: 5, height: 9}}, {NAME}}}'
    game = own_game(tmp_path, layout, "[{text: A, count: 2}, B, {text: C, tags: late}]")
    with faces_of(game) as faces:
        assert [face.text for face in faces] == ["1/3 A", "1/3 A", "2/3 B", "3/3 C"]
    for only in ({"tag": "late"}, {"card": "c"}):
        with faces_of(game, **only) as (face,):
            assert face.text == "3/3 C"


@pytest.mark.parametrize("name", ["number", "total", "dedication", "photo"])
def test_a_field_of_ones_own_wins(tmp_path, name):
    box = f'n: {{text: "No. {{{name}}}", top: 5, height: 9}}'
    layout, cards = (
        f"fields: {{{name}: value}}\nfront: {{{box}, {NAME}}}",
        f"[{{text: A, {name}: 7}}, B]",
    )
    with faces_of(own_game(tmp_path, layout, cards, **{"game.yaml": "dedication: X"})) as faces:
        assert [face.text for face in faces] == ["No. 7 A", "B"]


def test_the_edition_reaches_a_layout(tmp_path):
    layout = """
        front:
          cover: {picture: {field: cover}, top: 5, width: 20, height: 20}
          words: {text: "{game}: {dedication}", top: 40, height: 10, when: own_title}
        """
    files = {"game.yaml": "title: Ours\ncover: us.png\ndedication: For Oma", "us.png": png(RED)}
    with faces_of(own_game(tmp_path, layout, "[{id: a}]", **files)) as (face,):
        assert (face.text, face.colour_at(32, 15)) == ("Ours: For Oma", RED)


@pytest.mark.parametrize(
    ("boxes", "colour"),
    [
        (f'a: {{{SPOT}, fill: "#ff0000", opacity: 0.5}}', (255, 127, 127)),
        (
            "a: {picture: p.png, start: 5, top: 5, width: 20, height: 20, opacity: 0.25}",
            (191, 191, 255),
        ),
        (f"g: {{opacity: 0.5, boxes: {{a: {{{SPOT}, fill: black, opacity: 0.5}}}}}}", (191,) * 3),
    ],
)
def test_opacity(tmp_path, boxes, colour):
    game = own_game(tmp_path, f"front: {{{boxes}, {NAME}}}", **{"p.png": png(BLUE)})
    with faces_of(game) as (face,):
        assert face.colour_at(15, 15) == approx(colour, abs=2)


@pytest.mark.parametrize("low_ink", [False, True])
def test_an_outline_lies_outside_the_letters(tmp_path, low_ink):
    text = "text: {field: text}, size: 60, weight: 800"
    with faces_of(own_game(tmp_path, f"front: {{t: {{{text}}}}}", "[I]"), low_ink=low_ink) as (
        face,
    ):
        _, _, width, height = face.ink
    layout = f'front: {{t: {{{text}, colour: white, outline: "#0000ff", outline_width: 1}}}}'
    with faces_of(own_game(tmp_path, layout, "[I]"), low_ink=low_ink) as (face,):
        x, y, wider, taller = face.ink
        assert (wider, taller) == approx((width + 2, height + 2), abs=0.4)
        assert [face.colour_at(x + d, y + taller / 2) for d in (0.5, wider / 2)] == [BLUE, WHITE]
        assert face.text == "I"


@pytest.mark.parametrize("file", ["block.svg", "block.png"])
def test_an_icon_in_outlined_text_has_the_outline_too(tmp_path, file):
    layout = f"""
        icons: {{block: {file}}}
        front:
          t: {{text: "{{block}}", rich: true, size: 40, colour: "#ff0000",
              outline: "#0000ff", outline_width: 1}}
        """
    svg = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path d="M0 0H9V9H0Z"/></svg>'
    art = png("#ff0000") if file.endswith("png") else svg
    with faces_of(own_game(tmp_path, layout, "[{id: a}]", **{file: art})) as (face,):
        x, y, width, height = face.ink
        assert (width, height) == approx((14, 14), abs=0.4)
        assert [face.colour_at(x + d, y + 7) for d in (0.5, 7, 13.4)] == [BLUE, RED, BLUE]
        assert face.text == "block"


@pytest.mark.parametrize(
    ("align", "language", "left"),
    [("start", "en", 10), ("center", "en", 20), ("end", "en", 30), ("end", "ar", 13.5)],
)
def test_a_counted_row_goes_where_its_group_is_aligned(tmp_path, align, language, left):
    layout = f"""
        fields: {{cost: value}}
        front:
          pips: {{each: {{field: cost}}, columns: 4, start: 10, width: 40, height: 5,
                 align: {align}, boxes: {{pip: {{shape: rectangle, fill: red}}}}}}
        """
    files = {"game.yaml": f"language: {language}\n"}
    with faces_of(own_game(tmp_path, layout, "[{id: a, cost: 2}]", **files)) as (face,):
        assert face.ink[::2] == approx((left, 20), abs=0.3)


@pytest.mark.parametrize(("heading", "field"), [("name", "text"), ("Art", "picture")])
def test_a_heading_that_is_used_as_a_field_is_told_its_field(tmp_path, heading, field):
    (found,) = problems(own_game(tmp_path, f"front: {{a: {{{field}: {{field: {heading}}}}}}}"))
    assert (found.code, f'is the field "{field}"' in found.hint) == ("unknown-field", True)


def test_passages_share_a_box_and_shrink_together(tmp_path):
    layout = """
        fields: {rules: rich, flavour: text}
        front:
          body:
            text: [{field: rules}, {field: flavour, size: 10}]
            height: 22
            size: 20
            min_size: 6
        """
    cards = f"""[{{id: a, rules: "**X**", flavour: "*y*"}},
        {{id: b, rules: X, flavour: {"y " * 110}}},
        {{id: c, flavour: y}}]"""
    with faces_of(own_game(tmp_path, layout, cards)) as faces:
        assert (faces[0].text, faces[2].text) == ("X *y*", "y")
        short, long = ({c.text: c.size for c in face.chars} for face in faces[:2])
    assert (short["X"], short["y"]) == (20, 10)
    assert long["X"] < 20
    assert long["y"] < 10


def test_only_a_rich_box_reads_its_own_words_as_markup(tmp_path):
    layout = """
        fields: {cost: value}
        icons: {coin: coin.png}
        front:
          a: {text: "**Pay** {cost} {coin}", rich: true, top: 5, height: 10}
          b: {text: "**Pay**", top: 40, height: 10}
        """
    game = own_game(tmp_path, layout, '[{id: a, cost: "*2*"}]', **{"coin.png": png(RED)})
    with faces_of(game) as (face,):
        assert face.text.startswith("Pay *2*")
        assert face.text.endswith(" **Pay**")
        assert "{" not in face.text


@pytest.mark.parametrize(
    ("order", "seen"),
    [("", "c"), ("behind: all", "b"), ("behind: b", "b"), ("above: a", "b"), ("above: all", "c")],
)
def test_a_restyle_can_put_a_box_among_the_others(tmp_path, order, seen):
    fills = {"a": "#008000", "b": "#ff0000"}
    base = ", ".join(f'{name}: {{{SPOT}, fill: "{fill}"}}' for name, fill in fills.items())
    layout = f'extends: base\nfront: {{c: {{{SPOT}, width: 20, fill: "#0000ff", {order}}}}}'
    layout = layout.replace("width: 10, ", "")
    game = own_game(tmp_path, layout, **{"layouts/base.yaml": f"front: {{{base}, {NAME}}}"})
    with faces_of(game) as (face,):
        assert (face.colour_at(15, 15), face.colour_at(25, 15)) == (
            {"b": RED, "c": BLUE}[seen],
            BLUE,
        )


def test_behind_must_name_a_box_of_the_same_group(tmp_path):
    (found,) = problems(own_game(tmp_path, f"front: {{{NAME}, s: {{{SPOT}, behind: nane}}}}"))
    assert (found.code, found.box, found.hint) == ("unknown-box", "s", 'did you mean "name"?')


@pytest.mark.parametrize(("solid", "lightest"), [("true", True), ("false", False)])
def test_in_low_ink_text_keeps_its_colour_on_a_solid_fill(tmp_path, solid, lightest):
    layout = f"""
        front:
          ground: {{shape: rectangle, fill: navy, solid: {solid}}}
          words: {{text: {{field: text}}, colour: white, size: 200}}
        """
    with faces_of(own_game(tmp_path, layout, "[I]"), low_ink=True) as (face,):
        left, top, right, bottom = face.text_edges
        assert (face.colour_at((left + right) / 2, (top + bottom) / 2) == WHITE) is lightest


def test_the_corners_of_a_narrow_photo_are_rounded(tmp_path):
    layout = "size: 60x60mm\nfront: {p: {picture: p.png, width: 50, height: 50, radius: 5}}"
    game = own_game(tmp_path, layout, "[{id: a}]", **{"p.png": png(RED, (400, 1000))})
    with faces_of(game) as (face,):
        assert [face.colour_at(*at) for at in ((20.6, 5.6), (20.6, 30), (30, 5.6))] == [
            WHITE,
            RED,
            RED,
        ]


@pytest.mark.parametrize(("text", "is_second"), [("Two", True), ("One", False), ("Other", False)])
def test_a_sample_has_the_number_of_the_card_with_its_text(tmp_path, text, is_second):
    layout = """
    front:
      ground: {shape: rectangle, fill: "#ff0000", when: {field: number, is: 2}}
      name: {text: {field: text}}
    """
    rules = f"""
    samples: {{card: {{kind: spells, text: {text}}}}}
    blocks: {{view: {{size: 80x40mm, figure: {{card: {{sample: card}}}}}}}}
    """
    files = {"game.yaml": "rulebook: rules.yaml", "rules.yaml": rules}
    game = own_game(tmp_path, layout, "[One, Two]", **files)
    with open_pdf(rankprint.build(game, output=tmp_path).files[0].path) as pdf:
        colours = {colour for _, colour in pdf.render(1, 50).getcolors(1 << 20)}
    assert (RED in colours) == is_second
