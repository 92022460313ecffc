"""Reports the options for reading decks that had nothing to act on."""

from collections.abc import Iterable, Sequence

from rankprint.diagnostics import Report, did_you_mean
from rankprint.load.decks.cards import TableOptions
from rankprint.load.decks.kinds import IMAGES, heading_key
from rankprint.model.game import Game, TableHead


def check_table_options(options: TableOptions, games: Sequence[Game], report: Report) -> None:
    """Reports each option that none of the games has used."""
    tables = [table for game in games for table in game.tables]
    for name, hint in unmatched_headings(options.columns, tables):
        message = f'--column names "{name}", and no column has that heading'
        if tables:
            report.error("unknown-column", tables[0].place, message, hint)
        elif not report.failed:
            report.warning("unused-option", None, message, "leave it out: it is for tables")
    if report.failed:
        return
    cards = [card for game in games for card in game.cards if not card.bundled]
    if options.kind and all(card.place.file.lower().endswith((".yaml", ".yml")) for card in cards):
        hint = 'leave it out: a YAML deck names the kind above its cards, as in "questions:"'
        report.warning("unused-option", None, "--kind has no table or folder to act on", hint)
    if options.sheet is not None and not any(table.sheet is not None for table in tables):
        hint = "leave it out: it chooses a worksheet of an .xlsx or .ods file"
        report.warning("unused-option", None, "--sheet has no workbook to act on", hint)
    if options.picture_bleed is not None and not any(card.kind == IMAGES for card in cards):
        message = f"--picture-bleed has no cards of the kind {IMAGES} to act on"
        hint = f'add --kind {IMAGES}, or give a layout\'s picture box "includes_bleed"'
        report.warning("unused-option", None, message, hint)


def unmatched_headings(names: Iterable[str], tables: Sequence[TableHead]) -> list[tuple[str, str]]:
    """Returns each of `names` that heads no column of any table, with a hint."""
    present = {heading_key(cell): cell.strip() for t in tables for cell in t.headings.values()}
    absent = (name for name in names if heading_key(name) not in present)
    return [(name, did_you_mean(name, present.values())) for name in absent]
