"""How every command ends: results on standard output, diagnostics on standard error."""

import json
import re
import sys
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from typing import NoReturn

import click

from rankprint.diagnostics import Diagnostic, problem

json_option = click.option(
    "--json", "as_json", is_flag=True, help="Print one JSON object in place of the report."
)

OPTION_WARNINGS = "rankprint.option_warnings"
"""Where click's context keeps what reading the options found, until the command ends."""

_MOST_REPEATS = 10
_CONTROL = re.compile(r"[\x00-\x09\x0b-\x1f\x7f-\x9f]")


def finish(
    as_json: bool,
    diagnostics: Sequence[Diagnostic] = (),
    data: Mapping[str, object] | None = None,
    lines: Iterable[str] = (),
    status: int | None = None,
) -> NoReturn:
    """Prints `data` as JSON or `lines` for people, and exits with 1 if there is an error."""
    if context := click.get_current_context(silent=True):
        diagnostics = [*context.meta.get(OPTION_WARNINGS, ()), *diagnostics]
    errors = sum(diagnostic.severity == "error" for diagnostic in diagnostics)
    if status is None:
        status = 1 if errors else 0
    if as_json:
        listed = [diagnostic.to_json() for diagnostic in diagnostics]
        _results([json.dumps({"ok": status == 0, **(data or {}), "diagnostics": listed})])
        sys.exit(status)
    for diagnostic, others in _folded(diagnostics):
        colour = "red" if diagnostic.severity == "error" else "yellow"
        label = f"{diagnostic.severity}[{diagnostic.code}]"
        text = harmless(str(diagnostic)).replace(label, click.style(label, colour, bold=True), 1)
        click.echo(text, err=True)
        if others:
            click.echo(harmless(f"  also at: {_places(others)}"), err=True)
    if errors > 1:
        click.echo(f"{errors} errors", err=True)
    _results(map(harmless, lines))
    sys.exit(status)


def _folded(diagnostics: Sequence[Diagnostic]) -> Iterator[tuple[Diagnostic, list[Diagnostic]]]:
    """Yields each problem. One that many places have comes once, with the others."""
    alike = defaultdict(list)
    for found in diagnostics:
        alike[_gist(found)].append(found)
    for found in diagnostics:
        same = alike[_gist(found)]
        if len(same) <= _MOST_REPEATS:
            yield found, []
        elif found is same[0]:
            yield found, same[1:]


def _gist(found: Diagnostic) -> tuple[str, ...]:
    # Each blank entry of a catalogue quotes another text, and hundreds would bury all else.
    is_blank_entry = found.code == "missing-translation" and found.message.startswith('"')
    return found.severity, found.code, "" if is_blank_entry else found.message, found.hint


def _places(diagnostics: Iterable[Diagnostic]) -> str:
    """Returns each file once, with its lines, as in `a.csv:4, 7; b.csv:2`."""
    lines = defaultdict[str, list[str]](list)
    for found in diagnostics:
        lines[found.file or ""] += [str(found.line)] if found.line else []
    return "; ".join(f"{file}:{', '.join(at)}" if at else file for file, at in lines.items())


def _results(lines: Iterable[str]) -> None:
    try:
        for line in lines:
            click.echo(line)
    except OSError as error:
        # A reader that has seen enough, such as `head`, is no fault to report.
        if not isinstance(error, BrokenPipeError):
            message = f"cannot write to standard output: {error.strerror or error}"
            hint = "free some space, or send the output elsewhere"
            click.echo(problem("cannot-write", None, message, hint), err=True)
        # Or Python would try the unwritten rest again on its way out.
        with suppress(OSError):
            sys.stdout.close()
        sys.exit(1)


def harmless(text: str) -> str:
    """Returns the text with its control characters escaped, so that it cannot steer a terminal."""
    return _CONTROL.sub(lambda found: f"\\x{ord(found[0]):02x}", text)


def table(rows: Sequence[Sequence[str]]) -> list[str]:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return ["  ".join(map(str.ljust, row, widths)).rstrip() for row in rows]
