from hypothesis import given
from hypothesis import strategies as st

from rankprint.model.outlines import curved_winding, polygons, winding

lengths = st.integers(-9, 9).map(float)
points = st.tuples(lengths, lengths)
segments = st.one_of(points, st.tuples(*[lengths] * 6), st.just(()))
contours = st.builds(lambda start, rest: (start, *rest), points, st.lists(segments, max_size=6))


@given(st.lists(contours, max_size=3), points)
def test_winding_is_the_same_whether_or_not_every_curve_is_straightened(outline, point):
    # Off the grid, so that the point lies on no edge.
    x, y = point[0] + 0.3183, point[1] + 0.2718
    assert curved_winding(tuple(outline), x, y) == winding(polygons(tuple(outline)), x, y)
