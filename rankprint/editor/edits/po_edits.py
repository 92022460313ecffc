"""Changes single entries of a PO file, without reading the rest of it."""

import re
from dataclasses import replace

from rankprint.diagnostics import RankprintError
from rankprint.editor.edits.text_file import TextFile
from rankprint.editor.refusals import cannot_edit
from rankprint.translation.entry import Entry
from rankprint.translation.po_file import parse_entries, po_bytes

_CHARSET = re.compile(rb'"Content-Type:[^"\n]*charset=(?!CHARSET)([\w.:-]{1,40})', re.IGNORECASE)
_STRINGS = r'(?:\s*"(?:[^"\\\n]|\\.|(?!))*+"|(?!))++'
_ENTRY = re.compile(
    rf"(?P<key>msgctxt{_STRINGS})\s*(?P<source>msgid{_STRINGS}(?:\s*msgid_plural{_STRINGS})?)"
    rf"\s*(?P<forms>msgstr(?:\s*\[[^\]]*\])?{_STRINGS}(?:\s*msgstr\s*\[[^\]]*\]{_STRINGS})*)"
)


def charset_of(data: bytes) -> str | None:
    declared = _CHARSET.search(data, 0, 1 << 16)
    return declared[1].decode("ascii") if declared else None


def find_entry(file: TextFile, key: str) -> re.Match[str] | None:
    """Returns where the entry stands, unless it is missing or obsolete."""
    text, spelt = file.text, _parts(Entry(key, "source", forms=[""]))["key"]
    at = text.find(f"\n{spelt}\n")
    if at >= 0 and (found := _ENTRY.match(text, at + 1)) and found["key"] == spelt:
        return found
    # Poedit and msgmerge wrap a long key over several lines.
    for start in re.finditer(r'(?m)^[ \t]*(?=msgctxt(?! ".*"\nmsgid))', text):
        found = _ENTRY.match(text, start.end())
        if found and _read(file, found[0]).key == key:
            return found
    return _ENTRY.match(text) if text.startswith(spelt + "\n") else None


def put_entry(file: TextFile, entry: Entry) -> int:
    """Writes an entry's source and translation as checked, and returns the translation's line.

    The comments and other flags of an entry that is there already stay as they are.
    """
    assert entry.key, "every text has a key"
    if found := find_entry(file, entry.key):
        old, new = _read(file, found[0]), _parts(entry)
        file.splice(*found.span("forms"), new["forms"])
        if (old.source, old.plural) != (entry.source, entry.plural):
            file.splice(*found.span("source"), new["source"])
        _clear_fuzzy(file, file.line_start(found.start()))
    else:
        file.append("\n" + po_bytes([entry]).decode().rstrip("\n"))
    found = find_entry(file, entry.key)
    assert found, "it has just been written"
    return file.text.count("\n", 0, found.start("forms")) + 1


def rekey_entry(file: TextFile, old: str, new: str, keep: bool) -> bool:
    """Gives an entry another key, or with `keep` a copy of it. Says whether it was there."""
    if not (found := find_entry(file, old)):
        return False
    if taken := find_entry(file, new):
        # It is left over from a card that had this id before.
        text = file.text[slice(*taken.span())]
        file.splice(*taken.span(), "\n".join(f"#~ {line}" for line in text.split("\n")))
        return rekey_entry(file, old, new, keep)
    if keep:
        entry = _read(file, file.text[_comments_start(file, found.start()) : found.end()])
        file.append("\n" + po_bytes([replace(entry, key=new)]).decode().rstrip("\n"))
    else:
        file.splice(*found.span("key"), _parts(Entry(new, "source", forms=[""]))["key"])
    return True


def _parts(entry: Entry) -> re.Match[str]:
    found = _ENTRY.search(po_bytes([replace(entry, comments=[], context=[])]).decode())
    assert found, "polib writes what the pattern reads"
    return found


def _read(file: TextFile, block: str) -> Entry:
    try:
        return parse_entries(block, file.name)[0][0]
    except RankprintError:
        raise cannot_edit(file.name, "has a damaged entry") from None


def _comments_start(file: TextFile, at: int) -> int:
    while at and re.match("#(?!~)", file.text[file.line_start(at - 1) : at]):
        at = file.line_start(at - 1)
    return at


def _clear_fuzzy(file: TextFile, at: int) -> None:
    """Removes the fuzzy flag and the earlier source from the comments that end at `at`."""
    lines = re.compile(r"(?m)^#[,|].*").finditer(file.text, _comments_start(file, at), at)
    for line in reversed(list(lines)):
        flags = [flag.strip() for flag in line[0][2:].split(",")]
        if line[0].startswith("#|") or flags == ["fuzzy"]:
            file.remove_lines(*line.span())
        elif "fuzzy" in flags:
            file.splice(*line.span(), "#, " + ", ".join(f for f in flags if f != "fuzzy"))
