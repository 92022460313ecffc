"""Rich, justified and stacked text, as measured on the pages of built games."""

import json
import subprocess
import sys

import pytest
from PIL import ImageChops

import rankprint
from rankprint.model.markup import Stretch, escaped, marked_up
from rankprint.text.rich_text import RichText, read_rich_text
from tests.pdf_tools import MM, crop, ink, ink_box, open_pdf
from tests.text.support import build_font, saved
from tests.translation.support import edit, fill, update, write

DPI = 300
SQUARE = (
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path d="M0 0h9v9H0z" {}/>{}</svg>'
)
LAYOUT = """\
size: poker
fields: {{rules: rich, flavour: text}}
icons: {{coin: coin.svg, gem: gem.svg, sword: ⚔️}}
keywords: [Flying, 飛行, الطيران]
front:
  rules: {{text: {text}, start: 6, end: 6, top: 10, height: {height}, valign: top, {settings}}}
"""
RED = (255, 0, 0)


class Card:
    """The front of a printed card."""

    def __init__(self, pdf, pages, piece):
        left, top = piece.box_mm[:2]
        self.image = crop(pages[piece.page - 1], piece.box_mm, DPI)
        self.text = pdf.text(piece.page, piece.box_mm)
        self.chars = [
            char._replace(box=(char.box[0] - left, char.box[1] - top, *char.box[2:]))
            for char in pdf.chars(piece.page, piece.box_mm)
        ]

    def box_of(self, colour):
        """Returns the box round all that has just this colour."""
        flat = self.image.copy()
        flat.paste(colour, (0, 0, *flat.size))
        distance = ImageChops.difference(self.image, flat).convert("L")
        return ink_box(distance.point(lambda value: 255 * (value > 3)), DPI)

    def char(self, text):
        return next(char for char in self.chars if char.text == text)

    def lines(self):
        """Returns the box of each line's ink."""
        grey = self.image.convert("L")
        rows = [
            grey.crop((0, y, grey.width, y + 1)).getextrema()[0] < 200 for y in range(grey.height)
        ]
        edges = [y for y in range(1, len(rows)) if rows[y] != rows[y - 1]]
        bands = zip(edges[::2], edges[1::2], strict=True)
        return [ink_box(self.image.crop((0, a, grey.width, b)), DPI) for a, b in bands]


def game_of(folder, cards, settings="size: 14", language="en", text="{field: rules}", height=60):
    cards = [{"rules": card} if isinstance(card, str) else card for card in cards]
    deck = [{"id": f"c{n}", "text": str(n), **card} for n, card in enumerate(cards)]
    second = '<path d="M3 3h3v3H3z" fill="#0000ff"/>'
    return write(
        folder,
        {
            "game.yaml": f"language: {language}\n",
            "decks/spells.yaml": "spells:\n"
            + "".join(f"  - {json.dumps(c, ensure_ascii=False)}\n" for c in deck),
            "layouts/spells.yaml": LAYOUT.format(text=text, settings=settings, height=height),
            "pictures/coin.svg": SQUARE.format('fill="#00aa00"', ""),
            "pictures/gem.svg": SQUARE.format('fill="#ff0000"', second),
        },
    )


@pytest.fixture
def printed(tmp_path):
    def build(*cards, **options):
        game = game_of(tmp_path / "game", cards, **options)
        (file,) = rankprint.build(game, output=tmp_path / "out.pdf", cut_marks="none").files
        with open_pdf(file.path) as pdf:
            pages = [pdf.render(page + 1, DPI) for page in range(len(pdf))]
            return [Card(pdf, pages, piece) for piece in file.pieces]

    return build


def problems(game, **options):
    found = rankprint.check(game, **options).diagnostics
    return [(d.severity, d.code, d.line) for d in found if d.code != "unused-field"]


@pytest.mark.parametrize(
    ("language", "words"), [("en", "Gain"), ("ja", "「速攻」"), ("ar", "اكسب")]
)
def test_bold_has_more_ink_and_its_marks_do_not_print(printed, language, words):
    plain, bold = printed(f"x{words}x", f"x**{words}**x", language=language)
    assert ink(bold.image) > 1.15 * ink(plain.image)
    assert sorted(bold.text) == sorted(plain.text)


@pytest.mark.parametrize(
    ("language", "keyword", "sentence"),
    [
        ("en", "Flying", "Has {}."),
        ("ja", "飛行", "これは{}を持つ。"),
        ("ar", "الطيران", "له {} دائما"),
        ("ar", "الطيران", "له القوة و{} دائما"),
    ],
)
def test_a_keyword_is_bold_unasked(printed, language, keyword, sentence):
    marked = sentence.format(f"**{keyword}**")
    unasked, asked = printed(sentence.format(keyword), marked, language=language)
    assert ink(unasked.image) == pytest.approx(ink(asked.image), rel=0.02)


@pytest.mark.parametrize(
    ("keyword", "text"), [("صف", "وصف"), ("سرعة", "بسرعة"), ("ردية", "زوردية")]
)
def test_a_keyword_is_not_found_in_the_end_of_another_arabic_word(keyword, text):
    assert RichText(text).with_keywords([keyword]).looks == ()


def test_a_keyword_is_a_whole_word(printed):
    longer, in_two = printed("Flyingfish", "Fly<b></b>ing<b>fish</b>")
    assert ink(longer.image) < ink(in_two.image) < 1.25 * ink(longer.image)


def test_italic_leans_and_struck_has_a_line_through_just_its_words(printed):
    plain, italic, struck = printed("I I I I", "*I* I I I", "I ~~I I~~ I", settings="size: 40")
    assert italic.chars[0].box[2] > 1.5 * plain.chars[0].box[2]
    line = ImageChops.invert(ImageChops.subtract(plain.image, struck.image, offset=0))
    x, y, width, height = ink_box(line, DPI, threshold=200)
    first, second, third, fourth = (char.box for char in plain.chars)
    assert first[0] + first[2] < x < second[0]
    assert third[0] + third[2] < x + width < fourth[0]
    assert first[1] + 0.4 * first[3] < y < y + height < first[1] + 0.7 * first[3]


def test_arabic_letters_stay_joined_where_bold_starts(printed):
    whole, marked = printed("ببببب", "بب**ببب**", language="ar", settings="size: 30")
    assert ink_box(marked.image, DPI)[2] == pytest.approx(ink_box(whole.image, DPI)[2], rel=0.15)


def test_line_breaks_escapes_and_what_is_no_markup(printed):
    broken, signs = printed("one\\ntwo<br>one\ntwo", r"\*a\* \{coin} 2 * 3 _b_ # &amp; [c](d)")
    assert len(broken.lines()) == 4
    assert signs.text == "*a* {coin} 2 * 3 _b_ # &amp; [c](d)"


def test_a_field_that_does_not_ask_has_no_markup(printed):
    (card,) = printed({"flavour": "**a** {coin} Flying"}, text="{field: flavour}")
    assert card.text == "**a** {coin} Flying"


@pytest.mark.parametrize("size", [10, 30])
def test_an_icon_scales_with_the_type_and_sits_on_the_baseline(printed, size):
    (card,) = printed("H {gem} H", settings=f"size: {size}")
    (x, y, width, height), (before, after) = (
        card.box_of(RED),
        (card.chars[0].box, card.chars[-1].box),
    )
    assert (width, height) == pytest.approx((0.85 * size / MM,) * 2, abs=0.15)
    assert y + height == pytest.approx(before[1] + before[3], abs=0.15)
    assert before[0] + before[2] < x < x + width < after[0]
    assert card.text == "H gem H"


def test_only_an_icon_of_one_colour_takes_the_colour_of_the_text(printed):
    coin, gem, sword = printed("{coin}", "{gem}", "{sword}", settings='size: 30, colour: "#800080"')
    assert coin.box_of((128, 0, 128))[2] > 8
    assert coin.box_of((0, 170, 0)) is gem.box_of((128, 0, 128)) is None
    assert gem.box_of(RED)[2] > 8
    assert gem.box_of((0, 0, 255))[2] > 2
    assert ink_box(sword.image, DPI)[3] == pytest.approx(9, abs=0.3)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("language", "word", "amount"),
    [
        ("en", "i ", "7 {gem}"),
        ("en", "i ", "{gem} 7"),
        ("ja", "あ", "7{gem}"),
        ("ar", "لا ", "7 {gem}"),
    ],
)
def test_an_icon_never_parts_from_its_number(printed, language, word, amount):
    counts = range(4, 13) if language == "ja" else range(10, 28)
    settings = "size: 14, min_size: 14, balance: false"
    cards = printed(
        *(f"{word * n}{amount} {word}" for n in counts), settings=settings, language=language
    )
    for card in cards:
        (x, y, _, height), seven = card.box_of(RED), card.char("7")
        assert y < seven.centre[1] < y + height
        assert (x > seven.centre[0]) == (amount[0] == "7" and language != "ar")
    assert len({round(card.box_of(RED)[1]) for card in cards}) > 1, "no line ever broke"


def test_rules_and_flavour_share_a_box_and_shrink_together(printed):
    parts = "[{field: rules}, {field: flavour, size: 10, italic: true}]"
    short = {"rules": "Rules", "flavour": "Zest"}
    long = {"rules": "Rules", "flavour": "Zest " + "and more " * 14}
    roomy, tight = printed(short, long, text=parts, settings="size: 20, min_size: 4", height=20)
    assert (roomy.char("R").size, roomy.char("Z").size) == (20, 10)
    assert tight.char("R").size < 18
    assert tight.char("Z").size == pytest.approx(tight.char("R").size / 2, abs=0.01)
    _, top, _, height = ink_box(tight.image, DPI)
    assert 10 <= top < top + height <= 30
    assert tight.char("R").centre[1] < tight.char("Z").centre[1]


@pytest.mark.parametrize(
    ("language", "text"),
    [
        (
            "en",
            "Pay 2 {coin} to make **any** other creature in your row fly until dawn comes. " * 2,
        ),
        ("ar", "ادفع قطعتين لكي تجعل **أي** مخلوق آخر في صفك يطير حتى يطلع الفجر " * 2),
        ("ja", "あなたの列にいるほかの**クリーチャー**は夜明けまで空をとぶ" * 2),
    ],
)
def test_justified_lines_reach_both_edges_but_for_the_last(printed, language, text):
    (card,) = printed(
        f"{text}\nend", settings="size: 11, align: justify, leading: 1.6", language=language
    )
    *full, last, _ = (line for line in card.lines() if line[3] > 1.5)
    assert len(full) >= 2
    for x, _, width, _ in full:
        assert (x, x + width) == pytest.approx((6, 57.5), abs=0.9)
    assert last[2] < 50


def test_mistakes_are_reported_at_their_card(tmp_path):
    game = game_of(tmp_path, ["Fine, 2*.", "Gain {coins}", "**Gain 2", "{nothing} {coin}"])
    assert problems(game) == [
        ("error", "unknown-icon", 3),
        ("warning", "unclosed-mark", 4),
        ("error", "unknown-icon", 5),
    ]


def test_a_font_without_a_bold_is_reported(tmp_path):
    game = game_of(tmp_path, ["AB", "A **B**"], settings="font: Table Hand")
    (game / "fonts").mkdir()
    saved(build_font("AB "), game / "fonts/regular.ttf")
    assert problems(game) == [("warning", "missing-style", 3)]
    saved(build_font("AB ", weight=700), game / "fonts/bold.ttf")
    assert problems(game) == []


@pytest.mark.parametrize(
    "translation",
    ["**Lot.** Weź 2", "**Lot.** Weź 2 {moneta}", "**Lot. Weź 2 {coin}", "Lot* Weź 2 {coin}"],
)
def test_a_lost_icon_or_an_unclosed_mark_is_caught_in_the_catalogue(tmp_path, translation):
    source = "**Flight.** Gain 2 {coin}"
    catalogue = fill(update(game_of(tmp_path / "game", [source])))
    assert problems(tmp_path / "game", lang="pl") == []
    line = edit(catalogue, source, msgstr=translation)
    assert problems(tmp_path / "game", lang="pl") == [("error", "broken-markup", line)]


@pytest.mark.parametrize("text", ["**a** ~~b~~ *c*", "{coin} <br> <b> \\n \\*", "2 * 3"])
def test_escaped_text_reads_back_as_it_was(text):
    assert read_rich_text(escaped(text))[::2] == (text, "")


@pytest.mark.parametrize("texts", [("un", "do", "ne"), ("a ", "b.", " c"), ("(", "b", "c ")])
@pytest.mark.parametrize("look", [(True, False, False), (False, True, False), (True, True, True)])
def test_formatting_survives_as_markup(texts, look):
    stretches = [Stretch(texts[0]), Stretch(texts[1], *look), Stretch(texts[2], italic=True)]
    read = read_rich_text(marked_up(stretches))
    wanted = [(c, stretch[1:]) for stretch in stretches for c in stretch.text if c != " "]
    assert [(c, look[:3]) for c, look in zip(*read[:2], strict=True) if c != " "] == wanted


@pytest.mark.slow
@pytest.mark.parametrize(("rules", "imported"), [("Has Flying.", "False"), ("*Flies*", "True")])
def test_the_markdown_parser_is_imported_only_for_a_mark(tmp_path, rules, imported):
    script = (
        "import sys, rankprint; rankprint.check(sys.argv[1]); print('markdown_it' in sys.modules)"
    )
    command = [sys.executable, "-c", script, game_of(tmp_path, [rules])]
    assert (
        subprocess.run(command, capture_output=True, text=True, check=True).stdout.strip()
        == imported
    )
