"""Has the next few cards' pictures decoded on other cores while one card is drawn."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from rankprint import cores
from rankprint.diagnostics import Report
from rankprint.draw.context import context_for
from rankprint.draw.pieces import FaceDrawer, drawer_for
from rankprint.model.frames import Piece, Side
from rankprint.model.game import Card
from rankprint.model.layout import PictureFile
from rankprint.pictures.early_decoder import decoding_early
from rankprint.pipeline.editions import Edition

_FEWEST_CARDS = 4


@contextmanager
def looking_ahead(edition: Edition, faces: Iterator[tuple[Piece, Side]]) -> Iterator[None]:
    """Decodes pictures early within the block, which draws these faces in this order."""
    cards = _with_new_pictures(edition.cards) if cores.count() > 1 else {}
    if len(cards) < _FEWEST_CARDS:
        yield
        return
    # Only drawing tells a picture's size and crop. A context of its own leaves no trace of that.
    typesetter = edition.make_typesetter(
        edition.game.language, edition.game.fonts, Report(), line_art=edition.options.draw.low_ink
    )
    context = context_for(edition.game, edition.options.draw, typesetter, edition.dpi)
    drawers: dict[str, FaceDrawer] = {}

    def draw_next() -> bool:
        for piece, side in faces:
            if card := cards.get((piece.kind, piece.id)):
                if card.kind not in drawers:
                    drawers[card.kind] = drawer_for(card.kind, context)
                drawers[card.kind].draw(card, side)
                return True
        return False

    with decoding_early(draw_next):
        yield


def _with_new_pictures(cards: Sequence[Card]) -> dict[tuple[str, str], Card]:
    """Returns the first card to name each picture file, by its kind and id."""
    first: dict[Path, Card] = {}
    for card in cards:
        if card.picture or card.extra:
            for value in (card.picture, *card.extra.values()):
                if isinstance(value, PictureFile):
                    first.setdefault(value.path, card)
    return {(card.kind, card.id): card for card in first.values()}
