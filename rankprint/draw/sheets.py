"""Draws planned sheets, one at a time."""

from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache

from rankprint.diagnostics import Report
from rankprint.draw.sheet_label import Labels
from rankprint.impose.beds import page_of
from rankprint.impose.marks import Cut, cut_of, marks_for
from rankprint.impose.sheet import Bed, Sheet
from rankprint.load.message_files import own_messages
from rankprint.model.frames import (
    MM,
    Face,
    Frame,
    Item,
    Outline,
    Page,
    Piece,
    Placed,
    Placement,
    Rect,
    Shape,
    Side,
)
from rankprint.model.game import Game
from rankprint.model.outlines import rectangle
from rankprint.model.print_options import SheetOptions
from rankprint.pictures.emoji import has_emoji_art
from rankprint.text.typesetter import Typesetter

_TICK = Shape((), stroke="#000000", stroke_width=0.35)
_HAIRLINE = Shape((), stroke="#8c8c8c", stroke_width=0.25)
# Black dashes on white show on any ground, and are thinner than the blade that takes them off.
_GUIDE_GROUND = Shape((), stroke="#ffffff", stroke_width=0.25)
_GUIDE = Shape((), stroke="#000000", stroke_width=0.25, dash=(MM, MM / 2))
_FOLD = Shape((), stroke="#444444", stroke_width=0.5, dash=(4, 3))


def sheet_pages(
    sheets: Iterable[Sheet],
    options: SheetOptions,
    game: Game,
    typesetter: Typesetter,
    report: Report,
    *,
    first_page: int = 1,
    on_face: Callable[[Piece, Side, Frame], None] | None = None,
    art_adapted: bool = False,
) -> Iterator[Page]:
    """Yields a page for each sheet. `first_page` is the number that the first has in its PDF.

    `on_face` is shown each face as it is drawn. `art_adapted` goes into the credit for emoji art.
    """
    page = page_of(options)
    labels = Labels(game, typesetter, art_adapted)
    marks: dict[tuple[Bed, tuple[Cut, ...]], Frame] = {}
    names: dict[str, str] = {}
    for page_number, sheet in enumerate(sheets, first_page):
        kinds = dict.fromkeys(placement.piece.kind for placement in sheet.placements)
        new = {kind: _name_of(kind, game) for kind in kinds if kind not in names}
        names |= new
        faces = _faces(sheet.placements)
        for (piece, side), face in faces.items():
            report.add(*face.diagnostics)
            if on_face:
                on_face(piece, side, face.frame)
        bleed = options.bleed_mm * MM
        items: list[Item] = [_placed(faces[p.piece, p.side], p, bleed) for p in sheet.placements]
        credited = has_emoji_art(items)
        cuts = tuple(cut_of(p) for p in sheet.placements if p.side == "front")
        if cuts:
            if (sheet.bed, cuts) not in marks:
                marks[sheet.bed, cuts] = _marks(cuts, sheet.bed, options)
            items.append(Placed(marks[sheet.bed, cuts]))
        if sheet.bed.label and sheet.placements:
            # Where sheets and pages count alike, or lie in two files, one number is enough.
            shown = (
                None if page_number == sheet.number or options.backs == "manual" else page_number
            )
            items.append(
                labels.label(sheet, sheet.bed.label, [names[k] for k in kinds], shown, credited)
            )
        qr_codes = tuple(code for face in faces.values() for code in face.qr_codes)
        yield Page(Frame(page.width, page.height, tuple(items)), tuple(new.values()), qr_codes)


def _name_of(kind: str, game: Game) -> str:
    """Returns what a kind is called. One with no layout is one that Rankprint draws itself."""
    layout = game.layouts.get(kind)
    return game.words.say(layout.name if layout else own_messages("sheets")[kind]).text


def _faces(placements: Iterable[Placement]) -> dict[tuple[Piece, Side], Face]:
    """Draws each face once, however many copies of it the sheet has."""
    wanted = dict.fromkeys((placement.piece, placement.side) for placement in placements)
    return {(piece, side): piece.draw(side) for piece, side in wanted}


def _placed(face: Face, placement: Placement, bleed: float) -> Placed:
    piece, _, _, box, turned = placement
    # Turning about the top left corner brings it to another corner of the box.
    x = box.right if turned in (90, 180) else box.x
    y = box.bottom if turned in (180, 270) else box.y
    return Placed(face.frame, x, y, turn=turned, clip=_reach(piece.width, piece.height, bleed))


@lru_cache(maxsize=64)
def _reach(width: float, height: float, bleed: float) -> Outline:
    """Returns how far a face's art may go without touching a neighbour."""
    return rectangle(Rect(0, 0, width, height).inset(-bleed))


def _marks(cuts: tuple[Cut, ...], bed: Bed, options: SheetOptions) -> Frame:
    marks, page = marks_for(cuts, bed, options), page_of(options)
    shapes = (
        _HAIRLINE._replace(outline=marks.hairlines),
        _GUIDE_GROUND._replace(outline=tuple(marks.guides)),
        _GUIDE._replace(outline=tuple(marks.guides)),
        _TICK._replace(outline=tuple(marks.ticks)),
        _FOLD._replace(outline=tuple(marks.folds)),
    )
    return Frame(page.width, page.height, tuple(s for s in shapes if s.outline), shared=True)
