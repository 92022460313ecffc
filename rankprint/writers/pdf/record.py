"""Packs and finds the record that a PDF of ours carries, in a stream that no viewer shows.

Tools that save a PDF again may move or unpack that stream, but the format keeps a stream's
dictionary in plain sight. So the record is found by its type, with no need to parse the file.
"""

import hashlib
import mmap
import re
import struct
import zlib
from contextlib import suppress
from itertools import islice
from pathlib import Path

STREAM_TYPE = "/RankprintRecord"
LARGEST = 64 * 2**20

_MAGIC = b"rankprint record 1\n"
_HEADER = struct.Struct(f">{len(_MAGIC)}sQ32s")
_STREAM = re.compile(STREAM_TYPE.encode("ascii") + rb"[^>]{0,200}>>\s{0,8}stream\r?\n")
_MOST_CANDIDATES = 4


def seal(record: bytes) -> bytes:
    """Returns the record as a stream's content, after a format number, its length and digest."""
    return _HEADER.pack(_MAGIC, len(record), hashlib.sha256(record).digest()) + record


def read_record(path: Path) -> bytes | None:
    """Returns the PDF's record, or None if the file is not ours, is damaged or cannot be read."""
    try:
        if not path.is_file():
            return None
        with path.open("rb") as file, mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as pdf:
            return _find(pdf)
    except (OSError, ValueError):
        return None


def _find(pdf: mmap.mmap) -> bytes | None:
    if b"%PDF-" not in pdf[:1024] or b"%%EOF" not in pdf[-1024:]:
        return None
    for found in islice(_STREAM.finditer(pdf), _MOST_CANDIDATES):
        with suppress(zlib.error, struct.error):
            content = pdf[found.end() : found.end() + _HEADER.size + LARGEST]
            if not content.startswith(_MAGIC):
                content = zlib.decompressobj().decompress(content, _HEADER.size + LARGEST)
            magic, length, digest = _HEADER.unpack_from(content)
            record = content[_HEADER.size : _HEADER.size + length]
            if magic == _MAGIC and hashlib.sha256(record).digest() == digest:
                return record
    return None
