"""Reads the marks of rich text with markdown-it-py. Of Markdown, only a few inline marks count."""

import re
from collections import Counter
from functools import cache
from unicodedata import east_asian_width

from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline, emphasis, strikethrough

from rankprint.text.rich_text import ICON, Look

_EXTRA = re.compile(
    r"\{(?P<icon>[\w-]+)\}|(?P<line>\\n|<br ?/?>)|<(?P<end>/?)(?P<tag>[bis])>", re.I
)
_TAGS = {"b": "strong", "i": "em", "s": "s"}
# A lone asterisk is a sign in "2 * 3" and after a word, where it points to a footnote.
_UNCLOSED = re.compile(r"\*\*|~~|(?<![A-Za-z0-9.])\*(?!\s)")


def read_marks(markup: str) -> tuple[str, list[Look], str]:
    """Returns the text without its marks, the look of each character, and any unclosed mark."""
    text, unclosed = "", ""
    looks: list[Look] = []
    depth: Counter[str] = Counter()
    for token in _parser().parseInline(markup)[0].children or ():
        if token.type.endswith(("_open", "_close")):
            depth[token.tag] += 1 if token.type.endswith("_open") else -1
            continue
        if token.type == "text" and (mark := _UNCLOSED.search(token.content)):
            unclosed = unclosed or mark[0]
        look = Look(
            depth["strong"] > 0, depth["em"] > 0, depth["s"] > 0, token.meta.get("icon", "")
        )
        text += token.content
        looks += [look] * len(token.content)
    tags = (f"<{tag}>" for tag, name in _TAGS.items() if depth[name])
    return text, looks, unclosed or next(tags, "")


@cache
def _parser() -> MarkdownIt:
    # Left apart, an escaped mark cannot be taken for an unclosed one.
    parser = MarkdownIt("zero").enable(["escape", "emphasis", "strikethrough"]).disable("text_join")
    parser.inline.ruler.before("escape", "extras", _extras)
    parser.inline.ruler.at("emphasis", _paired_marks)
    parser.inline.ruler.disable("strikethrough")
    return parser


def _extras(state: StateInline, silent: bool) -> bool:
    """Reads an icon, a line break, or one of the tags <b>, <i> and <s>."""
    if silent or not (found := _EXTRA.match(state.src, state.pos)):
        return False
    if found["tag"]:
        state.push("tag_close" if found["end"] else "tag_open", _TAGS[found["tag"].lower()], 0)
    else:
        token = state.push("text_special", "", 0)
        token.content, token.meta = ("\n", {}) if found["line"] else (ICON, {"icon": found["icon"]})
    state.pos = found.end()
    return True


def _paired_marks(state: StateInline, silent: bool) -> bool:
    """Reads asterisks and tildes. Underscores are left alone, since cards use them for blanks.

    Markdown refuses a mark between punctuation and a letter, as in `**飛行。**次に`, which is
    where Japanese and Chinese always have it. Such a mark counts here.
    """
    start, known = state.pos, len(state.delimiters)
    rule = {"*": emphasis, "~": strikethrough}.get(state.src[start])
    if not (rule and rule.tokenize(state, silent)):
        return False
    sides = state.src[start - 1 : start] or " ", state.src[state.pos :][:1] or " "
    is_wide = any(east_asian_width(side) in "WF" for side in sides)
    if (is_wide or state.pos - start > 1) and not any(map(str.isspace, sides)):
        for delimiter in state.delimiters[known:]:
            delimiter.open = delimiter.close = True
    return True
