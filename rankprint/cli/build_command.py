"""`rankprint build` writes print-ready PDFs."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

import click

from rankprint.cli.progress import progress_line
from rankprint.cli.reporting import finish, json_option
from rankprint.cli.shared_options import build_options, pdf_output_option
from rankprint.diagnostics import counted

if TYPE_CHECKING:
    from rankprint.pipeline.results import BuildResult, PrintedFile, PrintedTuckBox

_SIDES = {
    "one": "one-sided",
    "long": "two-sided, flipped on the long edge",
    "short": "two-sided, flipped on the short edge",
    "fold": "one-sided; then fold, glue and cut",
    "fronts": "one-sided",
    "backs": "one-sided, on the other side of the fronts",
}


@click.command("build")
@click.argument("games", metavar="[GAME]...", nargs=-1)
@pdf_output_option
@build_options
@json_option
def command(games: tuple[str, ...], as_json: bool, **keywords: Any) -> None:
    """Write print-ready PDFs.

    GAME is ranking, rankster, a game folder or a deck file. With none, both built-in games.
    """
    from rankprint.pipeline.build import build

    with progress_line() as progress:
        result = build(*games, progress=progress, **keywords)
    data = result.to_json() if as_json else None
    finish(as_json, result.diagnostics, data, _report(result, keywords["precut"]))


def _report(result: "BuildResult", precut: bool) -> Iterator[str]:
    for index, file in enumerate(result.files):
        yield f"Print {file.path}"
        yield f"  {_what(file)}"
        if precut and file.pieces and file.sides != "backs":
            left, top = file.pieces[0].box_mm[:2]
            yield f"  The first piece starts {left:g} mm from the left and {top:g} mm from the top."
        yield from _file_notes(file)
        if file.tuck_box:
            yield from _tuck_box_notes(file.tuck_box)
        if file.sides == "backs":
            yield from _second_pass(result.files[index - 1], file)
    if result.removed is not None:
        yield from _reprint_notes(result)
    yield from shared_notes(result)
    if result.files:
        yield ""
        has_ruler = not precut and any(file.pieces for file in result.files)
        ruler = "; each sheet has a ruler" if has_ruler else ""
        yield f'Print at 100% scale ("Actual size", not "Fit to page"){ruler}.'
    yield from _qr_advice({file.scorer_url for file in result.files if file.scorer_url})


def _reprint_notes(result: "BuildResult") -> Iterator[str]:
    if not result.files:
        yield "Nothing to print: no piece is new or looks different."
    if result.removed:
        yield "Take these out of the box:"
    for kind, name, count, replaced in result.removed or ():
        fate = ", which the reprint replaces" if replaced else ""
        yield f"  {kind}/{name} ({counted(count, 'copy', 'copies')}){fate}"


def shared_notes(result: "BuildResult") -> Iterator[str]:
    if result.left_out:
        yield f"The filters left out {result.left_out:,} of your own cards."
    if result.settings_file:
        yield f"Printer settings came from {result.settings_file}"


def _what(file: "PrintedFile") -> str:
    paper = file.paper if file.paper.endswith("mm") else file.paper.capitalize()
    fronts = sum(face.side == "front" for face in file.pieces)
    parts = [counted(fronts, "piece")] if fronts else []
    if file.rulebook_pages:
        pages = f"pages 1-{file.rulebook_pages}" if file.rulebook_pages > 1 else "page 1"
        parts.insert(0, f"the rulebook ({pages})")
    contents = f": {' and '.join(parts)}" if parts else ""
    return f"{counted(file.sheets, 'sheet')} of {paper}, {_SIDES[file.sides]}{contents}"


def _file_notes(file: "PrintedFile") -> Iterator[str]:
    if file.tonight_pages:
        first, last = file.tonight_pages
        yield f"  For tonight, print pages {first} to {last}. The rest can wait."
    if file.backs_left_out:
        kinds = " and ".join(file.backs_left_out)
        yield f"  The {kinds} have two sides. For their backs, add --backs duplex, manual or fold."
    if file.replaced_edition:
        yield f"  It replaced another edition ({file.replaced_edition[:200]}). Use -o to keep both."


def _tuck_box_notes(box: "PrintedTuckBox") -> Iterator[str]:
    size = " x ".join(f"{length:g}" for length in box.inside_mm)
    which = "The tuck box is" if box.boxes == 1 else f"Each of the {box.boxes:,} tuck boxes is"
    yield f"  {which} {size} mm inside; --stock sets the cards' thickness."
    if box.left_out:
        yield f"  Too large to go in: {', '.join(box.left_out)}."


def _second_pass(fronts: "PrintedFile", backs: "PrintedFile") -> Iterator[str]:
    if fronts.rulebook_pages:
        sheets = counted(fronts.rulebook_pages, "sheet")
        yield f"  Set aside the rulebook ({sheets}): it has no backs."
    yield '  Put the fronts back in the tray, turned as for "rankprint calibrate".'
    yield f"  Print {_trial(backs, 1)}"
    if backs.tonight_pages and backs.tonight_pages[0] > 1:
        yield f"  With only tonight's sheets, print {_trial(backs, backs.tonight_pages[0])}"
    if backs.pages > 1:
        other = "reverse" if backs.first_sheet == 1 else "same"
        yield f"  If the printer takes the other end of the stack, use --back-order {other}."


def _trial(backs: "PrintedFile", first: int) -> str:
    """Says which backs to try. A sheet with no backs has a blank page, which proves nothing."""
    last = min((face.page for face in backs.pieces if face.page >= first), default=first)
    sheet = last if backs.first_sheet == 1 else backs.pages + 1 - last
    if last == first:
        return f"page {first} alone first: it belongs behind sheet {sheet}."
    return f"pages {first} to {last} first: page {last} belongs behind sheet {sheet}."


def _qr_advice(addresses: set[str]) -> Iterator[str]:
    from rankprint.model.game import DEFAULT_SCORER_URL

    for page in sorted({address.partition("#")[0] for address in addresses}):
        if page == DEFAULT_SCORER_URL:
            yield 'The QR code works while "rankprint serve" runs on a computer on the same Wi-Fi.'
            yield 'To do without one, see "rankprint export --to site" and --scorer-url.'
        else:
            yield f"The QR code leads to {page}"
            yield 'It works once the files from "rankprint export --to site" are published there.'
