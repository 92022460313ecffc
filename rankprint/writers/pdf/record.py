"""Packs and finds the record that a PDF of ours carries, in a stream that no viewer shows.

Tools that save a PDF again may move or unpack that stream, but the format keeps a stream's
dictionary in plain sight. So the record is found by its type, with no need to parse the file.
"""

import hashlib
import mmap
import re
import struct
import zlib
from pathlib import Path

STREAM_TYPE = "/RankprintRecord"
LARGEST = 64 * 2**20

_MAGIC = b"rankprint record 1\n"
_HEADER = struct.Struct(f">{len(_MAGIC)}sQ32s")
_STREAM = re.compile(STREAM_TYPE.encode("ascii") + rb"[^>]{0,200}>>\s{0,8}stream\r?\n")
_MOST_CANDIDATES = 4
_CHUNK = 2**16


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
    end = len(pdf)
    for _ in range(_MOST_CANDIDATES):
        end = pdf.rfind(STREAM_TYPE.encode("ascii"), 0, end)
        if end < 0:
            break
        found = _STREAM.match(pdf[end : end + 256])
        if found and (record := _unseal(_content(pdf, end + found.end()))) is not None:
            return record
    return None


def _content(pdf: mmap.mmap, start: int) -> bytes | bytearray:
    most = _HEADER.size + LARGEST
    if pdf[start : start + len(_MAGIC)] == _MAGIC:
        return pdf[start : start + most]
    inflater, content = zlib.decompressobj(), bytearray()
    try:
        for at in range(start, min(len(pdf), start + 2 * most), _CHUNK):
            content += inflater.decompress(pdf[at : at + _CHUNK], most + 1 - len(content))
            if len(content) > most:
                break
            if inflater.eof:
                return content
    except zlib.error:
        pass
    return b""


def _unseal(content: bytes | bytearray) -> bytes | None:
    if len(content) < _HEADER.size:
        return None
    magic, length, digest = _HEADER.unpack_from(content)
    record = bytes(memoryview(content)[_HEADER.size : _HEADER.size + min(length, LARGEST)])
    return record if magic == _MAGIC and hashlib.sha256(record).digest() == digest else None
