"""Reads a deck from a workbook: chooses the worksheets, and warns of what is left out."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from rankprint.diagnostics import Diagnostic, RankprintError, Report, did_you_mean, failure
from rankprint.load import limits
from rankprint.load.decks.archive import Archive
from rankprint.load.decks.cards import CardMaker
from rankprint.load.decks.headings import Headings
from rankprint.load.decks.kinds import folded
from rankprint.load.decks.tables import Table
from rankprint.load.decks.xlsx import Workbook, Worksheet

_MOST_SHEETS = 500


def read_workbook(path: Path, maker: CardMaker) -> None:
    archive, headings, report = Archive(path), Headings(maker), maker.report
    workbook = Workbook(archive)
    if len(workbook.sheets) > _MOST_SHEETS:
        raise limits.too_many(archive.place, _MOST_SHEETS, "worksheets")
    if any("/media/" in f"/{part}" and not part.endswith("/") for part in archive.parts):
        message = "the pictures inside the workbook are not used"
        hint = 'save them as files beside it, and put their names in a column headed "picture"'
        report.warning("unused-picture", archive.place, message, hint)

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
                table_of(sheet, maker.report).read(path.stem, maker)
        else:
            message = f'the {"hidden " * sheet.hidden}worksheet "{sheet.name}" is not used'
            hint = f'to read it, use --sheet "{sheet.name}", or show it and name it after its kind'
            report.warning("unused-sheet", archive.place, message, hint)


def _named(workbook: Workbook, wanted: str) -> Worksheet:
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
