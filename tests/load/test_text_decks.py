import pytest

from rankprint.diagnostics import UsageError
from tests.load.deck_support import read

CARDS = [("Who hums, and why?", 2, ("kids", "car")), ("Who naps?", 1, ())]


@pytest.fixture
def table(tmp_path):
    return tmp_path / "questions.csv"


@pytest.mark.parametrize(
    "text",
    [
        'text,count,tags\n"Who hums, and why?",2,"kids, car"\nWho naps?,,\n',
        "Question;Count;Tags\r\nWho hums, and why?;2,0;kids,car\r\nWho naps?\r\n;;\r\n;;\r\n",
        "TAGS\t Caption \tcount\nkids,car\tWho hums, and why?\t2.00\n\tWho naps?\t1",
        "sep=|\nname|count|tags\nWho hums, and why?|2|kids,car\nWho naps?||\n",
        'Party; v2,,\n,,\nText,Count,Tags\n "Who hums, and why?" , 2 ,"kids,car"\n\nWho naps? ,,',
        "Questions\n\nText;Count;Tags\nWho hums, and why?;2;kids,car\nText;Count;Tags\nWho naps?;;",
        ";Text*;Count:;Tags;Translate\n;Who hums, and why?;2;kids,car;\n;Who naps?;;;1\n;;;;FALSE",
    ],
)
def test_a_table_as_people_save_it(table, text):
    found = read(table, text)
    assert ([(c.text, c.count, c.tags) for c in found.cards], found.problems) == (CARDS, [])


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            'Text\nWho hums, and why?\n"One,two"\n1,000; or so\n',
            ["Who hums, and why?", "One,two", "1,000; or so"],
        ),
        (
            'text,note\n"Weird" Al,x\n5" tall,y\n"a ""b""\nc",z\n',
            ['"Weird" Al', '5" tall', 'a "b"\nc'],
        ),
        ("Text\nName\nQuestion\n#1\n=1+1\n007\n", ["Name", "Question", "#1", "=1+1", "007"]),
        ("Questions\n\nQuestion\nWho?\n", ["Who?"]),
        ("Questions\n\nName\nWho?\n", ["Who?"]),
        ("Text\nOne\nTwo, name\n", ["One", "Two, name"]),
        ("Question\nOne\nTwo, name\n", ["One", "Two, name"]),
        ("```csv\ntext\nA\n```\n", ["A"]),
        ("text\nWho\xa0naps\xa0most?\nQui\xa0?\n", ["Who naps most?", "Qui\xa0?"]),
    ],
)
def test_cells_are_text_as_typed(table, text, expected):
    found = read(table, text)
    assert (found.texts, found.problems) == (expected, [])


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        ("text,count\nWho hums, and why?,2\n", ("bad-table", 2)),
        ("text,tags\nWho hums, and why?\n", ("bad-table", 2)),
        ("text,note\nWho hums, and why?\n", ("bad-table", 2)),
        ('text,count\nA,1\n"Who hums,2\nB,3\n', ("bad-table", 3)),
        ('text,count\n"Who hums,2\n"B",3\n', ("bad-table", 2)),
        ("text\nWho hums?,kids\n", ("bad-table", 2)),
        ('text,count\n"two\nlines",1\n\nB,many\n', ("bad-value", 4)),
        ("sep=;\ntext;count\nB;1.000\n", ("bad-value", 2)),
        ("text\n\x1b[32mA\n", ("bad-character", 2)),
        ("text,count\n,2\n", ("missing-field", 2)),
        ("text,Text\na,b\n", ("duplicate-column", 1)),
        ("Frage;Anzahl\nWer?;2\n", ("missing-column", 1)),
        ("Qestion\nWho?\n", ("missing-column", 1)),
        ("Who?,2\nWhy?,1\n", ("missing-column", 1)),
        ("kind,text\nqestion,Who?\n", ("unknown-kind", 2)),
    ],
)
def test_an_ambiguous_table_is_an_error_at_its_row(table, text, problem):
    found = read(table, text)
    assert (found.failed, found.problems) == (True, [problem])


@pytest.mark.parametrize(
    ("text", "texts", "problem"),
    [
        ("text,author,empty\nA,me,\nB,you,\n", ["A", "B"], ("unused-column", 1)),
        ("text,\nA,\nB,stray\n", ["A", "B"], ("unused-column", 3)),
        ("Question,Theme\nA,Food\n", ["A"], ("unused-column", 1)),
        ("Name,Text\nx,A\n", ["A"], ("unused-column", 1)),
        ("Who?\nWhy, then?\n", ["Who?", "Why, then?"], ("missing-heading", 1)),
        ("", [], ("empty-deck", None)),
        ("text,count\nA,2.00E+00\nTotal,2\n", ["A", "Total"], ("total-row", 3)),
        ("text\n??? ????\n", ["??? ????"], ("garbled-text", 2)),
        ("Age\nName\nHeight\n", ["Height"], ("unused-rows", 1)),
    ],
)
def test_nothing_is_left_out_in_silence(table, text, texts, problem):
    found = read(table, text)
    assert (found.texts, found.failed, found.problems) == (texts, False, [problem])


@pytest.mark.parametrize(
    ("name", "text", "option", "kinds"),
    [
        ("themes.csv", "Question\nA\n", "Character", ["characters"]),
        ("themes.csv", "Kind,Text\nQuestion,A\n,B\n", None, ["questions", "themes"]),
        ("themes.tsv", "Question\nA\n", None, ["questions"]),
        ("Our_Theme2 (1).CSV", "Text\nA\n", None, ["themes"]),
        ("partyQuestions.txt", "A\n", None, ["questions"]),
        ("list.txt", "A\n", "themes", ["themes"]),
    ],
)
def test_where_the_kind_comes_from(tmp_path, name, text, option, kinds):
    found = read(tmp_path / name, text, kind=option)
    assert ([card.kind for card in found.cards], found.problems) == (kinds, [])


@pytest.mark.parametrize("name", ["list.csv", "textiles.csv", "theme-questions.csv", "list.txt"])
def test_a_kind_is_never_guessed(tmp_path, name):
    found = read(tmp_path / name, "Text\nA\n")
    assert found.problems == [("missing-kind", 1)]
    assert "--kind" in found.said


def test_columns_can_be_named(table):
    found = read(table, "Frage;Anzahl\nWer?;2\n", columns={"frage": "Text", "Anzahl": "count"})
    assert ([(card.text, card.count) for card in found.cards], found.problems) == (
        [("Wer?", 2)],
        [],
    )
    found = read(table, "Text;Anzahl\nWer?;\n", columns={"Anzal": "count"})
    assert found.problems == [("unknown-column", 1)]
    assert 'did you mean "Anzahl"?' in found.said


@pytest.mark.parametrize("options", [{"kind": "qestions"}, {"columns": {"A": "txet"}}])
def test_a_wrong_option_is_wrong_usage(table, options):
    with pytest.raises(UsageError, match="did you mean"):
        read(table, "text\nA\n", **options)


def test_a_layout_adds_columns(tmp_path):
    found = read(tmp_path / "spells.csv", "Name,Cost,Body\nZap,3,Ouch\n")
    assert (found.cards[0].extra, found.problems) == ({"cost": "3", "body": "Ouch"}, [])


def test_a_text_file_has_one_card_a_line(tmp_path):
    found = read(tmp_path / "themes.txt", ' "A", b: #1 \r\n\r\n\xa0\r\n- C\tD\u2028E')
    assert [(c.text, c.place.line) for c in found.cards] == [('"A", b: #1', 1), ("- C D\nE", 4)]


def test_a_spreadsheet_saved_as_text_is_a_table(tmp_path):
    found = read(tmp_path / "x.txt", "Theme\tCount\r\nFood\t2\r\n".encode("utf-16"))
    assert [(card.kind, card.text, card.count) for card in found.cards] == [("themes", "Food", 2)]
