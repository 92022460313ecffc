import csv
import io
import json
import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.load.deck_support import read, text_row, workbook_parts, zipped

pytestmark = pytest.mark.slow

SYNTAX = st.sampled_from(
    [*" \"'#:,;&*!-?[]{}|>%@`\\<_a1", ": ", " #", "text", "_x0041_", "\\ud83d"]
)
LETTERS = st.characters(exclude_categories=("C", "Zl", "Zp"), exclude_characters="\xa0")
TEXT = (
    st.lists(SYNTAX | SYNTAX | LETTERS, min_size=1, max_size=12)
    .map(lambda parts: unicodedata.normalize("NFC", "".join(parts).strip()))
    .filter(bool)
)


def delimited(texts, separator):
    saved = io.StringIO()
    csv.writer(saved, delimiter=separator).writerows([("text", "count"), *((t, 1) for t in texts)])
    return saved.getvalue()


WRITERS = {
    "json.yaml": lambda texts: json.dumps({"questions": texts}, indent="\t"),
    "double.yaml": lambda texts: "questions:\n" + "".join(f"- {json.dumps(t)}\n" for t in texts),
    "single.yaml": lambda texts: (
        "questions:\n" + "".join("- text: '" + t.replace("'", "''") + "' #c\n" for t in texts)
    ),
    "block.yaml": lambda texts: "questions:\n" + "".join(f"- |\n  {t}\n" for t in texts),
    "questions.csv": lambda texts: delimited(texts, ","),
    "questions-eu.csv": lambda texts: delimited(texts, ";"),
    "questions.tsv": lambda texts: delimited(texts, "\t").encode("utf-16"),
    "questions.txt": lambda texts: "\r\n".join(texts),
    "book.xlsx": lambda texts: zipped(workbook_parts("".join(map(text_row, texts)))),
}


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("decks")


@pytest.mark.parametrize("name", WRITERS)
@given(texts=st.lists(TEXT, min_size=1, max_size=5))
def test_any_text_survives(folder, name, texts):
    found = read(folder / name, WRITERS[name](texts))
    assert (found.texts, found.failed) == (texts, False)


def is_meant_as_syntax(text):
    has_comment = " # " in text
    is_quoted = text[0] in "\"'" and text[0] in text[1:]
    return has_comment or is_quoted or text.lstrip("{ ").startswith("text")


@settings(max_examples=400)
@pytest.mark.parametrize("form", ["- {}", "- text: {}"])
@given(text=TEXT.filter(lambda text: not is_meant_as_syntax(text)))
def test_unquoted_yaml_is_read_as_typed_or_refused(folder, form, text):
    found = read(folder / "plain.yaml", f"questions:\n  - A\n  {form.format(text)}\n  - Z\n")
    assert found.failed or found.texts == ["A", text, "Z"]


EDITS = st.lists(
    st.tuples(st.floats(0, 1), st.integers(0, 6), st.binary(max_size=3) | SYNTAX.map(str.encode)),
    min_size=1,
    max_size=4,
)


def mutated(content, edits):
    data = content.encode() if isinstance(content, str) else content
    for where, cut, inserted in edits:
        at = int(where * len(data))
        data = data[:at] + inserted + data[at + cut :]
    return data


def assert_sound(found):
    assert all(
        card.id and card.count > 0 and card.text == card.text.strip() for card in found.cards
    )
    assert found.cards or found.problems
    assert found.said == found.said.encode("utf-8", "replace").decode("utf-8")


@pytest.mark.parametrize("name", WRITERS)
@given(edits=EDITS)
def test_no_mutated_file_brings_a_traceback(folder, name, edits):
    assert_sound(read(folder / name, mutated(WRITERS[name](["Café, #1", 'A "b"']), edits)))


@pytest.mark.parametrize("part", workbook_parts(""))
@given(edits=EDITS)
def test_no_mutated_part_of_a_workbook_brings_a_traceback(folder, part, edits):
    parts = workbook_parts(
        '<row r="2"><c r="A2" s="0"><v>1.5</v></c></row><row><c t="s"><v>0</v></c></row>',
        "<si><t>A</t></si>",
        '<numFmts><numFmt numFmtId="200" formatCode="#,##0.0E+0;d-mmm h:mm"/></numFmts>'
        '<cellXfs><xf numFmtId="200"/></cellXfs>',
    )
    assert_sound(read(folder / "book.xlsx", zipped(parts | {part: mutated(parts[part], edits)})))
