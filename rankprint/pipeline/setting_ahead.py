"""Has the texts of a long deck set on other cores while its sheets are written.

That pays where a script has no spaces. Elsewhere most words have been shaped before, and sending
a line to another process takes as long as setting it.
"""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cached_property, partial

from rankprint import cores
from rankprint.diagnostics import Report
from rankprint.draw.context import DrawContext, SetTexts, context_for
from rankprint.draw.pieces import FaceDrawer, drawer_for
from rankprint.model.frames import Piece, Side
from rankprint.model.game import Card, Game
from rankprint.model.print_options import DrawOptions
from rankprint.pipeline.editions import Edition
from rankprint.text.typesetter import Typesetter

_FEWEST_CARDS, _FACES_A_JOB = 800, 64
_CARDS_LOOKED_AT, _LONGEST_USUAL_WORD = 100, 12


@contextmanager
def setting_ahead(edition: Edition, faces: Iterable[tuple[Piece, Side]]) -> Iterator[None]:
    """Sets texts early within the block, which draws these faces in this order."""
    # After an error, two cards may have one id.
    if edition.report.failed or not (cores.has_processes() and _is_worth_sharing(edition.cards)):
        yield
        return
    cards = {(card.kind, card.id): card for card in edition.cards}
    names = dict.fromkeys((piece.kind, piece.id, side) for piece, side in faces)
    wanted = [(cards[kind, id_], side) for kind, id_, side in names if (kind, id_) in cards]
    jobs = [wanted[at : at + _FACES_A_JOB] for at in range(0, len(wanted), _FACES_A_JOB)]
    with cores.in_processes(_Setter(edition.game, edition.options.draw), jobs) as results:
        # The first result starts the workers, which must happen before any thread starts.
        arrived = next(results, {})

        def awaited(face: tuple[str, Side]) -> SetTexts:
            while face not in arrived:
                arrived.update(next(results))
            return arrived.pop(face)

        keys = ((card.piece, side) for card, side in wanted)
        edition.context.set_ahead.update({face: partial(awaited, face) for face in keys})
        try:
            yield
        finally:
            edition.context.set_ahead.clear()


def _is_worth_sharing(cards: Sequence[Card]) -> bool:
    if len(cards) < _FEWEST_CARDS:
        return False
    sample = cards[:: len(cards) // _CARDS_LOOKED_AT]
    words = [word for card in sample if isinstance(card.text, str) for word in card.text.split()]
    return sum(map(len, words)) > _LONGEST_USUAL_WORD * len(words)


@dataclass
class _Setter:
    """Opens its fonts only once it has reached its process."""

    game: Game
    options: DrawOptions
    drawers: dict[str, FaceDrawer] = field(default_factory=dict)

    @cached_property
    def _context(self) -> DrawContext:
        game, options = self.game, self.options
        typesetter = Typesetter(game.language, game.fonts, Report(), line_art=options.low_ink)
        return context_for(game, options, typesetter)

    def __call__(self, faces: Sequence[tuple[Card, Side]]) -> dict[tuple[str, Side], SetTexts]:
        for kind in {card.kind for card, _ in faces} - self.drawers.keys():
            self.drawers[kind] = drawer_for(kind, self._context)
        return {
            (card.piece, side): self.drawers[card.kind].set_texts(card, side)
            for card, side in faces
        }
