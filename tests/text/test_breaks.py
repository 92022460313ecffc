import math

import pytest

from rankprint.text.typesetter import TextStyle
from tests.text.support import at_size, lines_of, typesetter

JAPANESE = "今日は天気がいいので、「ちょっと」公園へ行きましょう。"
CHINESE = "如果明天下雨，我们就在家里（一起）看电影。"


def test_thai_breaks_between_words():
    words = ["วัน", "นี้", "อากาศ", "ดี", "มาก", "เรา", "จะ", "ไป", "โรง", "เรียน"]
    allowed = {"".join(words[:count]) for count in range(len(words) + 1)}
    for width in range(42, 120, 6):
        lines = lines_of(at_size("".join(words), "th", width=width))
        assert len(lines) > 1
        assert {"".join(lines[:count]) for count in range(len(lines) + 1)} <= allowed


def test_japanese_breaks_between_phrases():
    lines = lines_of(at_size("私の友達は毎朝コーヒーを飲みます。", "ja", width=62))
    assert lines == ["私の友達は", "毎朝", "コーヒーを", "飲みます。"]


def test_chinese_keeps_its_words_whole():
    for width in range(42, 120, 10):
        lines = lines_of(at_size(CHINESE, "zh-Hans", width=width))
        for word in ("如果", "明天", "我们", "电影"):
            assert any(word in line for line in lines)


@pytest.mark.parametrize("balance", [True, False])
@pytest.mark.parametrize(("language", "text"), [("ja", JAPANESE), ("zh-Hans", CHINESE)])
def test_punctuation_and_small_kana_stay_with_their_neighbours(language, text, balance):
    for width in range(42, 150, 10):
        lines = lines_of(at_size(text, language, width=width, balance=balance))
        assert "".join(lines) == text
        assert not [line for line in lines if line[0] in "、。，」）ょっ" or line[-1] in "「（"]


def test_running_japanese_fills_its_lines():
    lines = lines_of(at_size("私の友達は毎朝コーヒーを飲みます。", "ja", width=132, balance=False))
    assert lines[0] == "私の友達は毎朝コーヒーを飲"


@pytest.mark.parametrize("balance", [True, False])
def test_korean_breaks_at_spaces(balance):
    text = "자기 동네에서 길을 잃을 사람은 누구일까요?"
    for width in range(56, 150, 10):
        assert " ".join(lines_of(at_size(text, "ko", width=width, balance=balance))) == text


def test_a_korean_word_breaks_without_a_hyphen_when_it_must():
    assert lines_of(at_size("누구일까요누구", "ko", width=40)) == ["누구일까", "요누구"]


def test_french_punctuation_stays_with_its_word():
    for width in range(50, 120, 4):
        lines = lines_of(at_size("Qui a dit « bonjour » à Zoé ? Moi !", "fr", width=width))
        assert not [line for line in lines if line[0] in "»?!" or line[-1] == "«"]


@pytest.mark.parametrize(
    ("text", "lines"),
    [
        ("merry-go-round", ["merry-go-", "round"]),
        ("a Mr\u00a0Smith", ["a", "Mr\u00a0Smith"]),
        ("wonder\u200bland", ["wonder", "land"]),
        ("a\nb\r\nc", ["a", "b", "c"]),
        ("  a \t b  \n", ["a b"]),
    ],
)
def test_typed_breaks_and_spaces(text, lines):
    assert lines_of(at_size(text, width=47, balance=False)) == lines


def test_a_blank_line_takes_room():
    assert at_size("a\n\nb").height == pytest.approx(at_size("a\nb\nc").height)


def test_a_smaller_size_is_preferred_to_a_broken_word():
    paragraph = typesetter("de").fit("Geschirrspülmaschine", TextStyle(), 100, 200, 24, 8)
    assert lines_of(paragraph) == ["Geschirrspülmaschine"]


@pytest.mark.parametrize("text", ["T-shirt", "R2-D2", "and/or", "aurait-il?"])
def test_a_short_part_stays_with_its_word_while_it_can(text):
    assert lines_of(typesetter().fit(text, TextStyle(), 45, 200, 24, 8)) == [text]
    narrow = at_size(text).width - 2
    assert "".join(lines_of(at_size(text, width=narrow))) == text


@pytest.mark.parametrize(
    ("language", "text"), [("ja", "持っていくWi-Fiを明日の朝に"), ("zh-Hans", "我们的Wi-Fi坏了吗")]
)
def test_a_short_compound_stays_whole_among_han_characters(language, text):
    for width in range(60, 160, 4):
        paragraph = typesetter(language).fit(text, TextStyle(), width, 200, 12, 8)
        assert any("Wi-Fi" in line for line in lines_of(paragraph))


def test_only_the_word_that_cannot_fit_is_hyphenated_and_by_the_dictionary():
    text = "An internationalization expert"
    paragraph = typesetter().fit(text, TextStyle(), 65, math.inf, 24, 8)
    first, second = (line for line in lines_of(paragraph) if line not in ("An", "expert"))
    assert first.removeprefix("An ") in ("interna-", "internation-", "international-")
    assert first.removeprefix("An ")[:-1] + second.removesuffix(" expert") == text.split()[1]
    assert paragraph.size >= 11


def test_a_soft_hyphen_overrules_the_dictionary():
    assert lines_of(at_size("internat\u00adionalization", width=65)) == [
        "internat-",
        "ionalization",
    ]


def test_a_language_without_a_dictionary_breaks_between_graphemes():
    lines = lines_of(at_size("ọ̀" * 12, "yo", width=45))
    assert lines == ["ọ̀" * 6 + "-", "ọ̀" * 6]


def test_an_address_gains_no_hyphen():
    address = "https://example.org/extraordinarilylongwinded"
    assert "".join(lines_of(at_size(address, width=70))) == address
