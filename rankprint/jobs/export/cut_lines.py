"""The cut of a piece that is no rectangle, for whoever makes its die."""

from rankprint.model.frames import Frame, Outline, Piece, Placed, Shape, Side
from rankprint.model.outlines import grown, mirrored
from rankprint.writers.svg import frame_svg

# Printers expect a cut line in magenta.
_CUT_LINE = Shape((), stroke="#ff00ff", stroke_width=0.5)


def reach_of(piece: Piece, side: Side, bleed: float) -> Outline | None:
    """Returns the area of a face with its bleed, or None for a rectangle."""
    if not piece.cut:
        return None
    cut = piece.cut if side == "front" else mirrored(piece.cut, piece.width)
    return grown(cut, bleed) if bleed else cut


def cut_line(piece: Piece) -> Frame | None:
    if not piece.cut:
        return None
    return Frame(piece.width, piece.height, (_CUT_LINE._replace(outline=piece.cut),))


def with_bleed(face: Frame, across: float, down: float) -> Frame:
    """Returns the face in a frame that is larger by its bleed."""
    return Frame(face.width + 2 * across, face.height + 2 * down, (Placed(face, across, down),))


def cut_file(lines: Frame, across: float, down: float) -> bytes:
    """Returns the lines as an SVG file that lies exactly over the front and its bleed."""
    return frame_svg(with_bleed(lines, across, down)).encode("utf-8")
