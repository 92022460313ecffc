"""Folds the flat pattern in three dimensions, along its own fold lines."""

from itertools import combinations, product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rankprint.impose.tuck_box_net import Inside, Pile, inside_for, parts_of
from rankprint.model.frames import MM
from tests.impose.support import MINI, POKER, tenths

insides = st.builds(
    Inside, *(tenths(*span).map(lambda mm: mm * MM) for span in ((46, 90), (65, 130), (10, 100)))
)


def pile(size_mm, layers):
    return Pile(size_mm[0] * MM, size_mm[1] * MM, layers)


def edges(box):
    corners = (box.x, box.y), (box.right, box.y), (box.right, box.bottom), (box.x, box.bottom)
    return {rounded(sorted((corners[n], corners[n - 1]))) for n in range(4)}


def rounded(points):
    return tuple(tuple(round(n, 3) for n in point) for point in points)


def bent(place, hinge, box):
    """Where `box`'s points go, once it is bent a right angle inwards from a panel at `place`."""
    axis = 0 if hinge[0][0] == hinge[1][0] else 1
    at = hinge[0][axis]
    way = 1 if box[axis] + box[axis + 2] / 2 > at else -1

    def moved(*point):
        turned = list(point)
        turned[axis], turned[2] = at - way * point[2], way * (point[axis] - at)
        return place(*turned)

    return moved


def folded(parts):
    """Each panel's role, and its lowest and highest corner in space."""
    solids = []

    def start(*point):
        return point

    for part in parts:
        first, tab = part.panels[0], part.panels[-1]
        places = {first: lambda x, y, z, s=start, b=first.box: s(x - b.x, y - b.y, z)}
        folds = {panel: edges(panel.box) & set(map(rounded, part.folds)) for panel in part.panels}
        for _ in part.panels:
            for known, panel in product(list(places), part.panels):
                hinges = folds[known] & folds[panel]
                if hinges and panel not in places:
                    places[panel] = bent(places[known], hinges.pop(), panel.box)
        assert set(places) == set(part.panels)
        for (role, box), place in places.items():
            ends = list(zip(place(box.x, box.y, 0), place(box.right, box.bottom, 0), strict=True))
            solids.append((role, [min(pair) for pair in ends], [max(pair) for pair in ends]))

        def start(x, y, z, place=places[tab], box=tab.box):
            return place(box.x + x, box.y + y, z)

    return solids


@given(insides, st.sampled_from([1, 2, 4]))
def test_the_pattern_folds_into_a_closed_box_with_every_tab_against_a_face(inside, count):
    size = inside.depth, inside.height, inside.width
    covered = []
    for role, low, high in folded(parts_of(inside, count)):
        assert all(-0.01 < a <= b < most + 0.01 for a, b, most in zip(low, high, size, strict=True))
        (flat,) = (axis for axis in range(3) if high[axis] - low[axis] < 0.01)
        assert min(abs(low[flat]), abs(low[flat] - size[flat])) < 0.01
        if role not in ("glue", "flap", "tuck"):
            spans = [b - a for a, b in zip(low, high, strict=True)]
            assert spans == pytest.approx([size[n] * (n != flat) for n in range(3)], abs=0.01)
            covered.append((flat, low[flat] > 1))
    assert sorted(covered) == list(product(range(3), (False, True)))


@given(insides, st.sampled_from([1, 2, 4]))
def test_panels_do_not_overlap_and_the_cut_stays_on_the_part(inside, count):
    for part in parts_of(inside, count):
        boxes = [panel.box for panel in part.panels] + ([part.notes] if part.notes else [])
        for a, b in combinations(boxes, 2):
            across, down = (
                min(a.right, b.right) - max(a.x, b.x),
                min(a.bottom, b.bottom) - max(a.y, b.y),
            )
            assert min(across, down) < 0.01
        points = [segment[-2:] for segment in part.cut[0] if segment]
        assert all(0 < x < part.width and 0 < y < part.height for x, y in points)


@pytest.mark.parametrize(
    ("cards", "layers"),
    [
        ([pile(POKER, 2)] * 107, 214),
        ([pile((39, 39), 120), pile(MINI, 92), pile(POKER, 6)], 60 + 46 + 6),
    ],
    ids=["one size", "piles side by side"],
)
@pytest.mark.parametrize("stock", [0.2, 0.45])
def test_the_box_is_a_little_larger_than_its_cards(cards, layers, stock):
    inside = [length / MM for length in inside_for(cards, stock * MM)]
    assert inside[:2] == pytest.approx([65.5, 90.9])
    assert layers * stock + 2 < inside[2] < layers * stock + 8
