import struct

import pytest

from rankprint.load import limits
from tests.load.deck_support import read, text_row, workbook_parts, zipped

DECKS = {
    "a.yaml": lambda texts: "themes:\n" + "".join(f"- {text}\n" for text in texts),
    "themes.csv": lambda texts: "text,count\n" + "".join(f'"{text}",1\n' for text in texts),
    "themes.tsv": lambda texts: "text\tcount\n" + "".join(f"{text}\t1\n" for text in texts),
    "themes.txt": "\n".join,
    "a.xlsx": lambda texts: zipped(workbook_parts("".join(map(text_row, texts)))),
}


def assert_too_large(found, limit):
    assert ([code for code, _ in found.problems], found.cards) == (["too-large"], [])
    assert limit in found.said


@pytest.mark.parametrize("name", DECKS)
def test_a_file_over_64_mb(tmp_path, name):
    with (tmp_path / name).open("wb") as file:
        file.truncate(64 * 2**20 + 1)
    assert_too_large(read(tmp_path / name), "64 MB")


@pytest.mark.slow
@pytest.mark.parametrize("name", DECKS)
def test_a_field_over_5000_characters(tmp_path, name):
    assert read(tmp_path / name, DECKS[name](["🎉" * 5000])).texts == ["🎉" * 5000]
    for length in (5001, 2_000_000):
        assert_too_large(read(tmp_path / name, DECKS[name](["a" * length])), "5,000")


@pytest.mark.parametrize("name", DECKS)
def test_reading_stops_at_the_limit_on_cards(tmp_path, monkeypatch, name):
    monkeypatch.setattr(limits, "CARDS", 100)
    assert len(read(tmp_path / name, DECKS[name](["A"] * 100)).cards) == 100
    assert_too_large(read(tmp_path / name, DECKS[name](["A"] * 101 + ["a" * 6000])), "100 cards")


@pytest.mark.parametrize("count", ["200001", "9" * 4500], ids=len)
def test_a_count_over_the_limit(tmp_path, count):
    assert_too_large(read(tmp_path / "themes.csv", f"text,count\nA,{count}\n"), "200,000")


def test_a_deck_may_have_more_values_than_one_card_may(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "VALUES", 50)
    assert len(read(tmp_path / "a.yaml", DECKS["a.yaml"](["{text: A}"] * 100)).cards) == 100
    assert len(read(tmp_path / "a.yaml", "themes: &a\n" + "- {text: A}\n" * 10).cards) == 10
    assert_too_large(read(tmp_path / "a.yaml", f"themes:\n- tags: [{'a,' * 60}]"), "50 values")


@pytest.mark.parametrize(
    "text",
    [
        "themes: " + "[" * 32 + "]" * 32,
        "themes: " + "[" * 100_000,
        "themes:\n" + "- " * 100_000,
        "themes: &a [*a]",
        "x: &a " + "[" * 20 + "]" * 20 + "\ny: " + "[" * 20 + "*a" + "]" * 20,
    ],
    ids=range(5),
)
def test_nesting_over_32_levels(tmp_path, text):
    assert_too_large(read(tmp_path / "a.yaml", text), "32 levels")


def test_nesting_of_32_levels_is_within_the_limit(tmp_path):
    found = read(tmp_path / "a.yaml", "themes: " + "[" * 31 + "]" * 31)
    assert found.problems == [("bad-value", 1)]


@pytest.mark.parametrize("seed", ["[]", "x" * 5000], ids=len)
def test_an_alias_bomb(tmp_path, seed):
    lines = [f"a0: &a0 {seed}"] + [f"a{n + 1}: &a{n + 1} [{f'*a{n},' * 9}]" for n in range(12)]
    assert_too_large(read(tmp_path / "a.yaml", "\n".join(lines)), "64 MB")


def test_a_zip_bomb_whether_or_not_it_states_its_size(tmp_path):
    bomb = bytearray(zipped({"xl/s.xml": ""} | workbook_parts(" " * 2**26)))
    assert_too_large(read(tmp_path / "a.xlsx", bytes(bomb)), "64 MB once unzipped")
    struct.pack_into("<I", bomb, bomb.index(b"PK\1\2") + 24, 1000)
    assert read(tmp_path / "a.xlsx", bytes(bomb)).problems == [("bad-workbook", None)]


def test_deep_xml(tmp_path):
    assert_too_large(read(tmp_path / "a.xlsx", zipped(workbook_parts("<a>" * 99))), "32 levels")
