import pytest

from rankprint.load.decks.cards import default_id
from rankprint.model.game import Emoji, PictureFile
from tests.load.deck_support import read


@pytest.fixture
def deck(tmp_path):
    return tmp_path / "party.yaml"


@pytest.mark.parametrize("form", ["- {}", "- text: {}", "-\t{}"])
@pytest.mark.parametrize(
    "text",
    [
        *("Yes", "off", "0042", "12:45", "null", "~", "1.50", "1e3", "1999-12-31", "0x1F", "<<"),
        *("Tom & <Jerry>", "Hi {{ you }}, 5% $y", "(-: \\o/", "C# or F#?", "-5 degrees"),
        *("Our #1 cook", "#1 cook", "#blessed", "Who presses #", 'Who said "hi" #2?'),
        *("Tell us: who cheats?", "Finish this line:", "One thing: two: three"),
        *(
            '"Weird" Al',
            '"Rocky" #2',
            "'Ere' we go",
            '"Hello" she said: why?',
            "[sic] and more",
            "{{ a }} wins",
        ),
        *("@home", "% of it", "`code`", "> 5 pets", "| pipe"),
    ],
)
def test_text_prints_as_typed(deck, form, text):
    found = read(deck, f"questions:\n  - First\n  {form.format(text)}\n  - Last\n")
    assert (found.texts, found.problems) == (["First", text, "Last"], [])


@pytest.mark.parametrize(
    "card",
    [
        *(
            "- &Co",
            "- &more fun",
            "- & more",
            "- !Kung people",
            "- ! wow",
            "- *NSYNC",
            "- *sigh* ok",
        ),
        *("- # of pets", "-", "- ''", "- [sic]", "- {name}", "- - nested", "- ? what", "- |"),
        *("- Cleopatra: queen", "- Note: nobody", "- 'Tis so", '- "Yes" or "No"', "- {{ name }}"),
        *("- {text: Well, who?}", "- {text: 1,000 ways}", "- {text: Dear John,}", "- {text: a: b}"),
        *("- {text: Hello, note}", "- text: Moses, note: Prophet", "- {text: x, text: y}"),
        *("- {text: x, count: two}", "- {text: x, count: 0.5}", "- {text: x, count: 1.5}"),
        *("- {text: x, translate: maybe}", "- {text: [x]}", "- {text: x, tags: [[y]]}"),
        *(" - Indented", "  - Indented", "-Tight", "– Dash", "No dash", "\xa0- Pasted"),
        *("  #1 of all", "- {text: Dear John ,}", "- Id: ego", "- {text: &a x}"),
    ],
)
def test_what_yaml_would_cut_or_join_is_an_error_at_its_line(deck, card):
    found = read(deck, f"questions:\n  - The first\n  {card}\n  - Last\n")
    assert found.failed
    assert {line for _, line in found.problems} == {3}


def test_only_a_hash_between_spaces_starts_a_comment(deck):
    assert read(deck, "themes:\n- Fan #1: me  # why: not\n").texts == ["Fan #1: me"]


@pytest.mark.parametrize("cards", ["Well, who?", "1,000 ways"])
def test_a_comma_between_brackets_does_not_cut_a_card(deck, cards):
    assert read(deck, f"questions: [{cards}]").problems == [("bad-yaml", 1)]
    assert read(deck, "questions: [Who?, Why?, 1, 200, Ana]").problems == []


def test_a_forgotten_dash_is_warned_of(deck):
    assert read(deck, "questions:\n- Who?\n  Why?\n").problems == [("joined-lines", 3)]
    assert read(deck, "questions:\n- Who is\n  it?\n").problems == []


def test_two_stray_quotes_do_not_join_cards(deck):
    found = read(deck, "themes:\n  - 'Tis the season\n  - The dogs'\n")
    assert found.problems == [("bad-yaml", 2)]


def test_a_note_that_starts_with_a_hash_is_not_lost(deck):
    assert read(deck, "themes:\n- text: Pets\n  note: # of legs\n").problems == [("bad-yaml", 3)]


def test_cards_can_be_commented_out(deck):
    found = read(deck, "themes:\n  - A b\n  #- B\n  #C\n  - text: D e\n    #note: x\n    #why\n")
    assert (found.texts, found.problems) == (["A b", "D e"], [])


def test_every_field(deck):
    (deck.parent / "art.png").touch()
    found = read(
        deck,
        "tiles:\n"
        "  - id: 007\n"
        "    Text: ' Cafe\u0301 '\n"
        "    note: >\n      two\n      lines\n"
        "    picture: 1️⃣\n    count: 2\n    tags: [a, b, a]\n    translate: no\n"
        "spells:\n  - {text: Zap, cost: 03, art: art.png, tags: 'x, y', note: }\n"
        "format: 1\nlanguage: PT_br\n",
    )
    tile, spell = found.cards
    assert (found.problems, found.deck.language, tile.language) == ([], "pt-BR", "pt-BR")
    assert (tile.id, tile.id_written, tile.text, tile.note) == ("007", True, "Café", "two lines")
    assert (tile.picture, tile.count, tile.tags) == (Emoji("1️⃣"), 2, ("a", "b"))
    assert (tile.translate, tile.place.line, tile.place_of("picture").line) == (False, 3, 7)
    assert spell.extra == {"cost": "03", "art": PictureFile("art.png", deck.parent / "art.png")}
    assert (spell.id, spell.id_written, spell.tags, spell.note) == ("zap", False, ("x", "y"), None)


def test_a_repeated_kind_keeps_both_lists(deck):
    found = read(deck, "themes: [A]\nQuestion: [B]\nthemes: [C]\ncharacters:\n")
    assert [(c.kind, c.text) for c in found.cards] == [
        ("themes", "A"),
        ("questions", "B"),
        ("themes", "C"),
    ]


def test_aliases_share_cards_and_fields(deck):
    found = read(
        deck,
        "themes: &all\n- &a {text: A, count: 2}\n- {<<: *a, text: B}\nquestions: *all\n",
    )
    assert [(c.text, c.count) for c in found.cards] == [("A", 2), ("B", 2)] * 2
    assert [c.kind for c in found.cards] == ["themes"] * 2 + ["questions"] * 2


def test_cards_keep_the_order_of_the_file(deck):
    assert read(deck, "themes: &all [A]\ncharacters: [B]\n").texts == ["A", "B"]


def test_all_problems_come_in_one_run(deck):
    found = read(
        deck,
        "qestions:\n- A\ntiles:\n- {text: B, picture: gone.png, noet: x}\n- C\n"
        "spells:\n- {note: x}\nlanguage: English!\nformat: 2\n",
    )
    assert found.problems == [
        ("unknown-kind", 1),
        ("missing-picture", 4),
        ("unknown-field", 4),
        ("missing-field", 5),
        ("missing-field", 7),
        ("missing-field", 7),
        ("bad-value", 8),
        ("unknown-format", 9),
    ]
    assert 'did you mean "questions"?' in found.said
    assert 'did you mean "note"?' in found.said
    assert [(card.text, card.picture) for card in found.cards] == [("B", None), ("C", None)]


def test_a_picture_or_an_id_can_stand_for_the_text(deck):
    found = read(deck, "tiles: [{picture: 🚗}]\nthemes: [{id: blank}]\n")
    assert ([(c.id, c.text) for c in found.cards], found.problems) == (
        [("card", ""), ("blank", "")],
        [],
    )


def test_drop_is_only_for_a_language(deck):
    text = "drop: [themes/a, questions]\nthemes: [B]\n"
    assert [d.text for d in read(deck, text, may_drop=True).deck.drop] == ["themes/a", "questions"]
    assert read(deck, text).problems == [("unknown-kind", 1)]


@pytest.mark.parametrize("text", ["- A\n- B\n", "Just words\n"])
def test_a_deck_without_a_kind_is_an_error(deck, text):
    assert read(deck, text).problems == [("missing-kind", 1)]


def test_text_that_was_garbled_before_is_warned_of(deck):
    assert read(deck, "themes:\n- CafÃ©\n").problems == [("garbled-text", 2)]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Who's R2_D2?", "who-s-r2-d2"),
        ("Straße, Café!", "strasse-café"),
        ("हिन्दी फ़िल्म", "हिन्दी-फ़िल्म"),
        ("?!", "card"),
        ("a" * 59 + " b", "a" * 59),
        ("¿" + "a" * 70, "a" * 59),
    ],
)
def test_default_id(text, expected):
    assert default_id(text) == expected


@pytest.mark.parametrize(
    ("line", "warned"),
    [
        ("- Who is # 1 at baking?", True),
        ("- Who hits # keys most?", True),
        ("- Press the # key", True),
        ("- We finished # 2", True),
        ("- text: Name a tag with # in it.", True),
        ("- Our cook # check this", False),
        ("- Who naps? # too mean?", False),
        ("- Our cook  # too mean?", False),
        ('- "Who is" # 1 at baking?', False),
        ("- id: cook # 1 of 2", False),
    ],
)
def test_a_comment_that_looks_like_the_rest_of_its_card_is_a_warning(deck, line, warned):
    found = read(deck, f"questions:\n{line}\n")
    assert found.problems == [("cut-by-comment", 2)] * warned
    assert found.cards[0].diagnostics == found.diagnostics
