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


@pytest.mark.parametrize("size", [(750, 1050), (744, 1039), (800, 1200)])
def test_art_of_about_the_cards_shape_is_none(tmp_path, size):
    assert problems(art(tmp_path, size)) == ()


def test_each_fix_in_the_hint_settles_it(tmp_path):
    assert problems(art(tmp_path, (1050, 750)), card_size="88.9x63.5mm") == ()
    assert problems(art(tmp_path, (1050, 750), "{picture: ace.png, focus: left}")) == ()


def test_a_layout_that_crops_on_purpose_is_none(tmp_path):
    layout = "front: {art: {picture: {field: picture}, fit: cover}}"
    files = {"ace.png": png("navy", (1050, 750))}
    assert problems(own_game(tmp_path, layout, "[{picture: ace.png}]", **files)) == ()


@pytest.mark.parametrize(
    ("size", "card_size", "bleed"),
    [((825, 1125), None, 3.175), ((822, 1122), None, 3), ((900, 1500), "tarot", 3.175)],
)
@pytest.mark.slow
def test_bleed_that_nobody_declared_is_named(tmp_path, size, card_size, bleed):
    deck = art(tmp_path, size)
    (found,) = problems(deck, card_size=card_size)
    assert (found.code, found.severity) == ("picture-bleed", "warning")
    assert f"--picture-bleed {bleed:g}," in found.hint
    for answer in (bleed, 0):
        assert problems(deck, card_size=card_size, picture_bleed=answer) == ()


@pytest.mark.parametrize(
    ("size", "said", "cause"), [((750, 1050), 3, "loses 3 mm"), ((825, 1125), 0.125, "not 0.125")]
)
def test_bleed_that_the_art_lacks_is_named(tmp_path, size, said, cause):
    (found,) = problems(art(tmp_path, size), picture_bleed=said)
    assert cause in found.message


@pytest.mark.slow
def test_a_frame_with_bleed_names_the_setting(tmp_path):
    layout = "front: {frame: {picture: a.png, fit: cover%s}, a: {text: {field: text}}}"
    files = {"a.png": png("ivory", (825, 1125))}
    (found,) = problems(own_game(tmp_path, layout % "", **files))
    assert '"includes_bleed: 3.175"' in found.hint
    assert problems(own_game(tmp_path, layout % ", includes_bleed: 3.175", **files)) == ()
