"""`--second-lang`, as read from the printed cards."""

import re

import pytest

import rankprint
from rankprint.load import bundled
from tests.pdf_tools import inside, open_pdf
from tests.translation.support import edit, make_game, update, write

DECK = """\
characters:
  - {id: cat, text: Cat, note: Purrs}
  - {id: zorro, text: Zorro}
  - {id: local, text: Mayor}
  - {id: new, text: Newt}
"""


def built(game, folder, **options):
    """Returns the characters on each card, and the problems of the translation."""
    result = rankprint.build(game, output=folder / "out.pdf", **options)
    (file,) = result.files
    with open_pdf(file.path) as pdf:
        cards = {piece.id: pdf.chars(piece.page, piece.box_mm) for piece in file.pieces}
    assert all(inside(c.box, p.box_mm, 2) for p in file.pieces for c in cards[p.id])
    return cards, [found for found in result.diagnostics if found.code != "small-deck"]


def spelt(chars):
    return "".join(char.text for char in chars)


def party(folder, language, cat):
    game = make_game(folder / "party", DECK)
    swap = "drop: [characters/local]\ncharacters: [{id: other, text: Other}]"
    path = update(write(game, {f"locales/{language}.yaml": swap}), language)
    for source, translation in {"Cat": cat, "Purrs": "Hums", "Zorro": "Zorro"}.items():
        edit(path, source, msgstr=translation)
    return game


@pytest.mark.parametrize(("language", "cat"), [("uk", "Кіт"), ("ja", "ねこ"), ("he", "חתול")])
def test_the_second_text_is_smaller_and_below_the_first(tmp_path, language, cat):
    cards, problems = built(party(tmp_path, language, cat), tmp_path, second_lang=language)
    first = next(char for char in cards["cat"] if char.text == "C")
    second = [char for char in cards["cat"] if char.text in cat]
    assert sorted(spelt(second)) == sorted(cat)
    assert {char.size for char in second} == {first.size * 0.75}
    assert min(char.box[1] for char in second) > first.box[1] + first.box[3]
    assert "Hums" not in spelt(cards["cat"])
    shown = {name: spelt(chars) for name, chars in cards.items() if name != "cat"}
    assert shown.keys() == {"zorro", "local", "new"}
    assert (shown["zorro"].count("Zorro"), "Mayor" in shown["local"]) == (1, True)
    told = {(d.severity, d.code, d.message.rpartition(" ")[2]) for d in problems}
    assert told == {
        ("warning", "one-language", "characters/local"),
        ("warning", "missing-translation", "characters/new"),
    }


def test_the_hint_for_cards_in_one_language_leaves_them_out(tmp_path):
    game = tmp_path / "class"
    write(game, {"game.yaml": "extends: rankster"})
    options = {"lang": "ja", "second_lang": "en", "only": "characters"}
    (found,) = rankprint.check(game, **options).diagnostics
    drop, file = re.search(r"(drop: \[.*\]) in your own game's (.*)", found.hint).groups()
    write(game, {file: drop})
    assert rankprint.check(game, **options).diagnostics == ()


def test_the_second_language_has_its_own_direction(tmp_path):
    game = party(tmp_path, "he", "חתול!")
    layout = "size: poker\nfront:\n  name: {text: {field: text}, inset: 5, align: start}\n"
    write(game, {"decks/cards.yaml": DECK, "layouts/characters.yaml": layout})
    cat = built(game, tmp_path, second_lang="he")[0]["cat"]
    x = {char.text: char.centre[0] for char in cat}
    assert x["C"] < x["t"] < x["!"] < x["ל"] < x["ח"]
    assert x["ח"] - x["C"] > 45


def test_a_second_text_that_is_too_long_is_an_error_at_its_line(tmp_path):
    game = party(tmp_path, "uk", "Кіт")
    line = edit(game / "locales/uk.po", "Cat", msgstr="Дуже довгий кіт " * 200)
    (found,) = (
        d for d in rankprint.check(game, second_lang="uk").diagnostics if d.severity == "error"
    )
    assert (found.code, found.line) == ("text-overflow", line)


def test_an_unknown_second_language_is_an_error(tmp_path):
    result = rankprint.check(make_game(tmp_path, DECK), second_lang="cs")
    assert "unknown-language" in [d.code for d in result.diagnostics if d.severity == "error"]


@pytest.mark.slow
@pytest.mark.parametrize("game", bundled.GAMES)
@pytest.mark.parametrize(
    ("first", "second"), [("de", "ar"), ("ar", "hi"), ("ja", "uk"), ("fr", "zh-Hans"), ("hi", "en")]
)
def test_every_built_in_card_fits_in_two_languages(game, first, second):
    found = rankprint.check(game, lang=first, second_lang=second).diagnostics
    assert [str(each) for each in found if each.code != "one-language"] == []
