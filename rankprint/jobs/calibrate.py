"""Writes the sheet that measures a printer, and saves what was read from it."""

from dataclasses import replace
from pathlib import Path
from typing import Unpack

from rankprint.diagnostics import RankprintError, Report, failure, misuse
from rankprint.draw.calibration_sheet import calibration_pages
from rankprint.load.settings import NAMES, read_settings, settings_path, settings_text
from rankprint.pipeline.options import Keywords, resolve_options
from rankprint.text.typesetter import Typesetter
from rankprint.writers.pdf.document import PdfInfo, write_pdf
from rankprint.writers.staging import staged

_ELSEWHERE = "set the environment variable RANKPRINT_SETTINGS to a file that you can write"


def write_calibration_sheet(**keywords: Unpack[Keywords]) -> tuple[Path, Path | None]:
    """Writes the sheet. Returns its path, and that of the saved settings if any applied."""
    options = resolve_options(keywords)
    sheet_options, path = options.sheets, options.output
    if keywords.get("back_offset") is None:
        # A saved offset would turn a fresh measurement into a check of the old one.
        sheet_options = replace(sheet_options, back_offset_mm=(0.0, 0.0))
    if path.suffix.lower() != ".pdf":
        path /= f"calibration-{sheet_options.paper.name}.pdf"
    pages = calibration_pages(sheet_options, Typesetter("en", (), Report()))
    duplex = None if sheet_options.backs == "manual" else sheet_options.flip
    with staged() as staging, staging.open(path) as stream:
        write_pdf(pages, stream, PdfInfo("Rankprint calibration sheet", "en", duplex=duplex))
    return path, options.settings_file


def save_settings(**keywords: Unpack[Keywords]) -> tuple[Path, dict[str, str]]:
    """Adds printer options to those already saved. Returns the file and all that it holds."""
    given = {n: str(value) for n, value in keywords.items() if n in NAMES and value is not None}
    if not given:
        hint = "give what you read from the sheet, such as --flip long --back-offset 0.5,-1"
        raise misuse("--save has no printer option to save", hint)
    if keywords.get("output") is not None:
        raise misuse("--save writes no sheet, so -o has no use", "leave out one of the two")
    # Checks the new values and the saved ones: writing over an unreadable file would lose it.
    resolve_options(keywords)
    path = settings_path()
    if path is None:
        raise failure("cannot-write", None, "this account has no home folder", _ELSEWHERE)
    earlier = read_settings(Report())
    merged = {**(earlier.values if earlier else {}), **given}
    try:
        with staged() as staging:
            staging.write(path, settings_text(merged).encode("utf-8"))
    except RankprintError as error:
        raise RankprintError(*(replace(d, hint=_ELSEWHERE) for d in error.diagnostics)) from error
    return path, merged
