"""Turns the parser's complaints into a line, a cause and a fix."""

import re

import yaml

from rankprint.diagnostics import Diagnostic, Place, problem
from rankprint.load import limits
from rankprint.load.yaml.masking import MaskedSource

QUOTE_IT = 'if this is text, put all of it in "double quotes"'
_ALIGN = "start it in the same column as the other lines of its list, using spaces"
_ODD_SPACE = re.compile(r"[ -]*([\w-]+:)?[\xa0\u2000-\u200b\u3000]")
_BAD_DASH = re.compile(r"\s*(-[^\s-]|[–—•*]\s)")
_AFTER_QUOTE = re.compile(
    r"""\s*(- +)?([\w-]+: +)?("([^"\\]|\\.|(?!))*+"|'([^']|''|(?!))*+')\s*[^\s#:,]"""
)


def explain(error: yaml.YAMLError, source: MaskedSource) -> Diagnostic:
    if not isinstance(error, yaml.MarkedYAMLError) or not error.problem_mark:
        message = "the file has a character that YAML cannot hold"
        return problem("bad-yaml", Place(source.name), message, "remove it")
    said, context, mark = error.problem or "", error.context or "", error.problem_mark
    if "depth" in said:  # the parser looks ahead, and has a limit of its own
        return limits.too_deep(Place(source.name, mark.line + 1)).diagnostics[0]
    in_quotes = "quoted" in context and "escape" not in said and "hex" not in said
    unclosed = "flow" in context and not source.line(mark.line + 1)[mark.column :].strip()
    if error.context_mark and (in_quotes or "simple key" in context or "flow" in context):
        opened = error.context_mark
        left_open = unclosed or not source.line(opened.line + 1).rstrip().endswith(("{", "[", ","))
        if "flow" not in context or (left_open and opened.line != mark.line):
            mark = opened
    line = source.line(mark.line + 1)
    message, hint = _cause(said, context, line, mark.column, in_quotes)
    for number in (mark.line, mark.line + 1):
        if found := _ODD_SPACE.match(source.line(number)):
            message = "YAML needs an ordinary space here, and this is a no-break or wide one"
            place = Place(source.name, number, found.end())
            return problem("bad-yaml", place, message, "delete it and type a space")
    return problem("bad-yaml", Place(source.name, mark.line + 1, mark.column + 1), message, hint)


def _cause(said: str, context: str, line: str, column: int, in_quotes: bool) -> tuple[str, str]:
    """Returns the message and the hint for what the parser `said` about `line`."""
    character = line[column : column + 1]
    if in_quotes:
        return "this quote is never closed", f"close it; {QUOTE_IT}"
    if "escape" in said or "hex" in said:
        message = "between double quotes, a backslash starts an escape, and this one means nothing"
        return message, "double the backslash, or use 'single quotes'"
    if "flow" in context:
        message = "a bracket or brace is not closed, or a comma is missing or out of place"
        return message, 'between brackets, put text with any of , : [ ] { } in "double quotes"'
    if character == "\t" or "\t" in line[: len(line) - len(line.lstrip())] or "tab" in said:
        return "this line is indented with a tab, which YAML forbids", "indent with spaces"
    if line.startswith("```"):
        return "this is the fence of a Markdown code block", "remove it, and the one at the end"
    if "anchor" in context or "alias" in context or "tag" in context or "tag" in said:
        return "YAML takes a leading &, * or ! for syntax", QUOTE_IT
    return _cause_in_shape(said, context, line, column)


def _cause_in_shape(said: str, context: str, line: str, column: int) -> tuple[str, str]:
    """Returns the message and the hint for a line that is not shaped as an item or a key."""
    if _AFTER_QUOTE.match(line):
        hint = 'put all of it in "double quotes", and write \\" for each double quote inside'
        return "the text goes on after its closing quote", hint
    if _BAD_DASH.match(line):
        return "this line does not start as an item of a list", 'start it with "- ", dash and space'
    if "mapping values" in said:
        hint = (
            f'{QUOTE_IT}; to give a card fields, start it with "- text:" and align them with text'
        )
        return "YAML takes this colon for the end of a key, and no key can be here", hint
    if "simple key" in context:
        hint = 'start an item with "- ", or put a colon and a space after a key'
        return 'this line is neither "- item" nor "key: value"', hint
    if line[:column].strip() or "any token" in said or "block scalar" in context:
        return f'YAML takes the "{line[column : column + 1]}" here for syntax', QUOTE_IT
    return "this line does not line up with the lines above it", _ALIGN
