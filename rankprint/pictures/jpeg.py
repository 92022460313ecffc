"""A JPEG reader that notices missing data, which libjpeg paints grey without a word."""

from io import BytesIO
from typing import IO

from PIL.JpegImagePlugin import JpegImageFile

from rankprint.pictures.faults import cut_short

_END = b"\xff\xd9"
# The decoder reads a little ahead of the last block.
_READ_AHEAD = bytes(16)


class WholeJpeg(JpegImageFile):
    def __init__(self, file: IO[bytes]) -> None:
        super().__init__(file)
        self._file, self._scan_start = file, file.tell()
        self._data: BytesIO | None = None

    def load_read(self, read_bytes: int) -> bytes:
        self._data = self._data or BytesIO(self._usable())
        if block := self._data.read(read_bytes):
            return block
        raise cut_short()

    def _usable(self) -> bytes:
        """Returns the bytes that the decoder may have.

        With the end marker withheld, a decoder that lacks data asks for more.
        """
        self._file.seek(0)
        data = self._file.read()
        end = data.find(_END, self._scan_start)
        header_length = 6 + 2 * self.layers
        scan_of_all = b"\xff\xda" + header_length.to_bytes(2)
        one_scan = data.startswith(scan_of_all, self._scan_start - header_length - 2)
        if one_scan and not self.info.get("progressive"):
            # An unfinished download may be padded with zeros.
            return (data[:end] if end > 0 else data.rstrip(b"\0")) + _READ_AHEAD
        if end < 0:
            raise cut_short()
        return data
