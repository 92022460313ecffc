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
        self._reads = 0

    def load_read(self, read_bytes: int) -> bytes:
        """Hands over all at once, so that a thread need not wait for Python between blocks."""
        self._reads += 1
        if self._reads > 2:
            raise cut_short()
        if self._reads == 2:
            return _READ_AHEAD
        length = self._usable_length()
        # To read it again is quicker than to cut a copy.
        self._file.seek(0)
        return self._file.read(length)

    def _usable_length(self) -> int:
        """Returns how many bytes the decoder may have.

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
            return end.start() if end else len(data.rstrip(b"\0"))
        if not end:
            raise cut_short()
        return len(data)
