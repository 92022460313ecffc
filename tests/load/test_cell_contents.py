"""What a spreadsheet's cells hold besides text, in .xlsx and .ods alike."""

import io
from xml.sax.saxutils import escape

import pytest
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.drawing.image import Image
from openpyxl.styles import Font

from tests.draw.game_support import png
from tests.load.deck_support import LINKS, read, text_row, workbook, workbook_parts, zipped

RED, BLUE = png("red"), png("blue")
_SPACES = {
    **{n: f"{n}:1.0" for n in ("office", "table", "text", "style")},
    "draw": "drawing:1.0",
    "fo": "xsl-fo-compatible:1.0",
}
STYLES = {
    "b": 'fo:font-weight="bold"',
    "s": 'style:text-line-through-style="solid"',
    "up": 'style:text-position="super 58%"',
}


def ods(rows, name="Questions", **parts):
    spaces = "".join(
        f' xmlns:{short}="urn:oasis:names:tc:opendocument:xmlns:{end}"'
        for short, end in _SPACES.items()
    )
    styles = "".join(
        f'<style:style style:name="{n}" style:family="text">'
        f"<style:text-properties {p}/></style:style>"
        for n, p in STYLES.items()
    )
    content = (
        f'<office:document-content{spaces} xmlns:xlink="http://www.w3.org/1999/xlink">'
        f"<office:automatic-styles>{styles}</office:automatic-styles><office:body>"
        f'<office:spreadsheet><table:table table:name="{name}">{rows}</table:table>'
        "</office:spreadsheet></office:body></office:document-content>"
    )
    return zipped({"content.xml": content} | {f"Pictures/{n}.png": v for n, v in parts.items()})


def cell(text="", more="", inside=""):
    paragraph = f"<text:p>{text}</text:p>" if text else ""
    return f"<table:table-cell {more}>{inside}{paragraph}</table:table-cell>"


def row(*cells, more=""):
    xml = "".join(c if c.startswith("<table") else cell(c) for c in cells)
    return f"<table:table-row {more}>{xml}</table:table-row>"


def formatted(suffix, heading, runs):
    """Returns a workbook of spells with one cell that is made of these runs."""
    headings = ["Id", "Cost", heading]
    if suffix == ".ods":
        spans = "".join(
            f'<text:span text:style-name="{s}">{escape(t)}</text:span>' for t, s in runs
        )
        return ods(row(*headings) + row("a", "1", spans), "Spells")
    fonts = {"": {}, "b": {"b": True}, "s": {"strike": True}, "up": {"vertAlign": "superscript"}}
    text = CellRichText(*(TextBlock(InlineFont(**fonts[style]), t) for t, style in runs))
    return workbook(Spells=[headings, ["a", 1, text]])


@pytest.mark.parametrize("suffix", [".xlsx", ".ods"])
@pytest.mark.parametrize(
    ("runs", "text", "said"),
    [
        ([("Eat ", ""), ("all", "b"), (" pie", "")], "Eat all pie", ""),
        ([("Eat ", ""), ("jam", "s"), (" pie", "")], "Eat jam pie", '"jam" is struck out'),
        ([("10", ""), ("2", "up")], "102", 'type "²"'),
        ([("1", ""), ("st", "up")], "1st", ""),
    ],
)
def test_lost_formatting_that_changes_the_meaning_is_a_warning(tmp_path, suffix, runs, text, said):
    found = read(tmp_path / f"a{suffix}", formatted(suffix, "Text", runs))
    assert (found.texts, found.problems) == ([text], [("lost-formatting", 2)] * bool(said))
    assert said in found.said
    assert found.cards[0].diagnostics == found.diagnostics


@pytest.mark.parametrize("suffix", [".xlsx", ".ods"])
def test_formatting_becomes_markup_in_a_rich_field(tmp_path, suffix):
    runs = [("Swift.", "b"), (" Gain ", ""), ("3", "s"), (" 2 {coin}", "")]
    found = read(tmp_path / f"a{suffix}", formatted(suffix, "Body", runs))
    assert (found.cards[0].extra["body"], found.problems) == ("**Swift.** Gain ~~3~~ 2 {coin}", [])


def test_a_whole_cells_look_counts_too(tmp_path):
    def change(book):
        book.active["A1"].font = book.active["C2"].font = Font(b=True)
        book.active["A2"].font = Font(strike=True)

    found = read(
        tmp_path / "a.xlsx", workbook(change, Spells=[["Text", "Cost", "Body"], [7, 1, "Hi"]])
    )
    assert (found.cards[0].extra["body"], found.problems) == ("**Hi**", [("lost-formatting", 2)])


def pictured(rows, **pictures):
    def change(book):
        for place, data in pictures.items():
            book.active.add_image(Image(io.BytesIO(data)), place)

    return workbook(change, Tiles=rows)


def test_a_picture_over_a_cell_is_the_cards(tmp_path):
    found = read(
        tmp_path / "a.xlsx", pictured([["Text", "Photo"], ["A"], ["B"]], B4=RED, B3=BLUE, B2=RED)
    )
    assert [(c.text, c.picture.path.read_bytes()) for c in found.cards] == [
        ("A", RED),
        ("B", BLUE),
        ("", RED),
    ]
    assert found.problems == []


def test_a_picture_that_no_card_takes_is_named(tmp_path):
    found = read(tmp_path / "a.xlsx", pictured([["Text", "Picture"], ["A", "🦊"]], B2=RED, D1=RED))
    assert (found.cards[0].picture.written, found.problems) == ("🦊", [("unused-picture", 1)])
    assert "D1 is not used, nor are 1 more" in found.said


def test_a_picture_placed_in_a_cell_is_the_cards(tmp_path):
    def links(**targets):
        each = (f'<Relationship Id="{k}" Type="x/{k}" Target="{t}"/>' for k, t in targets.items())
        return "".join(each)

    text = '<c t="inlineStr"><is><t>{}</t></is></c>'.format
    parts = workbook_parts(f'<row>{text("Gem")}<c r="B2" t="e" vm="1"><v>#VALUE!</v></c></row>')
    parts["xl/s.xml"] = parts["xl/s.xml"].replace(
        text_row("Text"), f"<row>{text('Text')}{text('Image')}</row>"
    )
    more = links(
        sheetMetadata="m.xml",
        rdRichValue="v.xml",
        rdRichValueStructure="k.xml",
        richValueRel="r.xml",
    )
    parts |= {
        "xl/_rels/w.xml.rels": parts["xl/_rels/w.xml.rels"].replace("</Rel", f"{more}</Rel"),
        "xl/m.xml": '<m><bk><rvb i="1"/></bk><bk><rc t="1" v="0"/></bk></m>',
        "xl/v.xml": '<d><rv s="0"><v>5</v><v>0</v></rv><rv s="0"><v>5</v><v>1</v></rv></d>',
        "xl/k.xml": '<d><s><k n="CalcOrigin"/><k n="_rvRel:LocalImageIdentifier"/></s></d>',
        "xl/r.xml": f'<d xmlns:r="{LINKS}"><rel r:id="other"/><rel r:id="image"/></d>',
        "xl/_rels/r.xml.rels": f"<Relationships>{links(image='media/a.png')}</Relationships>",
        "xl/media/a.png": BLUE,
    }
    found = read(tmp_path / "a.xlsx", zipped(parts))
    assert (found.cards[0].picture.path.read_bytes(), found.problems) == (BLUE, [])


def test_a_picture_in_an_ods_cell_is_the_cards(tmp_path):
    image = '<draw:image xlink:href="Pictures/a.png"><text:p>x</text:p></draw:image>'
    frame = f"<draw:frame>{image}</draw:frame>"
    rows = row("Text", "Picture") + row("Gem", cell(inside=frame))
    found = read(tmp_path / "a.ods", ods(rows, "Tiles", a=RED))
    assert (found.cards[0].picture.path.read_bytes(), found.problems) == (RED, [])


def test_an_ods_cell_is_read_as_it_is_shown(tmp_path):
    comment = "<office:annotation><text:p>ask Ada</text:p></office:annotation>"
    rows = (
        f"<table:table-header-rows>{row('Question', 'Note', 'Tags')}</table:table-header-rows>"
        + row(cell("50 %", 'office:value-type="percentage" office:value="0.5"'))
        + row("", more='table:number-rows-repeated="3"')
        + row(cell('a<text:s text:c="2"/>b</text:p><text:p>c', inside=comment))
        + row(
            cell("Same", 'table:number-columns-repeated="2"'),
            cell("kids", 'table:number-rows-spanned="3"'),
        )
        + row("Twice", "", "<table:covered-table-cell/>", more='table:number-rows-repeated="2"')
        + row(
            cell(more='table:number-columns-repeated="16384"'),
            more='table:number-rows-repeated="1048000"',
        )
    )
    found = read(tmp_path / "a.ods", ods(rows))
    assert [(c.text, c.note, c.tags, c.place.line) for c in found.cards] == [
        ("50 %", None, (), 2),
        ("a  b\nc", None, (), 6),
        ("Same", "Same", ("kids",), 7),
        ("Twice", None, ("kids",), 8),
        ("Twice", None, ("kids",), 9),
    ]
    assert found.problems == []


def test_a_bad_cell_costs_its_card_only_that_field(tmp_path):
    rows = row("Question", "Note") + row("Who?", cell(more='table:formula="of:=A1"')) + row("Why?")
    found = read(tmp_path / "a.ods", ods(rows))
    assert (found.texts, found.problems) == (["Who?", "Why?"], [("bad-cell", 2)])
    assert [card.diagnostics for card in found.cards] == [found.diagnostics, ()]


@pytest.mark.parametrize(
    "content",
    [b"x", ods(row("Text") + "<table:table-row>"), zipped({"content.xml": "<a/>"})],
    ids=range(3),
)
def test_a_damaged_ods_file_is_an_error(tmp_path, content):
    assert read(tmp_path / "a.ods", content).problems == [("bad-workbook", None)]
