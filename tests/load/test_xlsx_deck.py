import datetime
import zipfile

import pytest

from rankprint.load.decks.number_formats import show_number
from tests.load.deck_support import LINKS, MAIN, read, text_row, workbook, workbook_parts, zipped


@pytest.fixture
def book(tmp_path):
    return tmp_path / "party.xlsx"


def one_cell(value, code):
    def change(made):
        made.active["A2"].number_format = code

    return workbook(change, Themes=[["Text"], [value]])


@pytest.mark.parametrize(
    ("value", "code", "shown"),
    [
        (1984, "General", "1984"),
        (0.1 + 0.2, "General", "0.3"),
        (7, "000", "007"),
        (0.5, "0%", "50%"),
        (True, "General", "TRUE"),
        ("Bond", '"Mr "@', "Mr Bond"),
        (datetime.date(1969, 7, 20), "d mmmm yyyy", "20 July 1969"),
        (datetime.time(1, 30), "h:mm", "1:30"),
        (datetime.timedelta(hours=25), "[h]:mm:ss", "25:00:00"),
    ],
)
def test_cells_read_as_they_are_shown(book, value, code, shown):
    found = read(book, one_cell(value, code))
    assert (found.texts, found.problems) == ([shown], [])


@pytest.mark.parametrize(
    ("value", "code", "shown"),
    [
        (1 / 3, "General", "0.333333333"),
        (-2.5, "@", "-2.5"),
        (1e21, "General", "1E+21"),
        (1.005, "0.00", "1.01"),
        (0.5, "#.0#", ".5"),
        (-0.001, "0.0", "0.0"),
        (1234567.8, "#,##0", "1,234,568"),
        (1234567, '0.0,,"M"', "1.2M"),
        (-1234.5, '"$"#,##0.00_);[Red]\\("$"#,##0.00\\)', "($1,234.50)"),
        (9.5, "#,##0.00\\ [$€-407]", "9.50 €"),
        (0, '0;-0;"none"', "none"),
        (5551234, "[<=9999999]###-####;(###) ###-####", "555-1234"),
        (12345, "0.00E+00", "1.23E+04"),
        (0.00012, "##0.0E+0", "120.0E-6"),
        (1.5, "# ?/?", "1 1/2"),
        (0.75, "# ?/8", "6/8"),
        (36526.75, "ddd dd/mm/yy h:mm AM/PM", "Sat 01/01/00 6:00 PM"),
        (90.5 / 86400, "mm:ss.0", "01:30.5"),
        (61, "yyyy-mm-dd", "1900-03-01"),
        (5, ";;;", ""),
    ],
)
def test_number_formats(value, code, shown):
    assert show_number(value, code) == shown


def test_dates_from_1904(book):
    def change(made):
        made.epoch = datetime.datetime(1904, 1, 1)
        made.active["A2"].number_format = "yyyy"

    assert read(book, workbook(change, Themes=[["Text"], [datetime.date(2000, 1, 1)]])).texts == [
        "2000"
    ]


def test_a_date_in_the_computers_format_is_warned_of(book):
    found = read(book, one_cell(datetime.date(2001, 9, 1), "mm-dd-yy"))
    assert (found.texts, found.problems) == (["2001-09-01"], [("regional-date", 2)])


@pytest.mark.parametrize(
    ("value", "code"),
    [("#N/A", "General"), ("=1+1", "General"), (5, "[DBNum1]0"), (1e9, "yyyy"), (7, "d-mmm")],
)
def test_a_cell_that_cannot_be_shown_is_an_error(book, value, code):
    assert read(book, one_cell(value, code)).problems == [("bad-cell", 2)]


def test_an_error_in_an_unused_column_does_no_harm(book):
    found = read(book, workbook(Themes=[["Text", "Check"], ["A", "#REF!"]]))
    assert (found.texts, found.problems) == (["A"], [("unused-column", 1)])


def test_saved_results_rich_text_and_escapes(book):
    rows = (
        '<row><c t="str"><f>A9</f><v>Result</v></c></row><row><c><f>1+1</f><v>2</v></c></row>'
        '<row><c t="str"><f>""</f><v></v></c></row><row><c t="s"><v>0</v></c></row>'
    )
    strings = "<si><r><t>東</t></r><r><t>京_x000D_\n_x005F_x0041_</t></r><rPh><t>ト</t></rPh></si>"
    found = read(book, zipped(workbook_parts(rows, strings)))
    assert (found.texts, found.problems) == (["Result", "2", "東京\n_x0041_"], [])


def test_merged_cells_cover_their_rows(book):
    def change(made):
        for cells in ("A1:B1", "B4:B6", "A6:A7"):
            made.active.merge_cells(cells)

    rows = [["Our list"], [], ["Theme", "Tags"], ["A", "kids"], ["B"], ["C"], [], ["D"]]
    found = read(book, workbook(change, Sheet1=rows))
    assert [(c.text, c.tags, c.place.line) for c in found.cards] == [
        ("A", ("kids",), 4),
        ("B", ("kids",), 5),
        ("C", ("kids",), 6),
        ("D", (), 8),
    ]


def test_strict_open_xml(book):
    strict = "http://purl.oclc.org/ooxml"
    parts = {
        name: xml.replace(MAIN, f"{strict}/spreadsheetml/main").replace(
            LINKS, f"{strict}/officeDocument/relationships"
        )
        for name, xml in workbook_parts(text_row("A")).items()
    }
    assert read(book, zipped(parts)).texts == ["A"]


def test_a_vast_sheet_with_few_cells_is_read(book):
    parts = workbook_parts(text_row("A").replace("<row>", '<row r="1048576">'))
    merge = '<mergeCells><mergeCell ref="B1:XFD1048576"/></mergeCells>'
    parts["xl/s.xml"] = parts["xl/s.xml"].replace("</sheetData>", f"</sheetData>{merge}")
    found = read(book, zipped(parts))
    assert (found.texts, found.problems) == (["A"], [])


def test_hidden_rows_and_sheets_are_warned_of(book):
    def change(made):
        made["Themes"].row_dimensions[3].hidden = True
        made["Questions"].sheet_state = "hidden"

    found = read(
        book, workbook(change, Themes=[["Text"], ["A"], ["B"]], Questions=[["Text"], ["C"]])
    )
    assert (found.texts, found.problems) == (
        ["A", "B"],
        [("unused-sheet", None), ("hidden-rows", 3)],
    )


def test_each_worksheet_that_names_its_kind_is_read(book):
    content = workbook(
        Notes=[["Buy card"]], Themes=[["Name"], ["A"]], More=[["Question"], ["B"]], Empty=[]
    )
    found = read(book, content)
    assert [(card.kind, card.text) for card in found.cards] == [("themes", "A"), ("questions", "B")]
    assert found.problems == [("unused-sheet", None)]
    assert read(book, sheet="more").texts == read(book, kind="question").texts == ["B"]
    assert 'did you mean "Themes"?' in read(book, sheet="Thmes").said


def test_a_problem_names_its_worksheet(book):
    found = read(book, workbook(Themes=[["Text"], ["A"]], Tiles=[["Text"], ["B"]]))
    assert found.problems == [("missing-field", 2)]
    assert 'worksheet "Tiles"' in found.said


def test_embedded_pictures_are_warned_of(book):
    found = read(book, zipped(workbook_parts(text_row("A")) | {"xl/media/image1.png": "x"}))
    assert (found.texts, found.problems) == (["A"], [("unused-picture", None)])


@pytest.mark.parametrize(
    "content",
    [
        b"",
        b"text\nA\n",
        b"\xd0\xcf\x11\xe0 locked",
        zipped(workbook_parts(""))[:-30],
        zipped({"word/document.xml": "<a/>"}),
        zipped(workbook_parts(""), zipfile.ZIP_BZIP2),
        zipped(workbook_parts("<row>")),
        zipped(workbook_parts('<row><c t="s"><v>9</v></c></row>')),
        zipped(workbook_parts("") | {"xl/s.xml": '<!DOCTYPE a [<!ENTITY b "c">]><a>&b;</a>'}),
    ],
    ids=range(9),
)
def test_a_damaged_workbook_is_an_error(book, content):
    assert read(book, content).problems == [("bad-workbook", None)]
