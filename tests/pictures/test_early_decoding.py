"""Which pictures are decoded side by side."""

import threading
from pathlib import Path

import pytest

from rankprint import cores
from rankprint.model.frames import Rect
from rankprint.pictures import early_decoder
from rankprint.pictures.decoder import Header, Recipe, decoder


class Host:
    """A decoder that says in which thread it was asked."""

    def decode(self, recipe):
        return threading.current_thread()

    prepare = decode


@pytest.mark.parametrize(
    ("header", "waits"),
    [
        (Header("png", 4000, 3000), False),
        (Header("png", 8000, 6000), True),
        (Header("jpeg", 8000, 6000), False),
        (Header("jpeg", 8000, 6000, progressive=True), True),
        (Header("jpeg", 4000, 3000, progressive=True), False),
    ],
)
def test_a_picture_that_is_held_whole_waits_for_its_turn_if_it_is_huge(monkeypatch, header, waits):
    monkeypatch.setattr(cores, "count", lambda: 2)
    monkeypatch.setattr(early_decoder, "host_decoder", Host)
    recipe = Recipe("photo", Path("photo"), header, Rect(0, 0, 1, 1), (400, 300), False)
    coming = [recipe]

    def draw_next():
        return bool(coming) and decoder().prepare(coming.pop()) is None

    with early_decoder.decoding_early(draw_next):
        thread = decoder().prepare(recipe)
    assert (thread is threading.current_thread()) == waits
