"""A layout's shapes are SVG path data, however it is spelt."""

import pytest

from rankprint.load.layouts.shape_paths import read_outline
from rankprint.model.box_style import BadValue


@pytest.mark.parametrize(
    "data",
    [
        "M5 0L100 0L100 50Z",
        "M5,0 100,0 100,50 z",
        "m5 0h95v50z",
        "M05 00\nH100.\tV050.0Z",
        "M5 0H1e2V.5E+2Z",
    ],
)
def test_every_spelling_gives_one_outline(data):
    assert read_outline(data) == (((0.05, 0), (1, 0), (1, 0.5), ()),)


def test_a_line_back_to_the_start_is_kept_only_where_it_is_written():
    assert read_outline("M0 0H50V50L0 0Zm25 25H50Z") == (
        ((0, 0), (0.5, 0), (0.5, 0.5), (0, 0), ()),
        ((0.25, 0.25), (0.5, 0.25), ()),
    )


def test_a_quadratic_curve_becomes_a_cubic_one():
    ((_, curve),) = read_outline("M0 0Q30 90 60 0")
    assert curve == pytest.approx((0.2, 0.6, 0.4, 0.6, 0.6, 0))


@pytest.mark.parametrize("data", ["M0 100A50 100 0 0 1 100 100", "M0 100a50 100 0 01100 0"])
def test_an_arc_passes_through_the_top_of_its_ellipse(data):
    ((_, up, down),) = read_outline(data)
    assert (*up[-2:], *down[-2:]) == pytest.approx((0.5, 0, 1, 1))


@pytest.mark.parametrize(
    "data", ["", "L5 5", "M0 0L5", "M0 0L5 5 x", "M0 0L5e 5", "M0 0A1 2", "M0 0L1e999 0"]
)
def test_anything_else_is_refused(data):
    with pytest.raises(BadValue):
        read_outline(data)
