"""Small pictures of pieces, for a rulebook."""

from collections.abc import Mapping, Sequence

from rankprint.draw.context import DrawContext
from rankprint.draw.pieces import FaceDrawer, field_of
from rankprint.model.frames import MM, Frame, Item, Photo, Placed, Rect, Shape, Side
from rankprint.model.game import Card
from rankprint.model.layout import CARD_FIELDS, Located
from rankprint.model.outlines import ellipse, rectangle
from rankprint.text.as_outlines import as_outlines

_EDGE = "#8f8ba3"
# A printer turns smaller type into a smudge.
_LEGIBLE_PT = 2.7


class Miniatures:
    """Their text is drawn as art: it is too small to count as type, and must not match a search."""

    def __init__(self, context: DrawContext) -> None:
        self._context = context
        self._faces: dict[object, Frame] = {}
        self._art: dict[tuple[object, int], Frame] = {}

    def of_sample(self, name: Located, box: Rect) -> Sequence[Item]:
        rulebook = self._context.game.rulebook
        sample = rulebook.samples.get(str(name.value)) if rulebook else None
        if sample is None:
            message, hint = f'there is no sample "{name.value}"', "define it under samples"
            self._context.report.error("bad-value", name.place, message, hint)
            return ()
        return self._placed(name.value, sample.kind, sample.fields, sample.side, box)

    def of_card(self, card: Card, box: Rect) -> Sequence[Item]:
        names = (*CARD_FIELDS, *card.extra)
        fields = {name: located for name in names if (located := field_of(card, name))}
        return self._placed((card.kind, card.id), card.kind, fields, "front", box)

    def _placed(
        self, key: object, kind: str, fields: Mapping[str, Located], side: Side, box: Rect
    ) -> Sequence[Item]:
        layout = self._context.game.layouts[kind]
        scale = min(box.width / layout.size.width_mm, box.height / layout.size.height_mm) / MM
        if scale <= 0:
            return ()
        if key not in self._faces:
            self._faces[key] = FaceDrawer(layout, layout.size, self._context).draw_fields(
                fields, side
            )
        legible = round(_LEGIBLE_PT / scale)
        if (key, legible) not in self._art:
            art = as_outlines(self._faces[key], legible)
            self._art[key, legible] = Frame(art.width, art.height, _as_art(art.items), True)
        face, is_round = self._art[key, legible], layout.round
        width, height = face.width * scale, face.height * scale
        spot = Rect(
            box.x + (box.width - width) / 2, box.y + (box.height - height) / 2, width, height
        )
        cut, radius = Rect(0, 0, face.width, face.height), min(0.8 * MM, width / 12)
        edge = ellipse(spot) if is_round else rectangle(spot, radius)
        clip = ellipse(cut) if is_round else rectangle(cut, radius / scale)
        return [
            Shape(edge, fill="#ffffff"),
            Placed(face, spot.x, spot.y, scale, clip=clip),
            Shape(edge, stroke=_EDGE, stroke_width=0.4),
        ]


def _as_art(items: Sequence[Item]) -> tuple[Item, ...]:
    return tuple(item for item in items if isinstance(item, Shape | Placed | Photo))
