"""Tables from other card tools, and tables that hold more than one list."""

import re
import shlex

import pytest

from tests.load.deck_support import read


def described(found):
    return [(c.kind, c.text, c.note, c.picture and c.picture.written, c.count) for c in found.cards]


@pytest.mark.parametrize(
    "headings",
    [
        "Count,Title,Image,Description",
        "QTY,Prompt,Art,Note",
        "Quantity,Card name,Photo,description",
        "Copies,Name,Artwork,Description:",
    ],
)
def test_the_usual_headings(tmp_path, headings):
    found = read(tmp_path / "characters.csv", f"{headings}\n2,Kettle,🫖,Always warm\n")
    assert described(found) == [("characters", "Kettle", "Always warm", "🫖", 2)]
    assert found.problems == []


@pytest.mark.parametrize(
    ("table", "kind"),
    [("Title,Image\nFox,🦊\n", "tiles"), ("Title,Image,Description\nFox,🦊,Sly\n", "characters")],
)
def test_a_table_of_pictures_needs_no_kind(tmp_path, table, kind):
    found = read(tmp_path / "export.csv", table)
    assert ([card.kind for card in found.cards], found.problems) == ([kind], [])


def test_our_heading_wins_over_another_tools(tmp_path):
    found = read(tmp_path / "themes.csv", "Title,Text,Qty,Copies,Count\nx,Soup,5,6,2\n")
    assert described(found) == [("themes", "Soup", None, None, 2)]
    assert found.problems == [("unused-column", 1)] * 3


def test_a_layouts_field_wins_over_another_tools_heading(tmp_path):
    (card,) = read(tmp_path / "spells.csv", "Name,Cost,Art\nZap,1,⚡\n").cards
    assert (card.picture, card.extra["art"].written) == (None, "⚡")


def test_a_column_of_notes_with_a_usual_heading_never_stops_a_build(tmp_path):
    found = read(tmp_path / "a.csv", "Question,Quantity,Image\nWho?,lots,https://example.org/a\n")
    assert (described(found), found.failed) == ([("questions", "Who?", None, None, 1)], False)
    assert "--column Quantity=none" in found.said
    assert "--column Image=none" in found.said


def test_a_line_about_the_table_is_not_its_header(tmp_path):
    found = read(tmp_path / "themes.csv", "Title,Our party\n\nText,Count\nSoup,2\n")
    assert found.texts == ["Soup"]


@pytest.mark.parametrize("zero", ["0", "0.0", "00"])
def test_a_card_with_a_count_of_zero_may_be_unfinished(tmp_path, zero):
    found = read(tmp_path / "tiles.csv", f"Text,Picture,Count\nLater,,{zero}\n,,0\nFox,🦊,\n")
    assert ([(c.text, c.count) for c in found.cards], found.problems) == (
        [("Later", 0), ("Fox", 1)],
        [],
    )


@pytest.mark.parametrize("typed", ["party; adult", "party;adult", "party | adult", "party；adult"])
def test_tags_are_split_as_people_type_them(tmp_path, typed):
    (card,) = read(tmp_path / "themes.csv", f"text,tags\nA,{typed}\n").cards
    assert card.tags == ("party", "adult")


@pytest.mark.parametrize("card", ["Tl;dr", "Ready,steady,go", "&amp;so on"])
def test_a_separator_in_a_table_of_one_column_is_text(tmp_path, card):
    found = read(tmp_path / "a.csv", f"Question\nWho skips?\n{card}\nWho hops?\n")
    assert (found.texts, found.problems) == (["Who skips?", card, "Who hops?"], [])


def test_a_second_column_without_a_heading_is_not_taken_for_text(tmp_path):
    found = read(tmp_path / "a.csv", "Character\nZorro;kids\nMedusa;myth\nHeidi\n")
    assert found.problems == [("bad-table", 2), ("bad-table", 3)]


@pytest.mark.parametrize(
    "table",
    [
        "Questions\nWho skips?\n\nCharacters\nZorro\nHeidi\n",
        "Question,Tags\nWho skips?,\n,\nCharacter,Note\nZorro,\nHeidi,\n",
        "Questions\nWho skips?\n\nCharacter,Note\nZorro,x\nHeidi,y\n",
        "Questions,\nText,Tags\nWho skips?,\n\nCharacters,\nText,Tags\nZorro,\nHeidi,\n",
        "Questions,\nText,Tags\nWho skips?,\n\n\nCharacters,\n\nNote,Name\n,Zorro\n,Heidi\n",
        "Question;Count\nWho skips?;1\n;\nCHARACTERS;\nZorro;1\nHeidi;1\n",
    ],
)
def test_each_section_is_read_as_its_kind(tmp_path, table):
    found = read(tmp_path / "cards.csv", table)
    assert [(card.kind, card.text) for card in found.cards] == [
        ("questions", "Who skips?"),
        ("characters", "Zorro"),
        ("characters", "Heidi"),
    ]
    assert found.problems == []


def test_a_text_file_has_sections_too(tmp_path):
    found = read(tmp_path / "a.txt", "Questions\nWho skips?\n\nCharacters:\nZorro\n")
    assert [card.piece for card in found.cards] == ["questions/who-skips", "characters/zorro"]


def test_in_a_spaced_list_a_kinds_name_is_a_card(tmp_path):
    found = read(tmp_path / "themes.csv", "Theme\n\nSoup\n\nHats\n\nCharacter\n\nRain\n")
    assert (found.texts, found.problems) == (["Soup", "Hats", "Character", "Rain"], [])


@pytest.mark.parametrize(
    ("table", "line"),
    [
        ("Theme\nSoup\nHats\n\nTiles\n", 5),
        ("Questions\nAnyone\n\nQuestion\nWho?\n", 1),
        ("Who came first?\n\nQuestion,Tags\nWho?,\n", 1),
    ],
)
def test_a_row_that_could_be_a_card_is_never_dropped_in_silence(tmp_path, table, line):
    assert read(tmp_path / "a.csv", table).problems == [("unused-rows", line)]


@pytest.mark.parametrize(
    "heading",
    [
        "Which question would you like to see on a card of our game, and why?",
        'The "real" $5 question!',
        "Ada's\nown  wording?",
        "a=b",
    ],
)
@pytest.mark.parametrize(("other", "field"), [("Tags", "text"), ("Text", "none")])
def test_a_hint_works_when_it_is_pasted(tmp_path, heading, other, field):
    quoted = heading.replace('"', '""')
    (problem,) = read(tmp_path / "themes.csv", f'"{quoted}",{other}\nA,B\n').diagnostics
    options = re.findall(r"(?s)--column (.*?=[a-z]{4,}['\"]?)(?:;|$)", problem.hint)
    for option in options:
        name, _, chosen = shlex.split(option)[0].rpartition("=")
        found = read(tmp_path / "themes.csv", columns={name: chosen})
        assert (len(found.cards), found.problems) == (1, [])
    assert chosen == field


@pytest.mark.parametrize(
    ("typed", "focus"),
    [
        ("Top", (0.5, 0)),
        ("bottom-left", (0, 1)),
        ("right", (1, 0.5)),
        ("centre", (0.5, 0.5)),
        ("30%,20%", (0.3, 0.2)),
        ("30 % 20 %", (0.3, 0.2)),
        *((wrong, None) for wrong in ("grammar", "left right", "120%,0%")),
    ],
)
def test_focus_goes_on_the_picture(tmp_path, typed, focus):
    (tmp_path / "a.png").touch()
    found = read(tmp_path / "tiles.csv", f'Text,Picture,Focus\nA,a.png,"{typed}"\nB,a.png,\n')
    assert [card.picture.focus for card in found.cards] == [focus, None]
    assert (found.failed, len(found.problems)) == (False, focus is None)


@pytest.mark.parametrize("name", ["export.csv", "characters.txt"])
@pytest.mark.parametrize(
    "headings",
    ["Amount,Name,Img,Desc", "item-count,label,Image File,Effect", "Qty,Title,Photo,Ability"],
)
def test_a_table_from_another_card_tool(tmp_path, name, headings):
    (tmp_path / "Images").mkdir()
    (tmp_path / "Images/kettle.png").touch()
    found = read(tmp_path / name, f"{headings}\n2x,Kettle,kettle.png,Warm\nx3,Cup,,Cold\n")
    assert described(found) == [
        ("characters", "Kettle", "Warm", "kettle.png", 2),
        ("characters", "Cup", "Cold", None, 3),
    ]
    assert found.problems == []


def test_a_name_and_a_description_need_no_kind(tmp_path):
    found = read(tmp_path / "deck.csv", "Name,Qty,Description\nThief,2,Steal a coin\n")
    assert described(found) == [("characters", "Thief", "Steal a coin", None, 2)]


@pytest.mark.parametrize(
    "cards",
    [
        *(["Soup", "Hats", word, "Rain"] for word in ("Art", "Title", "Word", "Front")),
        ["Art", "Soup", "Rain"],
    ],
)
def test_another_tools_heading_in_a_plain_list_is_a_card(tmp_path, cards):
    found = read(tmp_path / "themes.csv", "\n".join(cards))
    assert (found.texts, found.problems) == (cards, [("missing-heading", 1)])


@pytest.mark.parametrize("cards", [["Soup", "", "Tiles", "Rain"], ["Name, title", "Salt, pepper"]])
def test_a_text_file_keeps_lines_that_only_look_like_headings(tmp_path, cards):
    found = read(tmp_path / "themes.txt", "\n".join(cards))
    assert (found.texts, found.problems) == (list(filter(None, cards)), [])


def test_a_column_with_no_heading_is_named_by_its_letter(tmp_path):
    found = read(tmp_path / "characters.csv", "Name,,\nZorro,Masked,ask Ada\n")
    assert ("--column B=note" in found.said, "--column C=none" in found.said) == (True, True)
    found = read(tmp_path / "characters.csv", columns={"B": "note", "C": "none"})
    assert (found.cards[0].note, found.problems) == ("Masked", [])


def test_a_forms_answers_are_offered_as_the_text(tmp_path):
    table = "Timestamp,Your idea,From\n1/2/2026 10:00,Who snores loudest?,Ada\n"
    assert '--column "Your idea=text"' in read(tmp_path / "questions.csv", table).said
