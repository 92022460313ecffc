"""The table that tells a printer where each piece's faces are, and how many to make."""

import csv
import io
from collections.abc import Iterable

from rankprint.jobs.export.names import file_names
from rankprint.model.frames import MM, Piece

LIST_FILE = "pieces.csv"


def list_file(rows: Iterable[tuple[str, str, Piece]]) -> bytes:
    """Returns the file. Each row is the place of a front, that of its back, and their piece."""
    table = io.StringIO()
    writer = csv.writer(table)
    writer.writerow(["front", "back", "copies", "width_mm", "height_mm", "shape"])
    for front, back, piece in rows:
        size = (f"{length / MM:.2f}" for length in (piece.width, piece.height))
        # As a plain name, a user's shape cannot be taken for a formula.
        writer.writerow([front, back, piece.count, *size, *file_names([piece.shape]).values()])
    # Without the byte order mark, Excel reads the names in a legacy code page.
    return table.getvalue().encode("utf-8-sig")
