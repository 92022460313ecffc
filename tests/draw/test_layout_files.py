"""What a layout file promises, as seen in the PDF."""

import io

import pytest
import zxingcpp
from pytest import approx

from tests.draw.game_support import (
    BLUE,
    GREEN,
    RED,
    WHITE,
    faces_of,
    own_game,
    png,
    problems,
    write,
)
from tests.text.support import build_font

TEXT = "text: {field: text}"
PLAIN = f"front:\n  words: {{{TEXT}}}\n"


def restyled(tmp_path, cards, **layouts):
    files = {f"layouts/{kind}.yaml": text for kind, text in layouts.items()}
    return write(tmp_path / "game", {"game.yaml": "title: Trial", "decks/d.yaml": cards, **files})


def test_a_restyle_changes_one_setting_and_keeps_the_rest(tmp_path):
    layout = "front: {text: {size: 9, colour: '#0000ff'}}"
    with faces_of(restyled(tmp_path, "questions: [Who]", questions=layout)) as (face,):
        assert sorted(face.text.split()) == ["?", "Who"]
        assert {char.size for char in face.chars if char.text != "?"} == {9}
        assert BLUE in face.colours


@pytest.mark.parametrize("text", ["{size: 9}", "{SIZE: 9}"])
def test_none_removes_a_box_and_only_that_box(tmp_path, text):
    layout = f"front: {{text: {text}, note: none}}"
    cards = "questions: [{text: Who, note: Gone}]"
    with faces_of(restyled(tmp_path, cards, questions=layout)) as (face,):
        assert sorted(face.text.split()) == ["?", "Who"]


def test_extends_starts_from_another_kind_and_none_from_nothing(tmp_path):
    game = restyled(
        tmp_path,
        "dares: [Hop]\nquestions: [Who]",
        dares="extends: themes\nback: {label: {text: Dare}}",
        questions=f"extends: none\n{PLAIN}",
    )
    with faces_of(game, backs="duplex") as faces:
        dare, question = (
            [face for face in faces if face.kind == k] for k in ("dares", "questions")
        )
        assert [face.text for face in (*dare, question[0])] == ["Hop", "Dare Trial", "Who"]
        assert sorted(dare[0].size) == approx([44.45, 63.5], abs=0.01)


def test_the_style_recolours_inherited_layouts_whatever_the_order_of_its_names(tmp_path):
    style = "colours: {coral: mine, mine: sea, sea: '#00f'}"
    with faces_of(restyled(tmp_path, "questions: [Who]", style=style)) as (face,):
        assert BLUE in face.colours
        assert (0xE8, 0x55, 0x3E) not in face.colours


@pytest.mark.parametrize(
    ("place", "expected"),
    [
        ("start: 5, top: 7, width: 20, height: 30", (5, 7, 20, 30)),
        ("end: 5, bottom: 7, width: 20, height: 30", (35, 53, 20, 30)),
        ("width: 20mm, height: 30", (20, 30, 20, 30)),
        ("inset: 10, top: 20", (10, 20, 40, 60)),
        ("start: 50%, end: 10%, top: 10%, height: 50%", (30, 9, 24, 45)),
        ("width: 20, height: 40, turn: 90", (10, 35, 40, 20)),
    ],
)
def test_a_box_lies_where_it_is_put(tmp_path, place, expected):
    layout = f"size: 60x90mm\nfront: {{block: {{shape: rectangle, fill: black, {place}}}}}"
    with faces_of(own_game(tmp_path, layout, "[{id: a}]")) as (face,):
        assert face.size == approx((60, 90))
        assert face.ink == approx(expected, abs=0.4)


def test_shapes_take_a_path_a_tint_and_a_line(tmp_path):
    layout = """
        size: 60x90mm
        shapes: {Wedge: M0 0H100L0 100Z}
        front:
          wedge: {shape: Wedge, inset: 10, fill: "#f00", tint: 0.2, stroke: "#00f", stroke_width: 2}
    """
    with faces_of(own_game(tmp_path, layout, "[{id: a}]")) as (face,):
        spots = [face.colour_at(*spot) for spot in ((15, 15), (45, 75), (10, 40))]
        assert spots == [(255, 204, 204), WHITE, BLUE]


@pytest.mark.parametrize(
    ("setting", "edge", "expected"),
    [
        ("align: start", 0, 10),
        ("align: end", 2, 50),
        ("valign: top", 1, 10),
        ("valign: bottom", 3, 80),
    ],
)
def test_text_aligns_in_its_box(tmp_path, setting, edge, expected):
    layout = f"size: 60x90mm\nfront: {{words: {{{TEXT}, inset: 10, {setting}}}}}"
    with faces_of(own_game(tmp_path, layout)) as (face,):
        assert face.text_edges[edge] == approx(expected, abs=1.5)


def test_fonts_come_from_the_game_and_groups_hand_them_down(tmp_path):
    font = io.BytesIO()
    build_font("abc ").save(font)
    layout = """
        front:
          group:
            font: Table Hand
            boxes: {own: {text: {field: text}, top: 5, height: 20}}
          bold: {text: Bold, top: 30, height: 20, font: Rubik, weight: 800}
    """
    with faces_of(own_game(tmp_path, layout, "[cab]", **{"fonts/h.ttf": font.getvalue()})) as faces:
        assert faces[0].text == "cab Bold"
        assert {"TableHand-400", "Rubik-800"} <= faces[0].fonts_on_page


@pytest.mark.parametrize(
    ("fit", "expected"), [("contain", (10, 35, 40, 20)), ("cover", (10, 10, 40, 70))]
)
def test_a_picture_is_fitted_or_cropped(tmp_path, fit, expected):
    layout = (
        f"size: 60x90mm\nfront: {{art: {{picture: {{field: picture}}, inset: 10, fit: {fit}}}}}"
    )
    wide = {"pictures/wide.png": png(RED, (1200, 600))}
    with faces_of(own_game(tmp_path, layout, "[{picture: wide.png}]", **wide)) as (face,):
        assert face.ink == approx(expected, abs=0.4)


def test_pictures_come_from_the_layout_and_from_own_fields(tmp_path):
    layout = """
        fields: {icon: picture}
        front:
          fixed: {picture: logo.png, top: 5, height: 20}
          own: {picture: {field: icon}, bottom: 5, height: 20}
    """
    files = {"pictures/logo.png": png(RED), "decks/icon.png": png(BLUE)}
    with faces_of(own_game(tmp_path, layout, "[{id: a, icon: icon.png}]", **files)) as (face,):
        assert (face.colour_at(31, 15), face.colour_at(31, 74)) == (RED, BLUE)


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        ("{field: link}", "https://example.org/a"),
        ('"https://example.org/{id}"', "https://example.org/owl"),
    ],
)
def test_a_qr_box_scans(tmp_path, content, expected):
    layout = f"fields: {{link: value}}\nfront: {{code: {{qr: {content}, width: 45, height: 45}}}}"
    cards = '[{id: owl, link: "https://example.org/a"}]' if "link" in content else "[{id: owl}]"
    with faces_of(own_game(tmp_path, layout, cards)) as (face,):
        assert [code.text for code in zxingcpp.read_barcodes(face.image())] == [expected]


def test_settings_and_words_come_from_fields(tmp_path):
    layout = """
        size: 60x90mm
        fields: {shade: value, power: value}
        front:
          a: {shape: rectangle, start: 0, bottom: 80, width: {field: power}, fill: {field: shade}}
          label: {text: "Power {power}", top: 20, height: 10}
          sum: {text: "+{power}", translate: false, top: 40, height: 10}
    """
    cards = '[{id: a, shade: "#f00", power: 10}, {id: b, shade: "#008000", power: 40}]'
    with faces_of(own_game(tmp_path, layout, cards)) as (weak, strong):
        assert (weak.text, strong.text) == ("Power 10 +10", "Power 40 +40")
        assert [weak.colour_at(x, 7) for x in (5, 30)] == [RED, WHITE]
        assert [strong.colour_at(x, 7) for x in (10, 30)] == [GREEN, GREEN]


@pytest.mark.parametrize(
    ("card", "expected"),
    [
        ("id: a", "Common"),
        ("id: a, rare: yes", "Rare"),
        ("id: a, rare: No", "Common"),
        ("id: a, rare: FALSCH", "Common"),
        ("id: a, rare: 0", "Rare"),
        ("id: a, rare: Gold", "Rare Golden"),
        ("id: a, tags: [big, kids]", "Common Kids"),
        ("id: a, note: No", "Common Noted"),
    ],
)
def test_fields_show_and_hide_boxes(tmp_path, card, expected):
    layout = """
        fields: {rare: value}
        front:
          a: {text: Rare, when: rare, top: 5, height: 10}
          b: {text: Common, unless: rare, top: 15, height: 10}
          c: {text: Golden, when: {field: rare, is: gold}, top: 25, height: 10}
          d: {text: Kids, when: {field: tags, is: kids}, top: 35, height: 10}
          e: {text: Noted, when: note, top: 45, height: 10}
    """
    with faces_of(own_game(tmp_path, layout, f"[{{{card}}}]")) as (face,):
        assert face.text == expected


def test_with_and_without_swap_settings(tmp_path):
    layout = (
        f"front: {{a: {{{TEXT}, with: {{note: {{size: 9}}}}, without: {{note: {{size: 20}}}}}}}}"
    )
    with faces_of(own_game(tmp_path, layout, "[A, {text: B, note: x}]")) as faces:
        assert [face.chars[0].size for face in faces] == [20, 9]


def test_each_fills_a_grid(tmp_path):
    layout = """
        size: 60x90mm
        front:
          grid:
            inset: 10
            columns: 2
            gap: 4
            each: ["#f00", "#00f", "#008000"]
            boxes: {cell: {shape: rectangle, fill: {field: item}}}
    """
    with faces_of(own_game(tmp_path, layout, "[{id: a}]")) as (face,):
        spots = (15, 15), (45, 15), (15, 75), (45, 75), (30, 15)
        assert [face.colour_at(*spot) for spot in spots] == [RED, BLUE, GREEN, WHITE, WHITE]


def test_braces_in_cards_and_titles_stay_text(tmp_path):
    layout = f"front: {{a: {{{TEXT}, top: 0, height: 30}}, b: {{text: {{field: game}}, top: 30}}}}"
    game = own_game(tmp_path, layout, '["A {id}"]', **{"game.yaml": 'title: "B {id}"'})
    with faces_of(game) as (face,):
        assert face.text == "A {id} B {id}"


def test_a_back_can_show_the_cards_own_fields(tmp_path):
    layout = f"fields: {{answer: text}}\n{PLAIN}back: {{a: {{text: {{field: answer}}}}}}"
    cards = "[{text: One, answer: Un}, {text: Two, answer: Deux}]"
    with faces_of(own_game(tmp_path, layout, cards), backs="duplex") as faces:
        assert [face.text for face in faces] == ["One", "Un", "Two", "Deux"]


def test_a_round_piece_is_round_and_keeps_its_text_inside_the_circle(tmp_path):
    layout = f"""
        size: 40x40mm
        round: true
        front:
          ground: {{shape: rectangle, fill: "#f00"}}
          words: {{{TEXT}, size: 60, align: start, valign: top}}
    """
    with faces_of(own_game(tmp_path, layout, "[HH HH]")) as (face,):
        assert (face.colour_at(1.5, 1.5), face.colour_at(20, 1.5)) == (WHITE, RED)
        left, top, _, _ = face.text_edges
        assert (20 - left) ** 2 + (20 - top) ** 2 <= 17**2


def test_text_keeps_to_the_safe_area_and_art_to_the_piece(tmp_path):
    layout = f"""
        size: 60x90mm
        front:
          spill: {{shape: ellipse, start: -20, top: 40, width: 40, height: 40, fill: "#f00"}}
          words: {{{TEXT}, align: start, valign: top}}
    """
    with faces_of(own_game(tmp_path, layout)) as (face,):
        assert min(face.text_edges) >= 3
        assert (face.colour_at(2, 60), face.colour_at(-2, 60)) == (RED, WHITE)


@pytest.mark.parametrize("box", ['shape: rectangle, fill: "#f00"', "picture: a.png, fit: cover"])
def test_a_background_runs_into_the_bleed(tmp_path, box):
    game = own_game(
        tmp_path, f"front: {{ground: {{{box}}}}}", "[{id: a}]", **{"a.png": png(RED, (900, 1200))}
    )
    with faces_of(game, bleed=3) as (face,):
        assert (face.colour_at(-2, -2), face.colour_at(-4, -4)) == (RED, WHITE)


def test_card_size_scales_cards_and_leaves_other_pieces(tmp_path):
    block = "{shape: rectangle, start: 10, width: 20, fill: red}"
    box = f"front: {{block: {block}, words: {{{TEXT}, size: 20}}}}"
    game = own_game(
        tmp_path,
        f"size: 60x90mm\ncard: true\n{box}",
        "[A]\nboards: [B]",
        **{"layouts/boards.yaml": f"size: 60x90mm\n{box}"},
    )
    with faces_of(game, card_size="30x45mm") as faces:
        card, board = sorted(faces, key=lambda face: face.text)
        assert (card.size, board.size) == (approx((30, 45)), approx((60, 90)))
        assert (card.chars[0].size, board.chars[0].size) == (10, 20)
        assert card.ink[0] == approx(5, abs=0.4)


def test_low_ink_drops_fills_but_not_solid_ones_and_darkens_light_text(tmp_path):
    layout = f"""
        front:
          ground: {{shape: rectangle, fill: "#00f"}}
          dot: {{shape: ellipse, top: 5, width: 9, height: 9, fill: "#f00", solid: true}}
          words: {{{TEXT}, size: 40, weight: 900, colour: white}}
    """
    with faces_of(own_game(tmp_path, layout), low_ink=True) as (face,):
        assert (face.colour_at(10, 75), face.colour_at(31.7, 9.5)) == (WHITE, RED)
        assert (0x22, 0x22, 0x3B) in face.colours


def test_proof_shows_the_cut_the_safe_area_and_box_names(tmp_path):
    layout = f"front: {{motto: {{{TEXT}, inset: 10}}, hidden: {{text: X, when: note}}}}"
    with faces_of(own_game(tmp_path, layout), proof=True) as (face,):
        assert sorted(face.text.split()) == ["Hello", "motto"]
        red, green, _ = face.colour_at(0, 40)
        assert red > green + 80
        assert any(
            blue > red + 80 for red, _, blue in (face.colour_at(3, y) for y in range(40, 44))
        )


@pytest.mark.parametrize(("language", "red_x", "blue_x"), [("en", 10, 10), ("he", 50, 10)])
def test_a_right_to_left_game_is_mirrored(tmp_path, language, red_x, blue_x):
    layout = """
        size: 60x90mm
        front:
          a: {shape: rectangle, start: 5, width: 10, top: 5, height: 10, fill: "#f00"}
          kept:
            mirror: false
            boxes: {b: {shape: rectangle, start: 5, width: 10, top: 25, height: 10, fill: "#00f"}}
    """
    game = own_game(tmp_path, layout, "[{id: a}]", **{"game.yaml": f"language: {language}"})
    with faces_of(game) as (face,):
        assert (face.colour_at(red_x, 10), face.colour_at(60 - red_x, 10)) == (RED, WHITE)
        assert (face.colour_at(blue_x, 30), face.colour_at(60 - blue_x, 30)) == (BLUE, WHITE)


def test_a_setting_with_no_effect_is_a_warning(tmp_path):
    (found,) = problems(own_game(tmp_path, f"front:\n  a:\n    {TEXT}\n    fill: red\n"))
    assert (found.severity, found.code, found.line) == ("warning", "unused-setting", 4)
    assert "shape" in found.hint
