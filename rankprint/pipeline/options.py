"""Options as they are typed or passed, checked once and resolved into frozen choices."""

import math
import os
import unicodedata
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, TypeAlias, TypedDict

from rankprint.diagnostics import Report, UsageError, did_you_mean, misuse, problem
from rankprint.game.select import Selection, plain_tag
from rankprint.load.decks.deck import TableOptions
from rankprint.load.game_file import SCORER_URL_HINT, is_scorer_url
from rankprint.load.settings import read_settings
from rankprint.model.languages import normalise
from rankprint.model.print_options import DrawOptions, SheetOptions
from rankprint.model.sizes import CARDS, LARGEST_MM, PAPERS, SMALLEST_MM, Size, parse_size
from rankprint.pipeline.region import usual_paper

PathLike: TypeAlias = str | os.PathLike[str]
Names: TypeAlias = str | Iterable[str]
Progress: TypeAlias = Callable[[str, int, int], None]
"""Told what is being made, how many pages are done, and how many there will be."""

_MOST_SETS = 99


class Keywords(TypedDict, total=False):
    """The commands' options as keyword arguments. None means the default."""

    output: PathLike | None
    lang: str | None
    second_lang: str | None
    paper: str | None
    card_size: str | None
    backs: str | None
    flip: str | None
    back_offset: str | Sequence[float] | None
    back_order: str | None
    bleed: float | str | None
    gap: float | str | None
    margin: float | str | None
    cut_marks: str | None
    precut: bool
    picture_bleed: float | str | None
    sets: int | str | None
    no_qr: bool
    low_ink: bool
    tuck_box: bool
    stock: float | str | None
    only: Names | None
    card: Names | None
    tag: Names | None
    skip_tag: Names | None
    changed_since: PathLike | None
    scorer_url: str | None
    kind: str | None
    column: Names | Mapping[str, str] | None
    sheet: str | None
    root: PathLike | None
    draft: bool
    proof: bool
    progress: Progress | None


@dataclass(frozen=True)
class Options:
    draw: DrawOptions
    sheets: SheetOptions
    selection: Selection
    table: TableOptions
    language: str | None
    """A tag, `all`, or None for the game's own."""
    root: Path | None
    output: Path
    changed_since: Path | None
    tuck_box: bool
    stock_mm: float | None
    settings_file: Path | None
    """The saved printer settings, if any of them applied."""
    progress: Progress | None
    tuck_box_only: bool = False
    """Nothing is printed but the tuck box."""


def resolve_options(keywords: Keywords, *, use_saved: bool = True) -> Options:
    """Raises UsageError for a wrong option, and RankprintError for wrong saved settings."""
    given: dict[str, Any] = {name: value for name, value in keywords.items() if value is not None}
    for name in given.keys() - Keywords.__annotations__.keys():
        raise misuse(f'there is no option "{name}"', did_you_mean(name, Keywords.__annotations__))
    saved, settings_file = _saved_settings(given) if use_saved else ({}, None)
    values = saved | {name: _parse(name, value) for name, value in given.items()}
    bleed = values.get("bleed", 0.0)
    paper = values.get("paper") or PAPERS[usual_paper()]
    on_sheets = {
        "margin": "margin_mm",
        "gap": "gap_mm",
        "back_offset": "back_offset_mm",
        **{name: name for name in ("cut_marks", "backs", "flip", "back_order", "precut")},
    }
    sheet_options = {field: values[name] for name, field in on_sheets.items() if name in values}
    sheets = SheetOptions(paper, bleed_mm=bleed, **sheet_options)
    nothing: frozenset[str] = frozenset()
    return Options(
        draw=DrawOptions(
            card_size=values.get("card_size"),
            bleed_mm=bleed,
            scorer_url=values.get("scorer_url"),
            sets=values.get("sets", 1),
            second_language=values.get("second_lang"),
            **{name: bool(values.get(name)) for name in ("low_ink", "draft", "proof", "no_qr")},
        ),
        sheets=_for_perforations(sheets) if sheets.precut else sheets,
        selection=Selection(*(values.get(n, nothing) for n in ("only", "card", "tag", "skip_tag"))),
        table=TableOptions(
            values.get("kind"),
            values.get("column", {}),
            values.get("sheet"),
            picture_bleed=values.get("picture_bleed"),
        ),
        language=values.get("lang"),
        root=values.get("root"),
        output=values.get("output", Path("output")),
        changed_since=values.get("changed_since"),
        tuck_box=bool(values.get("tuck_box")),
        stock_mm=values.get("stock"),
        settings_file=settings_file,
        progress=values.get("progress"),
    )


def _for_perforations(sheets: SheetOptions) -> SheetOptions:
    """Perforations are a fixed `--gap` apart, so bleed has only that room."""
    if sheets.backs == "fold":
        raise misuse("perforated sheets cannot be folded", "use --backs duplex, manual or none")
    bleed = min(sheets.bleed_mm, sheets.gap_mm / 2)
    return replace(sheets, bleed_mm=bleed, gap_mm=sheets.gap_mm - 2 * bleed)


def as_typed(options: Options, language: str) -> str:
    """Returns the options that tell one edition of a game from another, as they would be typed."""
    draw, sheets, selection = options.draw, options.sheets, options.selection
    values: dict[str, object] = {
        "lang": language,
        "second_lang": draw.second_language,
        "paper": sheets.paper.name,
        "only": ",".join(sorted(selection.only)),
        "card": ",".join(sorted(selection.cards)),
        "tag": ",".join(sorted(selection.tags)),
        "skip_tag": ",".join(sorted(selection.skip_tags)),
        "card_size": draw.card_size and draw.card_size.name,
        "backs": sheets.backs != "none" and sheets.backs,
        "bleed": draw.bleed_mm and f"{draw.bleed_mm:g}",
        "sets": draw.sets > 1 and draw.sets,
        "precut": sheets.precut,
        "low_ink": draw.low_ink,
        "no_qr": draw.no_qr,
        "tuck_box": options.tuck_box,
        "changed_since": options.changed_since is not None,
    }
    return " ".join(flag(n) if v is True else f"{flag(n)} {v}" for n, v in values.items() if v)


def flag(name: str) -> str:
    return "--" + name.replace("_", "-")


def _saved_settings(given: Mapping[str, object]) -> tuple[dict[str, Any], Path | None]:
    report = Report()
    settings = read_settings(report)
    values = {}
    for name, text in settings.values.items() if settings else ():
        try:
            if name not in given:
                values[name] = _parse(name, text)
        except UsageError as error:
            place = settings.places[name] if settings else None
            report.add(*(problem("bad-value", place, d.message, d.hint) for d in error.diagnostics))
    report.raise_if_failed()
    return values, settings.path if settings and values else None


class _Wrong(Exception):
    """Holds what was expected, and a hint."""


def _parse(name: str, value: object) -> Any:
    try:
        return _PARSERS[name](value) if name in _PARSERS else value
    except _Wrong as wrong:
        expected, hint = wrong.args
        typed = ",".join(map(str, value)) if isinstance(value, tuple | list) else value
        raise misuse(f'{flag(name)} must be {expected}, but it is "{typed}"', hint) from None


def _size(named: Mapping[str, Size], value: object) -> Size:
    if size := parse_size(str(value), named):
        return size
    hint = f"{did_you_mean(str(value), named)}, or a size from {SMALLEST_MM} to {LARGEST_MM} mm"
    raise _Wrong("a size", f"{hint}, such as 100x150mm or 4x6in")


def _paper(value: object) -> Size:
    """Returns the paper upright, since drivers disagree about turning landscape pages over."""
    name, width, height = _size(PAPERS, value)
    return Size(name, min(width, height), max(width, height))


def _one_of(*choices: str) -> Callable[[object], str]:
    def parse(value: object) -> str:
        if (word := str(value).strip().lower()) in choices:
            return word
        raise _Wrong("one of " + ", ".join(choices), did_you_mean(word, choices))

    return parse


def _millimetres(low: float, high: float) -> Callable[[object], float]:
    def parse(value: object) -> float:
        try:
            number = float(str(value).lower().removesuffix("mm").replace(",", "."))
        except ValueError:
            number = math.nan
        if not low <= number <= high:
            raise _Wrong(f"from {low:g} to {high:g} mm", "write a number, such as 1.5")
        return number

    return parse


def _offset(value: object) -> tuple[float, float]:
    parts = value if isinstance(value, Sequence) and not isinstance(value, str) else None
    try:
        x, y = map(_millimetres(-20, 20), parts or str(value).replace("−", "-").split(","))
    except (ValueError, _Wrong):
        raise _Wrong("X,Y, each from -20 to 20 mm", "write it like 1.5,-0.5") from None
    return x, y


def _each(value: object) -> list[str]:
    many = value if isinstance(value, Iterable) and not isinstance(value, str) else [value]
    return [unicodedata.normalize("NFC", str(item)).strip() for item in many]


def _names(value: object) -> frozenset[str]:
    """Returns the names of an option that is repeated, or separated by commas."""
    written = _each(value)
    names = frozenset(filter(None, (part.strip() for item in written for part in item.split(","))))
    if written and not names:
        raise _Wrong("a name", "give one, or leave the option out")
    return names


def _language(value: object) -> str:
    if str(value).strip().lower() == "all":
        return "all"
    # A malformed tag goes on, to be answered with the languages that the game has.
    return normalise(str(value)) or str(value)


def _second_language(value: object) -> str:
    if (language := _language(value)) == "all":
        raise _Wrong("one language", "write a code, such as de or pt-BR")
    return language


def _sets(value: object) -> int:
    if (word := str(value).strip()).isdecimal() and 1 <= int(word[:9]) <= _MOST_SETS:
        return int(word)
    raise _Wrong(f"a whole number from 1 to {_MOST_SETS}", "write a number, such as 6")


def _columns(value: object) -> dict[str, str]:
    if isinstance(value, Mapping):
        return {str(heading): str(field) for heading, field in value.items()}
    pairs = [item.rpartition("=") for item in _each(value)]
    if not all(heading and field for heading, _, field in pairs):
        raise _Wrong("HEADING=FIELD", 'write it like --column "Who is it=note"')
    return {heading.strip(): field.strip() for heading, _, field in pairs}


def _scorer_url(value: object) -> str:
    if not is_scorer_url(str(value)):
        raise _Wrong("an http or https address", SCORER_URL_HINT)
    return str(value)


def _path(value: object) -> Path:
    """Refuses an empty path: that is a script's unset variable, not the current folder."""
    text = os.fspath(value) if isinstance(value, str | os.PathLike) else None
    if not isinstance(text, str) or not text or "\0" in text:
        raise _Wrong("a path", "give one, or leave the option out")
    return Path(text)


def _switch(value: object) -> bool:
    if value not in (True, False):
        raise _Wrong("True or False", "pass a bool, not text")
    return bool(value)


def _root(value: object) -> Path:
    if not isinstance(value, str | os.PathLike) or not os.path.isdir(value):  # noqa: PTH112
        raise _Wrong("a folder", "name the folder that holds the game and its pictures")
    return Path(value)


_PARSERS: Mapping[str, Callable[[object], object]] = {
    "lang": _language,
    "second_lang": _second_language,
    "sets": _sets,
    "picture_bleed": _millimetres(0, 20),
    "paper": _paper,
    "card_size": lambda value: _size(CARDS, value),
    "backs": _one_of("none", "duplex", "manual", "fold"),
    "flip": _one_of("long", "short"),
    "back_offset": _offset,
    "back_order": _one_of("same", "reverse"),
    "bleed": _millimetres(0, 20),
    "gap": _millimetres(0, 50),
    "margin": _millimetres(0, 100),
    "cut_marks": _one_of("marks", "lines", "none"),
    "stock": _millimetres(0.05, 5),
    "card": _names,
    "only": lambda value: frozenset(map(str.casefold, _names(value))),
    **dict.fromkeys(("tag", "skip_tag"), lambda value: frozenset(map(plain_tag, _names(value)))),
    "scorer_url": _scorer_url,
    "column": _columns,
    "root": _root,
    "output": _path,
    "changed_since": _path,
    **dict.fromkeys(("low_ink", "tuck_box", "draft", "proof", "no_qr", "precut"), _switch),
}
