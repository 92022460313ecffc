"""What differs between the places where the editor runs, and the limits that hold in all."""

from dataclasses import dataclass
from pathlib import Path

from rankprint.pipeline.options import Keywords

UPLOAD_BYTES = 128 * 1024 * 1024
UNZIPPED_BYTES = 256 * 1024 * 1024
ZIP_FILES = 10_000
PASTED_CARDS = 5_000


@dataclass(frozen=True)
class Host:
    """The defaults are those of `rankprint edit`."""

    can_edit: bool = True
    can_delete: bool = False
    """Whether whole games can be deleted, which cannot be undone."""
    has_outside: bool = True
    """Whether other programs can reach the folder, so that the page names it and follows it."""
    exports: tuple[str, ...] = ("png", "tgc", "mpc", "tts", "press", "site")
    has_icc: bool = True
    """Whether a press export can be converted to a colour profile, which needs Pillow."""
    scorer_url: str | None = None
    """Where QR codes lead for a game that names no address of its own."""
    root: Path | None = None
    """One more folder that games may read from, as with `--root`."""
    shown_with: Keywords | None = None
    """The options with which cards are read and drawn on the screen."""
