"""Opens a picture file within the size limit, and tells its format from its content."""

import stat
from collections.abc import Iterator
from contextlib import contextmanager
from io import BufferedReader
from pathlib import Path
from typing import Literal, TypeAlias

from rankprint.pictures.faults import MAX_BYTES, PictureError, damaged

RasterFormat: TypeAlias = Literal["png", "jpeg", "webp", "heic"]
HEAD_BYTES = 512

_HEIC_BRANDS = (b"heic", b"heix", b"hevc", b"hevx", b"heim", b"heis", b"mif1", b"msf1")
_OTHERS = {
    b"GIF8": "a GIF file",
    b"BM": "a BMP file",
    b"II*\0": "a TIFF or camera raw file",
    b"MM\0*": "a TIFF or camera raw file",
    b"%PDF": "a PDF file",
    b"%!PS": "a PostScript file",
    b"8BPS": "a Photoshop file",
    b"PK\3\4": "a zip archive",
    b"version https://git-lfs": "a Git LFS pointer to a file that was not fetched",
}


@contextmanager
def opened(path: Path) -> Iterator[BufferedReader]:
    try:
        status = path.stat()
        # Opening a named pipe would wait for ever.
        if not stat.S_ISREG(status.st_mode):
            raise PictureError("missing-picture", "is not a file", "name a picture file")
        if status.st_size > MAX_BYTES:
            cause = f"has {status.st_size:,} bytes, and the limit is 100 MB"
            raise PictureError("too-large", cause, "save a smaller copy, for instance as JPEG")
        with path.open("rb") as file:
            yield file
    except FileNotFoundError:
        raise PictureError("missing-picture", "is no longer there", "put it back") from None
    except OSError as error:
        cause = f"cannot be read: {error.strerror}"
        hint = "check that you may read it, and that no other program has locked it"
        raise PictureError("unreadable-file", cause, hint) from None


def format_of(head: bytes) -> RasterFormat | Literal["svg"]:
    """Returns the format that a file's first bytes show, or raises PictureError.

    The name is no guide: phones and browsers often save one format under another's name.
    """
    if not head:
        raise damaged("the file is empty")
    if head.startswith(b"\x89PNG"):
        return "png"
    if head.startswith(b"\xff\xd8\xff"):
        return "jpeg"
    if head.startswith(b"RIFF") and head[8:12] == b"WEBP":
        return "webp"
    name = next((name for magic, name in _OTHERS.items() if head.startswith(magic)), None)
    if head[4:8] == b"ftyp":
        brands = head[8 : int.from_bytes(head[:4])]
        if b"avif" not in brands and brands[:4] in _HEIC_BRANDS:
            return "heic"
        name = "an AVIF file" if b"avif" in brands else "a video or camera raw file"
    elif head.startswith(b"\x1f\x8b") or head.lstrip(b"\xef\xbb\xbf\xfe\xff\0 \t\r\n")[:1] == b"<":
        return "svg"
    cause = f"is {name}" if name else "holds no picture in a known format"
    raise PictureError("unsupported-picture", cause, "save it as PNG, JPEG, WebP or SVG")
