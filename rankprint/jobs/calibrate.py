"""Writes the sheet that measures a printer, and saves what was read from it."""

import json
import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Unpack

import yaml

from rankprint.diagnostics import RankprintError, Report, failure, misuse
from rankprint.draw.calibration_sheet import calibration_pages
from rankprint.load.files import read_text
from rankprint.load.settings import NAMES, read_settings, settings_path, settings_text
from rankprint.model.print_options import SheetOptions
from rankprint.pipeline.options import Keywords, resolve_options
from rankprint.text.typesetter import Typesetter
from rankprint.writers.pdf.document import PdfInfo, pdf_bytes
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
    with staged() as staging:
        staging.write(path, calibration_pdf(sheet_options))
    return path, options.settings_file


def calibration_pdf(options: SheetOptions) -> bytes:
    pages = calibration_pages(options, Typesetter("en", (), Report()))
    duplex = None if options.backs == "manual" else options.flip
    return pdf_bytes(pages, PdfInfo("Rankprint calibration sheet", "en", duplex=duplex))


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
    text = _edited(read_text(path, Report()) or "", given, merged)
    try:
        with staged() as staging:
            # Through a link, as settings are often kept with others elsewhere.
            staging.write(path.resolve(), text.encode("utf-8"))
    except RankprintError as error:
        raise RankprintError(*(replace(d, hint=_ELSEWHERE) for d in error.diagnostics)) from error
    return path, merged


def _edited(text: str, given: Mapping[str, str], merged: Mapping[str, str]) -> str:
    """Returns the file's text with the `given` values in it, and its comments as they were."""
    root = None
    with suppress(yaml.YAMLError):
        root = yaml.compose(text, yaml.SafeLoader)
    if not isinstance(root, yaml.MappingNode) or root.flow_style:
        comments = re.findall(r"(?:^|\s)(#.*)", text, re.MULTILINE)
        return "".join(f"{comment}\n" for comment in comments) + settings_text(merged)
    indent, written = " " * root.start_mark.column, {key.value for key, _ in root.value}
    added = (f"\n{indent}{n}: {json.dumps(v)}" for n, v in given.items() if n not in written)
    text = text.rstrip("\n") + "\n"
    end = text.index("\n", root.value[-1][1].end_mark.index - 1)
    text = text[:end] + "".join(added) + text[end:]
    for key, value in reversed(root.value):
        if key.value in given:
            before, after = text[: value.start_mark.index], text[value.end_mark.index :]
            text = f"{before.rstrip(' ')} {json.dumps(given[key.value])}{after}"
    return text
