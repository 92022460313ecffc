"""One PNG for each face, as it is or with a print service's bleed."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from rankprint.diagnostics import Report
from rankprint.jobs.export import game_crafter
from rankprint.jobs.export.cut_lines import cut_file, cut_line
from rankprint.jobs.export.drawn_faces import Faces
from rankprint.jobs.export.folder import ExportFolder
from rankprint.jobs.export.names import file_names
from rankprint.jobs.export.piece_list import LIST_FILE, list_file
from rankprint.jobs.export.raster import pixel_size, pngs, shot_of
from rankprint.model.frames import MM, Piece, Side

_MOST_PIXELS = 120_000_000


class ImageStyle(NamedTuple):
    dpi: int
    bleed_mm: float
    each_back_once: bool
    """If true, a back that several pieces share is written once, as print services ask."""
    to_templates: bool = False
    """If true, the bleed is adjusted to fill the nearest of The Game Crafter's templates."""

    def size_of(self, piece: Piece) -> tuple[int, int]:
        across, down = self.bleed_of(piece)
        return pixel_size(piece.width + 2 * across, piece.height + 2 * down, self.dpi)

    def bleed_of(self, piece: Piece) -> tuple[float, float]:
        """Returns the bleed across and down, in points."""
        if self.to_templates and (template := game_crafter.template_for(piece)):
            width, height = (pixels * 72 / self.dpi for pixels in template)
            return (width - piece.width) / 2, (height - piece.height) / 2
        return self.bleed_mm * MM, self.bleed_mm * MM


class _Image(NamedTuple):
    """A face to render once, and every file that shows it."""

    piece: Piece
    side: Side
    files: dict[str, tuple[Piece, Side] | None]


def check_sizes(kinds: Mapping[str, list[Faces]], style: ImageStyle, report: Report) -> None:
    for kind, group in kinds.items():
        if style.to_templates:
            game_crafter.warn_of_size(group[0].piece, report)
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
    images: dict[tuple[str, Side, bytes], _Image] = {}
    rows: list[tuple[str, str, Piece]] = []
    for kind, place in file_names(kinds).items():
        group = kinds[kind]
        names = file_names(faces.piece.id for faces in group)
        shared = _shared_backs(group) if style.each_back_once else {}
        for piece, front_look, back_look in group:
            front, back = f"{place}/{names[piece.id]}-front.png", ""
            image = images.setdefault((kind, "front", front_look), _Image(piece, "front", {}))
            image.files[front] = piece, "front"
            if back_look:
                back = f"{place}/{shared.get(back_look) or names[piece.id] + '-back'}.png"
                image = images.setdefault((kind, "back", back_look), _Image(piece, "back", {}))
                image.files[back] = None if back_look in shared else (piece, "back")
            rows.append((front, back, piece))
        if lines := cut_line(group[0].piece):
            folder.write(f"{place}/cut.svg", cut_file(lines, *style.bleed_of(group[0].piece)))

    shots = (
        shot_of(p, side, style.size_of(p), style.bleed_of(p)) for p, side, _ in images.values()
    )
    files = zip(images.values(), pngs(shots, style.dpi), strict=True)
    for done, (image, data) in enumerate(files, 1):
        for name, face in image.files.items():
            folder.write(name, data, face)
        progress(done, len(images))
    folder.write(LIST_FILE, list_file(rows))


def _shared_backs(group: Sequence[Faces]) -> dict[bytes, str]:
    """Returns a name for each back that more than one piece has."""
    users = Counter(faces.back for faces in group if faces.back)
    shared = [look for look, count in users.items() if count > 1]
    return {look: "back" if len(users) == 1 else f"back-{n}" for n, look in enumerate(shared, 1)}
