"""Brings a catalogue up to date with its sources. Entries match by key, never by likeness."""

import re
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace

from rankprint.translation.catalogue_chain import has_source
from rankprint.translation.entry import CHANGED, Entry
from rankprint.translation.new_entries import BRACE_FORMAT, translators_notes
from rankprint.translation.source_texts import SourceText, fingerprint

_DEFAULT_KEY = re.compile(r"cards/([^/]+)/[^/]*~([0-9a-f]{10})/([^/]+)")


def merge(
    wanted: Sequence[tuple[SourceText, Entry]], old: Sequence[Entry], live_keys: set[str]
) -> list[Entry]:
    """Returns the `wanted` entries with the work of `old` in them, then the rest as obsolete.

    `live_keys` are those of all the game's texts, wanted or not.
    """
    fresh = {blank.key: blank.context for _, blank in wanted}
    worked = [
        entry
        for entry in old
        if not entry.blank or entry.comments or translators_notes(entry, fresh.get(entry.key, ()))
    ]
    current = {entry.key: entry for entry in worked if not entry.obsolete}
    retired = {(entry.key, entry.source): entry for entry in worked if entry.obsolete}
    orphans = _Orphans([e for e in current.values() if e.key not in live_keys], wanted, current)
    merged, used = [], set()
    for text, blank in wanted:
        earlier, unsure = current.get(blank.key), False
        if earlier is None or (text.card and _redefined(earlier, blank)):
            # An id that comes back with other words may well be another card.
            earlier = retired.get((blank.key, blank.source))
        if earlier is None:
            earlier, unsure = orphans.claim(text)
        merged.append(_carry(earlier, blank, text, unsure) if earlier else blank)
        used.add(id(earlier))
    return merged + _retire([entry for entry in worked if id(entry) not in used], merged)


def _redefined(earlier: Entry, blank: Entry) -> bool:
    """Tells whether another game of the chain has dropped the card and used its id again."""
    was, now = (re.split("[/:]", entry.location.lstrip("\u2068"))[0] for entry in (earlier, blank))
    return bool(was) and was != now and earlier.source != blank.source


def _carry(earlier: Entry, blank: Entry, text: SourceText, unsure: bool) -> Entry:
    size = len(blank.forms)
    entry = replace(blank, forms=(earlier.forms + [""] * size)[:size], comments=[*earlier.comments])
    entry.context = blank.context + translators_notes(earlier, blank.context)
    if any(form.strip() for form in earlier.forms[size:]):
        surplus = " | ".join(earlier.forms[size:])
        entry.comments.append(f"Plural forms that no longer have a place: {surplus}")
    if entry.blank:
        return replace(entry, flags=_flags(earlier, blank, fuzzy=False))
    changed = not has_source(earlier, text.message)
    if earlier.fuzzy and earlier.previous_source is not None:
        # The translation still belongs to the text before the first of several edits.
        entry.previous_source = earlier.previous_source
        entry.previous_plural = earlier.previous_plural
    elif changed:
        entry.previous_source, entry.previous_plural = earlier.source, earlier.plural
    fuzzy = earlier.fuzzy or changed or unsure or len(earlier.forms) != size
    return replace(entry, flags=_flags(earlier, blank, fuzzy))


def _flags(earlier: Entry, blank: Entry, fuzzy: bool) -> list[str]:
    theirs = [flag for flag in earlier.flags if flag not in ("fuzzy", BRACE_FORMAT, CHANGED)]
    return ["fuzzy", *blank.flags, *theirs] if fuzzy else [*blank.flags, *theirs]


def _retire(entries: list[Entry], merged: list[Entry]) -> list[Entry]:
    """Returns the entries as obsolete. gettext allows no doubles, so these become comments."""
    holders = {(entry.key, entry.source): entry for entry in merged}
    retired = []
    for entry in entries:
        # An obsolete entry has no `#.` lines.
        entry.comments += translators_notes(entry)
        if holder := holders.get((entry.key, entry.source)):
            holder.comments += [c for c in entry.comments if c not in holder.comments]
            if entry.forms != holder.forms and not entry.blank:
                holder.comments.append(f"An earlier translation: {' | '.join(entry.forms)}")
        else:
            retired.append(replace(entry, obsolete=True, location="", context=[]))
            holders[entry.key, entry.source] = retired[-1]
    return retired


class _Orphans:
    """The entries of cards without a written id whose key is no longer in use."""

    def __init__(
        self,
        entries: list[Entry],
        wanted: Sequence[tuple[SourceText, Entry]],
        current: Mapping[str | None, Entry],
    ) -> None:
        self._cards: dict[tuple[str, str], dict[str, Entry]] = defaultdict(dict)
        for entry in entries:
            if found := _DEFAULT_KEY.fullmatch(entry.key or ""):
                self._cards[found[1], found[2]][found[3]] = entry
        self._by_text: dict[tuple[str, str], list[dict[str, Entry]]] = defaultdict(list)
        for (kind, _), fields in self._cards.items():
            if "text" in fields:
                self._by_text[kind, fields["text"].source].append(fields)
        self._seekers = Counter(
            (text.card.kind, text.card.text)
            for text, blank in wanted
            if text.card and text.field == "text" and blank.key not in current
        )

    def claim(self, text: SourceText) -> tuple[Entry | None, bool]:
        """Returns the card's entry under its former key, and whether it needs a second look."""
        card = text.card
        if card is None or not self._cards:
            return None, False
        # The card was given an id, and shows just what it showed.
        if fields := self._cards.get((card.kind, fingerprint(card))):
            return fields.get(text.field), False
        # Its text is the same and another field is not, and no other card could be meant.
        namesakes = self._by_text.get((card.kind, card.text), [])
        if len(namesakes) == self._seekers[card.kind, card.text] == 1:
            return namesakes[0].get(text.field), True
        return None, False
