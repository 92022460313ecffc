"""The pieces that `scoring:` adds to a game: a score card, and sheets of a paper pad."""

from collections import ChainMap
from collections.abc import Mapping, Sequence
from dataclasses import replace
from math import ceil
from typing import TypeAlias

from rankprint.model.game import Card
from rankprint.model.layout import Box, Layout, Located
from rankprint.model.messages import Message
from rankprint.model.score_pad import ScorePad

SCORE_CARD, PAPER_PAD = "score-card", "score-pad"

# Lines share the sheet's height, so these keep each between about 7 and 11 mm.
_FEWEST_LINES, _MOST_LINES = 14, 23
_MOST_SEATS, _SEATS_WHEN_SPLIT = 8, 6

_Line: TypeAlias = dict[str, str | bool | Message]


def with_pad_pieces(cards: Sequence[Card], pad: ScorePad, language: str) -> list[Card]:
    """Returns the cards with the pieces of `pad`, which replace those of an inherited pad.

    A game that lists pieces of either kind itself keeps its own.
    """
    kept = without_pad_pieces(cards)
    sheets = ceil((pad.rounds or 1) / _rounds_a_sheet(pad)) * ceil(pad.players[-1] / _MOST_SEATS)
    counts = {SCORE_CARD: 1, PAPER_PAD: sheets}
    listed = {card.kind for card in kept}
    blank = Card("", "", "", pad.place, id_written=True, language=language, in_deck=False)
    added = (blank._replace(kind=kind, id=kind, count=count) for kind, count in counts.items())
    return kept + [card for card in added if card.kind not in listed]


def without_pad_pieces(cards: Sequence[Card]) -> list[Card]:
    return [card for card in cards if not _is_added(card)]


def with_pad_layout(layouts: Mapping[str, Layout], pad: ScorePad | None) -> Mapping[str, Layout]:
    """Returns the layouts, with the paper pad's groups repeated as `pad` needs."""
    if pad is None:
        return layouts
    most = pad.players[-1]
    seats = most if most <= _MOST_SEATS else _SEATS_WHEN_SPLIT
    end: _Line = {"target": str(pad.target or ""), "lowest": pad.lowest_wins}
    repeats: dict[str, list[_Line]] = {
        "goal": [end],
        "lines": _sheet_lines(pad),
        "seats": [{"seat": str(number)} for number in range(1, seats + 1)],
    }

    def filled(box: Box) -> Box:
        box = replace(box, children=tuple(map(filled, box.children)))
        if box.kind != "boxes" or box.name not in repeats:
            return box
        each = tuple(
            {name: Located(value, pad.place) for name, value in item.items() if value}
            for item in repeats[box.name]
        )
        across = {"columns": seats} if box.name == "seats" else {}
        return replace(box, each=each, settings={**box.settings, **across})

    layout = layouts[PAPER_PAD]
    sheet = replace(layout, front=tuple(map(filled, layout.front)))
    return ChainMap({PAPER_PAD: sheet}, layouts)  # type: ignore[arg-type]  # never written to


def _is_added(card: Card) -> bool:
    return card.kind in (SCORE_CARD, PAPER_PAD) and card.id == card.kind and not card.text


def _rounds_a_sheet(pad: ScorePad) -> int:
    lines = len(pad.columns) + (len(pad.columns) > 1)
    return min((_MOST_LINES - 2) // lines, pad.rounds or _MOST_LINES)


def _sheet_lines(pad: ScorePad) -> list[_Line]:
    """Returns the lines of one sheet, which holds as many games as fit."""
    rounds = _rounds_a_sheet(pad)
    # A game that runs over several sheets has its rounds numbered by hand.
    numbered = pad.rounds == rounds or (pad.rounds is None and len(pad.columns) == 1)
    game: list[_Line] = [{"line": "names"}]
    for number in range(1, rounds + 1):
        game += _round_lines(pad, str(number) if numbered else "")
    game.append({"line": "total"})
    lines = list(game)
    while len(lines) + 1 + len(game) <= _MOST_LINES:
        lines += [{"line": "gap"}, *game]
    return lines + [{"line": "gap"}] * (_FEWEST_LINES - len(lines))


def _round_lines(pad: ScorePad, number: str) -> list[_Line]:
    lines: list[_Line] = [
        {
            "line": "count",
            "column": column.name if column.name.text else "",
            "worth": "" if column.each == 1 else f"×{column.each}".replace("-", "\u2212"),
        }
        for column in pad.columns
    ]
    if pad.rounds == 1:
        return lines
    if len(lines) == 1:
        return [{**lines[0], "line": "round", "round": number}]
    return [*lines, {"line": "sum", "round": number}]
