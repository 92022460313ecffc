"""Makes cards from fields, by the same rules for every deck format."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from rankprint.diagnostics import Place, Report, did_you_mean
from rankprint.load import limits
from rankprint.load.root import locate
from rankprint.load.yaml.nodes import Scalar
from rankprint.load.yaml.typed import as_flag, wrong
from rankprint.model.game import NOTHING, Card, Emoji, Picture, PictureFile, Root
from rankprint.model.layout import Layout

FIELDS = ("text", "id", "note", "picture", "count", "tags", "translate")
_COUNT = re.compile(
    r"\+?([0-9]+|[0-9]{1,3}(?:[, \xa0][0-9]{3})+)(?:[.,]0{1,2}|(?:[.,]0+)?[eE]\+?0+)?"
)
_ASCII_GAPS = bytes(c if chr(c).isalnum() else 32 for c in range(256))
_CONTROL = re.compile("[\0-\x08\x0e-\x1f\x7f-\x84\x86-\x9f]")
_GLUED_WORD = re.compile(r"\xa0(?=[^\W\d])")
_LINE_BREAK = re.compile(r"\r\n|[\r\x0b\x0c\x85\u2028\u2029]")
_GARBLED = re.compile("\ufffd|Ã[\xa1-\xbf]|â€[™œ˜“”¦]|ðŸ")
_KEYCAP = re.compile("[0-9#*]\ufe0f?\u20e3")
_TAG_SEPARATOR = re.compile("[,\n，、،]")
_MOST_HINTS = 25
# Spreadsheets save a true or false cell in their own language.
_SPREADSHEET_FLAGS = {
    **dict.fromkeys(("1", "y", "wahr", "vrai", "verdadero", "verdadeiro", "vero", "waar"), True),
    **dict.fromkeys(("0", "n", "falsch", "faux", "falso", "onwaar"), False),
}


class TableOptions(NamedTuple):
    """How to read a table or text file that does not say."""

    kind: str | None = None
    columns: Mapping[str, str] = NOTHING
    """The field that each heading stands for."""
    sheet: str | None = None


class DeckContext(NamedTuple):
    root: Root
    game_folder: Path | None
    layouts: Mapping[str, Layout]
    language: str
    table: TableOptions
    may_drop: bool = False


def clean(text: str) -> str:
    """In NFC, trimmed, and with one kind of line break."""
    if not text.isprintable():
        text = _LINE_BREAK.sub("\n", text).replace("\ufeff", "").replace("\t", " ")
        text = text.strip().strip("\u200b")
        # Text copied from a web page may have only no-break spaces, and could never wrap.
        if " " not in text and len(_GLUED_WORD.findall(text)) > 1:
            text = text.replace("\xa0", " ")
    return unicodedata.normalize("NFC", text.strip())


def default_id(text: str) -> str:
    """The id of a card that has none written, before any `-2`. `text` is in NFC."""
    if text.isascii():
        words = text.lower().encode("ascii").translate(_ASCII_GAPS).decode("ascii")
    else:
        words = text.casefold().translate(_GAPS)
    leading = "-" if words.startswith(" ") else ""
    return (leading + "-".join(words.split()))[:60].strip("-") or "card"


class _Gaps(dict[int, int]):
    """A table for `str.translate` that makes a space of all but letters, marks and digits."""

    def __missing__(self, code: int) -> int:
        self[code] = code if unicodedata.category(chr(code))[0] in "LMN" else ord(" ")
        return self[code]


_GAPS = _Gaps()


@lru_cache(maxsize=256)
def suggestion(word: str, known: tuple[str, ...]) -> str:
    """A deck may repeat one slip on every card."""
    return did_you_mean(word, known)


_Offsets = tuple[tuple[str, int, int | None], ...]


@lru_cache(maxsize=1024)
def _shared(offsets: _Offsets) -> Mapping[str, tuple[int, int | None]]:
    return {name: (lines, column) for name, lines, column in offsets}


class _FieldPlaces(Mapping[str, Place]):
    """Places counted from the text's line, so that cards written alike share one table of them."""

    __slots__ = ("_offsets", "_text")

    def __init__(self, text: Place, offsets: Mapping[str, tuple[int, int | None]]) -> None:
        self._text, self._offsets = text, offsets

    def __getitem__(self, name: str) -> Place:
        lines, column = self._offsets[name]
        return Place(self._text.file, (self._text.line or 0) + lines, column)

    def __iter__(self) -> Iterator[str]:
        return iter(self._offsets)

    def __len__(self) -> int:
        return len(self._offsets)


class CardMaker:
    """Collects the cards of one deck."""

    def __init__(self, folder: Path, context: DeckContext, report: Report) -> None:
        self.context, self.report = context, report
        self.cards: list[Card] = []
        self.language = context.language
        self._read = self._missing = 0
        home = context.game_folder or folder
        self._bases = list(dict.fromkeys((folder, home, home / "pictures")))
        self._located: dict[str, Picture | Report] = {}
        self._tags: dict[str, tuple[str, ...]] = {}

    def fields_of(self, kinds: Iterable[str]) -> tuple[str, ...]:
        extra = (name for kind in kinds for name in self.context.layouts[kind].fields)
        return tuple(dict.fromkeys((*FIELDS, *extra)))

    def count(self, place: Place) -> None:
        """Every entry counts towards the limit, whether or not it makes a card."""
        self._read += 1
        if self._read > limits.CARDS:
            raise limits.too_many(place, limits.CARDS, "cards")

    def add_text(self, kind: str, typed: Scalar) -> None:
        text = self._text(typed)
        if text and self.context.layouts[kind].required <= {"text"}:
            card = Card(kind, default_id(text), text, typed.place, language=self.language)
            self.cards.append(card)
        else:
            self.add(kind, {"text": typed}, typed.place)

    def add(
        self, kind: str, fields: Mapping[str, Scalar], place: Place, file: Path | None = None
    ) -> None:
        """`fields` are all fields of `kind`. `file` is the picture, where it is already found."""
        layout = self.context.layouts[kind]
        given = {
            name: Scalar(text, typed.place)
            for name, typed in fields.items()
            if (text := self._text(typed))
        }
        if (called := layout.text_field) != "text" and called in given:
            if "text" in given:
                message = f"{kind} call their text {called}, and this card has both"
                hint = f'keep "{called}", or add a box for "text" to the layout'
                self.report.error("duplicate-key", given["text"].place, message, hint)
            given["text"] = given.pop(called)
        naming = given.get("text") or next(
            (typed for name, typed in given.items() if layout.fields.get(name) == "text"), None
        )
        needed = layout.required
        if not (naming or given.keys() & {"picture", "id"}):
            needed = needed | {"text"}
        for name in sorted(needed - given.keys()):
            self._report_missing(layout, name, place)
        if "text" in needed and "text" not in given:
            return
        text, place, _ = given.pop("text", Scalar("", place))
        values: dict[str, Any] = {}
        if "id" not in given:
            values["id"] = default_id(naming.text if naming else "")
        extra: dict[str, str | Picture] = {}
        for name, typed in given.items():
            if name in layout.fields and name not in FIELDS:
                is_picture = layout.fields[name] == "picture"
                if own := (self._picture(typed) if is_picture else typed.text):
                    extra[name] = own
            elif name == "picture" and file:
                values[name] = PictureFile(typed.text, file)
            elif (value := self._value(name, typed)) is not None:
                values[name] = value
        offsets = tuple(
            (name, line - place.line, column)
            for name, (_, (_, line, column), _) in given.items()
            if line and place.line and line != place.line
        )
        card = Card(
            kind=kind,
            text=text,
            place=place,
            id_written="id" in given,
            language=self.language,
            extra=extra or NOTHING,
            places=_FieldPlaces(place, _shared(offsets)) if offsets else NOTHING,
            **values,
        )
        self.cards.append(card)

    def _report_missing(self, layout: Layout, name: str, place: Place) -> None:
        called = layout.text_field if name == "text" else name
        message, hint = f"this card has no {called}, which {layout.kind} need", f"add its {called}"
        if name == "picture":
            hint = "give it an emoji or a file as its picture"
        elif name not in layout.required:
            message, hint = f"this card has no {called}, picture or id", "add one, to name it by"
        self.report.error("missing-field", place, message, hint)

    def _text(self, typed: Scalar) -> str:
        if len(typed.text) > limits.FIELD_CHARACTERS:
            raise limits.field_too_large(typed.place)
        if not typed.text.isascii() and (found := _GARBLED.search(typed.text)):
            message = f'"{found[0]}" looks like a letter that an earlier program garbled'
            self.report.warning("garbled-text", typed.place, message, "retype it")
        if "?? ??" in typed.text:
            message = "these question marks look like letters that were lost in saving"
            self.report.warning("garbled-text", typed.place, message, "save the original as UTF-8")
        if not typed.text.isprintable() and (found := _CONTROL.search(typed.text)):
            message = f"this has the invisible character U+{ord(found[0]):04X}, which is not text"
            self.report.error("bad-character", typed.place, message, "retype it")
            return clean(_CONTROL.sub("", typed.text))
        return clean(typed.text)

    def _value(self, name: str, typed: Scalar) -> object:
        match name:
            case "picture":
                return self._picture(typed)
            case "count":
                return self._copies(typed)
            case "translate":
                flag = _SPREADSHEET_FLAGS.get(typed.text.lower())
                return as_flag(typed, name, self.report) if flag is None else flag
            case "tags":
                if typed.text not in self._tags:
                    tags = (tag.strip() for tag in _TAG_SEPARATOR.split(typed.text))
                    self._tags[typed.text] = tuple(dict.fromkeys(filter(None, tags)))
                return self._tags[typed.text]
        return typed.text

    def _copies(self, typed: Scalar) -> int | None:
        if len(typed.text) == 1 and typed.text in "123456789":
            return int(typed.text)
        found = _COUNT.fullmatch(unicodedata.normalize("NFKC", typed.text))
        digits = re.sub(r"\D", "", found[1]).lstrip("0") if found else ""
        if not digits:
            hint = "write the number of copies, such as 2; to leave the card out, remove it"
            wrong(typed, "count", "a whole number from 1 up", hint, self.report)
            return None
        if int(digits[:9]) > limits.CARDS:
            self.report.add(*limits.too_many(typed.place, limits.CARDS, "pieces").diagnostics)
            return None
        return int(digits)

    def _picture(self, typed: Scalar) -> Picture | None:
        written = typed.text
        found = self._located.get(written)
        if found is None:
            found = self._located[written] = self._find(written, typed.place)
        if not isinstance(found, Report):
            return found
        for earlier in found.diagnostics:
            self.report.error(earlier.code, typed.place, earlier.message, earlier.hint)
        return None

    def _find(self, written: str, place: Place) -> Picture | Report:
        if is_emoji(written):
            return Emoji(written)
        problems = Report()
        suggest = self._missing < _MOST_HINTS
        path = locate(written, self._bases, self.context.root, place, problems, suggest=suggest)
        self._missing += path is None
        return PictureFile(written, path) if path else problems


def is_emoji(written: str) -> bool:
    """Whether it is meant as one: it has no letter, digit or dot that a file's name would have."""
    rest = _KEYCAP.sub("", written).replace("ℹ", "")
    return not any(c.isalnum() or (c.isascii() and c != " ") for c in rest)
