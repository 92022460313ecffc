"""Decodes pictures in threads, a little before drawing asks for them."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import IO

from rankprint import cores
from rankprint.pictures.decoder import Decoded, Header, Recipe, decoding_with, host_decoder
from rankprint.pictures.opening import RasterFormat

# A larger picture takes hundreds of megabytes to decode, so it waits for its turn.
_MOST_PIXELS = 30_000_000


@contextmanager
def decoding_early(draw_next: Callable[[], bool]) -> Iterator[None]:
    """`draw_next` draws a coming face only to show its pictures, or returns False at the end."""
    with cores.threads() as start, decoding_with(_EarlyDecoder(start, draw_next)):
        yield


class _EarlyDecoder:
    def __init__(self, start: cores.Start[Decoded], draw_next: Callable[[], bool]) -> None:
        self._start, self._draw_next = start, draw_next
        self._started: dict[str, Callable[[], Decoded]] = {}
        self._is_scouting = False

    def read_header(self, file: IO[bytes], kind: RasterFormat) -> Header:
        return host_decoder().read_header(file, kind)

    def prepare(self, recipe: Recipe) -> Decoded | None:
        if self._is_scouting:
            self._note(recipe)
            return None
        self._is_scouting = True
        try:
            while len(self._started) < 2 * cores.count() and self._draw_next():
                pass
        finally:
            self._is_scouting = False
        if recipe.fingerprint not in self._started:
            return host_decoder().prepare(recipe)
        # Those before it were never asked for, as when their file has a fault at another size.
        while (oldest := next(iter(self._started))) != recipe.fingerprint:
            del self._started[oldest]
        return self._started.pop(oldest)()

    def decode(self, recipe: Recipe) -> Decoded:
        return host_decoder().decode(recipe)

    def _note(self, recipe: Recipe) -> None:
        if recipe.fingerprint not in self._started and not _is_huge(recipe.header):
            self._started[recipe.fingerprint] = self._start(partial(host_decoder().decode, recipe))


def _is_huge(header: Header | None) -> bool:
    # A JPEG is decoded at a fraction of its size, but a progressive one is first held whole.
    if header is None or (header.format == "jpeg" and not header.progressive):
        return False
    return header.width * header.height > _MOST_PIXELS
