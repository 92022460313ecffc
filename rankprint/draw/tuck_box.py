"""A tuck box that holds a whole game, in as few parts as the paper allows."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from rankprint.draw.context import DrawContext
from rankprint.draw.pieces import pieces_of
from rankprint.draw.tuck_box_art import KIND as KIND
from rankprint.draw.tuck_box_art import dielines, draw_bare_part, draw_part
from rankprint.impose.plan import fits
from rankprint.impose.sheet import TOLERANCE, Net
from rankprint.impose.tuck_box_net import (
    SHALLOWEST,
    Inside,
    Part,
    Pile,
    inside_for,
    parts_of,
    shared_out,
)
from rankprint.model.frames import MM, Face, Frame, Piece, Side
from rankprint.model.game import Card
from rankprint.model.print_options import SheetOptions

STOCK_MM = 0.3
"""One card of about 250 g/m²."""

# Counters go in with the cards. Anything larger is a board, which is folded.
_LARGEST_EXTRA_MM = 64, 90
# A game with boards gets a box for two piles of poker cards side by side.
_WITH_BOARDS = 88.9 * MM, 127 * MM
_MOST_FOLDS = 2
# Two sheets of paper folded three times are as thick as so many cards.
_RULEBOOK_LAYERS = 6
_SAMPLES = 5
_DEEPEST = 100 * MM


class TuckBox(NamedTuple):
    pieces: list[Piece]
    """One for each part, with a copy for each box."""
    inside: Inside
    left_out: list[str]
    """The kinds that are too large to go in, even folded."""
    bare: list[Piece]
    """The same parts for a press: the art alone, with bleed."""
    dielines: list[Frame]
    """The lines along which each part is cut and folded."""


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
    piles = [_pile(piece) for piece in pieces if piece.kind in held]
    boards = [(piece.kind, _folded(piece)) for piece in pieces if piece.kind not in held]
    if folded := [pile for _, pile in boards if pile]:
        piles += [*folded, Pile(*_WITH_BOARDS, _RULEBOOK_LAYERS if context.game.rulebook else 0)]
    boxes, inside, parts = _fitted(inside_for(piles, stock_mm * MM), options)
    samples = _samples([card for card in cards if card.kind in held])

    def nets(draw: Callable[[Sequence[Card], DrawContext, Part, str, Side], Face]) -> list[Piece]:
        made: list[Piece] = []
        for number, part in enumerate(parts, 1):
            drawn = partial(draw, samples, context, part, f"{KIND}/part-{number}")
            made.append(Net(KIND, f"part-{number}", part.width, part.height, boxes, False, drawn))
        return made

    left_out = list(dict.fromkeys(kind for kind, pile in boards if not pile))
    lines = list(map(dielines, parts))
    return TuckBox(nets(draw_part), inside, left_out, nets(draw_bare_part), lines)


def _pile(piece: Piece) -> Pile:
    return Pile(min(piece.width, piece.height), max(piece.width, piece.height), piece.count)


def _folded(board: Piece) -> Pile | None:
    """Returns the board folded in half until it goes in, or None if that takes too many folds."""
    short, long, layers = _pile(board)
    for _ in range(_MOST_FOLDS + 1):
        if short <= _WITH_BOARDS[0] + TOLERANCE and long <= _WITH_BOARDS[1] + TOLERANCE:
            return Pile(short, long, layers)
        short, long, layers = min(short, long / 2), max(short, long / 2), 2 * layers
    return None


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
    """Returns the cards to show: one with words alone for the middle, then some with pictures.

    A game's own cards come before those of a built-in game, and the starter's before the rest.
    """
    best = sorted(cards, key=lambda c: (not c.in_deck, c.bundled, "starter" not in c.tags))
    middle = [card for card in best if card.in_deck and not card.picture][:1]
    others = (card for card in best if not middle or card is not middle[0])
    return [*middle, *sorted(others, key=lambda card: not card.picture)][:_SAMPLES]
