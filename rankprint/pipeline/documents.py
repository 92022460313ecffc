"""The second half of the pipeline: from a game's pieces to the pages of its PDFs."""

from collections import deque
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import chain, product
from pathlib import Path
from typing import BinaryIO

from rankprint.diagnostics import Report
from rankprint.draw.overlays import with_set_mark
from rankprint.draw.sheets import sheet_pages
from rankprint.draw.tuck_box import KIND as TUCK_BOX
from rankprint.draw.tuck_box import tuck_box
from rankprint.impose.plan import plan_sheets
from rankprint.impose.sheet import Sheet
from rankprint.model.frames import MM, Frame, Page, Piece, Placement
from rankprint.pipeline import reprints
from rankprint.pipeline.editions import Edition
from rankprint.pipeline.first_evening import cards_for_later
from rankprint.pipeline.options import Options, as_typed
from rankprint.pipeline.results import PrintedFace, PrintedFile, PrintedTuckBox, Sides
from rankprint.writers.pdf.document import write_pdf

_USUAL_RULEBOOK_PAGES, _MOST_DRAFTS = 2, 4


@dataclass
class Document:
    """One PDF. Its sheets are drawn one at a time, as its pages are asked for."""

    path: Path
    sides: Sides
    rulebook: Sequence[Page]
    sheets: Sequence[Sheet]
    run: "PrintRun" = field(repr=False)
    tonight_sheets: int = 0
    """How many sheets a first evening needs, or 0 if it needs them all."""

    @property
    def page_count(self) -> int:
        return len(self.rulebook) + len(self.sheets)

    def page(self, number: int) -> Page:
        """Draws one page alone. Pages count from 1."""
        return next(self._pages(number - 1))

    def write(self, stream: BinaryIO | None) -> PrintedFile:
        """Draws every page into `stream`, or with None only for the problems that it finds."""
        edition, qr_codes = self.run.edition, set[str]()

        def pages() -> Iterator[Page]:
            for done, page in enumerate(self._pages(), 1):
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
        return self.summary(qr_codes)

    def _pages(self, skip: int = 0) -> Iterator[Page]:
        edition, skipped_sheets = self.run.edition, max(skip - len(self.rulebook), 0)
        yield from self.rulebook[skip:]
        yield from sheet_pages(
            self.sheets[skipped_sheets:],
            edition.options.sheets,
            edition.game,
            edition.context.typesetter,
            edition.report,
            first_page=len(self.rulebook) + skipped_sheets + 1,
            on_face=self.run.recorder.note,
            art_adapted=edition.options.draw.low_ink,
        )

    def summary(self, qr_codes: Collection[str] = ()) -> PrintedFile:
        """Describes the file, and draws nothing. `qr_codes` are those found on its pages."""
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
            tonight_pages=self._tonight_pages(),
            backs_left_out=self.run.backs_left_out(),
        )

    def _tonight_pages(self) -> tuple[int, int] | None:
        if not self.tonight_sheets:
            return None
        numbered = enumerate(self.sheets, len(self.rulebook) + 1)
        pages = [page for page, sheet in numbered if sheet.number <= self.tonight_sheets]
        return pages[0] - len(self.rulebook), pages[-1]

    def _tuck_box(self) -> PrintedTuckBox | None:
        box = self.run.tuck_box
        kinds = (placed.piece.kind for sheet in self.sheets for placed in sheet.placements)
        if box is None or TUCK_BOX not in kinds:
            return None
        boxes = box.pieces[0].count * self.run.edition.options.draw.sets
        width, height, depth = (round(length / MM, 1) for length in box.inside)
        return PrintedTuckBox((width, height, depth), boxes, tuple(box.left_out))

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
        self.pieces = [] if options.tuck_box_only else _sets_of(edition)
        self.tuck_box = None
        if options.tuck_box:
            self.tuck_box = tuck_box(
                edition.contents, edition.context, options.sheets, options.stock_mm
            )
            nets = (
                replace(net, count=net.count * options.draw.sets) for net in self.tuck_box.pieces
            )
            self.pieces = [*self.pieces, *nets]
        self.reprint = None
        if baseline is not None:
            printed = {(piece.kind, piece.id) for piece in self.pieces}
            unprinted = {(card.kind, card.id) for card in edition.game.cards} - printed

            def left_out(kind: str, name: str) -> bool:
                return (kind, name) in unprinted or (kind == TUCK_BOX and not options.tuck_box)

            self.reprint = reprints.plan_reprint(baseline, self.pieces, self.recorder, left_out)
            self.pieces = self.reprint.pieces

    @property
    def edition_name(self) -> str:
        return as_typed(self.edition.options, self.edition.game.language)

    def record(self) -> bytes:
        entries = self.reprint.entries if self.reprint else self.recorder.entries(self.pieces)
        return reprints.encode(entries, self.edition_name)

    def backs_left_out(self) -> tuple[str, ...]:
        """Returns the kinds that are only half there without their backs, if none are printed."""
        if self.edition.options.sheets.backs != "none" or self.edition.options.tuck_box_only:
            return ()
        cards = self.edition.cards
        halved = (c.kind for c in cards if c.kind == "flashcards" or "back" in c.extra)
        return tuple(kind for kind in dict.fromkeys(halved) if self.edition.game.layouts[kind].back)

    def documents(self) -> list[Document]:
        options, later = self.edition.options.sheets, self._pieces_for_later()
        sheets = plan_sheets(self.pieces, options, self.edition.report, later)
        needed = (s.number for s in sheets if any(p.piece not in later for p in s.placements))
        tonight = max(needed, default=0)
        if sheets and tonight == sheets[0].total:
            tonight = 0
        rulebook = self._rulebook(tonight)
        if not (rulebook or sheets):
            return []
        path = self._path()
        if options.backs != "manual":
            is_folded = options.backs == "fold" and any(sheet.bed.fold for sheet in sheets)
            one_side: Sides = "fold" if is_folded else "one"
            sides = options.flip if options.backs == "duplex" else one_side
            return [Document(path, sides, rulebook, sheets, self, tonight)]
        fronts, backs = sheets[::2], sheets[1::2]
        if not any(sheet.placements for sheet in backs):
            return [Document(path, "one", rulebook, fronts, self, tonight)]
        backs = backs[::-1] if options.back_order == "reverse" else backs
        fronts_path, backs_path = (path.with_stem(f"{path.stem}-{s}") for s in ("fronts", "backs"))
        return [
            Document(fronts_path, "fronts", rulebook, fronts, self, tonight),
            Document(backs_path, "backs", [], backs, self, tonight),
        ]

    def _pieces_for_later(self) -> set[Piece]:
        """After a filter, the starter cards that are left may be too few to play with."""
        if self.reprint or not self.edition.options.selection.is_everything:
            return set()
        names = cards_for_later(self.edition.cards, self.edition.game.rules)
        return {p for p in self.pieces if names and ((p.kind, p.id) in names or p.kind == TUCK_BOX)}

    def _rulebook(self, tonight_sheets: int) -> list[Page]:
        """Draws the rulebook, which says at which page the sheets for tonight end."""
        edition = self.edition
        if self.reprint or edition.options.tuck_box_only:
            return []
        sides = 2 if edition.options.sheets.backs == "duplex" else 1
        # That page depends on the rulebook's length, which is known once it is drawn.
        length = _USUAL_RULEBOOK_PAGES
        for _ in range(_MOST_DRAFTS):
            draft, last_page = Report(), tonight_sheets and length + tonight_sheets * sides
            pages = edition.rulebook_pages(draft, last_page)
            if len(pages) % sides:
                pages.append(Page(Frame(pages[0].frame.width, pages[0].frame.height, ())))
            if not tonight_sheets or len(pages) == length:
                break
            length = len(pages)
        edition.report.add(*draft.diagnostics)
        return pages

    def _path(self) -> Path:
        edition, output = self.edition, self.edition.options.output
        if output.suffix.lower() == ".pdf":
            return output
        is_whole = edition.is_whole and not (self.reprint or edition.options.tuck_box_only)
        part = "" if is_whole else "-part"
        return output / f"{edition.file_stem}-{edition.options.sheets.paper.name}{part}.pdf"


def _sets_of(edition: Edition) -> list[Piece]:
    """Returns the edition's pieces, set after set, each marked if there are several."""
    sets = edition.options.draw.sets
    if sets == 1:
        return edition.pieces
    pieces = []
    for number, piece in product(range(1, sets + 1), edition.pieces):
        marked = with_set_mark(piece, number, edition.context)
        if piece.sheet == "row":
            # Each set's secret cards get a row of their own.
            marked = replace(marked, sheet_group=f"{piece.sheet_group or piece.kind} {number}")
        pieces.append(marked)
    return pieces


def _face(placement: Placement, page: int) -> PrintedFace:
    piece, _, side, (x, y, width, height), turned = placement
    box = round(x / MM, 3), round(y / MM, 3), round(width / MM, 3), round(height / MM, 3)
    return PrintedFace(piece.kind, piece.id, side, page, box, turned)
