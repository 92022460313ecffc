"""Finds out whether a reader could see one box's text or picture, by looking at points of it."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import islice
from math import ceil, dist
from typing import Literal, NamedTuple

from rankprint.draw.contrast import PAPER, contrast, laid_over
from rankprint.draw.geometry import Surface
from rankprint.draw.layers import Layer, Paint, contains, encloses
from rankprint.model.frames import MM, Colour, Photo, Placed, Rect, TextRun
from rankprint.model.layout import Bound
from rankprint.model.outlines import Point

# Contrast ratios. Gold on white has 1.85, and yellow on white 1.07.
_FOR_TEXT, _FOR_PICTURES, _FOR_WATERMARKS, _FOR_TEXT_ON_TEXT = 1.5, 1.15, 1.03, 3.0
_WATERMARK_SIZE = 36
_COVERING = 0.85
"""The opacity from which paint hides what lies behind it."""
_GROUND_POINTS = 9
# A rule or a stroke through the middle of the letters passes between these heights.
_HEIGHTS_IN_EMS = (0.12, 0.5)
_EVENLY = [(step + 0.5) / 6 for step in range(6)]
_TO_THE_EDGES = [0.01, 0.15, 0.3, 0.5, 0.7, 0.85, 0.99]


class Flaw(NamedTuple):
    """Why something cannot be seen."""

    cause: Literal["covered", "overprinted", "off", "faint"]
    other: Layer | None = None
    """What covers it, is printed over it, or is its ground."""
    colour: Colour = PAPER
    ground: Colour = PAPER


class Survey(NamedTuple):
    """What holds for any text in a box, whatever it says."""

    has_ground: bool = False
    """It shows on what lies below."""
    is_uncovered: bool = False


def art_flaw(
    layer: Layer, below: Sequence[Layer], above: Sequence[Layer], on: Surface
) -> Flaw | None:
    """Returns the worst flaw of a picture or QR code that has these layers near it."""
    if layer.placed.box.kind == "qr":
        return _covered(list(_grid(layer, _shown_part(layer), _EVENLY)), above)
    return _lost_picture(layer, above, on) or _faint_picture(layer, below)


def text_flaw(
    layer: Layer, below: Sequence[Layer], above: Sequence[Layer], known: Survey
) -> Flaw | None:
    """Returns the worst flaw of a text that has these layers near it."""
    rivals = (other for other in above if not known.is_uncovered or other.placed.box.kind == "text")
    if above := [other for other in rivals if overlaps(layer.reach, other.reach)]:
        if any(_is_copy(layer, other) for other in above):
            # It is the shadow of the words above it.
            return None
        letters = list(_letters(layer))
        if flaw := _covered([p for p, _ in letters], above) or _overprinted(layer, letters, above):
            return flaw
    return None if known.has_ground else _faint_text(layer, below)


def glanced(layer: Layer, below: Sequence[Layer], above: Sequence[Layer]) -> Survey:
    """Returns what the colours alone tell of a text box that has this art near it."""
    grounds = {PAPER}.union(*(other.colours for other in below))
    shows = (g and _shown(c, layer, g) >= _FOR_TEXT for c in _text_colours(layer) for g in grounds)
    is_mixed = any(other.placed.style.opacity < 1 for other in below)
    return Survey(not is_mixed and all(shows), not above)


def surveyed(layer: Layer, below: Sequence[Layer], above: Sequence[Layer]) -> Survey:
    """Returns what a look at every part of a text box tells, with this art near it."""
    box, colours = layer.placed.rect, _text_colours(layer)
    counts = (min(max(ceil(side / (2 * MM)), 3), 30) for side in (box.width, box.height))
    across, down = ([(step + 0.5) / count for step in range(count)] for count in counts)
    points = list(_grid(layer, box, across, down))
    grounds = (_ground(point, below)[0] for point in points)
    shows = (_shown(c, layer, g) >= _FOR_TEXT for g in grounds if g for c in colours)
    is_covered = any(_hides(other, point) for other in above for point in points)
    return Survey(all(shows), not is_covered)


def overlaps(one: Rect, other: Rect) -> bool:
    (x, y, width, height), (left, top, across, down) = one, other
    return x < left + across and left < x + width and y < top + down and top < y + height


def _text_colours(layer: Layer) -> set[Colour]:
    return {part.style.colour for part in layer.placed.passages or (layer.placed,)}


def _shown(colour: Colour, layer: Layer, ground: Colour) -> float:
    """Returns the contrast of a colour on its ground, as its box fades and outlines it."""
    style = layer.placed.style
    if style.opacity < 1:
        colour = laid_over(ground, [Paint(colour, style.opacity)]) or colour
    return max(contrast(colour, ground), contrast(style.outline or ground, ground))


def _letters(layer: Layer) -> Iterator[tuple[Point, TextRun]]:
    """Yields two points for about every letter of a text."""
    move = layer.placed.motion.of
    for run, band in layer.lines:
        count = ceil(band.width / run.size / 0.6)
        for x in (band.x + band.width * (step + 0.5) / count for step in range(count)):
            for height in _HEIGHTS_IN_EMS:
                yield move(x, run.baseline - height * run.size), run


def _grid(
    layer: Layer, box: Rect, shares: Sequence[float], rows: Sequence[float] = ()
) -> Iterator[Point]:
    """Yields the points at these shares of a box's width, and of its height unless `rows` says."""
    for down in rows or shares:
        for across in shares:
            yield layer.placed.motion.of(box.x + box.width * across, box.y + box.height * down)


def _hides(other: Layer, point: Point) -> bool:
    paints = other.paint_at(*point) if contains(other.reach, point) and not other.lines else ()
    return any(paint.opacity >= _COVERING for paint in paints)


def _ground(point: Point, below: Sequence[Layer]) -> tuple[Colour | None, Layer | None]:
    """Returns the colour behind a point, and the last layer that has a part in it."""
    colour: Colour | None = PAPER
    last = None
    for other in below:
        if contains(other.reach, point) and (paints := other.paint_at(*point)):
            colour, last = laid_over(colour, paints), other
    return colour, last


def _covered(points: Sequence[Point], above: Sequence[Layer]) -> Flaw | None:
    for other in reversed(above):
        hidden = (point for point in points if _hides(other, point))
        if next(hidden, None) and next(hidden, None):
            return Flaw("covered", other)
    return None


def _overprinted(
    layer: Layer, letters: Sequence[tuple[Point, TextRun]], above: Sequence[Layer]
) -> Flaw | None:
    for other in (other for other in above if other.lines):
        ours = [bool(other.run_at(*point)) for point, _ in letters]
        theirs = [bool(layer.run_at(*point)) for point, _ in _letters(other)]
        # One letter has only two points, so it counts if it lies wholly on the other text.
        meet = sum(ours + theirs) > 2 or any(met and all(met) for met in (ours, theirs))
        if meet and not _is_backdrop(layer, other):
            return Flaw("overprinted", other)
    return None


def _is_backdrop(layer: Layer, other: Layer) -> bool:
    """Returns whether one of two texts is a large, pale one that the other can be read across."""
    small, large = sorted((layer, other), key=lambda each: each.lines[0][0].size)
    (front, _), (back, _) = small.lines[0], large.lines[0]
    ground = laid_over(PAPER, [Paint(back.colour, large.placed.style.opacity)]) or PAPER
    is_pale = (
        large.placed.style.opacity <= 0.5 or contrast(front.colour, ground) >= _FOR_TEXT_ON_TEXT
    )
    return back.size >= 1.5 * front.size and is_pale


def _is_copy(layer: Layer, other: Layer) -> bool:
    """Returns whether two texts are the same words in nearly the same place."""
    if not layer.lines or len(layer.lines) != len(other.lines):
        return False
    return all(
        [word.text for word in run.words] == [word.text for word in twin.words]
        and max(abs(run.x - twin.x), abs(run.baseline - twin.baseline)) < run.size / 4
        for (run, _), (twin, _) in zip(layer.lines, other.lines, strict=True)
    )


def _faint_text(layer: Layer, below: Sequence[Layer]) -> Flaw | None:
    """Returns a flaw if a third of the text is too like its ground. A shadow counts as one."""
    shadows = [other.lines[0][0].colour for other in below if _is_copy(layer, other)]
    letters = list(_letters(layer))
    style, looked_at = layer.placed.style, letters[:: len(letters) // _GROUND_POINTS | 1]
    is_watermark = style.opacity < 1 or style.size >= _WATERMARK_SIZE
    is_own = isinstance(layer.placed.box.content, Bound) and style.size < _WATERMARK_SIZE
    least = _FOR_WATERMARKS if is_watermark and not is_own else _FOR_TEXT
    faint = Counter[Flaw]()
    for point, run in looked_at:
        ground, other = _ground(point, below)
        if ground and all(_shown(c, layer, ground) < least for c in (run.colour, *shadows)):
            faint[Flaw("faint", other, run.colour, ground)] += 1
    return faint.most_common(1)[0][0] if faint and 3 * faint.total() >= len(looked_at) else None


def _shown_part(layer: Layer) -> Rect:
    """Returns where a picture or QR code lies in its box, as far as that is known."""
    for item in reversed(layer.items):
        if type(item) is Photo:
            return item.box
        if type(item) is Placed and item.frame.width and item.clip is None:
            return Rect(
                item.x, item.y, item.frame.width * item.scale, item.frame.height * item.scale
            )
    return layer.placed.rect


def _lost_picture(layer: Layer, above: Sequence[Layer], on: Surface) -> Flaw | None:
    """Returns a flaw if a picture is covered or off the piece.

    Half of a card's own picture is too much to lose. Art and backgrounds may lose nearly all.
    """
    (x, y, width, height), piece = layer.reach, on.box.inset(-1)
    is_inside = contains(piece, (x, y)) and contains(piece, (x + width, y + height))
    if is_inside and not (above or on.round or on.cut):
        return None
    style, outline = layer.placed.style, on.outline()
    is_whole = isinstance(layer.placed.box.content, Bound) and style.fit == "contain"
    points = list(_grid(layer, _shown_part(layer), _EVENLY if is_whole else _TO_THE_EDGES))
    lost: dict[Point, Flaw] = {}
    for point in points:
        if not encloses(outline, point):
            lost[point] = Flaw("off")
        elif other := next((other for other in reversed(above) if _hides(other, point)), None):
            lost[point] = Flaw("covered", other)
        elif not is_whole:
            return None
    if lost and is_whole:
        # Finding the picture's own paint is slow, so it stops once more is seen than is lost.
        middle = x + width / 2, y + height / 2
        likeliest = sorted((p for p in points if p not in lost), key=partial(dist, middle))
        shown = list(islice((p for p in likeliest if layer.is_painted_at(*p)), len(lost) + 1))
        if len(shown) > len(lost):
            return None
        painted = {point: flaw for point, flaw in lost.items() if layer.is_painted_at(*point)}
        if len(shown) > len(painted):
            return None
        lost = painted or (lost if 2 * len(lost) >= len(points) else {})
    return Counter(lost.values()).most_common(1)[0][0] if lost else None


def _faint_picture(layer: Layer, below: Sequence[Layer]) -> Flaw | None:
    """Returns a flaw if every colour of a picture is too like the ground, all over it."""
    colours = [colour for colour in layer.colours if colour]
    if not colours or None in layer.colours:
        return None
    grounds = {PAPER}.union(*(other.colours for other in below))
    if any(all(g and contrast(c, g) >= _FOR_PICTURES for g in grounds) for c in colours):
        return None
    points = list(_grid(layer, _shown_part(layer), _EVENLY))
    for point in [point for point in points if layer.is_painted_at(*point)] or points:
        ground, other = _ground(point, below)
        if not ground or any(contrast(colour, ground) >= _FOR_PICTURES for colour in colours):
            return None
    return Flaw("faint", other, min(colours), ground or PAPER)
