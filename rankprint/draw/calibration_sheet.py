"""The two-sided sheet that measures a printer. Like the command line, it is in English.

The front has a cross through the page's centre, which stays put whichever way the paper turns.
The back has two staircases of short bars, each bar a known distance from the centre. The bar that
the printer's shift brings on to the cross is the one whose distance undoes that shift.
"""

from typing import Literal

from rankprint.diagnostics import failure
from rankprint.draw.sheet_label import ruler
from rankprint.impose.beds import page_of, printable_area
from rankprint.impose.sheet import mirrored
from rankprint.model.frames import MM, Frame, Item, Page, Placed, Rect, Shape
from rankprint.model.outlines import ellipse, rectangle
from rankprint.model.print_options import SheetOptions
from rankprint.text.typesetter import TextStyle, Typesetter

STEP_MM = 0.25
READINGS = [n * STEP_MM for n in range(-20, 21)]

# The design is drawn in units that are millimetres on A4 and shrink with smaller paper.
_WIDTH, _HEIGHT = 190, 260
_SMALLEST_SCALE = 0.68
_INK, _GREY = "#000000", "#666666"
_BODY, _BOLD = TextStyle(weight=500, leading=1.3), TextStyle(weight=800)
_BANK_CARD_MM = 53.98, 85.6


def calibration_pages(options: SheetOptions, typesetter: Typesetter) -> list[Page]:
    """Returns the sheet's two pages. The back is moved by any offset, so a right one reads 0,0."""
    area = printable_area(options)
    scale = min(area.width / (_WIDTH * MM), area.height / (_HEIGHT * MM), 1)
    if scale < _SMALLEST_SCALE:
        message = f"the calibration sheet does not fit {options.paper.name} paper inside the margin"
        hint = "use --paper 148x210mm or larger, with --margin 6.35"
        raise failure("piece-too-large", None, message, hint)
    page = page_of(options)
    front = _front(_Board(page, scale, typesetter))
    back = _back(_Board(page, scale, typesetter), options.back_offset_mm)
    moved = Placed(back, options.back_offset_mm[0] * MM, options.back_offset_mm[1] * MM)
    return [Page(front, ("Front",)), Page(Frame(page.width, page.height, (moved,)), ("Back",))]


class _Board:
    """Draws in design units, from the page's centre."""

    def __init__(self, page: Rect, scale: float, typesetter: Typesetter) -> None:
        self.page, self.scale, self._typesetter = page, scale, typesetter
        self.unit = scale * MM
        self.x, self.y = page.width / 2, page.height / 2
        self.items: list[Item] = []

    def box(self, x: float, y: float, width: float, height: float) -> Rect:
        unit = self.unit
        return Rect(self.x + x * unit, self.y + y * unit, width * unit, height * unit)

    def text(
        self,
        text: str,
        box: Rect,
        size: float = 10.5,
        style: TextStyle = _BODY,
        align: Literal["start", "center", "end"] = "start",
    ) -> float:
        """Draws the text, and returns the y of its bottom."""
        largest = max(size * self.scale, 6)
        set_text = self._typesetter.fit(
            text, style, box.width, box.height, largest, 6, balance=False
        )
        self.items += set_text.items(box.x, box.y, box.width, align, _INK)
        return box.y + set_text.height

    def step(self, heading: str, text: str, box: Rect) -> None:
        top = self.text(heading, box, 13, _BOLD) + 1.5 * self.unit
        self.text(text, box._replace(y=top, height=box.bottom - top))

    def reading(
        self, value: float, x: float, y: float, align: Literal["start", "center", "end"]
    ) -> None:
        """Draws a bar's number, with its middle at y and its aligned edge at x."""
        style = _BOLD if value == int(value) else _BODY
        line = self._typesetter.fit(f"{value:g}", style, 40, 20, max(7.5 * self.scale, 6), 6)
        left = x - line.width * {"start": 0, "center": 0.5, "end": 1}[align]
        top = y - line.baseline + 0.35 * line.size
        self.items += line.items(left, top, line.width, "start", _INK)

    def line(self, *points: tuple[float, float], width: float = 0.9, colour: str = _INK) -> None:
        self.items.append(Shape((points,), stroke=colour, stroke_width=width))

    def dot(self) -> Rect:
        return self.box(-88, -110, 20, 20)

    def frame(self) -> Frame:
        return Frame(self.page.width, self.page.height, tuple(self.items))


def _front(board: _Board) -> Frame:
    cross = board.box(-94, -116, 188, 232)
    board.line((board.x, cross.y), (board.x, cross.bottom))
    board.line((cross.x, board.y), (cross.right, board.y))
    board.items.append(Shape(ellipse(board.dot().inset(4 * board.unit)), fill=_INK))
    board.text("Rankprint calibration sheet", board.box(-94, -130, 188, 13), 22, _BOLD, "center")
    board.step(
        "1. Print both sides",
        "Use thin paper, 100% scale or Actual size, and the two-sided setting that you will use "
        "for the game. If your printer does one side only, print page 1, put the sheet back in, "
        "and print page 2. Note which way it went in.",
        board.box(-88, -88, 72, 44),
    )
    board.step(
        "2. Check the scale",
        "The ruler at the foot of this page should be 100 mm long. Its length in millimetres is "
        "your printer's scale in per cent. If it is not 100, turn off Fit to page and print again.",
        board.box(16, -88, 72, 44),
    )
    board.step(
        "3. Turn the sheet over",
        "Hold it flat against a window or in front of a lamp, with the other side facing you and "
        "its words upright. The dot and the two long lines will show through.",
        board.box(16, 68, 72, 40),
    )
    width, height = (side * MM for side in _BANK_CARD_MM)
    room = board.box(-94, 20, 78, 94)
    if room.width >= width and room.height >= height:
        card = Rect(room.x + (room.width - width) / 2, room.y, width, height)
        board.items.append(Shape(rectangle(card, 3.18 * MM), stroke=_GREY))
        words = "No ruler? At 100%, a bank card covers this outline exactly."
        board.text(words, card.inset(7 * MM)._replace(y=card.y + 60 * MM), align="center")
    baseline = board.y + 124 * board.unit
    board.items.append(ruler(board.x - 50 * MM, baseline, 100, 4.5 * board.unit))
    for millimetres in range(0, 101, 10):
        x = board.x + (millimetres - 50) * MM
        board.reading(millimetres, x, baseline + 2.8 * board.unit, "center")
    return board.frame()


def _back(board: _Board, offset: tuple[float, float]) -> Frame:
    board.text(
        "Read this side against the light", board.box(-94, -130, 188, 13), 22, _BOLD, "center"
    )
    for flip in ("long", "short"):
        ring = mirrored(board.dot(), "x" if flip == "long" else "y", board.page)
        board.items.append(Shape(ellipse(ring), stroke=_INK, stroke_width=1.2))
        caption = Rect(ring.x - 7 * board.unit, ring.bottom + board.unit, 34 * board.unit, 20)
        board.text(f"--flip {flip}", caption, 11, _BOLD, "center")
    _staircases(board)
    board.step(
        "4. Find the dot",
        "It shows through one of the two rings. The words under that ring are your flip edge, "
        "whatever the print dialogue called it.",
        board.box(-88, -52, 72, 36),
    )
    board.step(
        "5. Read X and Y",
        "In each staircase, find the bar that lies right on the long line behind it, and read its "
        "number, with any minus sign. X is the staircase that runs down the page, and Y the one "
        "that runs across.",
        board.box(16, -52, 72, 36),
    )
    if any(offset):
        heading = "6. Check them"
        text = (
            f"This side was moved by {offset[0]:g},{offset[1]:g}, so X and Y should both read 0. "
            "If they do not, add each to the number that you used."
        )
    else:
        heading = "6. Save them"
        text = "Type this on one line, with your own flip edge and numbers:"
        command = "rankprint calibrate --save\n--flip long\n--back-offset X,Y"
        board.text(command, board.box(22, 54, 66, 24), 11, _BOLD._replace(leading=1.4))
    board.step(heading, text, board.box(22, 32, 66, 40))
    for index, name in enumerate(("Flip", "X", "Y")):
        row = board.box(-88, 32 + 13 * index, 56, 8)
        board.text(name, row, 13, _BOLD)
        start = row.x + 13 * board.unit
        board.line((start, row.bottom - 6), (row.right, row.bottom - 6), width=0.4, colour=_GREY)
    return board.frame()


def _staircases(board: _Board) -> None:
    """Distances along a staircase shrink with the paper; those across it are true millimetres."""
    rise, run, reach = 2.4 * board.unit, 4.3 * board.unit, 7 * MM
    top, left = board.y + 18 * board.unit, board.x - run * len(READINGS) / 2
    for index, value in enumerate(READINGS):
        side = 1 if index % 2 else -1
        x, y = board.x + value * MM, top + index * rise
        board.line((x, y + 0.1 * rise), (x, y + 0.9 * rise))
        middle = y + rise / 2
        board.line(
            (x + side * MM, middle), (board.x + side * reach, middle), width=0.2, colour=_GREY
        )
        board.reading(value, board.x + side * (reach + 2), middle, "start" if side > 0 else "end")

        x, y = left + index * run, board.y + value * MM
        board.line((x + 0.1 * run, y), (x + 0.9 * run, y))
        middle = x + run / 2
        board.line(
            (middle, y + side * MM), (middle, board.y + side * reach), width=0.2, colour=_GREY
        )
        board.reading(value, middle, board.y + side * (reach + 5), "center")
    board.text("X", board.box(-5, 118, 10, 9), 14, _BOLD, "center")
    board.text("Y", board.box(-95, 1, 5.5, 9), 14, _BOLD, "center")
