import pytest

from rankprint.text.breaks import break_points
from rankprint.text.typesetter import TextStyle
from tests.text.support import BODY, at_size, ink_box, items_of, lines_of, typesetter


def on_card(text, language, width=140):
    return typesetter(language).fit(text, TextStyle(weight=800), width, 130, 20, 8)


def test_a_long_japanese_phrase_breaks_between_its_words_and_keeps_its_size():
    paragraph = on_card("孫をとことん甘やかしそうなのは？", "ja")
    assert paragraph.size == 20
    assert lines_of(paragraph) == ["孫をとことん", "甘やかし", "そうなのは？"]


def test_a_japanese_phrase_stays_whole_for_a_little_size():
    paragraph = on_card("スマートフォンを", "ja", width=150)
    assert lines_of(paragraph) == ["スマートフォンを"]
    assert 18 <= paragraph.size < 20


@pytest.mark.parametrize("width", range(105, 200, 20))
@pytest.mark.parametrize(
    ("text", "word"),
    [
        ("说不定是间谍假扮的", "间谍"),
        ("五千年后会难倒考古学家", "难倒"),
        ("你最不敢打开谁的冰箱？", "打开"),
    ],
)
def test_chinese_does_not_break_at_a_doubtful_boundary(text, word, width):
    paragraph = on_card(text, "zh-Hans", width)
    assert any(word in line for line in lines_of(paragraph))
    assert paragraph.size >= 16


def test_balanced_chinese_prefers_a_comma():
    lines = lines_of(at_size("物理学家，想通了时空的秘密", "zh-Hans", width=95))
    assert lines == ["物理学家，", "想通了时空的秘密"]


def test_a_chinese_particle_does_not_start_a_line():
    lines = lines_of(on_card("网球冠军，在大满贯决赛赢了亲姐姐七次", "zh-Hans"))
    assert any("赢了" in line for line in lines)


def test_chinese_breaks_outside_quotation_marks():
    points = break_points("压在“猜对”或“猜错”卡", {"Hani"}, "zh-Hans", "nothing")
    assert points == {1, 2, 4, 6, 7, 9, 11}


@pytest.mark.parametrize("balance", [True, False])
@pytest.mark.parametrize(("text", "ems"), [("“对”，好", 4.5), ("“对。”", 3.5), ("说：“对”", 4.5)])
def test_two_full_width_marks_share_a_blank_half(text, ems, balance):
    assert at_size(text, "zh-Hans", balance=balance).width == pytest.approx(ems * 10, abs=0.2)


@pytest.mark.parametrize("width", range(32, 80, 5))
def test_a_range_of_numbers_stays_whole(width):
    lines = lines_of(at_size("每局需要3～4人参加", "zh-Hans", width=width, balance=False))
    assert any("3～4" in line for line in lines)


@pytest.mark.parametrize("balance", [True, False])
def test_a_soft_hyphen_breaks_before_the_type_shrinks(balance):
    text = "Gutenacht\u00adgeschichte"
    paragraph = typesetter("de").fit(text, TextStyle(), 140, 130, 20, 8, balance=balance)
    assert (paragraph.size, lines_of(paragraph)) == (20, ["Gutenacht-", "geschichte"])
    assert lines_of(at_size(text, "de")) == ["Gutenachtgeschichte"]


@pytest.mark.slow
@pytest.mark.parametrize("width", range(24, 110, 5))
def test_a_soft_hyphen_prints_inside_the_box(width):
    paragraph = at_size("Die Gutenacht\u00adgeschicht\u00ade", "de", width=width)
    assert ink_box(items_of(paragraph))[2] <= paragraph.width + 1e-6 <= width + 1e-5
    assert (
        "".join(lines_of(paragraph)).replace("-", "").replace(" ", "") == "DieGutenachtgeschichte"
    )


@pytest.mark.parametrize("balance", [True, False])
@pytest.mark.parametrize("ems", range(9, 16))
def test_japanese_names_and_counted_numbers_stay_whole(ems, balance):
    text = "それから織田信長さんとクレオパトラが、全員に3枚ずつ配り、"
    text += "第12ラウンドで１０点と2か月ぶんを得る。"
    lines = lines_of(at_size(text, "ja", width=ems * 10 + 1, balance=balance))
    assert "".join(lines) == text
    for whole in ("織田信長さん", "クレオパトラ", "3枚", "第12ラウンド", "１０点", "2か月"):
        assert any(whole in line for line in lines), lines


def test_a_long_japanese_name_shrinks_or_breaks_between_its_parts():
    def lines(name):
        return lines_of(typesetter("ja").fit(name, BODY, 140, 100, 22, 8))

    assert lines("アレクサンドロス") == ["アレクサンドロス"]
    assert lines("レオナルド・ダ・ヴィンチ") == ["レオナルド・", "ダ・ヴィンチ"]
