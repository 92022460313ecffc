"""The options that commands share. Their values are checked in `rankprint.pipeline.options`."""

from collections.abc import Callable
from functools import reduce
from typing import Any, TypeVar

import click

from rankprint.cli.reporting import OPTION_WARNINGS
from rankprint.diagnostics import problem

Function = TypeVar("Function", bound=Callable[..., Any])


def _group(*options: Callable[[Any], Any]) -> Callable[[Function], Function]:
    return lambda function: reduce(lambda inner, add: add(inner), reversed(options), function)


def value_option(*flags: str, **settings: Any) -> Callable[[Any], Any]:
    """Returns an option of one value. Given two, it takes the last and warns of the first."""
    return click.option(*flags, multiple=True, callback=_last, **settings)


def _last(context: click.Context, option: click.Parameter, values: tuple[Any, ...]) -> Any:
    flag = option.opts[-1]
    for earlier in dict.fromkeys(value for value in values if value != values[-1]):
        message = f"{flag} {earlier} has no effect, as {flag} {values[-1]} comes after it"
        hint = "give it once"
        if flag == "--lang":
            hint += ": --lang all makes every language, and --second-lang puts two on each card"
        warning = problem("unused-option", None, message, hint, "warning")
        context.meta.setdefault(OPTION_WARNINGS, []).append(warning)
    return values[-1] if values else None


def _text(flag: str, metavar: str, help_text: str, multiple: bool = False) -> Callable[[Any], Any]:
    if multiple:
        return click.option(flag, metavar=metavar, help=help_text, multiple=True)
    return value_option(flag, metavar=metavar, help=help_text)


def _flag(flag: str, help_text: str) -> Callable[[Any], Any]:
    return click.option(flag, is_flag=True, help=help_text)


pdf_output_option = value_option(
    "-o", "--output", metavar="PATH", help="A folder, or a .pdf path.  [default: output]"
)

reading_options = _group(
    _text("--lang", "CODE", "A language such as de or pt-BR, or all.  [default: the game's]"),
    _text("--kind", "KIND", "The kind of cards in a table, text file or folder of pictures."),
    _text("--column", "HEADING=FIELD", "Read a column as that field, or none.", multiple=True),
    _text("--sheet", "NAME", "Read only this worksheet."),
    _text("--root", "FOLDER", "Allow pictures and fonts from this folder."),
    _flag("--draft", "Print text that is too long or untranslated, marked, with a warning."),
)

filter_options = _group(
    _text("--only", "KIND,...", "Only these kinds; rulebook counts as one.", multiple=True),
    _text("--card", "[KIND/]ID", "Only this card.", multiple=True),
    _text("--tag", "TAG", "Only deck cards with this tag, and all other pieces.", multiple=True),
    _text("--skip-tag", "TAG", "Leave out deck cards with this tag.", multiple=True),
)

look_options = _group(
    _text("--card-size", "NAME", "poker, bridge, mini, tarot, WxHmm or WxHin."),
    _flag("--low-ink", "No filled backgrounds, and pictures as line art."),
    _flag("--proof", "Show the cut, the safe area and the layout's box names."),
    _text("--scorer-url", "URL", "Where the QR code leads, for a helper hosted elsewhere."),
    _flag("--no-qr", "No QR code, and no word of the scoring helper."),
    _text("--second-lang", "CODE", "Show each card's text in this language too, smaller."),
    _text("--picture-bleed", "MM", "The bleed that finished card images already include."),
)

printer_options = _group(
    _text("--paper", "NAME", "a4, letter, a3, legal, tabloid, WxHmm or WxHin.  [default: local]"),
    _text("--backs", "none|duplex|manual|fold", "How backs are printed.  [default: none]"),
    _text("--flip", "long|short", "The edge that the printer turns on.  [default: long]"),
    _text("--back-offset", "X,Y", "Move the backs right and down, in mm."),
    _text("--back-order", "same|reverse", "The page order of manual backs.  [default: same]"),
    _text("--margin", "MM", "What the printer cannot reach.  [default: 6.35]"),
    _text("--gap", "MM", "Space between pieces.  [default: 0]"),
    _text("--cut-marks", "marks|lines|none", "How cuts are shown.  [default: marks]"),
)

build_options = _group(
    filter_options,
    look_options,
    printer_options,
    _text("--bleed", "MM", "Art past the cut line.  [default: 0]"),
    _flag("--precut", "For perforated sheets: centred, with no marks or label."),
    _text("--sets", "N", "Whole sets, each piece marked with its set.  [default: 1]"),
    _flag("--tuck-box", "Add a box for the cards; --only tuck-box prints it alone."),
    _text("--stock", "MM", "One card's thickness, for the box.  [default: 0.3, folded 0.6]"),
    _text("--changed-since", "PDF", "Only pieces that are new or look different since that build."),
    reading_options,
)
