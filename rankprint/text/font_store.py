"""Finds the files of the bundled fonts. A browser, where none is installed, fetches them here."""

from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

from rankprint.text.fonts import FontFile


class BundledFont(NamedTuple):
    package: str
    file: str
    """This is the path inside the package."""


class FontStore:
    """Finds each font in the package that pip installed it with."""

    def path(self, font: BundledFont) -> Path:
        """Returns the font's file. It is asked for once, and only when a character needs it."""
        # Found, not imported: a pack's own imports take longer than opening its font.
        spec = find_spec(font.package)
        if spec is None or spec.origin is None:
            raise ModuleNotFoundError(font.package)
        return Path(spec.origin).parent / font.file

    def may_have(self, font: BundledFont, text: str) -> bool:
        """Says whether a fallback is worth opening for `text`. A wrong no changes the print."""
        return True


_stores = [FontStore()]


def use_font_store(store: FontStore) -> None:
    """Takes the bundled fonts from `store` from now on."""
    _stores[0] = store
    open_bundled.cache_clear()


def may_have(font: BundledFont, text: str) -> bool:
    return _stores[0].may_have(font, text)


@cache
def open_bundled(font: BundledFont) -> FontFile:
    return FontFile.bundled(_stores[0].path(font))
