"""Reads and writes the entries of gettext PO files, with polib."""

import re
from collections.abc import Iterable

import polib

from rankprint.diagnostics import failure
from rankprint.translation.entry import Entry
from rankprint.translation.po_check import check_po


class _PoText(str):
    def splitlines(self, keepends: object = False) -> list[str]:
        """Keeps polib from ending a line inside a text, at a separator such as U+2028."""
        return self.split("\n")


class _HeaderInPlace(polib.POFile):
    def find(self, *_: object, **__: object) -> None:
        """Keeps polib from taking the header out, which would hide a second one."""


def parse_entries(text: str, file: str) -> tuple[list[Entry], list[str]]:
    """Returns the entries and the comments after the last. Raises if the file is damaged."""
    checked = check_po(text, file)
    lines = "\n".join(f'{keyword} "{"".join(pieces)}"' for _, keyword, pieces in checked.lines)
    try:
        parsed = polib.pofile(_PoText(lines), encoding="utf-8", klass=_HeaderInPlace)
    except OSError as error:
        place, keyword, _ = checked.lines[int(re.findall("[0-9]+", str(error))[-1]) - 1]
        hint = "restore the line that is missing above"
        raise failure("bad-catalogue", place, f"{keyword} is out of place", hint) from None
    *entries, closing = checked.entries
    for entry, found in zip(entries, parsed, strict=True):
        entry.key, entry.source = found.msgctxt, found.msgid
        entry.plural = found.msgid_plural if found.msgstr_plural else None
        entry.forms = list(found.msgstr_plural.values()) or [found.msgstr]
        entry.previous_source = found.previous_msgid
        entry.previous_plural = found.previous_msgid_plural
    return entries, closing.comments + closing.context


def po_bytes(entries: Iterable[Entry], closing_comments: Iterable[str] = ()) -> bytes:
    """Returns the file. Lines are not wrapped, so that a correction is a one-line change."""
    blocks = [_as_polib(entry).__unicode__(wrapwidth=0) for entry in entries]
    if closing := _comment_lines(closing_comments):
        blocks.append("".join(f"# {line}\n" for line in closing))
    lines = "\n".join(blocks).split("\n")
    return "\n".join(line.rstrip() for line in lines).encode("utf-8", "replace")


def _as_polib(entry: Entry) -> polib.POEntry:
    return polib.POEntry(
        msgctxt=entry.key,
        msgid=entry.source,
        # polib leaves out an empty plural, and its forms cannot stand without one.
        msgid_plural=" " if entry.plural == "" else entry.plural,
        msgstr=entry.forms[0],
        msgstr_plural={} if entry.plural is None else dict(enumerate(entry.forms)),
        flags=entry.flags,
        tcomment="\n".join(_comment_lines(entry.comments)),
        comment="\n".join(_comment_lines(entry.context)),
        occurrences=[(place, "") for place in entry.location.splitlines()],
        previous_msgid=entry.previous_source,
        previous_msgid_plural=entry.previous_plural,
        obsolete=entry.obsolete,
    )


def _comment_lines(comments: Iterable[str]) -> list[str]:
    return [line or " " for comment in comments for line in f"{comment}\n".splitlines()]
