"""Writes deck files and reads them back."""

import io
import zipfile
from types import SimpleNamespace
from xml.sax.saxutils import escape

import openpyxl

from rankprint.diagnostics import Report
from rankprint.game.table_options import check_table_options
from rankprint.load.decks.deck import DeckContext, TableOptions, read_deck

MAIN = "http://schemas.openxmlformats.org/spreadsheetml/2006/main"
LINKS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"


def layout(kind, required=(), **fields):
    return SimpleNamespace(
        text_field="text",
        kind=kind,
        shown=frozenset({"text", "note", "picture", *fields}),
        fields=fields,
        required=frozenset(required),
        rich_fields=frozenset({"body"}),
    )


LAYOUTS = {
    "themes": layout("themes"),
    "tiles": layout("tiles", ["picture"]),
    "characters": layout("characters"),
    "questions": layout("questions"),
    "flashcards": layout("flashcards", ["answer"], answer="text"),
    "images": layout("images", ["picture"], back="picture"),
    "spells": layout("spells", ["cost"], cost="value", body="rich", art="picture"),
}


def read(path, content=None, *, game_folder=None, may_drop=False, **table):
    if content is not None:
        path.write_bytes(content.encode("utf-8") if isinstance(content, str) else content)
    report = Report()
    root = game_folder or path.parent
    context = DeckContext(root, game_folder, LAYOUTS, "en", TableOptions(**table), may_drop)
    deck = read_deck(path, context, report)
    check_table_options(TableOptions(columns=table.get("columns", {})), [deck], report)
    assert all(problem.message and problem.hint for problem in report.diagnostics)
    return SimpleNamespace(
        deck=deck,
        cards=deck.cards,
        texts=[card.text for card in deck.cards],
        problems=[(problem.code, problem.line) for problem in report.diagnostics],
        said="\n".join(map(str, report.diagnostics)),
        diagnostics=report.diagnostics,
        failed=report.failed,
    )


def workbook(change=None, **sheets):
    """Returns a workbook as openpyxl saves it. `change` may alter the book first."""
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    if change:
        change(book)
    saved = io.BytesIO()
    book.save(saved)
    return saved.getvalue()


def text_row(text):
    stored = "".join(
        f"_x{ord(c):04X}_" if c < " " or c in "_\ufffe\uffff" else escape(c) for c in text
    )
    return f'<row><c t="inlineStr"><is><t>{stored}</t></is></c></row>'


def workbook_parts(rows, strings="", styles=""):
    """Returns the parts of a worksheet named Questions, with `rows` under the heading Text."""
    link = f'<Relationship Id="{{0}}" Type="{LINKS}/{{0}}" Target="{{1}}"/>'.format
    links = link("worksheet", "s.xml") + link("sharedStrings", "t.xml") + link("styles", "y.xml")
    names = f'xmlns="{MAIN}" xmlns:r="{LINKS}"'
    sheet = '<sheet name="Questions" sheetId="1" r:id="worksheet"/>'
    cells = f"<sheetData>{text_row('Text')}{rows}</sheetData>"
    return {
        "_rels/.rels": f"<Relationships>{link('officeDocument', '/xl/w.xml')}</Relationships>",
        "xl/_rels/w.xml.rels": f"<Relationships>{links}</Relationships>",
        "xl/w.xml": f"<workbook {names}><sheets>{sheet}</sheets></workbook>",
        "xl/s.xml": f"<worksheet {names}>{cells}</worksheet>",
        "xl/t.xml": f"<sst {names}>{strings}</sst>",
        "xl/y.xml": f"<styleSheet {names}>{styles}</styleSheet>",
    }


def zipped(parts, method=zipfile.ZIP_DEFLATED):
    saved = io.BytesIO()
    with zipfile.ZipFile(saved, "w", method) as archive:
        for name, content in parts.items():
            archive.writestr(zipfile.ZipInfo(name), content, method)
    return saved.getvalue()
