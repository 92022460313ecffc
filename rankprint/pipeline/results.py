"""What `build` and `check` give back."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal, NamedTuple

from rankprint.diagnostics import Diagnostic
from rankprint.model.frames import Side

Sides = Literal["one", "long", "short", "fold", "fronts", "backs"]


class PrintedFace(NamedTuple):
    kind: str
    id: str
    side: Side
    page: int
    box_mm: tuple[float, float, float, float]
    """The cut rectangle: x, y, width and height from the page's top left corner."""
    turned: int


class RemovedPiece(NamedTuple):
    """Printed copies to throw away: the game has lost them, or the reprint replaces them."""

    kind: str
    id: str
    count: int  # type: ignore[assignment]  # the interface's name hides tuple.count
    replaced: bool
    """Whether the reprint has a new version of it."""


class PrintedTuckBox(NamedTuple):
    inside_mm: tuple[float, float, float]
    """Width, height and depth."""
    boxes: int
    left_out: tuple[str, ...]
    """The kinds that are too large to go in."""


@dataclass(frozen=True)
class PrintedFile:
    path: Path
    pages: int
    sheets: int
    """Of paper."""
    rulebook_pages: int
    """They come first."""
    paper: str
    sides: Sides
    """One-sided, two-sided on that edge, to be folded, or one half of a manual duplex pair."""
    scorer_url: str | None
    """Where its QR code leads, if it has one."""
    pieces: tuple[PrintedFace, ...] = field(repr=False)
    first_sheet: int | None = None
    """The number on the label of its first sheet of pieces."""
    tuck_box: PrintedTuckBox | None = None
    tonight_pages: tuple[int, int] | None = None
    """The first and last page that a first evening needs, if it does not need them all."""
    backs_left_out: tuple[str, ...] = ()
    """The kinds whose backs hold part of each card, in a file of fronts only."""
    replaced_edition: str | None = None
    """The options of the file that this one replaced, if that was another edition."""

    def to_json(self) -> dict[str, object]:
        pieces = [piece._asdict() for piece in self.pieces]
        box = self.tuck_box and self.tuck_box._asdict()
        return {**vars(self), "path": str(self.path), "pieces": pieces, "tuck_box": box}


class CheckedEdition(NamedTuple):
    game: str
    language: str
    pieces: int
    pages: int
    translated: int
    texts: int
    overflows: int


@dataclass(frozen=True)
class BuildResult:
    diagnostics: tuple[Diagnostic, ...]
    files: tuple[PrintedFile, ...] = ()
    """Empty after `check`."""
    editions: tuple[CheckedEdition, ...] = ()
    """Empty after `build`."""
    left_out: int = 0
    """How many of the user's own cards the filters left out."""
    removed: tuple[RemovedPiece, ...] | None = None
    """Only with `changed_since`."""
    settings_file: Path | None = None

    @property
    def ok(self) -> bool:
        return all(diagnostic.severity != "error" for diagnostic in self.diagnostics)

    def to_json(self) -> dict[str, object]:
        """Returns what `--json` prints."""
        data: dict[str, object] = {
            "ok": self.ok,
            "diagnostics": [diagnostic.to_json() for diagnostic in self.diagnostics],
            "files": [file.to_json() for file in self.files],
            "left_out": self.left_out,
            "settings_file": self.settings_file and str(self.settings_file),
        }
        if self.editions:
            data["editions"] = [edition._asdict() for edition in self.editions]
        if self.removed is not None:
            data["removed"] = [piece._asdict() for piece in self.removed]
        return data
