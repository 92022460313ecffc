"""Writes the markup of rich text, for formatting that comes from elsewhere, such as a workbook."""

import re
from collections.abc import Iterable
from itertools import groupby
from typing import NamedTuple

_SPECIAL = re.compile(r"[\\*~{<]")
_MARKS = (("**", "b"), ("*", "i"), ("~~", "s"))


class Stretch(NamedTuple):
    """A stretch is text that looks the same all along."""

    text: str
    bold: bool = False
    italic: bool = False
    struck: bool = False


def escaped(text: str) -> str:
    """Returns the markup that prints `text` as it stands."""
    return _SPECIAL.sub(r"\\\g<0>", text)


def marked_up(stretches: Iterable[Stretch]) -> str:
    """Returns the markup that gives each stretch its look.

    Their own text stays markup, since a formatted cell may well name an icon.
    """
    joined = [
        Stretch("".join(stretch.text for stretch in alike), *look)
        for look, alike in groupby(stretches, lambda stretch: stretch[1:])
    ]
    texts = [" ", *(stretch.text for stretch in joined), " "]
    written = ""
    for index, (text, *look) in enumerate(joined):
        core = text.strip()
        before, _, after = text.partition(core) if core else (text, "", "")
        # Asterisks and tildes are sure to work only between spaces; tags work anywhere.
        apart = (texts[index] + before)[-1:].isspace() and (after + texts[index + 2])[:1].isspace()
        apart = apart and not _SPECIAL.search(core.replace("{", ""))
        for wanted, (mark, tag) in zip(look, _MARKS, strict=True):
            if wanted and core:
                core = f"{mark}{core}{mark}" if apart else f"<{tag}>{core}</{tag}>"
        written += before + core + after
    return written
