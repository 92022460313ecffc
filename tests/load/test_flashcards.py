"""Lists with two sides: tables, and what Quizlet and Anki export."""

import pytest

from tests.load.deck_support import read

PAIRS = [("el perro", "the dog"), ("name", "nombre, apodo"), ("¿Qué tal?", "How are you?")]
TABBED = "".join(f"{front}\t{back}\n" for front, back in PAIRS)
ANKI = "#separator:tab\n#html:true\n"


def sides(found):
    assert {card.kind for card in found.cards} == {"flashcards"}
    return [(card.text, card.extra["answer"]) for card in found.cards]


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.tsv", f"Front\tBack\n{TABBED}"),
        ("questions.tsv", f"TERM\tDefinition\n{TABBED}"),
        ("a.txt", f"Front\tBack\n{TABBED}"),
        ("Flash cards.tsv", f"Question\tAnswer\n{TABBED}"),
        ("a.tsv", f"Prompt\tAnswer\n{TABBED}"),
        ("quizlet.txt", TABBED),
        ("quoted.txt", "".join(f'"{front}"\t"{back}"\n' for front, back in PAIRS)),
        ("quizlet.txt", TABBED.replace("\n", "\r\n\r\n")),
        *(("flashcards.txt", TABBED.replace("\t", mark)) for mark in (",", " - ", ";", " = ")),
        ("anki.txt", f"#separator:tab\n#html:false\n{TABBED}"),
        ("anki.csv", "#separator:Semicolon\n" + TABBED.replace("\t", ";")),
        ("a.yaml", "flashcards:\n" + "".join(f"- text: {a}\n  answer: {b}\n" for a, b in PAIRS)),
    ],
)
def test_two_columns_are_two_sides(tmp_path, name, content):
    found = read(tmp_path / name, content)
    assert (sides(found), found.problems) == (PAIRS, [])


def test_a_table_of_pairs_with_no_headings(tmp_path):
    found = read(tmp_path / "flashcards.tsv", TABBED)
    assert (sides(found), found.problems) == (PAIRS, [("missing-heading", 1)])


def test_a_title_above_a_list_of_pairs(tmp_path):
    found = read(tmp_path / "a.txt", f"Week 3\n\n{TABBED}")
    assert (sides(found), found.problems) == (PAIRS, [("unused-rows", 1)])


def test_an_answer_never_prints_in_its_question(tmp_path):
    found = read(tmp_path / "questions.txt", "Who purrs?\tThe cat\nWho moos?\tThe cow\n")
    assert (found.texts, found.problems) == (["Who purrs?", "Who moos?"], [("unused-column", 1)])
    assert "--kind flashcards" in found.said
    assert sides(read(tmp_path / "questions.txt", kind="flashcards"))[0][1] == "The cat"


@pytest.mark.parametrize("marks", [("1.", "2."), ("a)", "b)"), "••", "oo", "\uf0b7\uf0b7"])
def test_a_word_processors_list_has_one_side(tmp_path, marks):
    found = read(tmp_path / "questions.txt", "{}\tWho purrs?\n{}\tWho moos?\n".format(*marks))
    assert found.texts == [f"{marks[0]} Who purrs?", f"{marks[1]} Who moos?"]


def test_quizlet_quotes_nothing(tmp_path):
    found = read(tmp_path / "a.txt", '"Hi"\t"Hola"\n5" nail\tclavo\nsmall one\nsun\tsol\n')
    assert sides(found) == [('"Hi"', '"Hola"'), ('5" nail', "clavo\nsmall one"), ("sun", "sol")]
    assert found.problems == [("joined-lines", 3)]


def test_ankis_own_columns_and_html(tmp_path):
    settings = "#guid column:1\n#notetype column:2\n#deck column:3\n#tags column:6\n"
    notes = (
        '"a#1"\tBasic\tFood\t<b>salt</b>&nbsp;&amp; pepper [sound:a.mp3]\t'
        '"<div class=""x"">sal</div><div>pimienta<br>1 &lt; 2</div>"\teasy food::spice\n'
        "b\tCloze\tMaps\t{{c1::Lima::city}} is in {{c2::Peru}}\tOn the coast\t\n"
    )
    found = read(tmp_path / "a.txt", ANKI + settings + notes)
    assert sides(found) == [
        ("salt & pepper", "sal\npimienta\n1 < 2"),
        ("[city] is in […]", "Lima, Peru\nOn the coast"),
    ]
    assert [(c.tags, c.place.line) for c in found.cards] == [(("easy", "food::spice"), 7), ((), 8)]
    assert found.problems == []


def test_what_an_anki_note_loses_is_named(tmp_path):
    (tmp_path / "fox.png").touch()
    notes = (
        "<img src=fox.png>\tfox\nowl<img src=no.png>\tx\nwater\tH<sub>aq</sub>\na\tb<img src=c>\n"
    )
    found = read(tmp_path / "a.txt", ANKI + notes)
    assert found.cards[0].picture.path.name == "fox.png"
    assert found.problems == [("missing-picture", 4), ("lost-formatting", 5), ("unused-picture", 6)]
    assert not found.failed


def test_the_fields_of_flashcards_are_words_in_other_decks(tmp_path):
    cards = ["Quick answer: who?", "Look back: who?", "Stay in focus: who?"]
    found = read(tmp_path / "a.yaml", "questions:\n" + "".join(f"- {text}\n" for text in cards))
    assert (found.texts, found.problems) == (cards, [])


@pytest.mark.parametrize("name", ["question-flashcards.csv", "images of questions.csv"])
def test_any_other_kind_in_a_name_wins(tmp_path, name):
    assert read(tmp_path / name, "Text\nWho?\n").cards[0].kind == "questions"


def test_a_quoted_front_may_hold_a_line_break(tmp_path):
    found = read(tmp_path / "words.txt", 'gato\tcat\n"la\nniña"\tgirl\nser\tto be\nir\tto go\n')
    assert (found.texts, found.problems) == (["gato", "la\nniña", "ser", "ir"], [])


def test_html_that_a_file_does_not_declare_is_named(tmp_path):
    notes = "ser\tto be\ngato\tcat<br>kitty\n"
    assert read(tmp_path / "words.txt", notes).problems == [("garbled-text", 2)]
    mended = read(tmp_path / "words.txt", "#html:true\n" + notes)
    assert (mended.cards[1].extra["answer"], mended.problems) == ("cat\nkitty", [])


def test_a_blank_front_is_named(tmp_path):
    found = read(tmp_path / "words.csv", "Front,Back\nser,to be\n,cat\n")
    assert (found.problems, found.failed) == ([("missing-field", 3)], False)


@pytest.mark.parametrize("between", ["\t", ","])
def test_quizlets_semicolon_between_cards(tmp_path, between):
    typed = "gato>cat; kitty;ser>to be;ir>to go;".replace(">", between)
    found = read(tmp_path / "flashcards.txt", typed)
    assert sides(found) == [("gato", "cat; kitty"), ("ser", "to be"), ("ir", "to go")]
    assert found.problems == []


CHOICES = [("Which flies?\nA. cow\nB. bat", "B"), ("Which swims?\nA. eel\nB. hen", "A")]
LONG_BACKS = [("cell", "unit of life\nsmall\nround"), ("atom", "unit of matter\nsmaller")]


@pytest.mark.parametrize(("pairs", "lines"), [(CHOICES, [1, 4]), (LONG_BACKS, [2, 5])])
def test_sides_of_several_lines(tmp_path, pairs, lines):
    cards = ["\t".join(pair) for pair in pairs]
    found = read(tmp_path / "set.txt", "\n".join(cards))
    assert (sides(found), found.problems) == (pairs, [("joined-lines", line) for line in lines])
    spaced = read(tmp_path / "set.txt", "\n\n".join(cards))
    assert (sides(spaced), spaced.problems) == (pairs, [])


def test_a_heading_in_a_spaced_list_joins_no_card_in_silence(tmp_path):
    found = read(tmp_path / "set.txt", "ser\tto be\n\nAnimals\ngato\tcat\n")
    assert found.problems == [("joined-lines", 3)]


@pytest.mark.parametrize(
    "content",
    [
        "ser\tto be\n\nheart\t\n",
        f"{ANKI}heart\t<img src=heart.png>\nser\tto be\n",
        f"{ANKI}{{{{c1::image-occlusion:rect:left=.1}}}}\t<img src=a.png>\nser\tto be\n",
    ],
)
def test_a_card_whose_back_is_a_picture_does_not_stop_the_others(tmp_path, content):
    found = read(tmp_path / "set.txt", content)
    assert (sides(found), found.problems) == ([("ser", "to be")], [("unused-rows", 3)])


@pytest.mark.parametrize(
    ("html", "shown"),
    [
        ("H<sub>2</sub>O, 10<sup>-3</sup>", "H₂O, 10⁻³"),
        ("<ol><li>wash</li> <li>dry</li></ol>", "1. wash\n2. dry"),
        ("Needs<ul><li>sun</li><li>rain</li></ul>", "Needs\n• sun\n• rain"),
        ("<table><tr><td>1</td><td>2</td></tr><tr><td>3</td></tr></table>", "1 | 2\n3"),
        ("Who? <hr id=answer> Ada", "Ada"),
    ],
)
def test_ankis_html_keeps_its_meaning(tmp_path, html, shown):
    found = read(tmp_path / "a.txt", f"```\n{ANKI}Who?\t{html}\n```")
    assert (sides(found), found.problems) == ([("Who?", shown)], [])
    assert found.cards[0].place.line == 4


@pytest.mark.parametrize("formula", [r"\(x^2\)", r"\[x^2\]", "[$]x^2[/$]"])
def test_a_formula_from_anki_is_named(tmp_path, formula):
    found = read(tmp_path / "a.txt", f"{ANKI}Area\t{formula}\n")
    assert found.problems == [("lost-formatting", 3)]


def test_ankis_fields_are_chosen_by_letter(tmp_path):
    found = read(tmp_path / "a.txt", f"{ANKI}1\t猫\tねこ\tcat\n")
    assert "--column D=answer" in found.said
    found = read(tmp_path / "a.txt", columns={"A": "none", "B": "text", "C": "note", "D": "answer"})
    assert (sides(found), found.cards[0].note, found.problems) == ([("猫", "cat")], "ねこ", [])


@pytest.mark.parametrize(
    ("name", "content", "first"),
    [
        ("a.txt", "gato,cat\nser,to be\n", ("gato", "cat")),
        ("a.txt", "term\tTrimester\nback\tRücken\n", ("term", "Trimester")),
        ("a.csv", "gato,cat\nser,to be\n", ("gato", "cat")),
    ],
)
def test_pairs_that_are_refused_name_the_option_that_reads_them(tmp_path, name, content, first):
    assert "--kind flashcards" in read(tmp_path / name, content).said
    assert sides(read(tmp_path / name, kind="flashcards"))[0] == first


def test_a_heading_of_two_languages(tmp_path):
    found = read(tmp_path / "flashcards.csv", "Spanish,English\ngato,cat\n")
    assert found.said.endswith("--column Spanish=text --column English=answer")
    found = read(tmp_path / "flashcards.csv", columns={"Spanish": "text", "English": "answer"})
    assert (sides(found), found.problems) == ([("gato", "cat")], [])


def test_a_comma_never_cuts_a_back_short(tmp_path):
    found = read(tmp_path / "flashcards.csv", "gato,cat\ncasa,house, home\n")
    assert ("bad-table", 2) in found.problems


@pytest.mark.parametrize(
    "headings",
    ["Terms\tDefinitions", "Side 1\tSide 2", "Front Text\tBack Text", "Vorderseite\tRückseite"],
)
def test_other_tools_headings_for_two_sides(tmp_path, headings):
    found = read(tmp_path / "a.tsv", f"{headings}\n{TABBED}")
    assert (sides(found), found.problems) == (PAIRS, [])
