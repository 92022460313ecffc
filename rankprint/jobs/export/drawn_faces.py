"""Draws every face once before any is rendered, so that all errors come first and together."""

from collections.abc import Iterable
from typing import NamedTuple

from rankprint.jobs.export.credits import Credits
from rankprint.model.frames import Piece, Side
from rankprint.pipeline.fingerprints import Fingerprints


class Faces(NamedTuple):
    """A piece, with a digest of how each side looks."""

    piece: Piece
    front: bytes
    back: bytes | None


def survey(pieces: Iterable[Piece], credits: Credits) -> dict[str, list[Faces]]:
    """Returns the pieces by kind, and notes their art and fonts in `credits`."""
    fingerprints = Fingerprints()

    def look(piece: Piece, side: Side) -> bytes:
        frame = piece.draw(side)
        credits.note(frame)
        return fingerprints.of(frame)

    kinds: dict[str, list[Faces]] = {}
    for piece in pieces:
        faces = Faces(piece, look(piece, "front"), look(piece, "back") if piece.has_back else None)
        kinds.setdefault(piece.kind, []).append(faces)
    return kinds


def share_a_back(group: Iterable[Faces]) -> bool:
    return len({faces.back for faces in group}) == 1
