"""Shows the sheets, and makes the PDFs and the exports with the very code of the commands."""

import io
import json
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple, cast

from rankprint.diagnostics import Report
from rankprint.editor.actions.zips import zipped
from rankprint.editor.answers import download, problems_json
from rankprint.editor.drafts import Draft, path_in, save_step
from rankprint.editor.refusals import Refusal, not_found
from rankprint.editor.request import Answer, Json, Request
from rankprint.jobs.calibrate import calibration_pdf
from rankprint.model.frames import MM, Frame, Page
from rankprint.pipeline import reprints
from rankprint.pipeline.build import build
from rankprint.pipeline.documents import Document, PrintRun, with_tuck_box_chosen
from rankprint.pipeline.editions import prepare
from rankprint.pipeline.options import Keywords, resolve_options
from rankprint.pipeline.results import PrintedFile
from rankprint.writers.pdf.document import PdfInfo, write_pdf
from rankprint.writers.pdf.record import read_record

_MOST_PAGES = 12
_SHEET_DPI = 100
# These would name files, and a page names none.
_NOT_OFFERED = {"output", "root", "changed_since", "progress", "lang", "icc"}
_FILTERS = ("only", "card", "tag", "skip_tag")


class _Planned(NamedTuple):
    run: PrintRun | None
    documents: list[Document]
    report: Report


def _keywords(options: dict[str, Any] | None) -> dict[str, Any]:
    given = {name: value for name, value in (options or {}).items() if value not in (None, "", [])}
    if barred := given.keys() & _NOT_OFFERED:
        raise Refusal("bad-request", f'"{min(barred)}" is not for the page to set', "leave it out")
    return given


def _game_keywords(request: Request, options: dict[str, Any] | None) -> dict[str, Any]:
    host, has_own = request.workspace.host, request.view.source.scorer_url is not None
    usual = {"root": host.root, "scorer_url": None if has_own else host.scorer_url}
    return usual | _keywords(options) | {"lang": request.edition.language}


def _baseline_name(request: Request) -> str:
    return f"output/last-printed-{request.edition.language}.pdf"


def _baseline(request: Request, scratch: Path) -> Path:
    """Returns the PDF that says what has been printed: the uploaded one, or else the last."""
    data = request.payload or request.draft.read(_baseline_name(request))
    if not data:
        raise Refusal("not-found", "nothing has been printed yet", "print the whole game first")
    (path := scratch / "earlier.pdf").write_bytes(data)
    return path


def _plan(request: Request, options: dict[str, Any], only_changed: bool) -> _Planned:
    keywords = _game_keywords(request, options)
    key = json.dumps(keywords, sort_keys=True, default=str), only_changed, hash(request.payload)
    known, planned = request.game.remembered.get(_Planned, (None, None))
    if key != known:
        resolved = with_tuck_box_chosen(resolve_options(cast(Keywords, keywords)))
        report, baseline = Report(), None
        if only_changed:
            with request.scratch() as scratch:
                baseline = reprints.read_baseline(_baseline(request, scratch), report)
        # Whether a piece has changed can be told only at the resolution that it was printed at.
        dpi = {} if only_changed else {"dpi": _SHEET_DPI}
        edition = next(prepare([request.game.folder], resolved, report, **dpi), None)
        run = PrintRun(edition, baseline) if edition else None
        planned = _Planned(run, run.documents() if run else [], report)
        request.game.remembered[_Planned] = key, planned
    return cast(_Planned, planned)


def _document_json(file: PrintedFile) -> Json:
    counts = {"pages": file.pages, "sheets": file.sheets, "rulebook_pages": file.rulebook_pages}
    sides = {"sides": file.sides, "backs_left_out": list(file.backs_left_out)}
    return {"name": file.path.name, **sides, **counts}


def print_plan(request: Request, options: dict[str, Any], only_changed: bool = False) -> Json:
    run, documents, report = _plan(request, options, only_changed)
    removed = run.reprint.removed if run and run.reprint else []
    return {
        "documents": [_document_json(document.summary()) for document in documents],
        "pieces": sum(piece.count for piece in run.pieces) if run else 0,
        "has_baseline": (request.game.folder / _baseline_name(request)).is_file(),
        "removed": [
            dict(zip(("kind", "id", "count", "replaced"), r, strict=True)) for r in removed
        ],
        "problems": problems_json(report.diagnostics, request.view),
    }


def print_pages(
    request: Request,
    options: dict[str, Any],
    document: int,
    start: int,
    count: int,
    only_changed: bool = False,
) -> Json:
    documents = _plan(request, options, only_changed).documents
    if not 0 <= document < len(documents):
        raise not_found("such document")
    numbers = range(1, documents[document].page_count + 1)[max(start, 0) :]
    shown = numbers[: max(0, min(count, _MOST_PAGES))]
    return {"pages": [documents[document].page(number).frame for number in shown]}


def print_pdf(request: Request, options: dict[str, Any], only_changed: bool = False) -> Answer:
    keywords = _game_keywords(request, options)
    with request.scratch() as scratch:
        keywords["output"] = scratch / "output"
        keywords["changed_since"] = _baseline(request, scratch) if only_changed else None
        result = build(request.game.folder, **cast(Keywords, keywords))
        if not result.files:
            raise Refusal("not-found", "there is nothing new to print", "print the whole game")
        files = [(file.path.name, file.path.read_bytes()) for file in result.files]
        record = read_record(result.files[0].path)
    name, data = files[0]
    if len(files) > 1:
        name, data = name.removesuffix(".pdf").removesuffix("-fronts") + ".zip", zipped(files)
    if record and not any(keywords.get(option) for option in _FILTERS):
        _note_printed(request, record)
    documents = [_document_json(file) for file in result.files]
    problems = problems_json(result.diagnostics, request.view)
    return Answer({**download(name), "documents": documents, "problems": problems}, data)


def _note_printed(request: Request, record: bytes) -> None:
    """Keeps the record of what was printed, in a blank PDF that `--changed-since` takes too."""
    stream, draft = io.BytesIO(), Draft(request.game.folder)
    blank = Page(Frame(100 * MM, 100 * MM, ()))
    write_pdf([blank], stream, PdfInfo("What was last printed", "en", record=lambda: record))
    request.game.remembered.clear()
    # The PDF is worth having even if there is no room for this.
    with suppress(Refusal):
        draft.write(_baseline_name(request), stream.getvalue())
        save_step(draft.folder, draft.step(request.operation, None))


def calibration(request: Request, options: dict[str, Any]) -> Answer:
    # A saved offset would turn a fresh measurement into a check of the old one.
    keywords = {"back_offset": "0,0"} | _keywords(options)
    sheets = resolve_options(cast(Keywords, keywords)).sheets
    return Answer(download(f"calibration-{sheets.paper.name}.pdf"), calibration_pdf(sheets))


def export(
    request: Request, to: str, options: dict[str, Any] | None = None, dpi: int | None = None
) -> Answer:
    """An upload is the ICC profile to convert to."""
    if to not in request.workspace.host.exports:
        raise not_found(f'export "{to}" here')
    if request.payload is not None and not request.workspace.host.has_icc:
        raise Refusal("invalid", "colours cannot be converted here", 'use "rankprint edit"')
    from rankprint.jobs.export import run

    keywords = (
        {"root": request.workspace.host.root} if to == "site" else _game_keywords(request, options)
    )
    with request.scratch() as scratch:
        # Tabletop Simulator's saved object names its pictures by their place, so they must stay.
        keywords["output"] = path_in(request.game.folder, "output") if to == "tts" else scratch / to
        icc = None if request.payload is None else scratch / "profile.icc"
        if icc:
            icc.write_bytes(request.upload)
        result = run.export([str(request.game.folder)], to, dpi, icc, **cast(Any, keywords))
        folder = result.exports[0].folder
        paths = sorted(
            path for path in folder.rglob("*") if path.is_file() and not path.is_symlink()
        )
        files = ((path.relative_to(folder.parent).as_posix(), path.read_bytes()) for path in paths)
        name = f"{request.view.source.name}-site" if to == "site" else folder.name
        return Answer(download(f"{name}.zip"), zipped(files))
