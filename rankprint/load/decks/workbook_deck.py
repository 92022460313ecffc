"""Reads a deck from a workbook: chooses the worksheets, and warns of what is left out."""

import re
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from functools import partial
from pathlib import Path

from rankprint.diagnostics import (
    Diagnostic,
    Place,
    RankprintError,
    Report,
    did_you_mean,
    failure,
    shell_word,
)
from rankprint.load import limits
from rankprint.load.decks.archive import Archive
from rankprint.load.decks.cards import CardMaker
from rankprint.load.decks.cells import CellPictures, Row, column_letters
from rankprint.load.decks.headings import Headings
from rankprint.load.decks.kinds import folded
from rankprint.load.decks.picture_folder import is_picture
from rankprint.load.decks.tables import Table
from rankprint.load.decks.worksheets import Worksheet, Worksheets

_MOST_SHEETS = 500
_INTO_A_CELL = 'put each PNG or JPEG in an empty cell of its own, in a column headed "picture"'
_PICTURE_PART = re.compile(r"(.*/)?(media|pictures)/[^/]+")


def read_workbook(path: Path, maker: CardMaker) -> None:
    workbook, headings, report = _opened(path), Headings(maker), maker.report
    archive = workbook.archive
    has_pictures, is_placed = any(map(_PICTURE_PART.fullmatch, archive.parts)), False

    def table_of(sheet: Worksheet, problems: Report) -> Table:
        return Table(workbook.rows(sheet, problems), str(path), headings, sheet.name)

    filled: dict[Worksheet, tuple[bool, list[str]]] = {}
    for sheet in workbook.sheets:
        if (table := table_of(sheet, Report())).head:
            filled[sheet] = (table.header is not None, table.own_kinds())
    wanted = maker.context.table.sheet
    chosen = _likely(filled, headings.chosen_kind) if wanted is None else [_named(workbook, wanted)]
    for sheet in filled:
        if sheet in chosen:
            with _naming(sheet if len(filled) > 1 else None, maker):
                placed = _placed_pictures(workbook, sheet) if has_pictures else []
                pictures: CellPictures = {
                    cell: partial(archive.picture_file, part) for cell, part in placed
                }
                table_of(sheet, maker.report).read(path.stem, maker, pictures)
                _warn_of_pictures([cell for cell, _ in placed], pictures, str(path), maker.report)
                is_placed |= bool(placed)
        else:
            message = f'the {"hidden " * sheet.hidden}worksheet "{sheet.name}" is not used'
            hint = f"to read it, use --sheet {shell_word(sheet.name)}, or name it after its kind"
            report.warning("unused-sheet", archive.place, message, hint)
    if has_pictures and not is_placed:
        message = "the pictures inside the workbook are not used"
        report.warning("unused-picture", archive.place, message, _INTO_A_CELL)


def visible_sheets(path: Path) -> dict[str, Iterator[Row]]:
    """Returns, by name, the rows of each visible worksheet that holds something."""
    workbook = _opened(path)
    shown = (s for s in workbook.sheets if not s.hidden and next(workbook.rows(s, Report()), None))
    return {sheet.name: workbook.rows(sheet, Report()) for sheet in shown}


def _opened(path: Path) -> Worksheets:
    archive = Archive(path)
    workbook: Worksheets
    if "content.xml" in archive.parts:
        from rankprint.load.decks.ods import Spreadsheet

        workbook = Spreadsheet(archive)
    else:
        from rankprint.load.decks.xlsx import Workbook

        workbook = Workbook(archive)
    if len(workbook.sheets) > _MOST_SHEETS:
        raise limits.too_many(archive.place, _MOST_SHEETS, "worksheets")
    return workbook


def _placed_pictures(workbook: Worksheets, sheet: Worksheet) -> list[tuple[tuple[int, int], str]]:
    """Returns the pictures that can be printed, each after its line and column."""
    archive = workbook.archive
    # A damaged drawing costs the workbook its pictures, with a warning, and not its cards.
    with suppress(RankprintError), archive.reading("its pictures"):
        placed = workbook.pictures(sheet)
        return [
            (c, part) for c, part in placed if is_picture(part) and part.lower() in archive.parts
        ]
    return []


def _warn_of_pictures(
    placed: list[tuple[int, int]], left: CellPictures, file: str, report: Report
) -> None:
    """Warns of the pictures that no card took, and of those that share their cell."""
    if unused := sorted(cell for cell, n in Counter(placed).items() if cell in left or n > 1):
        (line, column), more = unused[0], f", nor are {len(unused) - 1} more" * (len(unused) > 1)
        message = f"a picture at {column_letters(column)}{line} is not used{more}"
        report.warning("unused-picture", Place(file, line, column + 1), message, _INTO_A_CELL)


def _named(workbook: Worksheets, wanted: str) -> Worksheet:
    exact = [sheet for sheet in workbook.sheets if sheet.name == wanted]
    alike = [sheet for sheet in workbook.sheets if folded(sheet.name) == folded(wanted)]
    if exact or len(alike) == 1:
        return (exact or alike)[0]
    hint = did_you_mean(wanted, (sheet.name for sheet in workbook.sheets))
    raise failure(
        "unknown-sheet", workbook.archive.place, f'there is no worksheet "{wanted}"', hint
    )


def _likely(filled: dict[Worksheet, tuple[bool, list[str]]], kind: str | None) -> list[Worksheet]:
    """Returns every visible worksheet that says its kind, or else the first that has headings."""
    visible = [sheet for sheet in filled if not sheet.hidden]
    telling = [s for s in visible if (kind in filled[s][1] if kind else filled[s][1])]
    headed = [sheet for sheet in visible if filled[sheet][0]]
    return telling or (headed or visible)[:1]


@contextmanager
def _naming(sheet: Worksheet | None, maker: CardMaker) -> Iterator[None]:
    """Adds the worksheet to each problem, as a row's number alone would not find it."""
    report, problems = maker.report, Report()
    maker.report, first_card = problems, len(maker.cards)
    where = f' (worksheet "{sheet.name}")' if sheet else ""

    def named(found: tuple[Diagnostic, ...]) -> tuple[Diagnostic, ...]:
        return tuple(replace(problem, message=problem.message + where) for problem in found)

    try:
        yield
    except RankprintError as error:
        if any(problem.code == "too-large" for problem in error.diagnostics):
            raise
        problems.add(*error.diagnostics)
    finally:
        maker.report = report
        report.add(*named(problems.diagnostics))
        for index, card in enumerate(maker.cards[first_card:], first_card):
            if card.diagnostics:
                maker.cards[index] = card._replace(diagnostics=named(card.diagnostics))
