import unicodedata

import pytest

from rankprint.diagnostics import Report
from rankprint.model.frames import Placed
from rankprint.pictures.emoji import emoji_frame
from rankprint.text.typesetter import MissingGlyphs, TextStyle, Typesetter
from tests.text.samples import SAMPLES
from tests.text.support import at_size, fonts_of, items_of, typesetter, words_of


def glyphs_of(text, language="en"):
    words = words_of(at_size(text, language))
    return [(word.typeface, word.glyphs, word.advances, word.offsets) for word in words]


def emoji_in(text):
    return [item.text for item in items_of(at_size(text)) if isinstance(item, Placed)]


@pytest.mark.parametrize("name", SAMPLES)
def test_each_script_is_set_in_one_font_with_its_digits_and_punctuation(name):
    language, font, text, _ = SAMPLES[name]
    (used,) = {word.typeface for word in words_of(at_size(text, language))}
    assert used.name.startswith(font)


@pytest.mark.parametrize("name", SAMPLES)
def test_composed_and_decomposed_text_print_alike(name):
    language, _, text, _ = SAMPLES[name]
    composed, decomposed = (unicodedata.normalize(form, text) for form in ("NFC", "NFD"))
    assert glyphs_of(composed, language) == glyphs_of(decomposed, language)


def test_a_word_stays_in_one_font_at_the_same_weight():
    fonts = fonts_of(at_size("the ʕarabī", style=TextStyle(weight=700)))
    assert fonts == {"the": "Nunito-700", "ʕarabī": "NotoSans-700"}


def test_rubik_leaves_arabic_and_hebrew_to_noto():
    fonts = fonts_of(at_size("one سلام שלום", style=TextStyle("rUBIK")))
    assert set(fonts.values()) == {"Rubik-400", "NotoSansArabic-400", "NotoSansHebrew-400"}


@pytest.mark.parametrize(
    ("language", "text", "region"),
    [
        ("ja", "骨", "JP"),
        ("ko", "骨", "KR"),
        ("zh", "骨", "SC"),
        ("zh-TW", "骨", "TC"),
        ("zh-Hans-HK", "骨", "SC"),
        ("en", "骨", "SC"),
        ("en", "骨の", "JP"),
        ("en", "骨 뼈", "KR"),
    ],
)
def test_han_forms_follow_the_language_or_the_neighbours(language, text, region):
    assert set(fonts_of(at_size(text, language)).values()) == {f"NotoSans{region}-400"}


def test_one_foreign_han_character_leaves_the_others_in_their_forms():
    fonts = fonts_of(at_size("骨们", "ja"))
    assert fonts == {"骨": "NotoSansJP-400", "们": "NotoSansSC-400"}


@pytest.mark.parametrize("emoji", ["🍕", "👩🏽‍🚀", "🇺🇦", "1️⃣", "❤️", "⭐", "©️", "🏴󠁧󠁢󠁳󠁣󠁴󠁿"])
def test_an_emoji_is_one_picture(emoji):
    before, picture, after = items_of(at_size(f"a{emoji}b"))
    assert (picture.text, picture.frame) == (emoji, emoji_frame(emoji))
    assert before.x < picture.x < picture.x + picture.scale * 100 <= after.x + 1e-9


def test_an_unknown_joined_emoji_prints_its_parts():
    assert emoji_in("🍕\u200d🚗") == ["🍕\u200d", "🚗"]


def test_signs_that_a_text_font_has_stay_text():
    assert emoji_in("#1 * © ™ ® ✓ → ★ ♠ ½") == []


def test_low_ink_draws_emoji_as_line_art():
    setter = Typesetter("en", [], Report(), line_art=True)
    (picture,) = items_of(setter.fit("🍕", TextStyle(), 50, 50, 10, 10))
    assert picture.frame is emoji_frame("🍕", line_art=True)


@pytest.mark.parametrize(
    "invisible", "\x00\x07\x7f\x9f\u00ad\u200b\u200c\u200e\u202c\u2060\u3164\ufe00\ufeff\U000e0001"
)
def test_invisible_characters_print_nothing(invisible):
    words = words_of(at_size(f"{invisible}n{invisible}n {invisible} n"))
    expected = [glyph for word in words_of(at_size("nn n")) for glyph in word.glyphs]
    assert [glyph for word in words for glyph in word.glyphs] == expected


def test_a_stray_variation_selector_does_not_turn_a_built_up_letter_into_a_box():
    assert glyphs_of("\u0477\ufe0f") == glyphs_of("\u0477")


def test_missing_characters_are_all_named_with_the_remedy():
    with pytest.raises(MissingGlyphs) as raised:
        typesetter().fit("Ա is not\nა or Ա", TextStyle(), 100, 100, 12, 8)
    assert raised.value.message == (
        "no font has U+0531 ARMENIAN CAPITAL LETTER AYB (Armenian script), "
        "U+10D0 GEORGIAN LETTER AN (Georgian script)"
    )
    assert "Armenian and Georgian" in raised.value.hint
    assert "fonts/ folder" in raised.value.hint


@pytest.mark.parametrize("character", ["\ud83d", "\U000f1234", "\u0378"])
def test_what_is_no_character_is_named_too(character):
    with pytest.raises(MissingGlyphs, match=f"U\\+{ord(character):04X}"):
        at_size(f"a{character}")
