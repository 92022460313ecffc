"""Reads and writes the entries of gettext PO files, with polib."""

from collections.abc import Iterable

import polib

from rankprint.diagnostics import Report
from rankprint.translation.entry import Entry
from rankprint.translation.po_check import check_po


class _PoText(str):
    def splitlines(self, keepends: object = False) -> list[str]:
        """Keeps polib from ending a line inside a text, at a separator such as U+2028."""
        return self.split("\n")


class _HeaderInPlace(polib.POFile):
    def find(self, *_: object, **__: object) -> None:
        """Keeps polib from taking the header out, which would hide a second one."""


def parse_entries(text: str, file: str, report: Report) -> tuple[list[Entry], list[str]] | None:
    """Returns the entries and the comments after the last, or None after reporting all damage."""
    checked = check_po(text, file, report)
    if checked is None:
        return None
    parsed = polib.pofile(_PoText("\n".join(checked.lines)), encoding="utf-8", klass=_HeaderInPlace)
    for entry, found in zip(checked.entries, parsed, strict=True):
        entry.key, entry.source = found.msgctxt, found.msgid
        entry.plural = found.msgid_plural if found.msgstr_plural else None
        entry.forms = list(found.msgstr_plural.values()) or [found.msgstr]
        entry.flags = [flag for flag in found.flags if flag]
        entry.previous_source = found.previous_msgid
        entry.previous_plural = found.previous_msgid_plural
    return checked.entries, checked.closing_comments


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
