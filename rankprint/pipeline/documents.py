"""The second half of the pipeline: from a game's pieces to the pages of its PDFs."""

from collections import deque
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import chain
from pathlib import Path
from typing import BinaryIO

from rankprint.draw.sheets import sheet_pages
from rankprint.draw.tuck_box import KIND as TUCK_BOX
from rankprint.draw.tuck_box import tuck_box
from rankprint.impose.plan import plan_sheets
from rankprint.impose.sheet import Sheet
from rankprint.model.frames import MM, Frame, Page, Piece, Placement
from rankprint.pipeline import reprints
from rankprint.pipeline.editions import Edition
from rankprint.pipeline.options import Options
from rankprint.pipeline.results import PrintedFace, PrintedFile, PrintedTuckBox, Sides
from rankprint.writers.pdf.document import write_pdf


@dataclass
class Document:
    """One PDF. Its sheets are drawn one at a time, as its pages are asked for."""

    path: Path
    sides: Sides
    rulebook: Sequence[Page]
    sheets: Sequence[Sheet]
    run: "PrintRun" = field(repr=False)

    @property
    def page_count(self) -> int:
        return len(self.rulebook) + len(self.sheets)

    def write(self, stream: BinaryIO | None) -> PrintedFile:
        """Draws every page into `stream`, or with None only for the problems that it finds."""
        edition, qr_codes = self.run.edition, set[str]()
        sheets = sheet_pages(
            self.sheets,
            edition.options.sheets,
            edition.game,
            edition.context.typesetter,
            edition.report,
            first_page=len(self.rulebook) + 1,
            on_face=self.run.recorder.note,
        )

        def pages() -> Iterator[Page]:
            for done, page in enumerate(chain(self.rulebook, sheets), 1):
                qr_codes.update(page.qr_codes)
                yield page
                if progress := edition.options.progress:
                    progress(self.path.name, done, self.page_count)

        if stream is None:
            deque(pages(), maxlen=0)
        else:
            duplex = self.sides if self.sides in ("long", "short") else None
            info = edition.pdf_info._replace(duplex=duplex, record=self.run.record)
            write_pdf(pages(), stream, info)
        return self._summary(qr_codes)

    def _summary(self, qr_codes: Collection[str]) -> PrintedFile:
        edition = self.run.edition
        options, address = edition.options, edition.context.fields.get("scorer_url")
        return PrintedFile(
            path=self.path,
            pages=self.page_count,
            sheets=self.page_count // 2 if self.sides in ("long", "short") else self.page_count,
            rulebook_pages=len(self.rulebook),
            paper=options.sheets.paper.name,
            sides=self.sides,
            scorer_url=address.text if address and address.text in qr_codes else None,
            pieces=tuple(self._faces()),
            first_sheet=self.sheets[0].number if self.sheets else None,
            tuck_box=self._tuck_box(),
        )

    def _tuck_box(self) -> PrintedTuckBox | None:
        box = self.run.tuck_box
        kinds = (placed.piece.kind for sheet in self.sheets for placed in sheet.placements)
        if box is None or TUCK_BOX not in kinds:
            return None
        width, height, depth = (round(length / MM, 1) for length in box.inside)
        return PrintedTuckBox((width, height, depth), box.pieces[0].count, tuple(box.left_out))

    def _faces(self) -> Iterator[PrintedFace]:
        """Returns the faces in page order, but each back directly after its front."""
        faces: dict[tuple[Piece, int], list[PrintedFace]] = {}
        for page, sheet in enumerate(self.sheets, len(self.rulebook) + 1):
            for placement in sorted(sheet.placements, key=lambda p: p.side == "back"):
                faces.setdefault(placement[:2], []).append(_face(placement, page))
        return chain.from_iterable(faces.values())


def with_tuck_box_chosen(options: Options) -> Options:
    """Turns `--only tuck-box`, which is no kind of card, into the options for the box."""
    if TUCK_BOX not in options.selection.only:
        return options
    others = replace(options.selection, only=options.selection.only - {TUCK_BOX})
    return replace(options, selection=others, tuck_box=True, tuck_box_only=not others.only)


class PrintRun:
    """Everything that one edition prints."""

    def __init__(self, edition: Edition, baseline: list[reprints.RecordedPiece] | None) -> None:
        self.edition = edition
        options = edition.options
        self.recorder = reprints.Recorder(edition.report, with_backs=options.sheets.backs != "none")
        self.pieces = [] if options.tuck_box_only else edition.pieces
        self.tuck_box = None
        if options.tuck_box:
            self.tuck_box = tuck_box(
                edition.contents, edition.context, options.sheets, options.stock_mm
            )
            self.pieces = [*self.pieces, *self.tuck_box.pieces]
        self.reprint = None
        if baseline is not None:
            printed = {(piece.kind, piece.id) for piece in self.pieces}
            unprinted = {(card.kind, card.id) for card in edition.game.cards} - printed

            def left_out(kind: str, name: str) -> bool:
                return (kind, name) in unprinted or (kind == TUCK_BOX and not options.tuck_box)

            self.reprint = reprints.plan_reprint(baseline, self.pieces, self.recorder, left_out)
            self.pieces = self.reprint.pieces

    def record(self) -> bytes:
        entries = self.reprint.entries if self.reprint else self.recorder.entries(self.pieces)
        return reprints.encode(entries)

    def documents(self) -> list[Document]:
        edition, sheet_options = self.edition, self.edition.options.sheets
        is_addition = self.reprint or edition.options.tuck_box_only
        rulebook = [] if is_addition else edition.rulebook_pages(edition.report)
        sheets = plan_sheets(self.pieces, sheet_options, edition.report)
        if not (rulebook or sheets):
            return []
        path = self._path()
        backs = [sheet for sheet in sheets if sheet.side == "back"]
        if sheet_options.backs == "manual":
            fronts = [sheet for sheet in sheets if sheet.side == "front"]
            if not any(sheet.placements for sheet in backs):
                return [Document(path, "one", rulebook, fronts, self)]
            backs = backs[::-1] if sheet_options.back_order == "reverse" else backs
            return [
                Document(path.with_stem(f"{path.stem}-fronts"), "fronts", rulebook, fronts, self),
                Document(path.with_stem(f"{path.stem}-backs"), "backs", [], backs, self),
            ]
        is_folded = any(placed.side == "back" for sheet in sheets for placed in sheet.placements)
        sides: Sides = "fold" if sheet_options.backs == "fold" and is_folded else "one"
        if sheet_options.backs == "duplex":
            sides = sheet_options.flip
            if len(rulebook) % 2:
                rulebook.append(Page(Frame(rulebook[0].frame.width, rulebook[0].frame.height, ())))
        return [Document(path, sides, rulebook, sheets, self)]

    def _path(self) -> Path:
        edition, output = self.edition, self.edition.options.output
        if output.suffix.lower() == ".pdf":
            return output
        is_whole = edition.is_whole and not (self.reprint or edition.options.tuck_box_only)
        part = "" if is_whole else "-part"
        paper = edition.options.sheets.paper.name
        return output / f"{edition.game.name}-{edition.game.language}-{paper}{part}.pdf"


def _face(placement: Placement, page: int) -> PrintedFace:
    piece, _, side, (x, y, width, height), turned = placement
    box = round(x / MM, 3), round(y / MM, 3), round(width / MM, 3), round(height / MM, 3)
    return PrintedFace(piece.kind, piece.id, side, page, box, turned)
