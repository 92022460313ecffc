"""Reads a game's translations: `locales/LANG.po`."""

import re
from codecs import BOM_UTF8
from dataclasses import dataclass, field
from pathlib import Path

from rankprint.diagnostics import Place, RankprintError, Report, failure
from rankprint.load.files import read_bytes, read_text
from rankprint.translation.entry import Entry
from rankprint.translation.plural_rule import PluralRule, read_plural_rule
from rankprint.translation.po_check import MOST_ERRORS
from rankprint.translation.po_file import parse_entries

FORMAT_HEADER, FORMAT = "X-Rankprint-Format", "1"

_CHARSET = re.compile(rb'"Content-Type:[^"\n]*charset=([A-Za-z0-9_.:-]{1,40})', re.IGNORECASE)
_HEAD = 1 << 16


@dataclass
class Catalogue:
    file: str
    header: Entry = field(default_factory=Entry)
    settings: dict[str, str] = field(default_factory=dict)
    """The header's fields, by name."""
    plural_rule: PluralRule | None = None
    entries: list[Entry] = field(default_factory=list)
    """Every entry but the header, obsolete ones included."""
    by_key: dict[str, Entry] = field(default_factory=dict)
    """The entries that are not obsolete."""
    former: dict[tuple[str | None, str], Entry] = field(default_factory=dict)
    """The obsolete entries, by key and source."""
    closing_comments: list[str] = field(default_factory=list)
    data: bytes | None = None
    """This is what the file held when it was read."""


def read_catalogue(path: Path, report: Report) -> Catalogue | None:
    """Returns the catalogue, or None after reporting all that is wrong with it."""
    catalogue, own = Catalogue(str(path)), Report()
    try:
        catalogue.data = read_bytes(path)
        if (text := _read_in_its_charset(path, catalogue.data, own)) is not None:
            entries, catalogue.closing_comments = parse_entries(text, catalogue.file)
            _index(catalogue, entries, own)
            _read_header(catalogue, text, own)
    except RankprintError as error:
        own.add(*error.diagnostics)
    report.add(*own.diagnostics)
    return None if own.failed else catalogue


def _read_in_its_charset(path: Path, data: bytes, report: Report) -> str | None:
    """Returns the file's text. A PO file states its charset, so that need not be guessed."""
    declared = _CHARSET.search(data, 0, _HEAD)
    # An editor that saves as UTF-8 leaves the header as it was, and no other charset looks so.
    if not declared or declared[1] == b"CHARSET" or data.decode(errors="ignore").encode() == data:
        return read_text(path, report)
    charset = "UTF-8" if data.startswith(BOM_UTF8) else declared[1].decode("ascii")
    try:
        return re.sub(r"\r\n?", "\n", data.decode(charset))
    except UnicodeDecodeError as error:
        at, message = error.start, f"this line is not in {charset}, as the header says it is"
    except (LookupError, UnicodeError):
        at, message = declared.start(), f'"{charset}" is not a known charset'
    place = Place(str(path), len(data[: at + 1].splitlines()))
    raise failure("bad-encoding", place, message, "save the file as UTF-8")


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
            if entry.obsolete:
                catalogue.former[entry.key, entry.source] = entry
            elif entry.key is not None:
                catalogue.by_key[entry.key] = entry


def _read_header(catalogue: Catalogue, text: str, report: Report) -> None:
    for line in "".join(catalogue.header.forms).split("\n"):
        name, colon, value = line.partition(":")
        if colon:
            catalogue.settings[name.strip()] = value.strip()

    def place_of(name: str) -> Place:
        at = text.find(f'"{name}')
        return Place(
            catalogue.file, catalogue.header.line if at < 0 else text.count("\n", 0, at) + 1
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
