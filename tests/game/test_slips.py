"""What a designer almost got right is read as it was meant, or named with its fix."""

import pytest

from rankprint.diagnostics import Report
from rankprint.game.resolve import load_game
from tests.draw.game_support import RED, faces_of, own_game, png, problems, write
from tests.load.deck_support import read

FRONT = (
    "front:\n  a: {text: {field: text}, top: 5, height: 20}\n  b: {text: {field: body}, top: 40}\n"
)
COIN = "icons: {coin: 🪙}\n"


def spells(tmp_path, kind, body, top="", **files):
    layout = f"fields: {{body: {kind}}}\n{top}{FRONT}"
    return own_game(tmp_path, layout, f"[{{text: Orc, body: '{body}'}}]", **files)


@pytest.mark.parametrize(
    ("own", "wanted"), [("[Dive, Fly]", ["Fly", "Swim", "Dive"]), ("none", [])]
)
def test_a_layouts_keywords_add_to_the_styles(tmp_path, own, wanted):
    style = {"layouts/style.yaml": "keywords: [Fly, Swim]"}
    game = load_game(spells(tmp_path, "rich", "Fly", f"keywords: {own}\n", **style), Report())
    keywords = game.layouts["spells"].vocabulary.keywords
    assert [keyword.text for keyword in keywords] == wanted
    assert all(keyword.key.startswith("layouts/style/") for keyword in keywords[:2])


@pytest.mark.parametrize(
    ("kind", "body", "top", "fix"),
    [
        ("text", "**Flying.** Draw", "", '"body: rich"'),
        ("text", "Draw<br>Discard", "", '"body: rich"'),
        ("text", "Gain 2 {coin}", COIN, '"body: rich"'),
        ("rich", "Gain 2 [Coin]", COIN, "write {coin}"),
        ("rich", "Gain 2 :coin:", COIN, "write {coin}"),
        ("text", "Flying", "keywords: [Flying]\n", '"body: rich"'),
        ("rich", "Flying", "keywords: [flying]\n", 'spell it "Flying"'),
    ],
)
@pytest.mark.slow
def test_markup_that_is_not_read_is_named(tmp_path, kind, body, top, fix):
    (found,) = problems(spells(tmp_path, kind, body, top))
    assert (found.severity, fix in found.hint) == ("warning", True)
    known = {"game.yaml": found.hint.partition("add to game.yaml: ")[2]}
    assert problems(spells(tmp_path, kind, body, top, **known)) == ()


@pytest.mark.parametrize(
    ("kind", "body"), [("text", "2 ** 3, f**k, [sic] {x}"), ("rich", "**Gain** {coin}<br>[1]")]
)
def test_text_that_is_as_it_was_meant_is_quiet(tmp_path, kind, body):
    assert problems(spells(tmp_path, kind, body, COIN + "keywords: [Unused]\n")) == ()


@pytest.mark.slow
def test_html_in_another_tools_table_is_named(tmp_path):
    table = write(tmp_path, {"a.csv": "Name,Description\nOrc,Hit<br>Run\nElf,<b>Aim</b>\n"})
    (found,) = problems(table / "a.csv")
    assert (found.code, found.line, "1 more card" in found.message) == ("plain-markup", 2, True)


def test_doubled_braces_are_named(tmp_path):
    (found,) = problems(own_game(tmp_path, "front: {a: {text: '{{text}}'}}"))
    assert found.hint.startswith("write {text};")


@pytest.mark.parametrize(
    ("asked", "given", "is_slip"),
    [
        ("pirate", "Pirates", True),
        ("deep ones", "deep-ones", True),
        ("common", "uncommon", False),
        ("level1", "level2", False),
        ("tier i", "Tier II", False),
        ("pirate", "PIRATE", False),
        ("pirate", "navy", False),
    ],
)
def test_a_value_that_nearly_meets_a_condition(tmp_path, asked, given, is_slip):
    box = f"{{text: {{field: text}}, when: {{field: side, is: {asked}}}}}"
    layout = f"fields: {{side: value}}\nfront: {{a: {box}}}"
    found = problems(own_game(tmp_path, layout, f"[{{text: Orc, side: {given}}}]"))
    assert [each.code for each in found] == ["near-value"] * is_slip


@pytest.mark.parametrize("place", ["top: 160, height: 8", "start: 61, width: 20"])
def test_a_text_box_off_the_piece_is_blamed_once(tmp_path, place):
    layout = f"front:\n  cost: {{text: {{field: text}}, {place}}}"
    (found,) = problems(own_game(tmp_path, layout, "[Orc, Goblin king]"))
    assert (found.code, found.line, found.box) == ("text-overflow", 2, "cost")
    assert found.file.endswith("spells.yaml")


@pytest.mark.parametrize("file", ["deep-ones.png", "Deep_Ones.png", "deepones.png"])
def test_a_value_with_a_space_finds_its_file(tmp_path, file):
    layout = "fields: {side: value}\nfront: {a: {picture: '{side}.png', fit: cover}}"
    game = own_game(tmp_path, layout, "[{id: a, side: Deep Ones}]", **{file: png(RED)})
    with faces_of(game) as (face,):
        assert face.colour_at(30, 40) == RED


@pytest.mark.parametrize("name", ["deck (1)", "deck - Copy", "deck copy 2"])
def test_a_second_download_of_a_deck_is_named(tmp_path, name):
    game = spells(tmp_path, "text", "Hit", **{f"decks/{name}.yaml": "spells: [Elf]"})
    assert [found.code for found in problems(game)] == ["second-copy"]


@pytest.mark.parametrize(
    ("files", "fix"),
    [
        ({"game.yml": "title: A"}, 'rename "game.yml"'),
        ({"game.yaml": "title: A", "questions.txt": "Who?"}, '"questions.txt"'),
        ({"game.yaml": "title: A", "deck/questions.txt": "Who?"}, '"deck" to decks'),
        ({"game.yaml": "extends: ranking", "layouts/styles.yaml": "font: Rubik"}, "style.yaml"),
    ],
)
def test_a_misplaced_file_that_stops_the_game_is_in_the_hint(tmp_path, files, fix):
    report = Report()
    load_game(write(tmp_path / "game", files), report)
    assert fix in report.diagnostics[0].hint


@pytest.mark.parametrize(
    "headings",
    ["Card Name,Card Text,Copies", "Card,Effect,# of copies", "Name,Rules Text,Quantity"],
)
def test_a_name_with_its_rules(tmp_path, headings):
    found = read(tmp_path / "a.csv", f"{headings}\nOrc,Hits,2\n")
    assert ([(c.text, c.note, c.count) for c in found.cards], found.problems) == (
        [("Orc", "Hits", 2)],
        [],
    )


def test_a_name_beside_text_names_the_options_that_print_both(tmp_path):
    said = read(tmp_path / "a.csv", "name,text\nOrc,Hits\n").said
    assert "--kind characters --column name=text --column text=note" in said
    found = read(tmp_path / "a.csv", kind="characters", columns={"name": "text", "text": "note"})
    assert [(card.text, card.note) for card in found.cards] == [("Orc", "Hits")]


def test_headings_that_hold_a_fields_name(tmp_path):
    found = read(tmp_path / "spells.csv", "Name,Body Text,Cost\nOrc,Hits,2\n")
    assert (found.cards[0].extra, found.problems) == ({"body": "Hits", "cost": "2"}, [])
    found = read(tmp_path / "spells.csv", "Name,Mana cost\nOrc,2\n")
    assert '--column "Mana cost=cost"' in found.said
