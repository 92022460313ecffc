"""The judge warns of what a reader could not see, and of nothing else."""

import io

import pytest
from PIL import Image

from tests.draw.game_support import RED, faces_of, own_game, png, problems, write

TEXT = "text: {field: text}"
WORDS = f"words: {{{TEXT}, size: 20}}"
ART = "art: {picture: {field: picture}, width: 30, height: 30"
CARD = "[{text: Hello world, note: Second line, picture: 🔥}]"


def image(fill, middle):
    picture, stream = Image.new("RGBA", (600, 840), fill), io.BytesIO()
    picture.paste(middle, (40, 200, 560, 640))
    picture.save(stream, "PNG")
    return stream.getvalue()


FILES = {
    "icon.svg": '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">'
    '<path fill="#fff" d="M4 0L9 9H0z"/></svg>',
    "icon.png": image((0, 0, 0, 0), (255, 255, 255, 255)),
    "window.png": image((10, 10, 40, 255), (0, 0, 0, 0)),
    "panel.png": image((10, 10, 40, 255), (250, 245, 230, 255)),
    "red.png": png(RED),
}


def hidden(tmp_path, boxes, cards=CARD, top="", **options):
    game = own_game(tmp_path, f"{top}\nfront: {{{boxes}}}", cards, **FILES)
    found = problems(game, **options)
    assert {each.severity for each in found} <= {"warning"}, found
    return [each for each in found if each.code == "hidden-content"]


@pytest.mark.parametrize(
    ("boxes", "cause"),
    [
        (f"{WORDS}, x: {{shape: rectangle, fill: ivory}}", "covers"),
        (f"{WORDS}, x: {{shape: ellipse, fill: gold, width: 8, height: 8}}", "covers the text"),
        (f"{WORDS}, x: {{shape: rectangle, fill: gold, width: 5, turn: 30}}", "covers the text"),
        (f"{WORDS}, x: {{picture: red.png}}", "covers"),
        (f"{WORDS}, x: {{picture: 🍎, width: 20, height: 20}}", "covers the text"),
        (
            f"{WORDS}, x: {{shape: line, height: 0, stroke: gold, stroke_width: 6}}",
            "covers the text",
        ),
        (
            f"{ART}}}, x: {{shape: rectangle, fill: gold, width: 40, height: 22}}",
            "covers the picture",
        ),
        (
            "q: {qr: hi, width: 30}, x: {shape: ellipse, fill: red, width: 12, height: 12}",
            "QR code",
        ),
        (f"{WORDS}, x: {{text: {{field: note}}, size: 20}}", "over each other"),
        (f"{WORDS}, x: {{text: Sideways, turn: 90, size: 20}}", "over each other"),
        ("x: {picture: {field: picture}, top: 200, height: 20}", "off the piece"),
        ("x: {picture: {field: picture}, start: -14, width: 20}", "off the piece"),
        ("x: {picture: red.png, start: 70, width: 20, fit: cover}", "off the piece"),
        (f"x: {{{TEXT}, colour: white}}", "white paper"),
        (f"x: {{{TEXT}, colour: '#ffff00'}}", "white paper"),
        (f"x: {{{TEXT}, opacity: 0.05}}", "white paper"),
        (f"g: {{shape: rectangle, fill: navy}}, x: {{{TEXT}}}", '#000080 of "g"'),
        (f"g: {{shape: rectangle, fill: navy, end: 50%}}, x: {{{TEXT}, colour: white}}", "paper"),
        (f"g: {{picture: panel.png, fit: cover}}, x: {{{TEXT}, colour: white}}", 'of "g"'),
        ("x: {picture: icon.svg}", "white paper"),
        ("x: {picture: icon.png}", "white paper"),
    ],
)
def test_what_cannot_be_seen_is_reported_once_at_its_box(tmp_path, boxes, cause):
    (found,) = hidden(tmp_path, boxes)
    assert cause in found.message
    assert (found.box, found.piece) == ("x", "spells")
    assert found.file.endswith("spells.yaml")


@pytest.mark.parametrize(
    "boxes",
    [
        f"g: {{shape: rectangle, fill: navy}}, x: {{{TEXT}, colour: white}}",
        f"g: {{shape: ellipse, stroke: navy, stroke_width: 30, width: 25, height: 25}},"
        f" x: {{{TEXT}, colour: white}}",
        f"g: {{picture: panel.png, fit: cover}}, {WORDS}",
        f"{WORDS}, g: {{picture: window.png, fit: cover}}",
        f"{WORDS}, g: {{shape: rectangle, fill: gold, opacity: 0.3}}",
        f"{WORDS}, g: {{shape: rectangle, inset: 2, stroke: gold, stroke_width: 2}}",
        f"{WORDS}, g: {{shape: line, height: 0}}",
        f"{WORDS}, n: {{text: {{field: note}}, valign: bottom}}",
        f"x: {{{TEXT}, colour: white, outline: black}}",
        f"x: {{{TEXT}, colour: gold}}",
        f"s: {{{TEXT}, top: 0.8, start: 0.8}}, x: {{{TEXT}, colour: white}}",
        f"mark: {{text: A, size: 150, colour: '#f0f0f0'}}, {WORDS}",
        "g: {shape: rectangle, fill: navy}, x: {picture: icon.svg}",
        "g: {picture: red.png, fit: cover}, x: {shape: rectangle, inset: 3, fill: white}",
        "x: {picture: 🍎, start: -15, width: 30}",
        f"{ART}}}, cost: {{text: '3', size: 20}}",
    ],
)
def test_a_good_design_gets_no_warning(tmp_path, boxes):
    assert hidden(tmp_path, boxes) == []


@pytest.mark.parametrize("text", ["Goblin", "Dragon", "Imp", "Slime"])
def test_a_single_digit_on_a_name_is_reported(tmp_path, text):
    boxes = f"name: {{{TEXT}, size: 19, weight: 800}}, cost: {{text: '2', size: 12}}"
    (found,) = hidden(tmp_path, boxes, f"[{text}]")
    assert "over each other" in found.message


def test_only_the_cards_that_run_under_a_box_are_reported(tmp_path):
    boxes = f"{WORDS}, gem: {{shape: rectangle, fill: gold, start: 0, width: 18, height: 12}}"
    cards = "".join(f"\n- N{number}" for number in range(60)) + "\n- Mammoth Museum\n- Z"
    (found,) = hidden(tmp_path, boxes, cards)
    assert (found.piece, found.line) == ("spells/mammoth-museum", 62)


def test_a_colour_from_a_card_is_blamed_on_that_card(tmp_path):
    boxes = f"g: {{shape: rectangle, fill: {{field: hue}}}}, {WORDS}"
    cards = "[{text: A, hue: gold}, {text: B, hue: black}]"
    (found,) = hidden(tmp_path, boxes, cards, "fields: {hue: value}")
    assert found.piece == "spells/b"


def test_a_white_icon_is_blamed_on_its_card(tmp_path):
    cards = "\n- {id: a, picture: 🔥}\n- {id: b, picture: icon.svg}\n- {id: c, picture: red.png}"
    (found,) = hidden(tmp_path, ART + "}", cards)
    assert (found.piece, found.line) == ("spells/b", 3)


def test_a_corner_of_the_box_is_off_a_hexagon(tmp_path):
    boxes = "x: {picture: {field: picture}, start: 0, top: 0, width: 8, height: 8}"
    assert hidden(tmp_path, boxes) == []
    assert len(hidden(tmp_path, boxes, top="size: 60x52mm\ncut: hexagon")) == 1


def test_both_ways_out_in_the_hint_work_when_pasted(tmp_path):
    files = {"game.yaml": "title: T\n", "decks/q.yaml": "questions: [Who]"}
    restyle = "front:\n  ground:\n    shape: rectangle\n    fill: ivory\n"
    game = write(tmp_path / "game", {**files, "layouts/questions.yaml": restyle})
    (found,) = problems(game)
    write(game, {"game.yaml": found.hint.partition("game.yaml: ")[2]})
    assert problems(game) == ()
    write(game, {**files, "layouts/questions.yaml": restyle + "    " + found.hint.split('"')[1]})
    with faces_of(game) as (face,):
        assert face.colour_at(2, 2) == (255, 255, 240)
        assert (34, 34, 59) in face.colours


@pytest.mark.slow
@pytest.mark.parametrize("options", [{}, {"low_ink": True}, {"bleed": 3, "card_size": "tarot"}])
@pytest.mark.parametrize("game", ["ranking", "rankster"])
def test_the_shipped_games_hide_nothing(game, options):
    assert [
        d for d in problems(game, backs="duplex", **options) if d.code == "hidden-content"
    ] == []
