"""Finds the deck of a game that a dropped table may be a new version of."""

import re
from collections import defaultdict
from collections.abc import Collection

from rankprint.editor.drafts import safe_stem, split_name
from rankprint.editor.game_view import GameView
from rankprint.editor.request import Json
from rankprint.editor.uploaded_table import UploadedTable
from rankprint.load.decks.field_values import clean
from rankprint.model.game import Card

_MOST_NAMED = 12
_DOWNLOAD_NUMBER = re.compile(r" ?\([0-9]+\)$")


def earlier_version(
    view: GameView, table: UploadedTable, name: str, along: Collection[str]
) -> Json | None:
    """Returns the deck with this name, or with half of its texts in the table, and what would go.

    The worksheets in `along` come with the table.
    """
    rows, columns = (table.header, *table.rows), table.worded_columns
    texts = {clean(row.cells[n]) for row in rows for n in columns if n in row.cells}
    decks = defaultdict[str, list[Card]](list)
    for card in view.cards.values():
        if card.place.line and card.in_deck:
            decks[card.place.file].append(card)

    def likeness(file: str) -> float:
        cards = decks[file]
        shared = sum(card.text in texts for card in cards) / len(cards)
        return shared + 0.5 * _is_named_after(view.name_of(file), name, cards[0].kind)

    own = (file for file in decks if (view.own_file(file) or "").startswith("decks/"))
    if (file := max(own, key=likeness, default=None)) is None or likeness(file) < 0.5:
        return None
    renewed = {kind for sheet in along for kind in table.sheets[sheet].own_kinds()}
    gone = [c.text or c.id for c in decks[file] if c.text not in texts and c.kind not in renewed]
    return {"file": view.name_of(file), "gone": gone[:_MOST_NAMED], "gone_count": len(gone)}


def _is_named_after(file: str, upload: str, kind: str) -> bool:
    """A browser numbers a second download, and the editor may add a number and the kind."""
    stem = safe_stem(_DOWNLOAD_NUMBER.sub("", split_name(upload)[0]), "cards")
    pattern = rf"{re.escape(stem)}(-[0-9]+)?(-{re.escape(kind)})?(-[0-9]+)?"
    return bool(re.fullmatch(pattern, split_name(file)[0], re.IGNORECASE))
