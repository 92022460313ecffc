"""Writes gettext PO files. Lines are not wrapped, so that a correction is a one-line change."""

import re
from collections.abc import Iterable, Iterator

from rankprint.translation.catalogue_syntax import Entry

_ESCAPES = str.maketrans(
    {raw: "\\" + letter for raw, letter in zip('\n\t\r\a\b\f\v\\"', 'ntrabfv\\"', strict=True)}
)
_LINE = re.compile(r"[^\n]*\n|[^\n]+")


def po_bytes(entries: Iterable[Entry], closing_comments: Iterable[str] = ()) -> bytes:
    blocks = ["\n".join(_lines(entry)) for entry in entries]
    blocks.append("\n".join(_comments("#", closing_comments)))
    return ("\n\n".join(filter(None, blocks)) + "\n").encode("utf-8", "replace")


def _lines(entry: Entry) -> Iterator[str]:
    yield from _comments("#", entry.comments)
    yield from _comments("#.", entry.context)
    if entry.location:
        yield from _comments("#:", [entry.location])
    if entry.flags:
        yield "#, " + ", ".join(entry.flags)
    lead, previous_lead = ("#~ ", "#~| ") if entry.obsolete else ("", "#| ")
    yield from _field(previous_lead, "msgid", entry.previous_source)
    yield from _field(previous_lead, "msgid_plural", entry.previous_plural)
    yield from _field(lead, "msgctxt", entry.key)
    yield from _field(lead, "msgid", entry.source)
    yield from _field(lead, "msgid_plural", entry.plural)
    for index, form in enumerate(entry.forms):
        yield from _field(lead, "msgstr" if entry.plural is None else f"msgstr[{index}]", form)


def _comments(mark: str, comments: Iterable[str]) -> Iterator[str]:
    for comment in comments:
        for line in comment.splitlines() or [""]:
            yield f"{mark} {line}".rstrip()


def _field(lead: str, keyword: str, text: str | None) -> Iterator[str]:
    if text is None:
        return
    parts = _LINE.findall(text) if "\n" in text else []
    yield f'{lead}{keyword} "{"" if parts else text.translate(_ESCAPES)}"'
    for part in parts:
        yield f'{lead}"{part.translate(_ESCAPES)}"'
