"""A JPEG reader that notices missing data, which libjpeg paints grey without a word."""

import re
from typing import IO

from PIL.JpegImagePlugin import JpegImageFile

from rankprint.pictures.faults import cut_short

# In a photo's noise, this is found several times as fast as by `bytes.find`.
_END = re.compile(b"\xff\xd9")
# The decoder reads a little ahead of the last block.
_READ_AHEAD = bytes(16)


class WholeJpeg(JpegImageFile):
    def __init__(self, file: IO[bytes]) -> None:
        super().__init__(file)
        self._file, self._scan_start = file, file.tell()
        self._is_read = False

    def load_read(self, read_bytes: int) -> bytes:
        """Hands over all at once, so that a thread need not wait for Python between blocks."""
        if self._is_read:
            raise cut_short()
        self._is_read = True
        return self._usable()

    def _usable(self) -> bytes:
        """Returns the bytes that the decoder may have.

        With the end marker withheld, a decoder that lacks data asks for more.
        """
        self._file.seek(0)
        data = self._file.read()
        end = _END.search(data, self._scan_start)
        header_length = 6 + 2 * self.layers
        scan_of_all = b"\xff\xda" + header_length.to_bytes(2)
        one_scan = data.startswith(scan_of_all, self._scan_start - header_length - 2)
        if one_scan and not self.info.get("progressive"):
            # An unfinished download may be padded with zeros.
            return (data[: end.start()] if end else data.rstrip(b"\0")) + _READ_AHEAD
        if not end:
            raise cut_short()
        return data
