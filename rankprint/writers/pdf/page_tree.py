"""Hangs a PDF's pages in a tree of two levels, since some viewers limit the length of an array."""

from collections.abc import Mapping
from typing import NamedTuple

from rankprint.writers.pdf.objects import PdfFile, Value

_PAGES_A_BRANCH = 128
_INHERITABLE = ("MediaBox", "Resources")


class _Branch(NamedTuple):
    reference: str
    common: Mapping[str, "Value | None"]
    """What its pages have, unless they say otherwise."""
    pages: list[str]


class PageTree:
    def __init__(self, file: PdfFile) -> None:
        self._file = file
        self._branches: list[_Branch] = []
        self.count = 0

    def add(self, page: Mapping[str, "Value | None"]) -> str:
        """Writes a page's dictionary, and returns a reference to it."""
        if self.count % _PAGES_A_BRANCH == 0:
            # Some tools overlook what a page inherits, so only a long file saves bytes this way.
            common = {key: page[key] for key in _INHERITABLE if self.count}
            self._branches.append(_Branch(self._file.reserve(), common, []))
        branch = self._branches[-1]
        own = {key: value for key, value in page.items() if value != branch.common.get(key)}
        branch.pages.append(self._file.add({**own, "Parent": branch.reference}))
        self.count += 1
        return branch.pages[-1]

    def close(self) -> str:
        """Writes the branches and the root, and returns a reference to the root."""
        file, root = self._file, self._file.reserve()
        for reference, common, pages in self._branches:
            file.add(
                {"Type": "/Pages", "Kids": pages, "Count": len(pages), "Parent": root, **common},
                reference,
            )
        kids = [branch.reference for branch in self._branches]
        return file.add({"Type": "/Pages", "Kids": kids, "Count": self.count}, root)
