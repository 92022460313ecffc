"""Draws every face once before any is rendered, so that all errors come first and together."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from rankprint.diagnostics import Report
from rankprint.jobs.export.credits import Credits
from rankprint.model.frames import Piece, Side
from rankprint.pipeline.fingerprints import Fingerprints


class Faces(NamedTuple):
    """A piece, with a digest of how each side looks."""

    piece: Piece
    front: bytes
    back: bytes | None


def survey(
    pieces: Iterable[Piece], credits: Credits, qr_codes: set[str], report: Report
) -> dict[str, list[Faces]]:
    """Returns the faces by kind, having noted their art and QR codes and reported any problem."""
    fingerprints = Fingerprints()

    def digest(piece: Piece, side: Side) -> bytes:
        face = piece.draw(side)
        report.add(*face.diagnostics)
        credits.note(face.frame)
        qr_codes.update(face.qr_codes)
        return fingerprints.of(face.frame)

    kinds: dict[str, list[Faces]] = {}
    for piece in pieces:
        faces = Faces(
            piece, digest(piece, "front"), digest(piece, "back") if piece.has_back else None
        )
        kinds.setdefault(piece.kind, []).append(faces)
    return kinds


def faces_of(pieces: Iterable[Piece]) -> Iterator[tuple[Piece, Side]]:
    """Yields the faces in the order in which `survey` draws them."""
    for piece in pieces:
        yield piece, "front"
        if piece.has_back:
            yield piece, "back"


def share_a_back(group: Iterable[Faces]) -> bool:
    return len({faces.back for faces in group}) == 1
