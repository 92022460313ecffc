from dataclasses import replace

import pytest

from rankprint.model.frames import Frame, Link, Photo, Placed, Rect, Shape, TextRun, Typeface, Word
from rankprint.model.outlines import ellipse, polyline
from rankprint.pictures.emoji import emoji_frame
from rankprint.pipeline.fingerprints import Fingerprints

FACE = Typeface("Sans", "fonts/sans.ttf", (), 1000, "abc")
WORD = Word(FACE, "Hi", (4, 5), (0, 1), (600, 300), None, 0.9)
RUN = TextRun(10, 20, 12, "#000000", (WORD,))
SHAPE = Shape(ellipse(Rect(0, 0, 9, 9)), "#ff0000", "#000000")
PHOTO = Photo(Rect(0, 0, 9, 9), "cat", lambda: pytest.fail("a digest needs no pixels"))
PLACED = Placed(Frame(9, 9, (SHAPE,), shared=True))


def digest(*items):
    return Fingerprints().of(Frame(100, 100, items))


def with_word(**changes):
    return RUN._replace(words=(replace(WORD, **changes),))


def changed(item, **changes):
    return [item._replace(**{name: value}) for name, value in changes.items()]


def test_every_visible_change_gives_another_digest():
    line = polyline([(0, 0), (1, 1), (2, 0)])
    items = [
        *(RUN, SHAPE, PHOTO, PLACED),
        *changed(RUN, x=10.01, baseline=21, size=12.25, colour="#000001", words=(WORD, WORD)),
        with_word(glyphs=(4, 6)),
        with_word(advances=(590, 300)),
        with_word(offsets=((0, 0), (0, 50))),
        with_word(typeface=replace(FACE, fingerprint="bold")),
        *changed(SHAPE, outline=line, fill=None, stroke=None, stroke_width=1, dash=(1, 1)),
        *changed(SHAPE, even_odd=True, cap="round", join="round", opacity=0.5),
        SHAPE._replace(outline=((*line[0], ()),)),
        *changed(PHOTO, box=Rect(0, 0, 9, 10), fingerprint="dog"),
        *changed(PLACED, x=1, y=1, scale=1.001, turn=90, clip=line, frame=Frame(9, 9, ())),
    ]
    fingerprints = Fingerprints()
    frames = [Frame(100, 100, (item,)) for item in items] + [
        Frame(100, 101, (RUN,)),
        Frame(100, 100, (RUN, SHAPE)),
        Frame(100, 100, (SHAPE, RUN)),
    ]
    digests = [fingerprints.of(frame) for frame in frames]
    assert len(set(digests)) == len(frames)
    assert digests == [Fingerprints().of(frame) for frame in frames]


def test_what_leaves_no_mark_does_not_count():
    moved_font = with_word(typeface=replace(FACE, path="elsewhere.ttf"))
    assert digest(RUN) == digest(moved_font) == digest(RUN._replace(x=10 + 1e-9))
    assert digest(RUN) == digest(RUN, Link(Rect(0, 0, 1, 1), "http://table.test/"))
    assert digest(PLACED) == digest(Placed(Frame(9, 9, (SHAPE,)), x=-0.0, text="🚗"))


def test_digests_in_earlier_pdfs_stay_valid():
    assert digest(RUN, SHAPE, PHOTO, PLACED).hex() == "52ded38c0df024c884db2c6a"


def test_emoji_differ_by_picture_and_by_ink():
    frames = [emoji_frame(text, line_art=low) for text in "🚗🚕🐻🐼" for low in (False, True)]
    assert len({digest(Placed(frame)) for frame in frames}) == 8
