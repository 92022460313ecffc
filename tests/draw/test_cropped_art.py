"""Finished art that does not have its card's shape."""

import pytest

from tests.draw.game_support import own_game, png, problems, write


def art(tmp_path, size, card="{picture: ace.png}"):
    files = {"ace.png": png("navy", size), "deck.yaml": f"images: [{card}]"}
    return write(tmp_path, files) / "deck.yaml"


@pytest.mark.parametrize(
    ("size", "loss", "fix"),
    [
        ((1050, 750), "49% of its width", "turn the picture"),
        ((900, 900), "29% of its width", "crop it"),
        ((825, 1425), "19% of its height", "crop it"),
    ],
)
def test_art_that_loses_much_is_a_warning_at_its_card(tmp_path, size, loss, fix):
    (found,) = problems(art(tmp_path, size))
    assert (found.code, found.severity, found.place.line) == ("cropped-picture", "warning", 1)
    assert f'"ace.png" loses {loss}' in found.message
    assert fix in found.hint


def test_a_back_is_judged_too(tmp_path):
    write(tmp_path, {"back.png": png("red", (1050, 750))})
    (found,) = problems(
        art(tmp_path, (750, 1050), "{picture: ace.png, back: back.png}"), backs="duplex"
    )
    assert '"back.png" loses 49%' in found.message


@pytest.mark.parametrize("size", [(750, 1050), (825, 1125), (800, 1200)])
def test_art_of_about_the_cards_shape_is_none(tmp_path, size):
    assert problems(art(tmp_path, size)) == ()


def test_each_fix_in_the_hint_settles_it(tmp_path):
    assert problems(art(tmp_path, (1050, 750)), card_size="88.9x63.5mm") == ()
    assert problems(art(tmp_path, (1050, 750), "{picture: ace.png, focus: left}")) == ()


def test_a_layout_that_crops_on_purpose_is_none(tmp_path):
    layout = "front: {art: {picture: {field: picture}, fit: cover}}"
    files = {"ace.png": png("navy", (1050, 750))}
    assert problems(own_game(tmp_path, layout, "[{picture: ace.png}]", **files)) == ()
