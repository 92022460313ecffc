import shutil

import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.misc.psCharStrings import T2CharString
from fontTools.ttLib import TTCollection

from rankprint.diagnostics import Report
from rankprint.model.frames import Frame, Placed, TextRun
from rankprint.text.as_outlines import as_outlines
from rankprint.text.glyph_outlines import glyph_outline
from rankprint.text.typesetter import MissingGlyphs, TextStyle, Typesetter
from tests.text.support import (
    at_size,
    build_font,
    fonts_of,
    items_of,
    rendered,
    saved,
    stray_pixels,
    typesetter,
    words_of,
)

ARMENIAN = "Բարեւ"


def assert_prints_as_outlined(paragraph):
    frame = Frame(round(paragraph.width), round(paragraph.height), tuple(items_of(paragraph)))
    assert stray_pixels(rendered(frame), rendered(as_outlines(frame))) == 0


@pytest.mark.parametrize("cff", [False, True])
def test_a_game_font_brings_a_new_script(tmp_path, cff):
    font = saved(build_font(ARMENIAN + " ", cff=cff), tmp_path / "Հայ.otf")
    paragraph = at_size(f"Say {ARMENIAN}", fonts=[font], size=60)
    assert fonts_of(paragraph) == {"Say": "Nunito-400", ARMENIAN: "TableHand-400"}
    assert_prints_as_outlined(paragraph)


def test_a_game_font_is_a_family_and_ours_fill_its_gaps(tmp_path):
    font = saved(build_font("abcé ", blank="é"), tmp_path / "hand.ttf")
    setter = typesetter(fonts=[font])
    assert setter.families == ("Nunito", "Rubik", "Noto Sans", "Table Hand")
    assert setter.has_family("table HAND")
    assert not setter.has_family("Arial")
    paragraph = at_size("cab bé", fonts=[font], style=TextStyle("table hand"))
    assert fonts_of(paragraph) == {"cab": "TableHand-400", "bé": "NotoSans-400"}


def test_a_font_without_a_space_still_sets_a_sentence(tmp_path):
    font = saved(build_font(ARMENIAN), tmp_path / "letters.ttf")
    words = words_of(at_size(f"{ARMENIAN} {ARMENIAN}", fonts=[font]))
    assert [word.text for word in words] == [ARMENIAN, " ", ARMENIAN]
    assert not any(0 in word.glyphs for word in words)


def test_one_games_fonts_do_not_reach_another(tmp_path):
    at_size(ARMENIAN, fonts=[saved(build_font(ARMENIAN + " "), tmp_path / "a.ttf")])
    with pytest.raises(MissingGlyphs):
        at_size(ARMENIAN)


@pytest.mark.parametrize("cff", [False, True])
@pytest.mark.parametrize(("asked", "given"), [(300, 400), (500, 400), (600, 700), (900, 700)])
def test_a_collection_gives_the_nearest_weight(tmp_path, asked, given, cff):
    collection = TTCollection()
    collection.fonts = [build_font("ab ", weight=weight, cff=cff) for weight in (400, 700)]
    fonts = [saved(collection, tmp_path / "both.ttc")]
    paragraph = at_size("ab", fonts=fonts, style=TextStyle("Table Hand", asked), size=60)
    (word,) = words_of(paragraph)
    assert (word.typeface.path, word.typeface.index) == (str(fonts[0]), (400, 700).index(given))
    (contour,) = glyph_outline(word.typeface, word.glyphs[0])
    assert max(point[0] for point in contour if point) == pytest.approx(0.15 + given / 2000)
    assert_prints_as_outlined(paragraph)


def test_each_member_of_a_collection_has_its_own_fingerprint(tmp_path):
    collection = TTCollection()
    collection.fonts = [build_font("a ", weight=weight) for weight in (400, 700)]
    fonts = [saved(collection, tmp_path / "both.ttc")]
    (light,), (bold,) = (
        words_of(at_size("a", fonts=fonts, style=TextStyle("Table Hand", weight)))
        for weight in (400, 700)
    )
    assert light.typeface.fingerprint != bold.typeface.fingerprint


def test_a_variable_font_has_one_fingerprint_for_each_weight_wherever_it_lies(tmp_path):
    source = words_of(at_size("ב"))[0].typeface.path

    def typeface(name, weight):
        fonts = [shutil.copy(source, tmp_path / name)]
        return words_of(at_size("a", fonts=fonts, style=TextStyle("Noto Sans Hebrew", weight)))[
            0
        ].typeface

    bold, moved, heaviest = typeface("a.ttf", 700), typeface("b.ttf", 700), typeface("c.ttf", 1000)
    assert bold.fingerprint == moved.fingerprint != heaviest.fingerprint
    assert dict(heaviest.axes) == {"wght": 900, "wdth": 100}


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda data: b"", "not a TrueType"),
        (lambda data: b"<html>Not found</html>", "not a TrueType"),
        (lambda data: b"wOF2" + data[4:], "web font"),
        (lambda data: data[:20], "cut short"),
        (lambda data: data[: len(data) // 2], "cut short"),
        (lambda data: b"ttcf\0\1\0\0\xff\xff\xff\xff", "cut short"),
        (lambda data: data.replace(b"glyf", b"CBDT", 1), "no outlines"),
        (lambda data: data.replace(b"cmap", b"xxxx", 1), "no cmap"),
        (lambda data: data[:200] + bytes(len(data) - 200), "damaged"),
    ],
)
def test_an_unusable_font_is_reported_at_its_file(tmp_path, damage, cause):
    good = saved(build_font("ab "), tmp_path / "good.ttf")
    bad = tmp_path / "bad.ttf"
    bad.write_bytes(damage(good.read_bytes()))
    report = Report()
    setter = Typesetter("en", [bad, tmp_path / "gone.ttf", good], report)
    assert [(found.code, found.file) for found in report.diagnostics] == [
        ("bad-font", str(bad)),
        ("bad-font", str(tmp_path / "gone.ttf")),
    ]
    assert cause in report.diagnostics[0].message
    assert setter.has_family("Table Hand")


def test_outlines_look_like_the_text():
    assert_prints_as_outlined(at_size("Quiz مَنْ שָׁלוֹם स्त्री 骨", size=60, style=TextStyle(weight=800)))


def test_outlines_reach_nested_frames_and_keep_them_shared():
    label = Frame(50, 20, tuple(items_of(at_size("Hi 🍕"))), shared=True)
    one, other = as_outlines(Frame(99, 99, (Placed(label), Placed(label, 5, 5)))).items
    assert one.frame is other.frame
    assert one.frame.shared
    assert not any(isinstance(item, TextRun) for item in one.frame.items)
    assert one.frame.items[-1] is label.items[-1]


def test_a_variable_font_with_cff2_outlines(tmp_path):
    builder = FontBuilder(1000, isTTF=False)
    builder.setupGlyphOrder([".notdef", "a"])
    builder.setupCharacterMap({ord("a"): "a"})
    builder.setupNameTable({"familyName": "Wedge", "styleName": "Regular"})
    builder.setupFvar([("wght", 400, 400, 900, "Weight")], [])
    program = [50, 0, "rmoveto", 0, 700, "rlineto", 100, 400, 1, "blend", -700, "rlineto"]
    glyphs = {".notdef": T2CharString(program=[]), "a": T2CharString(program=program)}
    builder.setupCFF2(glyphs, regions=[{"wght": (0, 1, 1)}])
    builder.setupHorizontalMetrics({".notdef": (600, 0), "a": (600, 50)})
    builder.setupHorizontalHeader(ascent=800, descent=-200)
    builder.setupOS2(fsType=0)
    builder.setupPost()
    fonts = [saved(builder.font, tmp_path / "wedge.otf")]
    paragraph = at_size("aa", fonts=fonts, style=TextStyle("Wedge", 900), size=60)
    (word,) = words_of(paragraph)
    (contour,) = glyph_outline(word.typeface, word.glyphs[0])
    assert max(point[0] for point in contour if point) == pytest.approx(0.55)
    assert_prints_as_outlined(paragraph)


def test_outlined_text_keeps_its_stroke_as_shapes():
    (run,) = at_size("Ghost", size=30).items(5, 5, 90, "start", "#ffffff")
    frame = Frame(99, 50, (run._replace(stroke="#000000", stroke_width=1),))
    shapes = rendered(as_outlines(frame))
    assert shapes.convert("L").getextrema() == (0, 255)
    assert stray_pixels(rendered(frame), shapes) == 0


def test_type_too_small_to_read_becomes_a_bar_as_wide_as_its_line():
    line = Typesetter("en", [], Report()).fit("Small print", TextStyle(), 200, 20, 8, 8)
    frame = Frame(200, 20, tuple(line.items(0, 0, 200, "start", "#000000")))
    (bar,) = as_outlines(frame, legible=9).items
    left, right = (corner[0] for corner in bar.outline[0][:2])
    assert right - left == pytest.approx(line.width, abs=0.5)
    (letters,) = as_outlines(frame, legible=8).items
    assert len(letters.frame.items) == len("Smallprint")


@pytest.mark.parametrize(
    ("flags", "warns"),
    [(0, False), (2, True), (4, False), (8, False), (2 | 4, False), (0x100, True), (0x200, True)],
)
def test_a_font_that_may_not_be_embedded_gets_a_warning(tmp_path, flags, warns):
    font, report = build_font("AB "), Report()
    font["OS/2"].fsType = flags
    path = saved(font, tmp_path / "font.ttf")
    assert Typesetter("en", [path], report).has_family("Table Hand")
    found = [(d.severity, d.code, d.file) for d in report.diagnostics]
    assert found == [("warning", "restricted-font", str(path))] * warns
