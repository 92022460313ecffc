import io
import re
import struct
import subprocess
import unicodedata
import zlib
from dataclasses import replace

import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.t2CharStringPen import T2CharStringPen
from fontTools.ttLib import TTFont
from fontTools.ttLib.tables._g_l_y_f import OVERLAP_COMPOUND
from PIL import ImageChops

from rankprint.model.frames import MM, Frame, Placed, TextRun
from rankprint.pictures.emoji import emoji_frame
from tests.pdf_tools import ink, open_pdf, pdf_of, render_frame
from tests.writers.support import as_shapes, latin, page, run, typeface, typeface_at, word

SAMPLES = {
    "ligatures": ("Office (fluffy) AVATAR \\ To", "fontpkg_noto_sans", "*.ttf"),
    "marks": ("q\u0323\u0307 e\u0301 \u00e9 \u03a9 \u2126", "fontpkg_noto_sans", "*.ttf"),
    "arabic": ("من سيكون أفضل لاعب؟ السَّلَامُ الله", "justmytype_intl_rtl", "*Arabic*.ttf"),
    "hebrew": ("שָׁלוֹם עולם", "justmytype_intl_rtl", "*Hebrew*.ttf"),
    "hindi": ("किसकी हिन्दी क्षत्रिय शर्मा", "justmytype_intl_south_asia", "*Devanagari*.ttf"),
    "tamil": ("கொடு போ", "justmytype_intl_south_asia", "*Tamil*.ttf"),
    "thai": ("ใครน้ำที่สุด", "justmytype_intl_sea", "*Thai*.ttf"),
    "one glyph, two characters": ("誰が\u4e00番\u2f00", "justmytype_intl_cjk", "*JP*.ttf"),
}


@pytest.fixture(params=SAMPLES)
def sample(request):
    text, package, pattern = SAMPLES[request.param]
    return text, typeface(package, pattern, 700)


@pytest.fixture(params=["by name", "by number", "variable"])
def cff(request, tmp_path):
    """Makes a CFF font of 2048 units with a ligature, kerning, a mark, and `a` doubling as `α`."""
    heights = {
        ".notdef": 0,
        "unused": 300,
        "space": 0,
        "a": 900,
        "f": 1500,
        "f_f": 1200,
        "dot": 200,
    }
    variable = request.param == "variable"
    builder = FontBuilder(2048, isTTF=False)
    builder.setupGlyphOrder(list(heights))
    builder.setupCharacterMap({32: "space", 97: "a", 0x3B1: "a", 102: "f", 0x323: "dot"})
    builder.setupNameTable({"familyName": "Blocks", "styleName": "Regular"})
    strings = {}
    for name, height in heights.items():
        pen = T2CharStringPen(None if variable else 1111, None, CFF2=variable)
        if height:
            pen.moveTo((100, 0))
            pen.lineTo((900, 0))
            pen.lineTo((500, height))
            pen.closePath()
        strings[name] = pen.getCharString()
    if variable:
        builder.setupFvar([("wght", 100, 400, 900, "Weight")], [])
        builder.setupCFF2(strings, regions=[{"wght": (0, 1, 1)}])
    else:
        builder.setupCFF("Blocks", {}, strings, {})
    builder.setupHorizontalMetrics(dict.fromkeys(heights, (1111, 100)))
    builder.setupHorizontalHeader(ascent=1600, descent=-400)
    builder.setupOS2()
    builder.setupPost()
    builder.addOpenTypeFeatures(
        "feature liga { sub f f by f_f; } liga; feature kern { pos f a -150; } kern;"
        "markClass dot <anchor 500 0> @DOT;"
        "feature mark { pos base f <anchor 500 -400> mark @DOT; } mark;"
    )
    if request.param == "by number":
        _key_by_number(builder.font["CFF "].cff.topDictIndex[0], builder.font)
    builder.save(tmp_path / "blocks.otf")
    return typeface_at(tmp_path / "blocks.otf")


def _key_by_number(top, font):
    """Keys the font as Chinese and Japanese ones are, by numbers that are not the glyphs' order."""
    from fontTools.cffLib import FDArrayIndex, FDSelect, FontDict

    for tag in ("GSUB", "GPOS", "GDEF", "cmap", "hmtx"):
        font[tag].compile(font)
    names = {old: f"cid{7 * at:05d}" if at else old for at, old in enumerate(top.charset)}
    top.ROS, top.CIDCount = ("Adobe", "Identity", 0), 100
    top.FDArray, top.FDSelect = FDArrayIndex(), FDSelect(format=3)
    top.FDArray.append(FontDict())
    top.FDArray[0].Private = top.Private
    top.FDSelect.gidArray = [0] * len(names)
    del top.Private
    top.CharStrings.charStrings = {names[n]: s for n, s in top.CharStrings.charStrings.items()}
    top.charset = list(names.values())
    font.recalcBBoxes = False


CFF_TEXT = "affa fa \u03b1a f\u0323a"


def extracted(*items):
    with open_pdf(pdf_of(page(*items))) as pdf:
        return pdf.text()


def assert_looks_like_its_outlines(text_run):
    as_text = render_frame(page(text_run), dpi=600)
    as_outlines = render_frame(page(*as_shapes(text_run)), dpi=600)
    assert ink(as_outlines) > 0.002
    assert ImageChops.difference(as_text, as_outlines).convert("L").getextrema()[1] < 160


def streams(data):
    found = re.finditer(rb"/Length (\d+)[^>]*>>stream\n", data)
    return [zlib.decompress(data[m.end() : m.end() + int(m[1])]) for m in found]


def font_program(data):
    (program,) = [stream for stream in streams(data) if stream.startswith(b"\0\1\0\0")]
    return program


def test_text_is_copied_as_it_was_typed(sample):
    text, face = sample
    found = extracted(run(text, face))
    if word(text.split()[0], face).right_to_left:
        # PDFium leaves two marks on one letter in the other order, which means the same.
        found, text = (unicodedata.normalize("NFD", each) for each in (found, text))
    assert found == text


def test_poppler_copies_it_too(sample):
    text, face = sample
    command = ["pdftotext", "-enc", "UTF-8", "-", "-"]
    done = subprocess.run(command, input=pdf_of(page(run(text, face))), capture_output=True)
    assert (done.stdout.decode("utf-8").strip("\u202b\u202c\r\n\f"), done.stderr) == (text, b"")


def test_embedded_glyphs_lie_where_shaping_put_them(sample):
    assert_looks_like_its_outlines(run(*sample))


def test_a_cff_font_is_drawn_and_copied(cff):
    assert word("f\u0323", cff).offsets[1][1] == -400
    assert_looks_like_its_outlines(run(CFF_TEXT, cff))
    assert extracted(run(CFF_TEXT, cff)) == CFF_TEXT


def test_a_raised_glyph_follows_each_size(cff):
    both = run("f\u0323", cff, size=20), run("f\u0323", cff, x=100, size=40)
    outlines = render_frame(page(*as_shapes(both[0]), *as_shapes(both[1])), dpi=600)
    difference = ImageChops.difference(render_frame(page(*both), dpi=600), outlines)
    assert difference.convert("L").getextrema()[1] < 160


def test_the_embedded_font_is_a_sound_small_static_subset(sample):
    data = pdf_of(page(run(*sample)))
    program = font_program(data)
    assert sum(struct.unpack(f">{len(program) // 4}I", program)) % 2**32 == 0xB1B0AFBA
    with TTFont(io.BytesIO(program), checkChecksums=2) as font:
        assert "fvar" not in font
        for name in font.getGlyphOrder():
            font["glyf"][name].getCoordinates(font["glyf"])
    assert len(data) < 8000
    assert b"Helvetica" not in data


def hindi():
    text, package, pattern = SAMPLES["hindi"]
    return run(text, typeface(package, pattern))


def test_clusters_are_marked_as_overlapping_so_that_apple_renderers_leave_no_holes():
    with TTFont(io.BytesIO(font_program(pdf_of(page(hindi()))))) as font:
        glyphs = [font["glyf"][name] for name in font.getGlyphOrder()]
    composites = [glyph for glyph in glyphs if glyph.isComposite()]
    assert sum(len(glyph.components) > 1 for glyph in composites) >= 5
    assert all(glyph.components[0].flags & OVERLAP_COMPOUND for glyph in composites)


def test_a_font_with_clusters_states_limits_that_hold_them():
    with TTFont(io.BytesIO(font_program(pdf_of(page(hindi()))))) as font:
        stated = dict(vars(font["maxp"]))
        font["maxp"].recalc(font)
        needed = vars(font["maxp"])
    for limit in ("CompositePoints", "CompositeContours", "ComponentElements", "ComponentDepth"):
        assert stated[f"max{limit}"] >= needed[f"max{limit}"] > 0


def test_fonts_with_glyphs_of_our_making_do_not_carry_the_time(monkeypatch):
    frame = page(hindi(), Placed(emoji_frame("🚀"), 300, 21, 0.024, text="🚀"))
    first = pdf_of(frame)
    # fontTools takes this for the present time.
    monkeypatch.setenv("SOURCE_DATE_EPOCH", "1000000000")
    assert pdf_of(frame) == first


def test_a_stack_of_marks_taller_than_a_glyph_can_be_is_still_copied():
    text = "q" + "\u0307" * 200
    assert word(text, latin()).offsets[-1][1] > 2**15
    assert extracted(run(text)).startswith("q\u0307")


def test_sizes_colours_and_fonts_change_within_a_page():
    mixed = TextRun(10, 60, 9.25, "#ff0000", (word("ab", latin()), word("cd", latin(900))))
    with open_pdf(pdf_of(page(run("x", size=30), mixed, run("x", x=200, size=30)))) as pdf:
        sizes = {char.text: char.size for char in pdf.chars()}
        red = pdf.render(dpi=600, box=(0, 50 / MM, 30, 15 / MM))
        black = pdf.render(dpi=600, box=(190 / MM, 0, 30, 20))
    assert sizes == {"x": 30, "a": 9.25, "b": 9.25, "c": 9.25, "d": 9.25}
    assert (red.getextrema()[0], red.getextrema()[1][0]) == ((255, 255), 0)
    assert black.getextrema()[0][0] == 0


def test_many_lines_do_not_drift():
    lines = [run("l", x=10.004 + n * 0.004, baseline=10 + n * 7.004, size=6) for n in range(500)]
    with open_pdf(pdf_of(Frame(100, 3600, tuple(lines)))) as pdf:
        first, *_, last = sorted(char.box for char in pdf.chars())
    assert (last[1] - first[1]) * MM == pytest.approx(499 * 7.004, abs=0.02)


def test_an_emoji_in_a_sentence_is_copied_and_adds_no_ink():
    astronaut = "👩🏽\u200d🚀"
    art = Placed(emoji_frame(astronaut), 42, 21, 0.024)
    with_text = art._replace(text=astronaut)
    assert extracted(run("Go "), with_text, run(" now", x=66)) == f"Go {astronaut} now"
    assert render_frame(page(with_text)) == render_frame(page(art))


@pytest.mark.slow
def test_a_font_with_more_clusters_than_codes_goes_on_in_a_second_one():
    # Each of these blanks stands for another text, and so needs a code of its own.
    blank = replace(word(" ", latin()), advances=(0,), width=0)
    blanks = tuple(replace(blank, text=str(number)) for number in range(2**16))
    fox = run("the quick brown fox")
    data = pdf_of(page(fox._replace(words=blanks + fox.words)), page(fox))
    assert data.count(b"/Type0") == 2
    with open_pdf(data) as pdf:
        assert pdf.text(2) == "the quick brown fox"
        assert pdf.render(2) == render_frame(page(fox))
    # Poppler draws the line in which the font changes: PDFium loses the kerning just before it.
    after_blanks, alone = (
        subprocess.run(
            ["pdftoppm", "-f", n, "-l", n, "-"], input=data, capture_output=True, check=True
        )
        for n in "12"
    )
    assert after_blanks.stdout == alone.stdout
