"""Warns where cards and their layout almost meet: a misspelt value, or markup that is not read."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path

from rankprint.diagnostics import Diagnostic, Report, counted, problem
from rankprint.load import bundled
from rankprint.model.game import Card
from rankprint.model.ignored import how_to_ignore
from rankprint.model.layout import WORDS, Layout

_TAG = re.compile(r"</(?:b|i|u|s|em|strong|span|div|p)>|<br ?/?>|&nbsp;", re.IGNORECASE)
_BOLD = re.compile(r"(?<![\w*])\*\*\w[^*]*(?<=\S)\*\*(?!\*)")
_ICON = re.compile(r"[{\[<:]([\w-]+)[}\]>:]")
_TABLES = (".csv", ".tsv", ".xlsx", ".ods")
_ALIKE = 0.8
_MOST_VALUES = 200


def warn_of_slips(cards: Iterable[Card], layouts: Mapping[str, Layout], report: Report) -> None:
    by_kind = defaultdict(list)
    for card in cards:
        if card.count and not card.bundled:
            by_kind[card.kind].append(card)
    for kind, alike in by_kind.items():
        if not (layout := layouts[kind]).has_errors:
            report.add(*_unread_markup(alike, layout), *_misspelt_values(alike, layout))
            report.add(*_missed_keywords(alike, layout))


def _unread_markup(cards: Sequence[Card], layout: Layout) -> Iterator[Diagnostic]:
    """Yields a warning for each field in which markup would be printed as it is typed."""
    own = [name for name, kind in layout.fields.items() if kind in WORDS]
    icons = layout.vocabulary.icons
    # Other tools' tables hold HTML. Asterisks are meant as bold only on a game's own cards.
    is_table = any(file.lower().endswith(_TABLES) for file in {c.place.file for c in cards})
    is_designed = (own or icons) and not Path(layout.place.file).is_relative_to(bundled.LAYOUTS)
    likely = (_TAG, _BOLD) if is_designed else (_TAG,) if is_table else ()
    for name in dict.fromkeys((layout.text_field, "note", *own)):
        is_rich = name in layout.rich_fields
        if name not in layout.shown or not (icons or (likely and not is_rich)):
            continue
        texts = _texts(cards, name, layout)
        patterns = () if is_rich else likely
        # Most decks have none, which one search of all their text shows.
        joined = "\n".join(texts)
        if not any(p.search(joined) for p in patterns) and not (icons and _ICON.search(joined)):
            continue
        marks = (_mark_in(text, patterns, layout, is_rich) for text in texts)
        found = [(card, mark) for card, mark in zip(cards, marks, strict=True) if mark]
        if not found:
            continue
        card, mark = found[0]
        message = f'"{mark[:40]}" is printed as it is typed'
        if len(found) > 1:
            message += f", and so is markup on {counted(len(found) - 1, 'more card')}"
        fix = f'delete it, or put "{name}: rich" under fields in layouts/{layout.kind}.yaml'
        if is_rich:
            fix = f"for the icon, write {{{mark[1:-1].lower()}}}"
        hint = f"{fix}; {how_to_ignore('plain-markup', layout.kind)}"
        warning = problem("plain-markup", card.place_of(name), message, hint, "warning")
        yield warning.about(card.piece)


def _mark_in(text: str, patterns: Iterable[re.Pattern[str]], layout: Layout, is_rich: bool) -> str:
    for icon in _ICON.finditer(text):
        is_read = is_rich and (icon[0][0] == "{" or icon[0].lower() in ("<b>", "<i>", "<s>"))
        if icon[1].lower() in layout.vocabulary.icons and not is_read:
            return icon[0]
    return next((found[0] for pattern in patterns if (found := pattern.search(text))), "")


def _misspelt_values(cards: Sequence[Card], layout: Layout) -> Iterator[Diagnostic]:
    """Yields a warning for each value that no `is` names, and that is nearly one that it does."""
    wanted = defaultdict[str, set[str]](set)
    for outer in (*layout.front, *(layout.back or ())):
        for condition in (on for box in outer.walk() for on in box.conditions):
            if condition.among and layout.fields.get(condition.field) in ("value", "text"):
                wanted[condition.field].update(condition.among)
    for name, known in wanted.items():
        firsts: dict[str, Card] = {}
        for card, value in zip(cards, _texts(cards, name, layout), strict=True):
            if value.casefold() not in known and len(firsts) < _MOST_VALUES:
                firsts.setdefault(value, card)
        for value, card in firsts.items():
            if near := _nearest(value.casefold(), sorted(known)):
                message = f'the {name} is "{value}", and the layout asks whether it is "{near}"'
                hint = f"spell the two alike; {how_to_ignore('near-value', value)}"
                warning = problem("near-value", card.place_of(name), message, hint, "warning")
                yield warning.about(card.piece)


def _nearest(value: str, known: Iterable[str]) -> str | None:
    from difflib import get_close_matches

    # "uncommon" is no slip for "common", nor "level 2" for "level 1" or "tier ii" for "tier i".
    def may_be_meant(word: str) -> bool:
        (start, _, end), (other_start, _, other_end) = value.rpartition(" "), word.rpartition(" ")
        is_series = start and start == other_start and max(len(end), len(other_end)) < 4
        is_prefixed = value.endswith(word) or word.endswith(value)
        same_digits = re.findall(r"\d+", value) == re.findall(r"\d+", word)
        return same_digits and not (is_series or is_prefixed)

    near = get_close_matches(value[:100], list(filter(may_be_meant, known)), n=1, cutoff=_ALIKE)
    return near[0] if near else None


def _missed_keywords(cards: Sequence[Card], layout: Layout) -> Iterator[Diagnostic]:
    """Yields a warning for each keyword that the cards have, and that is bold on none of them."""
    if not layout.vocabulary.keywords:
        return
    names = (n for n in ("text", "note", *layout.fields) if layout.fields.get(n, "text") in WORDS)
    texts = {name: "\n".join(_texts(cards, name, layout)) for name in names}
    rich = "\n".join(text for name, text in texts.items() if name in layout.rich_fields)
    for keyword in layout.vocabulary.keywords:
        word = re.compile(rf"(?<!\w){re.escape(keyword.text)}(?!\w)", re.IGNORECASE)
        # The style's keywords are for all kinds, and need not suit this one.
        if keyword.text in rich or keyword.place.file != layout.place.file:
            continue
        if found := word.search(rich):
            fix = f'the cards spell it "{found[0]}", and letter case counts'
        elif name := next((n for n, text in texts.items() if word.search(text)), None):
            if layout.rich_fields:
                continue
            fix = f'put "{name}: rich" under fields'
        else:
            continue
        message = f'the keyword "{keyword.text}" is bold on no card'
        hint = f"{fix}; {how_to_ignore('unused-setting', keyword.text)}"
        yield problem("unused-setting", keyword.place, message, hint, "warning").about(layout.kind)


def _texts(cards: Sequence[Card], name: str, layout: Layout) -> list[str]:
    if name in ("text", layout.text_field):
        return [card.text for card in cards]
    if name == "note":
        return [card.note or "" for card in cards]
    return [str(card.extra.get(name, "")) for card in cards]
