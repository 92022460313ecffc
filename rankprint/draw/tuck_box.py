"""A tuck box that holds a game's cards, in as few parts as the paper allows."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from rankprint.draw.context import DrawContext
from rankprint.draw.pieces import pieces_of
from rankprint.draw.tuck_box_art import draw_part
from rankprint.impose.plan import fits
from rankprint.impose.sheet import Net
from rankprint.impose.tuck_box_net import SHALLOWEST, Inside, Part, inside_for, parts_of, shared_out
from rankprint.model.frames import MM, Piece
from rankprint.model.game import Card
from rankprint.model.print_options import SheetOptions

KIND = "tuck-box"
STOCK_MM = 0.3
"""One card of about 250 g/m²."""

# Counters go in with the cards. A board would need a box in which the cards rattle.
_LARGEST_EXTRA_MM = 64, 90
_DEEPEST = 100 * MM


class TuckBox(NamedTuple):
    pieces: list[Piece]
    """One for each part, with a copy for each box."""
    inside: Inside
    left_out: list[str]
    """The kinds that are too large to go in."""


def tuck_box(
    cards: Sequence[Card], context: DrawContext, options: SheetOptions, stock_mm: float | None
) -> TuckBox:
    """Returns the box for `cards`. `stock_mm` is the thickness of one finished card."""
    if stock_mm is None:
        stock_mm = STOCK_MM * (2 if options.backs == "fold" else 1)
    pieces = pieces_of(cards, context)
    held = {card.kind for card in cards if card.in_deck} | {
        piece.kind
        for piece in pieces
        if context.game.layouts[piece.kind].is_card or _is_small(piece)
    }
    whole = inside_for((piece for piece in pieces if piece.kind in held), stock_mm * MM)
    boxes, inside, parts = _fitted(whole, options)
    samples = _samples([card for card in cards if card.kind in held])
    nets: list[Piece] = []
    for number, part in enumerate(parts, 1):
        draw = partial(draw_part, samples, context, part, f"{KIND}/part-{number}")
        nets.append(Net(KIND, f"part-{number}", part.width, part.height, boxes, False, draw))
    return TuckBox(nets, inside, list(dict.fromkeys(c.kind for c in cards if c.kind not in held)))


def _is_small(piece: Piece) -> bool:
    sides = sorted((piece.width / MM, piece.height / MM))
    return all(side <= most for side, most in zip(sides, _LARGEST_EXTRA_MM, strict=True))


def _fitted(whole: Inside, options: SheetOptions) -> tuple[int, Inside, list[Part]]:
    """Returns how many boxes it takes, the inside of each, and its parts on this paper."""
    for boxes, inside in _shares(whole):
        for count in (1, 2, 4):
            parts = parts_of(inside, count)
            if all(fits(part.width, part.height, options) for part in parts):
                return boxes, inside, parts
    boxes, inside = next(_shares(whole))
    return boxes, inside, parts_of(inside, 4)


def _shares(whole: Inside) -> Iterator[tuple[int, Inside]]:
    boxes = 0
    while True:
        boxes += 1 + boxes // 20
        inside = shared_out(whole, boxes)
        if inside.depth <= _DEEPEST:
            yield boxes, inside
        if inside.depth <= SHALLOWEST:
            return


def _samples(cards: Sequence[Card]) -> list[Card]:
    """Returns up to three cards for the front, taking turns from the two largest kinds."""
    counts = Counter(card.kind for card in cards)
    kinds = [[card for card in cards if card.kind == kind][:3] for kind, _ in counts.most_common(2)]
    in_turn = [kind[index] for index in range(3) for kind in kinds if index < len(kind)]
    return in_turn[:3]
