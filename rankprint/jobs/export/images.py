"""One PNG for each face, as it is or with a print service's bleed."""

import csv
import io
from collections.abc import Callable, Mapping
from typing import NamedTuple

from rankprint.diagnostics import Report
from rankprint.jobs.export.drawn_faces import Faces, share_a_back
from rankprint.jobs.export.folder import ExportFolder
from rankprint.jobs.export.names import file_names
from rankprint.jobs.export.raster import Shot, pixel_size, png, render
from rankprint.model.frames import MM, Piece, Side

LIST_FILE = "pieces.csv"
_MOST_PIXELS = 120_000_000


class ImageStyle(NamedTuple):
    dpi: int
    bleed_mm: float
    one_back_a_kind: bool
    """If true, a back that a whole kind shares is written once, as print services ask."""

    def size_of(self, piece: Piece) -> tuple[int, int]:
        both_sides = 2 * self.bleed_mm * MM
        return pixel_size(piece.width + both_sides, piece.height + both_sides, self.dpi)


class _Image(NamedTuple):
    """A face to render once, and every file that shows it."""

    piece: Piece
    side: Side
    files: dict[str, tuple[Piece, Side] | None]


def check_sizes(kinds: Mapping[str, list[Faces]], style: ImageStyle, report: Report) -> None:
    for kind, group in kinds.items():
        pixels = max(width * height for width, height in (style.size_of(f.piece) for f in group))
        if pixels > _MOST_PIXELS:
            message = (
                f'at {style.dpi} dpi an image of "{kind}" has {pixels / 1e6:,.0f} megapixels, '
                f"and the limit is {_MOST_PIXELS // 10**6}"
            )
            most = int(0.999 * style.dpi * (_MOST_PIXELS / pixels) ** 0.5)
            report.error("too-large", None, message, f"use --dpi {most} or less")


def write_images(
    kinds: Mapping[str, list[Faces]],
    style: ImageStyle,
    folder: ExportFolder,
    progress: Callable[[int, int], None],
) -> None:
    images: dict[bytes, _Image] = {}
    table = io.StringIO()
    rows = csv.writer(table)
    rows.writerow(["front", "back", "copies", "width_mm", "height_mm", "shape"])
    for kind, place in file_names(kinds).items():
        names = file_names(faces.piece.id for faces in kinds[kind])
        common = style.one_back_a_kind and len(names) > 1 and share_a_back(kinds[kind])
        for piece, front_look, back_look in kinds[kind]:
            front, back = f"{place}/{names[piece.id]}-front.png", ""
            images.setdefault(front_look, _Image(piece, "front", {})).files[front] = piece, "front"
            if back_look:
                back = f"{place}/back.png" if common else f"{place}/{names[piece.id]}-back.png"
                files = images.setdefault(back_look, _Image(piece, "back", {})).files
                files[back] = None if common else (piece, "back")
            size = (f"{length / MM:.2f}" for length in (piece.width, piece.height))
            rows.writerow(
                [front, back, piece.count, *size, "round" if piece.round else "rectangle"]
            )

    shots = (
        Shot(piece.draw(side).frame, style.size_of(piece), style.bleed_mm * MM)
        for piece, side, _ in images.values()
    )
    for done, (image, pixels) in enumerate(zip(images.values(), render(shots), strict=True), 1):
        data = png(pixels, style.dpi)
        for name, face in image.files.items():
            folder.write(name, data, face)
        progress(done, len(images))
    # Without the byte order mark, Excel reads the names in a legacy code page.
    folder.write(LIST_FILE, table.getvalue().encode("utf-8-sig"))
