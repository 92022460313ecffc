"""What a PDF remembers of its pieces, and what a later build prints to bring them up to date."""

import json
import os
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from rankprint.diagnostics import Place, Report
from rankprint.model.frames import Frame, Piece, Side
from rankprint.pipeline.fingerprints import Fingerprints
from rankprint.pipeline.results import RemovedPiece
from rankprint.writers.pdf.record import read_record

FORMAT = 1
# One changed face in 2**48 would be missed. More bytes would only swell the PDF of a long deck.
_DIGEST_BYTES = 6


class RecordedPiece(NamedTuple):
    """Copies of one piece, as they were printed."""

    kind: str
    id: str
    copies: int
    front: str
    back: str
    """Empty if no back was printed."""


class Reprint(NamedTuple):
    pieces: list[Piece]
    """What to print, each with the number of copies that the printed game lacks."""
    removed: list[RemovedPiece]
    entries: list[RecordedPiece]
    """What the printed game holds afterwards."""


class Recorder:
    """Notes how faces look as they are drawn, so that a build draws none of them twice."""

    def __init__(self, report: Report, *, with_backs: bool) -> None:
        self._report, self.with_backs = report, with_backs
        self._fingerprints = Fingerprints()
        self._digests: dict[Side, dict[Piece, str]] = {"front": {}, "back": {}}

    def note(self, piece: Piece, side: Side, face: Frame) -> None:
        if piece not in self._digests[side]:
            self._digests[side][piece] = self._fingerprints.of(face)[:_DIGEST_BYTES].hex()

    def entries(self, pieces: Iterable[Piece]) -> list[RecordedPiece]:
        """Returns how the pieces look, and draws only the faces that have not been noted."""
        return [
            RecordedPiece(
                piece.kind,
                piece.id,
                piece.count,
                self._digest(piece, "front"),
                self._digest(piece, "back") if self.with_backs and piece.has_back else "",
            )
            for piece in pieces
        ]

    def _digest(self, piece: Piece, side: Side) -> str:
        if piece not in self._digests[side]:
            face = piece.draw(side)
            self._report.add(*face.diagnostics)
            self.note(piece, side, face.frame)
        return self._digests[side][piece]


def encode(entries: Sequence[RecordedPiece], edition: str = "") -> bytes:
    """Returns the record by column, since like values side by side compress to almost nothing."""
    columns = {
        name: [entry[n] for entry in entries] for n, name in enumerate(RecordedPiece._fields)
    }
    record = {"format": FORMAT, "edition": edition, **columns}
    text = json.dumps(record, ensure_ascii=False, separators=(",", ":"))
    return text.encode("utf-8", "surrogatepass")


def edition_of(path: Path) -> str | None:
    """Returns the options that made the PDF, or None if it is missing or does not say."""
    try:
        return str(json.loads(read_record(path) or b"")["edition"])
    except (ValueError, TypeError, KeyError, RecursionError):
        return None


def read_baseline(path: Path, report: Report) -> list[RecordedPiece] | None:
    """Returns the pieces of an earlier build, or None after reporting why they cannot be read."""
    place = Place(str(path))
    if not os.path.isfile(path):  # noqa: PTH113  # unlike Path.is_file, it never raises
        hint = "give --changed-since the PDF that you printed before"
        report.error("missing-file", place, "there is no such file", hint)
        return None
    try:
        record = json.loads(read_record(path) or b"")
        if isinstance(record["format"], int) and record["format"] > FORMAT:
            message = "this PDF was made by a newer release of Rankprint"
            report.error("unknown-format", place, message, "upgrade Rankprint")
            return None
        entries = [
            RecordedPiece(*row)
            for row in zip(*(record[n] for n in RecordedPiece._fields), strict=True)
        ]
        if all(tuple(map(type, entry)) == (str, str, int, str, str) for entry in entries):
            return entries
    except (ValueError, TypeError, KeyError, RecursionError):
        pass
    report.error(
        "not-our-pdf",
        place,
        "this is not a PDF of pieces that Rankprint built, or it has been changed since",
        'give the very file that "rankprint build" wrote, or leave out --changed-since',
    )
    return None


def plan_reprint(
    baseline: Sequence[RecordedPiece],
    pieces: Sequence[Piece],
    recorder: Recorder,
    left_out: Callable[[str, str], bool],
) -> Reprint:
    """Works out what to print and to remove, so that the printed game has just `pieces`.

    `left_out(kind, id)` is true of what is still in the game but not in this build: it stays.
    """
    untouched = [entry for entry in baseline if left_out(entry.kind, entry.id)]
    old = [entry for entry in baseline if not left_out(entry.kind, entry.id)]
    new = recorder.entries(pieces)
    spare, lacking = [entry.copies for entry in old], [entry.copies for entry in new]
    kept_backs: dict[int, str] = {}

    def match(key: Callable[[RecordedPiece], tuple[str, ...]]) -> None:
        waiting: defaultdict[tuple[str, ...], list[int]] = defaultdict(list)
        for index in reversed(range(len(old))):
            if spare[index] > 0:
                waiting[key(old[index])].append(index)
        for index, entry in enumerate(new):
            alike = waiting.get(key(entry), [])
            while alike and lacking[index]:
                copies = min(lacking[index], spare[alike[-1]])
                if copies == entry.copies:
                    kept_backs[index] = old[alike[-1]].back
                lacking[index] -= copies
                spare[alike[-1]] -= copies
                if not spare[alike[-1]]:
                    alike.pop()

    def look(entry: RecordedPiece) -> tuple[str, ...]:
        return entry.kind, entry.front, entry.back if recorder.with_backs else ""

    match(lambda entry: (entry.id, *look(entry)))
    # A card whose id alone has changed is already printed.
    match(look)
    printed = [replace(piece, count=n) for piece, n in zip(pieces, lacking, strict=True) if n]
    names = {(piece.kind, piece.id) for piece in printed}
    removed = [
        RemovedPiece(entry.kind, entry.id, copies, (entry.kind, entry.id) in names)
        for entry, copies in zip(old, spare, strict=True)
        if copies > 0
    ]
    # A reprint of fronts only must not forget the backs that are already printed.
    after = [e._replace(back=kept_backs.get(index, e.back)) for index, e in enumerate(new)]
    return Reprint(printed, removed, after + untouched)
