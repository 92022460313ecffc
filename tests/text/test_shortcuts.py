"""Words that are shaped once and joined must land where plain shaping of the line puts them."""

import random
import subprocess
import sys
from itertools import accumulate
from pathlib import Path

import budoux
import pytest
import uharfbuzz as hb

from rankprint.model.languages import is_right_to_left
from rankprint.text.boundaries import phrase_starts
from rankprint.text.typesetter import TextStyle
from tests.text.samples import SAMPLES
from tests.text.support import at_size, build_font, items_of, saved, typesetter, words_of

LRM, RLM = "\u200e", "\u200f"
# Kerning on both sides of a space and of a hyphen, on the first glyph of a pair and on the second.
KERNING = """
languagesystem DFLT dflt; languagesystem latn dflt; languagesystem hebr dflt;
feature kern {
    lookup first { pos u0041 u0020 -90; pos u0020 u0056 -70; pos u002D u0056 -50; } first;
    lookup second { pos u0020 <0 0 -10 0> u0054 <-30 0 -30 0>; } second;
    lookup hebrew {
        pos u05D0 u0020 <-80 0 -80 0>; pos u0020 u05D1 <-45 0 -45 0>;
        pos u002D u05D1 <-25 0 -25 0>;
    } hebrew;
} kern;
"""


def placed_glyphs(run):
    """Returns each glyph that is not a space, with its place in font units from the first."""
    glyphs, pen = [], 0
    for word in run.words:
        offsets = word.offsets or [(0, 0)] * len(word.glyphs)
        for glyph, advance, (x, y) in zip(word.glyphs, word.advances, offsets, strict=True):
            glyphs.append((glyph, pen + x, y))
            pen += advance
    return without_spaces(glyphs, run.words[0].typeface)


def harfbuzz_font(typeface):
    font = hb.Font(hb.Face(hb.Blob.from_file_path(typeface.path)))
    font.set_variations(dict(typeface.axes))
    return font


def without_spaces(glyphs, typeface):
    space = harfbuzz_font(typeface).get_nominal_glyph(0x20)
    return [(glyph, x - glyphs[0][1], y) for glyph, x, y in glyphs if glyph != space]


def plainly_shaped(text, typeface, language, features=None):
    buffer = hb.Buffer()
    buffer.add_str(text)
    buffer.language = language
    buffer.guess_segment_properties()
    hb.shape(harfbuzz_font(typeface), buffer, features)
    glyphs, pen = [], 0
    for info, position in zip(buffer.glyph_infos, buffer.glyph_positions, strict=True):
        glyphs.append((info.codepoint, pen + position.x_offset, position.y_offset))
        pen += position.x_advance
    return without_spaces(glyphs, typeface)


def assert_plain(paragraph, language):
    for run in items_of(paragraph):
        first = run.words[0]
        text = "".join(word.text for word in run.words[:: -1 if first.right_to_left else 1])
        assert placed_glyphs(run) == plainly_shaped(text, first.typeface, language), text


@pytest.mark.parametrize(("language", "letters"), [("en", "AVTo"), ("he", "אבג")])
def test_a_font_that_kerns_across_spaces(tmp_path, language, letters):
    font = saved(build_font("AVToאבג -", features=KERNING), tmp_path / "kerned.ttf")
    setter, generator = typesetter(language, [font]), random.Random(7)
    style = TextStyle("Table Hand")
    typeface = words_of(setter.fit(letters, style, 99, 99, 9, 9))[0].typeface
    pair = f"{letters[0]} {letters[1]}"
    unkerned = plainly_shaped(pair, typeface, language, {"kern": False})
    assert plainly_shaped(pair, typeface, language) != unkerned
    for _ in range(100):
        words = ["".join(generator.choices(letters, k=generator.randint(1, 3))) for _ in range(12)]
        text = "".join(word + generator.choice("   -") for word in words) + letters[0]
        assert_plain(setter.fit(text, style, generator.randint(60, 200), 999, 12, 8), language)


@pytest.mark.parametrize("family", ["Nunito", "Rubik", "Noto Sans"])
def test_our_own_families(family):
    text = "Y A “T” V. A W, r y f) (j P A L T 7 4 well-Yes off-Ty fit office “A” Y’ A"
    for width in (70, 120, 999):
        assert_plain(at_size(text, width=width, style=TextStyle(family, 700)), "en")


@pytest.mark.parametrize("language", ["ja", "zh-Hans", "zh-Hant"])
def test_no_kerning_is_lost_beside_ideographs(language):
    generator = random.Random(5)
    ideographs, kana = "一人十丁了下山入八力大小", "くしてとのイトノフヘレ"
    for _ in range(40):
        text = "".join(generator.choice(generator.choice((ideographs, kana))) for _ in range(30))
        assert_plain(at_size(text, language, width=999), language)


@pytest.mark.parametrize("name", SAMPLES)
def test_every_script(name):
    language, _, text, _ = SAMPLES[name]
    # Digits would start a second run in right-to-left text.
    text = " ".join(word for word in text.split() if not word.isdigit())
    for width in (70, 999):
        assert_plain(at_size(text, language, width=width), language)


@pytest.mark.parametrize(
    ("text", "language", "mark"),
    [
        *[
            (sample.text, sample.language, RLM if is_right_to_left(sample.language) else LRM)
            for sample in SAMPLES.values()
        ],
        ("Plain ASCII, 1 + (2) - x/y!", "en", LRM),
        ("12 ... ?", "ar", LRM),
        ("a\x07b ½ ©", "en", LRM),
    ],
)
def test_invisible_changes_of_direction_change_nothing(text, language, mark):
    """The marks keep each word off the quick path for text in one font and one direction."""

    def glyphs_of(text):
        paragraph = at_size(text, language, width=90)
        return [
            (
                run.x,
                run.baseline,
                [(word.typeface, word.glyphs, word.advances) for word in run.words],
            )
            for run in items_of(paragraph)
        ]

    isolate = "\u2066\u200e\u2069"
    marked = " ".join(word + isolate for word in text.split(" "))
    assert glyphs_of(f"{mark} {marked}") == glyphs_of(text)


@pytest.mark.parametrize(
    ("language", "name"), [("ja", "japanese"), ("th", "thai"), ("zh-Hans", "simplified_chinese")]
)
def test_phrases_start_where_budoux_starts_them(language, name):
    parser, generator = getattr(budoux, f"load_default_{name}_parser")(), random.Random(3)
    pieces = [piece for weights in parser.model.values() for piece in weights]
    for _ in range(300):
        text = "".join(generator.choices(pieces, k=generator.randint(1, 12)))
        assert phrase_starts(text, language) == set(accumulate(map(len, parser.parse(text)[:-1])))


def test_a_word_is_shaped_once_and_a_line_is_one_run():
    setter = typesetter()
    (one,) = items_of(setter.fit("the cat", TextStyle(), 200, 50, 12, 8))
    (other,) = items_of(setter.fit("the dog sat", TextStyle(), 300, 50, 20, 8))
    assert one.words[0] is other.words[0]
    assert [word.text for word in other.words] == ["the", " ", "dog", " ", "sat"]


def test_a_pdf_of_latin_text_opens_one_font_and_imports_no_heavy_library():
    program = """
import sys
from pathlib import Path
opened = set()
sys.addaudithook(lambda event, details: event == "open" and opened.add(str(details[0])))
from rankprint.diagnostics import Report
from rankprint.model.frames import Frame
from rankprint.text.typesetter import TextStyle, Typesetter
from tests.pdf_tools import pdf_of
text = Typesetter("en", [], Report()).fit("Who\\u2019s fit?", TextStyle(), 99, 99, 20, 8)
pdf_of(Frame(99, 99, tuple(text.items(0, 0, 99, "start", "#000000"))))
print(*[Path(path).name for path in opened if path.endswith(".ttf")])
print(*{"budoux", "pyphen", "fontTools", "rankprint.pictures.emoji"} & set(sys.modules))
"""
    root = Path(__file__).parents[2]
    done = subprocess.run(
        [sys.executable, "-c", program], capture_output=True, check=True, cwd=root
    )
    assert done.stdout.split() == [b"Nunito[wght].ttf"]
