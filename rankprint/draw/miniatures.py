"""Small pictures of pieces, for a rulebook."""

from collections.abc import Sequence

from rankprint.draw.canvas import Canvas
from rankprint.draw.pieces import FaceDrawer, field_of, surface_of
from rankprint.model.frames import MM, Face, Frame, Item, Outline, Photo, Placed, Rect, Shape
from rankprint.model.game import Card
from rankprint.model.layout import CARD_FIELDS, RULEBOOK, Located, Sample
from rankprint.model.outlines import ellipse, rectangle, stretched
from rankprint.text.as_outlines import as_outlines

_EDGE = "#8f8ba3"
# A printer turns smaller type into a smudge.
_LEGIBLE_PT = 2.7


class Miniatures:
    """Draws each once, with its text as art: that is too small for type, and for a search."""

    def __init__(self) -> None:
        self._faces: dict[object, Face] = {}
        self._art: dict[tuple[object, int], Frame] = {}

    def of_sample(self, canvas: Canvas, name: Located, box: Rect) -> Sequence[Item]:
        rulebook = canvas.context.game.rulebook
        sample = rulebook.samples.get(str(name.value)) if rulebook else None
        if sample is None:
            message, hint = f'there is no sample "{name.value}"', "define it under samples"
            canvas.report.error("bad-value", name.place, message, hint)
            return ()
        return self._placed(canvas, name.value, sample, RULEBOOK, box)

    def of_card(self, canvas: Canvas, card: Card, box: Rect) -> Sequence[Item]:
        names = (*CARD_FIELDS, *card.extra)
        fields = {name: located for name in names if (located := field_of(card, name))}
        sample = Sample(card.kind, "front", fields)
        return self._placed(canvas, (card.kind, card.id), sample, card.piece, box)

    def _placed(
        self, canvas: Canvas, key: object, sample: Sample, piece: str, box: Rect
    ) -> Sequence[Item]:
        layout = canvas.context.game.layouts[sample.kind]
        scale = min(box.width / layout.size.width_mm, box.height / layout.size.height_mm) / MM
        if scale <= 0:
            return ()
        if key not in self._faces:
            drawer = FaceDrawer(layout, layout.size, canvas.context)
            # No phone can read a code this small.
            face = drawer.draw_fields(sample.fields, sample.side, piece)._replace(qr_codes=())
            self._faces[key] = face
        canvas.include(self._faces[key])
        legible = round(_LEGIBLE_PT / scale)
        if (key, legible) not in self._art:
            art = as_outlines(self._faces[key].frame, legible)
            self._art[key, legible] = Frame(art.width, art.height, _as_art(art.items), True)
        surface = surface_of(layout, layout.size, sample.side)
        cut = ellipse(surface.box) if layout.round else surface.cut
        return _with_edge(self._art[key, legible], scale, box, cut)


def _with_edge(face: Frame, scale: float, box: Rect, cut: Outline | None) -> list[Item]:
    width, height = face.width * scale, face.height * scale
    spot = Rect(box.x + (box.width - width) / 2, box.y + (box.height - height) / 2, width, height)
    radius = min(0.8 * MM, width / 12)
    clip = cut or rectangle(Rect(0, 0, face.width, face.height), radius / scale)
    edge = stretched(clip, Rect(spot.x, spot.y, scale, scale))
    return [
        Shape(edge, fill="#ffffff"),
        Placed(face, spot.x, spot.y, scale, clip=clip),
        Shape(edge, stroke=_EDGE, stroke_width=0.4),
    ]


def _as_art(items: Sequence[Item]) -> tuple[Item, ...]:
    return tuple(item for item in items if isinstance(item, Shape | Placed | Photo))
