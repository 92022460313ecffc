"""PDFs for a printing press: one for each kind, with one face a page."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace

from rankprint.draw.tuck_box import KIND as TUCK_BOX
from rankprint.draw.tuck_box import TuckBox, tuck_box
from rankprint.jobs.export.cut_lines import cut_file, cut_line, with_bleed
from rankprint.jobs.export.drawn_faces import Faces, share_a_back
from rankprint.jobs.export.folder import ExportFolder
from rankprint.jobs.export.names import file_names
from rankprint.jobs.export.piece_list import LIST_FILE, list_file
from rankprint.model.frames import Frame, Page, Piece, Rect, Side
from rankprint.model.sizes import LARGEST_MM, Size
from rankprint.pipeline.editions import Edition
from rankprint.writers.pdf.document import PdfInfo, pdf_bytes


def write_press_files(
    kinds: Mapping[str, list[Faces]],
    box: TuckBox | None,
    bleed: float,
    info: PdfInfo,
    folder: ExportFolder,
    progress: Callable[[int, int], None],
) -> None:
    rows: list[tuple[str, str, Piece]] = []
    for done, (kind, name) in enumerate(file_names(kinds).items(), 1):
        group, file = kinds[kind], f"{name}.pdf"
        order = _page_order(group)
        folder.write(file, pdf_bytes(_pages(order, bleed), info))
        first_pages = {face: page for page, face in reversed(list(enumerate(order, 1)))}
        for piece, _, back in group:
            back_page = first_pages.get((piece, "back"), len(order))
            front = f"{file}#page={first_pages[piece, 'front']}"
            rows.append((front, f"{file}#page={back_page}" if back else "", piece))
        if lines := box.dielines[0] if box and kind == TUCK_BOX else cut_line(group[0].piece):
            folder.write(f"{name}-cut.svg", cut_file(lines, bleed, bleed))
        progress(done, len(kinds))
    folder.write(LIST_FILE, list_file(rows))


def press_box(edition: Edition) -> TuckBox | None:
    """Returns the box in one part, if it is asked for or the edition is a whole game."""
    options = edition.options
    is_chosen_part = options.selection.only or options.selection.cards
    if not (options.tuck_box or (edition.game.folders and edition.contents and not is_chosen_part)):
        return None
    sheet = replace(options.sheets, paper=Size("press", LARGEST_MM, LARGEST_MM))
    return tuck_box(edition.contents, edition.context, sheet, options.stock_mm)


def trimmed(face: Frame, bleed: float) -> Page:
    """Returns the face as a page that is larger by its bleed."""
    return Page(with_bleed(face, bleed, bleed), trim=Rect(bleed, bleed, face.width, face.height))


def _page_order(group: Sequence[Faces]) -> list[tuple[Piece, Side]]:
    """Returns every copy, as a press prints each page once. A back that all share comes last."""
    shared = share_a_back(group)
    order: list[tuple[Piece, Side]] = []
    for piece, _, back in group:
        sides: tuple[Side, ...] = ("front", "back") if back and not shared else ("front",)
        order += [(piece, side) for side in sides] * piece.count
    return [*order, (group[0].piece, "back")] if shared and group[0].back else order


def _pages(order: Sequence[tuple[Piece, Side]], bleed: float) -> Iterator[Page]:
    copies: dict[Side, tuple[Piece, Page]] = {}
    for piece, side in order:
        if side not in copies or copies[side][0] is not piece:
            face = replace(piece.draw(side).frame, shared=piece.count > 1)
            copies[side] = piece, trimmed(face, bleed)
        yield copies[side][1]
