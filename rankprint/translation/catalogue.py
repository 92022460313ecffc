"""Reads a game's translations: `locales/LANG.po`."""

import codecs
import re
from dataclasses import dataclass, field
from io import BytesIO, TextIOWrapper
from pathlib import Path

from rankprint.diagnostics import Place, RankprintError, Report, failure
from rankprint.load import limits
from rankprint.load.files import read_bytes, read_utf8
from rankprint.translation.catalogue_syntax import MOST_ERRORS, Entry, parse_entries
from rankprint.translation.plural_rule import PluralRule, read_plural_rule

FORMAT_HEADER, FORMAT = "X-Rankprint-Format", "1"

_CHARSET = re.compile(rb'"Content-Type:[^"\n]*charset=([A-Za-z0-9_.:-]{1,40})', re.IGNORECASE)
_HEAD = 1 << 16
_CHUNK = 1 << 20


@dataclass
class Catalogue:
    file: str
    header: Entry = field(default_factory=Entry)
    settings: dict[str, str] = field(default_factory=dict)
    """The header's fields, by name."""
    plural_rule: PluralRule | None = None
    entries: list[Entry] = field(default_factory=list)
    """All but the header, obsolete ones included."""
    by_key: dict[str, Entry] = field(default_factory=dict)
    """Those that are in use."""
    closing_comments: list[str] = field(default_factory=list)


def read_catalogue(path: Path, report: Report) -> Catalogue | None:
    """The catalogue, or None once all that is wrong with it has been reported."""
    catalogue, own = Catalogue(str(path)), Report()
    try:
        data = _as_utf8(path)
        if parsed := parse_entries(data, catalogue.file, own):
            entries, catalogue.closing_comments = parsed
            _index(catalogue, entries, own)
            _read_header(catalogue, data, own)
    except RankprintError as error:
        own.add(*error.diagnostics)
    report.add(*own.diagnostics)
    return None if own.failed else catalogue


def _as_utf8(path: Path) -> bytes:
    """Never one `str`, whose size a single emoji would quadruple."""
    data = read_bytes(path)
    declared = _CHARSET.search(data, 0, _HEAD)
    # An editor that saves as UTF-8 leaves the header as it was, and no other charset looks so.
    if not declared or declared[1] == b"CHARSET" or _is_utf8(data):
        del data, declared
        return read_utf8(path)
    charset = "UTF-8" if data.startswith(codecs.BOM_UTF8) else declared[1].decode("ascii")
    utf8 = BytesIO()
    try:
        with TextIOWrapper(BytesIO(data), charset, "replace") as text:
            while part := text.read(_CHUNK):
                sound, damaged, _ = part.partition("\ufffd")
                utf8.write(sound.encode("utf-8"))
                if utf8.tell() > limits.FILE_BYTES * 3 // 2:
                    raise limits.file_too_large(Place(str(path)), "once decoded")
                if damaged:
                    break
            else:
                return utf8.getvalue()
        line = utf8.getvalue().count(b"\n") + 1
        message = f"this line is not in {charset}, as the header says it is"
    except (LookupError, UnicodeError):
        line = data.count(b"\n", 0, declared.start()) + 1
        message = f'"{charset}" is not a known charset'
    raise failure("bad-encoding", Place(str(path), line), message, "save the file as UTF-8")


def _is_utf8(data: bytes) -> bool:
    decoder = codecs.getincrementaldecoder("utf-8")()
    try:
        for start in range(0, len(data), _CHUNK):
            decoder.decode(data[start : start + _CHUNK], start + _CHUNK >= len(data))
    except UnicodeDecodeError:
        return False
    return True


def _index(catalogue: Catalogue, entries: list[Entry], report: Report) -> None:
    seen: dict[str | tuple[str], Entry] = {}
    doubles = 0
    for entry in entries:
        name = (entry.source,) if entry.key is None else entry.key
        first = entry if entry.obsolete else seen.setdefault(name, entry)
        if first is not entry:
            what = entry.key or entry.source[:40] or "the header"
            message = f"{what} has two entries, on lines {first.line} and {entry.line}"
            report.error("bad-catalogue", Place(catalogue.file, entry.line), message, "keep one")
            if (doubles := doubles + 1) == MOST_ERRORS:
                break
        elif entry.key is None and not entry.source and not entry.obsolete:
            catalogue.header = entry
        else:
            catalogue.entries.append(entry)
            if entry.key is not None and not entry.obsolete:
                catalogue.by_key[entry.key] = entry


def _read_header(catalogue: Catalogue, data: bytes, report: Report) -> None:
    for line in "".join(catalogue.header.forms).split("\n"):
        name, colon, value = line.partition(":")
        if colon:
            catalogue.settings[name.strip()] = value.strip()

    def place_of(name: str) -> Place:
        at = data.find(f'"{name}'.encode())
        return Place(
            catalogue.file, catalogue.header.line if at < 0 else data.count(b"\n", 0, at) + 1
        )

    if (written := catalogue.settings.get(FORMAT_HEADER, FORMAT)) != FORMAT:
        message = f'this file has format "{written}", and this release reads format {FORMAT}'
        report.error("unknown-format", place_of(FORMAT_HEADER), message, "upgrade Rankprint")
    plural_forms = catalogue.settings.get("Plural-Forms", "")
    # gettext's templates say INTEGER until a language is chosen.
    if plural_forms and "INTEGER" not in plural_forms:
        catalogue.plural_rule = read_plural_rule(plural_forms)
        if not catalogue.plural_rule:
            message = "Plural-Forms is not a rule that gives each number one of the forms"
            hint = 'correct it, or delete the line and run "rankprint translate" to get a new one'
            report.error("bad-catalogue", place_of("Plural-Forms"), message, hint)
