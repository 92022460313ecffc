"""Drawing alone finds every fault of a picture file, so `check` reports what `build` would."""

import struct
import subprocess
import sys
import time
import zlib
from functools import cache
from io import BytesIO

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image, ImageFile

from rankprint.diagnostics import Place, RankprintError, Report
from rankprint.model.game import PictureFile
from rankprint.pictures.store import Pictures
from tests.pictures.support import INCH, PLACE, draw, fault
from tests.pictures.test_photos import noise, quarters, save

KINDS = ["jpeg", "progressive", "png", "webp", "heic"]


@cache
def sample(kind):
    data, options = BytesIO(), {"progressive": True} if kind == "progressive" else {}
    save(noise((160, 160)), data, "jpeg" if options else kind, **options)
    return data.getvalue()


def saved(folder, data):
    (path := folder / "photo.jpg").write_bytes(data)
    return path


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("share", [0.002, 0.5, 0.97])
@pytest.mark.parametrize("lenient_host", [False, True])
def test_cut_short(tmp_path, monkeypatch, kind, share, lenient_host):
    monkeypatch.setattr(ImageFile, "LOAD_TRUNCATED_IMAGES", lenient_host)
    data = sample(kind)
    assert fault(saved(tmp_path, data[: int(len(data) * share)])).code == "damaged-picture"


@pytest.mark.parametrize(
    ("kind", "ending"),
    [("jpeg", bytes(99_999)), ("jpeg", b"\xff\xd9"), ("progressive", bytes(99_999))],
    ids=["zeros", "end marker", "progressive"],
)
def test_a_jpeg_that_would_print_half_grey(tmp_path, kind, ending):
    data = sample(kind)
    assert "ends before" in fault(saved(tmp_path, data[: len(data) // 2] + ending)).message


def test_whole_jpegs_with_odd_endings_print(tmp_path):
    data = sample("jpeg")
    for odd in (data[:-2], data + b"a motion photo's video", data + data):
        items, found = draw(saved(tmp_path, odd))
        assert (len(items), found) == (1, ())


def test_a_heic_with_no_pixels(tmp_path):
    data = bytearray(sample("heic"))
    struct.pack_into(">I", data, data.index(b"ispe") + 8, 0)
    assert fault(saved(tmp_path, data)).code == "damaged-picture"


def test_one_wrong_byte_in_a_png(tmp_path):
    data = bytearray(sample("png"))
    data[9000] ^= 1
    assert fault(saved(tmp_path, data)).code == "damaged-picture"


@pytest.mark.parametrize(
    ("data", "named"),
    [
        (b"GIF89a", "GIF"),
        (b"II*\0", "TIFF"),
        (b"\0\0\0\x14ftypavif\0\0\0\0mif1", "AVIF"),
        (b"version https://git-lfs.github.com/spec/v1", "Git LFS"),
        (b"hello", "no picture"),
        (b"", "empty"),
    ],
)
def test_says_what_the_file_really_is(tmp_path, data, named):
    assert named in fault(saved(tmp_path, data)).message


def test_heic_names_its_extra(tmp_path, monkeypatch):
    path = saved(tmp_path, sample("heic"))
    monkeypatch.setitem(sys.modules, "pillow_heif", None)
    assert "rankprint[heic]" in fault(path).hint


def claiming(kind, side):
    data = bytearray(sample(kind))
    if kind == "png":
        data[16:24] = struct.pack(">II", side, side)
        data[29:33] = struct.pack(">I", zlib.crc32(data[12:29]))
    elif kind == "jpeg":
        struct.pack_into(">HH", data, data.index(b"\xff\xc0") + 5, side, side)
    elif kind == "webp":
        struct.pack_into("<HH", data, 26, side, side)
    else:
        struct.pack_into(">II", data, data.index(b"ispe") + 8, side, side)
    return data


@pytest.mark.parametrize("kind", ["png", "jpeg", "webp", "heic"])
@pytest.mark.parametrize("side", [10_955, 16_000, 65_000])
def test_too_many_pixels_are_refused_from_the_header(tmp_path, kind, side):
    # The pixels are not there, so a reader that began to decode would call the file damaged.
    path = saved(tmp_path, claiming(kind, min(side, 16_383) if kind == "webp" else side))
    found = fault(path)
    assert (found.code, "120 megapixels" in found.message) == ("too-large", True)


def test_a_thread_of_a_picture(tmp_path):
    assert "65,535" in fault(save(Image.new("1", (70_000, 1)), tmp_path / "a.png", "png")).message


def test_too_many_bytes(tmp_path):
    with (path := tmp_path / "huge.png").open("wb") as file:
        file.truncate(100_000_001)
    found = fault(path)
    assert (found.code, "100 MB" in found.message) == ("too-large", True)


def test_just_inside_the_limit_whatever_the_host_told_pillow(tmp_path, monkeypatch):
    path = save(Image.new("L", (12_000, 10_000), 99), tmp_path / "big.jpg", "jpeg")
    monkeypatch.setattr(Image, "MAX_IMAGE_PIXELS", 5_000_000)
    (photo,), found = draw(path)
    assert (photo.load()[:2], found, Image.MAX_IMAGE_PIXELS) == ((300, 250), (), 5_000_000)


def test_every_card_that_uses_a_bad_file_is_told(tmp_path):
    report, picture = Report(), PictureFile("photo.jpg", saved(tmp_path, sample("jpeg")[:5000]))
    pictures = Pictures()
    for line in (2, 5):
        pictures.draw(picture, INCH, "cover", Place("deck.yaml", line), report)
    assert [found.line for found in report.diagnostics] == [2, 5]


@pytest.mark.parametrize(("length", "code"), [(5000, "damaged-picture"), (None, "low-resolution")])
def test_each_face_gets_the_problem_in_its_own_report(tmp_path, length, code):
    picture = PictureFile("photo.jpg", saved(tmp_path, sample("jpeg")[:length]))
    pictures = Pictures()
    for report in (Report(), Report()):
        pictures.draw(picture, INCH._replace(width=720, height=720), "cover", PLACE, report)
        assert [found.code for found in report.diagnostics] == [code]


def test_a_file_that_goes_away_during_a_build(tmp_path):
    path = saved(tmp_path, sample("jpeg"))
    draw(path)  # A later build finds the picture sound, and reads it only to write the PDF.
    (photo,), _ = draw(path)
    path.unlink()
    with pytest.raises(RankprintError, match="missing-picture"):
        photo.load()


def test_a_file_that_is_remembered_is_read_again_once_it_changes(tmp_path, monkeypatch):
    an_hour_later = time.time() + 3600
    monkeypatch.setattr(time, "time", lambda: an_hour_later)
    path = save(quarters((600, 400)), tmp_path / "a.png", "png")
    assert draw(path)[0][0].load()[:2] == (300, 200)
    save(quarters((200, 600)), path, "png")
    assert draw(path)[0][0].load()[:2] == (100, 300)


def test_pillow_is_not_imported_for_emoji_or_vector_art(tmp_path):
    (path := tmp_path / "a.svg").write_bytes(b'<svg viewBox="0 0 9 9"><circle r="9"/></svg>')
    script = """
import sys, pathlib
from rankprint.model import frames
from rankprint.model import game
from rankprint import diagnostics
from rankprint.pictures.store import Pictures
for picture in game.Emoji("\\U0001f697"), game.PictureFile("a", pathlib.Path(sys.argv[1])):
    assert Pictures().draw(picture, frames.Rect(0, 0, 9, 9), "cover", None, diagnostics.Report())
assert "PIL" not in sys.modules
"""
    assert subprocess.run([sys.executable, "-c", script, path]).returncode == 0


@settings(max_examples=120)
@given(
    st.sampled_from(KINDS),
    st.lists(st.tuples(st.integers(0, 700), st.binary(max_size=4)), max_size=4),
)
def test_a_mutated_file_is_an_error_or_loads(tmp_path_factory, kind, changes):
    data = bytearray(sample(kind))
    for at, new in changes:
        data[at : at + max(1, len(new))] = new
    items, found = draw(saved(tmp_path_factory.mktemp("mutant"), data))
    assert bool(items) != any(d.severity == "error" for d in found)
    assert all(item.load().data for item in items)
